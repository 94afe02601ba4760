//! The parts from which pages are designed: pens, frames, shapes, and text that flows from frame to frame.

mod flow;
mod shapes;
mod table;

use std::ops::Range;

pub use flow::{Flow, Style};
pub use shapes::arc;
pub use table::Ruling;

use super::page::Mark;
use super::{Color, Font, wrap};

#[derive(Clone, Copy)]
pub struct Pen {
    pub font: &'static Font,
    pub size: f32,
    pub color: Color,
}

impl Pen {
    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.sized(self.size * factor)
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.font.width(text, self.size)
    }

    /// The same pen, made smaller if `text` would otherwise be wider than `width`.
    pub fn within(self, text: &str, width: f32) -> Self {
        self.scaled((width / (self.width(text) + 0.1)).min(1.0))
    }

    pub fn lines(self, text: &str, width: f32) -> Vec<&str> {
        wrap(text, self.font, self.size, width).into_iter().map(str::trim_end).collect()
    }

    /// The height that [`Page::write`] takes.
    pub fn height(self, text: &str, width: f32) -> f32 {
        self.lines(text, width).len() as f32 * self.size * LEADING
    }
}

/// For titles, captions and labels.
const LEADING: f32 = 1.28;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
    /// Only a [`Flow`] justifies.
    Justified,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Frame {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center(self) -> (f32, f32) {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of its width and height.
    pub fn at(self, across: f32, down: f32) -> (f32, f32) {
        (self.x + across * self.width, self.y + down * self.height)
    }

    pub fn inset(self, across: f32, down: f32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2.0 * across, self.height - 2.0 * down)
    }

    /// What is left of it from `y` down.
    pub fn below(self, y: f32) -> Self {
        Self { y, height: self.bottom() - y, ..self }
    }

    /// What is left of it after an indent.
    pub fn indented(self, indent: f32) -> Self {
        Self { x: self.x + indent, width: self.width - indent, ..self }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn high(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn columns(self, count: usize, gutter: f32) -> Vec<Self> {
        let width = (self.width + gutter) / count as f32 - gutter;
        (0..count).map(|n| Self { x: self.x + n as f32 * (width + gutter), width, ..self }).collect()
    }
}

/// What some of a page's marks are, for the formats that can say so. The others need only draw the marks.
#[derive(Clone)]
pub struct Part {
    pub kind: PartKind,
    pub frame: Frame,
    pub marks: Range<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum PartKind {
    Heading(String),
    /// An illustration without words, and what it shows.
    Picture(&'static str),
    /// A chart, and what it shows.
    Chart(String),
    /// A box that is still to be filled in, and its label.
    Field(String),
    /// A rubber stamp, which would be scanned.
    Stamp,
}

/// Coordinates run right and down from its top left corner.
#[derive(Clone)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
    pub parts: Vec<Part>,
}

impl Page {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, marks: Vec::new(), parts: Vec::new() }
    }

    pub fn frame(&self) -> Frame {
        Frame::new(0.0, 0.0, self.width, self.height)
    }

    /// One line that starts, is centred or ends at `x`.
    pub fn label(&mut self, text: &str, pen: Pen, (x, baseline): (f32, f32), align: Align) {
        let x = match align {
            Align::Left | Align::Justified => x,
            Align::Center => x - pen.width(text) / 2.0,
            Align::Right => x - pen.width(text),
        };
        if !text.trim().is_empty() {
            let Pen { font, size, color } = pen;
            self.marks.push(Mark::Text { x, baseline, size, font, color, text: text.into() });
        }
    }

    /// One line at the top of the frame.
    fn line_in(&mut self, text: &str, pen: Pen, frame: Frame, align: Align) {
        let share = match align {
            Align::Left | Align::Justified => 0.0,
            Align::Center => 0.5,
            Align::Right => 1.0,
        };
        self.label(text, pen, (frame.x + share * frame.width, frame.y + pen.size), align);
    }

    /// Wraps text from the top of the frame, whatever its height, and gives the top of the next line.
    pub fn write(&mut self, text: &str, pen: Pen, mut frame: Frame, align: Align) -> f32 {
        for line in pen.lines(text, frame.width) {
            self.line_in(line, pen, frame, align);
            frame.y += pen.size * LEADING;
        }
        frame.y
    }

    /// Notes that whatever `draw` adds is one part.
    pub fn part(&mut self, kind: PartKind, frame: Frame, draw: impl FnOnce(&mut Self)) {
        let first = self.marks.len();
        draw(self);
        self.parts.push(Part { kind, frame, marks: first..self.marks.len() });
    }

    pub fn scale(&mut self, factor: f32) {
        let scale = |values: &mut [&mut f32]| values.iter_mut().for_each(|value| **value *= factor);
        scale(&mut [&mut self.width, &mut self.height]);
        for mark in &mut self.marks {
            match mark {
                Mark::Text { x, baseline, size, .. } => scale(&mut [x, baseline, size]),
                Mark::Rectangle { x, y, width, height, .. } => scale(&mut [x, y, width, height]),
                Mark::Polygon { points, .. } => points.iter_mut().for_each(|(x, y)| scale(&mut [x, y])),
            }
        }
        for Part { frame: Frame { x, y, width, height }, .. } in &mut self.parts {
            scale(&mut [x, y, width, height]);
        }
    }
}
