//! A drawing as named groups of shapes, before it is written as markup.

use undertext_base::hash::{Key, Rng};
use undertext_content::{Document, Filler, Section};
use undertext_kit::space::{Area, Space};
use undertext_typeset::page::Mark;
use undertext_typeset::setting::{Align, Flow, Frame, Page, Ruling, Style};
use undertext_typeset::{Color, Theme};

use crate::label::CELL;

pub(super) const WIDTH: f32 = 1000.0;
pub(super) const TALLEST: f32 = 1300.0;
/// Every viewer has a font with the metrics of these, so lines need no stated length.
const COMMON_FONTS: [&str; 2] = ["Arial", "Times New Roman"];

pub(super) enum Shape {
    Mark(Mark),
    Box {
        frame: Frame,
        radius: f32,
        fill: Color,
        stroke: Color,
    },
    Disc {
        center: (f32, f32),
        radius: f32,
        fill: Color,
    },
    Diamond {
        frame: Frame,
        fill: Color,
        stroke: Color,
    },
    /// A line through the points, with a head at its end.
    Arrow(Vec<(f32, f32)>),
}

fn around(points: &[(f32, f32)]) -> Frame {
    let span = |axis: fn(&(f32, f32)) -> f32| {
        points.iter().map(axis).fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)))
    };
    let ((left, right), (top, bottom)) = (span(|point| point.0), span(|point| point.1));
    Frame::new(left, top, right - left, bottom - top)
}

impl Shape {
    /// Frames that between them hold it.
    pub fn bounds(&self) -> Vec<Frame> {
        vec![match *self {
            Self::Mark(Mark::Text { x, baseline, size, font, ref text, .. }) => {
                Frame::new(x, baseline - size, font.width(text, size), 1.3 * size)
            }
            Self::Mark(Mark::Rectangle { x, y, width, height, .. }) => Frame::new(x, y, width, height),
            Self::Mark(Mark::Polygon { ref points, .. }) => around(points),
            Self::Box { frame, .. } | Self::Diamond { frame, .. } => frame,
            Self::Disc { center, radius, .. } => around(&[center]).inset(-radius, -radius),
            Self::Arrow(ref points) => return points.windows(2).map(|ends| around(ends).inset(-4.0, -4.0)).collect(),
        }]
    }
}

pub(super) struct Artwork<'a> {
    pub document: &'a Document,
    pub theme: Theme,
    pub style: Style,
    pub rng: Rng,
    pub filler: Filler,
    pub ground: Color,
    pub height: f32,
    pub groups: Vec<(&'static str, Vec<Shape>)>,
}

impl<'a> Artwork<'a> {
    pub fn new(document: &'a Document, size: f32, key: Key) -> Self {
        let mut rng = key.rng("look");
        let theme = loop {
            let theme = Theme::draw(&mut rng);
            if [theme.body, theme.heading].iter().all(|face| COMMON_FONTS.contains(&face.office_name)) {
                break theme;
            }
        };
        let mut style = Style::new(document, &theme, size);
        (style.leading, style.spacing) = (rng.real(1.24, 1.34), 0.4);
        style.ruling = *rng.pick(&[Ruling::Tinted, Ruling::Striped, Ruling::Formal]);
        let filler = Filler::new(document, key.rng("words"));
        Self { document, theme, style, rng, filler, ground: Color::WHITE, height: 0.0, groups: Vec::new() }
    }

    /// Starts a group with these shapes.
    pub fn group(&mut self, name: &'static str, shapes: impl IntoIterator<Item = Shape>) {
        self.groups.push((name, shapes.into_iter().collect()));
    }

    /// Adds a page's marks to the last group.
    pub fn add(&mut self, page: Page) {
        self.groups.last_mut().expect("a design starts with a group").1.extend(page.marks.into_iter().map(Shape::Mark));
    }

    /// Adds all that `draw` puts on a page to the last group.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Page, &mut Self)) {
        let mut page = Page::new(WIDTH, TALLEST);
        draw(&mut page, self);
        self.add(page);
    }

    /// Text set from the top of the frame down, as far as it goes, and its foot.
    pub fn set(&self, frame: Frame, set: impl FnOnce(&mut Flow)) -> (Page, f32) {
        let mut flow = Flow::new(self.style.clone(), Page::new(WIDTH, TALLEST), vec![frame.high(100.0 * TALLEST)]);
        set(&mut flow);
        (flow.pages.remove(0), flow.frame.y)
    }

    pub fn section(&self, section: &Section, frame: Frame) -> (Page, f32) {
        self.set(frame, |flow| flow.section(section))
    }

    /// The sections in columns of about one height, when each takes `extra` beside its text.
    pub fn share_out(&self, columns: usize, width: f32, extra: f32) -> Vec<Vec<&'a Section>> {
        let sections = &self.document.sections;
        let height = |section| self.section(section, Frame::new(0.0, 0.0, width, 0.0)).1 + extra;
        let heights = Vec::from_iter(sections.iter().map(height));
        let (even, mut above) = (heights.iter().sum::<f32>() / columns as f32, 0.0);
        let (mut shared, mut column) = (vec![Vec::new(); columns], 0);
        for (section, height) in sections.iter().zip(heights) {
            let is_full = above + height / 2.0 > even * (column + 1) as f32 && !shared[column].is_empty();
            column = (column + usize::from(is_full)).min(columns - 1);
            shared[column].push(section);
            above += height;
        }
        shared
    }

    /// The organisation, the title and the subtitle. It gives their foot.
    pub fn titles(&mut self, frame: Frame, align: Align) -> f32 {
        let (document, Style { body, bold, heading, accent, .. }) = (self.document, self.style.clone());
        let (page, foot) = self.set(frame, |flow| {
            flow.write(&document.organisation, bold.colored(accent), align);
            flow.write(&document.title, heading.sized(26.0).colored(Color::INK), align);
            flow.gap(0.2);
            flow.write(&document.subtitle, body.colored(Color::MUTED), align);
        });
        self.group("heading", []);
        self.add(page);
        foot
    }

    /// The document's footer, from the frame's top. It gives the drawing's height.
    pub fn footer(&mut self, frame: Frame, align: Align) -> f32 {
        let (page, foot) =
            self.set(frame, |flow| flow.write(&self.document.footer, self.style.small().sized(12.0), align));
        self.group("footer", []);
        self.add(page);
        foot + 24.0
    }

    /// All that no shape covers.
    pub fn space(&self) -> Space {
        let mut space = Space::new(WIDTH, self.height, CELL, |_, _| false);
        for Frame { x, y, width, height } in self.groups.iter().flat_map(|group| &group.1).flat_map(Shape::bounds) {
            space.take(Area { x, y, width, height });
        }
        space
    }
}
