//! Illustrations that stand where photographs would.

use undertext_base::hash::Rng;

use crate::Color;
use crate::setting::{Frame, Page, PartKind};

/// The top of the sky, its foot, and the land.
const LIGHTS: [[u32; 3]; 4] = [
    [0x6FB1E4, 0xDDF0FA, 0x3F7D45],
    [0xE58A63, 0xFCE3B0, 0x5A4668],
    [0x8FB8CE, 0xF1F3E4, 0x6C8A3A],
    [0x5C7FB8, 0xF6D9CF, 0x2F5D62],
];
const WALLS: [u32; 6] = [0xC9705A, 0xE8D3A9, 0x8FA9B8, 0xF2EDE4, 0xB5838D, 0xD9A441];
const SKY_BANDS: u32 = 16;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scene {
    Hills,
    Mountains,
    Coast,
    Street,
}

impl Scene {
    pub fn draw(rng: &mut Rng) -> Self {
        *rng.pick(&[Self::Hills, Self::Mountains, Self::Coast, Self::Street])
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Hills => "Trees on rolling hills",
            Self::Mountains => "Mountains above a wood",
            Self::Coast => "Sailing boats off the coast",
            Self::Street => "A row of houses",
        }
    }
}

/// Fills the frame, which should be at least as wide as it is high, and draws nothing outside it.
pub fn picture(page: &mut Page, frame: Frame, scene: Scene, rng: &mut Rng) {
    let [zenith, haze, land] = rng.pick(&LIGHTS).map(Color::of);
    page.part(PartKind::Picture(scene.description()), frame, |page| {
        let mut view = View { page, frame, unit: frame.height.min(frame.width), rng };
        view.sky(zenith, haze);
        match scene {
            Scene::Hills => {
                view.ridge(0.55, 0.08, land.mixed(haze, 0.6));
                view.ridge(0.68, 0.07, land.mixed(haze, 0.35));
                view.ridge(0.8, 0.04, land.mixed(haze, 0.12));
                view.trees(land.mixed(Color::INK, 0.35));
            }
            Scene::Mountains => {
                view.peaks(0.3, zenith.mixed(land, 0.35).mixed(haze, 0.4));
                view.peaks(0.48, zenith.mixed(land, 0.7));
                view.ridge(0.82, 0.03, land);
                view.trees(land.mixed(Color::INK, 0.45));
            }
            Scene::Coast => {
                view.ridge(0.54, 0.07, land.mixed(haze, 0.4));
                view.sea(zenith.mixed(Color::of(0x14_507A), 0.65));
            }
            Scene::Street => {
                view.ridge(0.62, 0.06, land.mixed(haze, 0.5));
                view.houses();
            }
        }
    });
}

struct View<'a> {
    page: &'a mut Page,
    frame: Frame,
    /// What the sizes of things are shares of.
    unit: f32,
    rng: &'a mut Rng,
}

