//! A page as the steps that either writer takes. Coordinates are in points from the bottom left.

use hayro::hayro_interpret::FillRule;
use hayro::kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};
use image::RgbImage;
use undertext_typeset::page::Mark;
use undertext_typeset::setting::{Frame, Page, Part, PartKind};
use undertext_typeset::{Color, Font};

use super::picture;
use crate::display_list::{ASCENT, DESCENT, Item, Kind, Sheet};
use crate::objects::Nesting;
use crate::outline::middle;

pub(super) struct Drawing {
    pub bounds: Rect,
    pub steps: Vec<Step>,
    pub regions: Vec<Region>,
    pub annotations: Vec<Rect>,
}

/// One of the design's parts.
pub(super) struct Region {
    pub kind: PartKind,
    pub bounds: Rect,
    pub steps: std::ops::Range<usize>,
    /// The lines that were turned into pixels.
    pub pictured: Vec<Line>,
}

pub(super) enum Step {
    Text(Line),
    /// Its left, bottom, width and height.
    Rectangle([f32; 4], Color),
    Polygon(Vec<(f32, f32)>, Color),
    Picture([f32; 4], RgbImage),
    /// Starts the marked content with this number, which is a figure.
    StartFigure(usize),
    EndFigure,
}

pub(super) struct Line {
    pub start: (f32, f32),
    pub size: f32,
    pub font: &'static Font,
    pub color: Color,
    pub text: String,
    /// What is added to each space of a justified line, in thousandths of an em.
    pub stretch: i32,
    pub is_painted: bool,
}

impl Line {
    pub fn bounds(&self) -> Rect {
        let (&Self { start: (x, y), size, stretch, .. }, text) = (self, &self.text);
        let added =
            if stretch == 0 { 0.0 } else { (text.matches(' ').count() as i32 * stretch) as f32 * size / 1000.0 };
        let right = x + self.font.width(text, size) + added;
        Rect::new(x.into(), (y - DESCENT as f32 * size).into(), right.into(), (y + ASCENT as f32 * size).into())
    }
}

impl Drawing {
    /// Stamps become pixels, and so do illustrations if it `has_bitmaps`.
    pub fn new(Page { width, height, marks, parts }: Page, has_bitmaps: bool) -> Self {
        let (bounds, steps) = (Rect::new(0.0, 0.0, width.into(), height.into()), Vec::with_capacity(marks.len()));
        let mut drawing = Self { bounds, steps, regions: Vec::new(), annotations: Vec::new() };
        let (mut marks, mut done) = (marks.into_iter(), 0);
        for Part { kind, frame, marks: range } in parts {
            marks.by_ref().take(range.start - done).for_each(|mark| drawing.add(mark));
            let (first, own) = (drawing.steps.len(), Vec::from_iter(marks.by_ref().take(range.len())));
            let pixels = picture::of(&kind, &own, frame, has_bitmaps);
            own.into_iter().for_each(|mark| drawing.add(mark));
            let (place, mut pictured) = (drawing.place(frame), Vec::new());
            if let Some(pixels) = pixels {
                let lines = drawing.steps.drain(first..);
                pictured.extend(lines.filter_map(|step| if let Step::Text(line) = step { Some(line) } else { None }));
                drawing.steps.push(Step::Picture(place, pixels));
            }
            drawing.regions.push(Region { kind, bounds: rect(place), steps: first..drawing.steps.len(), pictured });
            done = range.end;
        }
        marks.for_each(|mark| drawing.add(mark));
        drawing
    }

    fn place(&self, Frame { x, y, width, height }: Frame) -> [f32; 4] {
        [x, self.bounds.y1 as f32 - y - height, width, height]
    }

    fn add(&mut self, mark: Mark) {
        let top = self.bounds.y1 as f32;
        let step = match mark {
            Mark::Text { x, baseline, size, font, color, text } => {
                // A justified line comes word by word, and each but the last keeps its space.
                if let Some(Step::Text(line)) = self.steps.last_mut()
                    && line.text.ends_with(' ')
                    && line.start.1 == top - baseline
                {
                    let (spaces, natural) = (line.text.matches(' ').count() as f32, font.width(&line.text, size));
                    line.stretch = (1000.0 * (x - line.start.0 - natural) / size / spaces).round() as i32;
                    return line.text.push_str(&text);
                }
                Step::Text(Line { start: (x, top - baseline), size, font, color, text, stretch: 0, is_painted: true })
            }
            Mark::Rectangle { x, y, width, height, color } => {
                Step::Rectangle(self.place(Frame { x, y, width, height }), color)
            }
            Mark::Polygon { points, color } => {
                Step::Polygon(points.into_iter().map(|(x, y)| (x, top - y)).collect(), color)
            }
        };
        self.steps.push(step);
    }

    pub fn into_sheet(self) -> Sheet {
        let Self { bounds, steps, annotations, .. } = self;
        let items = steps.into_iter().filter_map(|step| step.into_item(bounds)).collect();
        let (to_user, nesting) = (Affine::IDENTITY, Nesting::default());
        Sheet { bounds, medium: bounds, to_user, items, annotations, nesting, constructs: Default::default() }
    }
}

impl Step {
    pub fn color(&self) -> Option<Color> {
        match *self {
            Self::Text(Line { color, .. }) | Self::Rectangle(_, color) | Self::Polygon(_, color) => Some(color),
            Self::Picture(..) | Self::StartFigure(_) | Self::EndFigure => None,
        }
    }

    fn into_item(self, clip: Rect) -> Option<Item> {
        let rgba = self.color().map(|Color([red, green, blue])| [red, green, blue, 255]);
        let (bounds, kind) = match self {
            Self::Text(line) => {
                let (size, painted) = (line.size.into(), line.is_painted);
                (line.bounds(), Kind::Text { text: line.text, size, painted, is_blank: false })
            }
            Self::Rectangle(place, _) => (rect(place), Kind::Panel),
            Self::Picture(place, _) => (rect(place), Kind::Picture),
            Self::Polygon(points, _) => {
                let corners = points.iter().map(|&(x, y)| Point::new(x.into(), y.into())).enumerate();
                let edges = corners.map(|(index, to)| if index == 0 { PathEl::MoveTo(to) } else { PathEl::LineTo(to) });
                let path = BezPath::from_iter(edges);
                (path.bounding_box(), Kind::Shape(middle(&path, Some(FillRule::NonZero), 0.0)))
            }
            Self::StartFigure(_) | Self::EndFigure => return None,
        };
        Some(Item { bounds, clip, rgba, is_rgb: rgba.is_some(), kind })
    }
}

fn rect([x, y, width, height]: [f32; 4]) -> Rect {
    Rect::new(x.into(), y.into(), (x + width).into(), (y + height).into())
}
