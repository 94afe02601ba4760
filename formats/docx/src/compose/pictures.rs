//! The logos, charts and views that a document shows, drawn as PNG and set in the line.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_ooxml::DRAWING;
use undertext_typeset::{Color, Theme, png, raster};

use super::MAIN;
use super::writer::Writer;

const EMUS_PER_TWENTIETH: u32 = 635;
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

struct Canvas {
    size: (u32, u32),
    pixels: Vec<[u8; 3]>,
}

/// `share` of the second colour is out of 255.
fn mix(below: Color, above: Color, share: u8) -> Color {
    let share = u32::from(share);
    Color([0, 1, 2].map(|at| ((u32::from(below.0[at]) * (255 - share) + u32::from(above.0[at]) * share) / 255) as u8))
}

impl Canvas {
    fn new(width: u32, height: u32, color: Color) -> Self {
        Self { size: (width, height), pixels: vec![color.0; (width * height) as usize] }
    }

    fn fill(&mut self, [left, top, right, bottom]: [u32; 4], color: Color) {
        let (width, height) = self.size;
        for row in top..bottom.min(height) {
            self.pixels[(row * width + left.min(width)) as usize..(row * width + right.min(width)) as usize]
                .fill(color.0);
        }
    }

    fn ink(&mut self, x: u32, y: u32, coverage: &[u8], color: Color) {
        let row = self.pixels[(y * self.size.0 + x) as usize..].iter_mut().zip(coverage);
        row.for_each(|(pixel, &share)| *pixel = mix(Color(*pixel), color, share).0);
    }

    fn polygon(&mut self, points: &[(f32, f32)], color: Color) {
        raster::polygon(points).press(0, 0, self.size, |x, y, coverage| self.ink(x, y, coverage, color));
    }

    /// It is centred on `x`.
    fn label(&mut self, text: &str, theme: &Theme, x: u32, baseline: u32) {
        const SIZE: f32 = 17.0;
        let font = &theme.body.regular;
        let start = (x as f32 - font.width(text, SIZE) / 2.0, baseline as f32);
        raster::line(text, font, SIZE, start, self.size, |x, y, coverage| self.ink(x, y, coverage, Color::MUTED));
    }
}

/// Bars for some months in a row, in one series or two.
fn chart(theme: &Theme, rng: &mut Rng) -> Canvas {
    const PLOT: [u32; 4] = [56, 20, 630, 280];
    let (mut canvas, [left, top, right, bottom]) = (Canvas::new(640, 316, Color::WHITE), PLOT);
    let (step, count, first) = (*rng.pick(&[5, 10, 20, 25, 50]), rng.between(5..=8) as u32, rng.below(12));
    for line in 0..=4 {
        let y = bottom - line * (bottom - top) / 4;
        canvas.fill([left, y, right, y + 1], if line == 0 { Color::MUTED } else { Color::of(0xD9_D9D9) });
        canvas.label(&(line * step).to_string(), theme, left / 2, y + 6);
    }
    let colors = [theme.accent, mix(theme.accent, Color::WHITE, 140)];
    let (colors, slot) = (&colors[..1 + rng.below(2)], (right - left) / count);
    let (bar, mut level) = (slot * 3 / 5 / colors.len() as u32, rng.between(70..=170));
    for (index, month) in (0..count).zip(MONTHS.iter().cycle().skip(first)) {
        level = (level + rng.between(-28..=38)).clamp(50, 225);
        for (series, &color) in (0..).zip(colors) {
            let (x, height) = (left + index * slot + slot / 5 + series * bar, (level + rng.between(-25..=25)) as u32);
            canvas.fill([x, bottom - height, x + bar - 2, bottom], color);
        }
        canvas.label(month, theme, left + index * slot + slot / 2, bottom + 25);
    }
    canvas
}