impl View<'_> {
    /// Everything from this share of the height down.
    fn from(&self, down: f32) -> Frame {
        self.frame.below(self.frame.at(0.0, down).1)
    }

    /// A square that stands at this share of the height, anywhere across.
    fn standing(&mut self, down: f32, side: f32) -> Frame {
        let side = side * self.unit;
        let x = self.frame.x + self.rng.real(0.0, self.frame.width - side);
        Frame::new(x, self.frame.at(0.0, down).1 - side, side, side)
    }

    fn sky(&mut self, zenith: Color, haze: Color) {
        for share in (0..SKY_BANDS).map(|band| band as f32 / SKY_BANDS as f32) {
            let band = self.from(0.7 * share);
            let height = if share == 0.0 { band.height } else { 0.3 * self.frame.height };
            self.page.fill(band.high(height), zenith.mixed(haze, share));
        }
        let sun = self.standing(0.32, 0.16);
        self.page.circle(sun.center(), sun.width / 2.0, Color::of(0xFF_F4C8));
        for _ in 0..3 {
            let down = self.rng.real(0.32, 0.48);
            let (cloud, color) = (self.standing(down, 0.3), haze.mixed(Color::WHITE, 0.7));
            self.page.rounded(cloud.below(cloud.at(0.0, 0.25).1).high(0.2 * cloud.width), cloud.width, color);
            self.page.circle(cloud.at(0.42, 0.26), 0.17 * cloud.width, color);
        }
    }

    fn ridge(&mut self, level: f32, swing: f32, color: Color) {
        let (phase, pace) = (self.rng.real(0.0, 6.0), self.rng.real(4.0, 9.0));
        let crest = (0..=32).map(|n| n as f32 / 32.0).map(|x| (x, level + swing * libm::sinf(phase + pace * x)));
        self.page.shape(self.frame, &Vec::from_iter(crest.chain([(1.0, 1.0), (0.0, 1.0)])), color);
    }

    fn peaks(&mut self, level: f32, color: Color) {
        let count = self.rng.between(6..=11);
        let crest =
            (0..=count).map(|n| (n as f32 / count as f32, level + 0.2 * (n % 2) as f32 + self.rng.real(-0.08, 0.08)));
        let corners = Vec::from_iter(crest.chain([(1.0, 1.0), (0.0, 1.0)]));
        self.page.shape(self.frame, &corners, color);
    }

    fn trees(&mut self, color: Color) {
        const FIR: [(f32, f32); 7] =
            [(0.5, 0.0), (0.7, 0.45), (0.6, 0.45), (0.8, 0.85), (0.2, 0.85), (0.4, 0.45), (0.3, 0.45)];
        for _ in 0..self.rng.between(5..=10) {
            let (down, side) = (self.rng.real(0.88, 0.99), self.rng.real(0.16, 0.28));
            let tree = self.standing(down, side);
            self.page.fill(tree.inset(0.465 * tree.width, 0.0).below(tree.center().1), Color::of(0x4A_3526));
            self.page.shape(tree, &FIR, color);
        }
    }

    fn sea(&mut self, color: Color) {
        for (down, paleness) in [(0.62, 0.3), (0.7, 0.2), (0.8, 0.1), (0.9, 0.0)] {
            self.page.fill(self.from(down), color.mixed(Color::WHITE, paleness));
        }
        for (down, side) in [(0.7, 0.14), (0.8, 0.22), (0.94, 0.34)] {
            let (boat, hull) = (self.standing(down, side), Color::of(*self.rng.pick(&WALLS)));
            self.page.shape(boat, &[(0.05, 0.84), (0.95, 0.84), (0.78, 1.0), (0.2, 1.0)], hull);
            self.page.shape(boat, &[(0.52, 0.0), (0.9, 0.79), (0.52, 0.79)], Color::WHITE);
            self.page.shape(boat, &[(0.47, 0.15), (0.47, 0.79), (0.14, 0.79)], Color::of(0xF1_E6D2));
        }
    }

    fn houses(&mut self) {
        let count = (self.frame.width / self.unit * 3.2) as usize;
        for plot in self.frame.high(0.9 * self.frame.height).columns(count, 0.01 * self.unit) {
            let wall = plot.below(plot.bottom() - self.unit * self.rng.real(0.28, 0.46));
            self.page.fill(wall, Color::of(*self.rng.pick(&WALLS)));
            let roof = Frame { y: wall.y - 0.12 * self.unit, height: 0.12 * self.unit, ..wall };
            self.page.shape(roof, &[(0.0, 1.0), (0.5, 0.0), (1.0, 1.0)], Color::of(0x54_4A4A));
            for (across, down, height) in [(0.16, 0.14, 0.22), (0.6, 0.14, 0.22), (0.16, 0.56, 0.22), (0.6, 0.56, 0.44)]
            {
                let (x, y) = wall.at(across, down);
                self.page.fill(Frame::new(x, y, 0.24 * wall.width, height * wall.height), Color::of(0x3B_4A5A));
            }
        }
        self.page.fill(self.from(0.9), Color::of(0x77_7B80));
    }
}