/// Hills under a sun, with trees on the nearest.
fn view(theme: &Theme, rng: &mut Rng) -> Canvas {
    const WIDTH: u32 = 840;
    const HEIGHT: u32 = 260;
    let mut canvas = Canvas::new(WIDTH, HEIGHT, theme.tint);
    let (sun, sky) = (rng.between(90..=750) as f32, Color::of(*rng.pick(&[0xFB_E3B8, 0xCF_E6F5, 0xF8_D8C8])));
    (0..10).for_each(|band| canvas.fill([0, 16 * band, WIDTH, HEIGHT], mix(theme.tint, sky, 25 * band as u8)));
    for row in 0..56 {
        let half = (28.0 * 28.0 - (row as f32 - 27.5) * (row as f32 - 27.5)).sqrt();
        canvas.fill([(sun - half) as u32, 26 + row, (sun + half) as u32, 27 + row], Color::of(0xF6_C453));
    }
    let mut ridge = Vec::new();
    for (layer, base) in [(70, 110.0), (135, 160.0), (200, 212.0)] {
        let (color, span) = (mix(sky, theme.accent, layer), rng.between(120..=240) as u32);
        let peaks: Vec<_> = (0..WIDTH / span + 2).map(|_| base + rng.real(-36.0, 30.0)).collect();
        let height = |x: u32| {
            let (at, along) = ((x / span) as usize, (x % span) as f32 / span as f32);
            peaks[at] + (peaks[at + 1] - peaks[at]) * along * along * (3.0 - 2.0 * along)
        };
        ridge = (0..WIDTH).map(height).collect();
        for (x, &y) in (0..).zip(&ridge) {
            canvas.ink(x, y as u32, &[(255.0 * (1.0 - y.fract())) as u8], color);
            canvas.fill([x, y as u32 + 1, x + 1, HEIGHT], color);
        }
    }
    for _ in 0..rng.between(4..=9) {
        let (x, tall) = (20 + rng.below(800), rng.real(30.0, 52.0));
        let (foot, x) = (ridge[x] + 8.0, x as f32);
        let tree = [(x, foot - tall), (x + tall / 4.0, foot), (x - tall / 4.0, foot)];
        canvas.polygon(&tree, mix(theme.accent, Color::INK, 110));
    }
    canvas
}

impl Writer<'_> {
    pub fn logo(&self, width: u32) -> Result<String> {
        let mut canvas = Canvas::new(96, 96, self.theme.accent);
        let points: Vec<_> = self.theme.logo.iter().map(|(x, y)| (16.0 + 64.0 * x, 16.0 + 64.0 * y)).collect();
        canvas.polygon(&points, Color::WHITE);
        self.inline(&canvas, width)
    }

    pub fn chart(&self, width: u32) -> Result<String> {
        let canvas = chart(&self.theme, &mut self.rng());
        self.inline(&canvas, width)
    }

    pub fn view(&self, width: u32) -> Result<String> {
        let canvas = view(&self.theme, &mut self.rng());
        self.inline(&canvas, width)
    }

    /// A run. A picture that floated would make every plant bring its own background.
    fn inline(&self, canvas: &Canvas, width: u32) -> Result<String> {
        let state = &mut *self.state.borrow_mut();
        let id = state.pictures.len() + 1;
        let part = format!("word/media/image{id}.png");
        let link = state.manifest.link(MAIN, "image", &part);
        state.pictures.push((part, png::encode(canvas.pixels.as_flattened(), canvas.size, 3, false)?));
        let [across, down] = [width, width * canvas.size.1 / canvas.size.0].map(|length| length * EMUS_PER_TWENTIETH);
        let size = format!(r#"cx="{across}" cy="{down}""#);
        Ok(format!(
            r#"<w:r><w:rPr><w:noProof/></w:rPr><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {size}/><wp:effectExtent l="0" t="0" r="0" b="0"/><wp:docPr id="{id}" name="Picture {id}"/><wp:cNvGraphicFramePr><a:graphicFrameLocks xmlns:a="{DRAWING}/main" noChangeAspect="1"/></wp:cNvGraphicFramePr><a:graphic xmlns:a="{DRAWING}/main"><a:graphicData uri="{DRAWING}/picture"><pic:pic xmlns:pic="{DRAWING}/picture"><pic:nvPicPr><pic:cNvPr id="{id}" name="Picture {id}"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"#
        ))
    }
}
