//! Sets blocks one below another, and goes on to the next frame or page when one is full.

use undertext_content::{Block, Document, Section};

use super::{Align, Frame, Page, PartKind, Pen, Ruling};
use crate::{Color, Theme};

/// A justified line whose spaces would grow by more than this many ems is left ragged.
const MAX_STRETCH: f32 = 0.7;
/// It stands for a space at which no line may break.
const TIE: &str = "\u{A0}";

#[derive(Clone)]
pub struct Style {
    pub body: Pen,
    pub bold: Pen,
    pub heading: Pen,
    /// From one baseline to the next, in ems.
    pub leading: f32,
    /// After a block, in ems.
    pub spacing: f32,
    pub align: Align,
    pub ruling: Ruling,
    pub bullet: &'static str,
    pub accent: Color,
    pub tint: Color,
    /// The document's answer. It stays on one line, so that no column or page comes between its words.
    answer: String,
}

impl Style {
    pub fn new(document: &Document, theme: &Theme, size: f32) -> Self {
        let body = Pen { font: &theme.body.regular, size, color: Color::INK };
        Self {
            body,
            bold: Pen { font: &theme.body.bold, ..body },
            heading: Pen { font: &theme.heading.bold, size: 1.15 * size, color: theme.accent },
            leading: 1.32,
            spacing: 0.6,
            align: Align::Left,
            ruling: Ruling::Tinted,
            bullet: "•",
            accent: theme.accent,
            tint: theme.tint,
            answer: document.answer.clone(),
        }
    }

    /// For captions, labels and footers.
    pub fn small(&self) -> Pen {
        self.body.scaled(0.82).colored(Color::MUTED)
    }

    pub(super) fn tied(&self, text: &str) -> String {
        text.replace(&self.answer, &self.answer.replace(' ', TIE))
    }

    /// A word that is wider than a line, such as an address, stays whole on a line of its own.
    pub fn lines(&self, text: &str, pen: Pen, width: f32) -> Vec<String> {
        let (text, mut lines, mut start, mut at) = (self.tied(text), Vec::new(), 0, 0);
        for word in text.split_inclusive(' ') {
            if pen.width(word.trim_end()) > width {
                lines.extend(pen.lines(&text[start..at], width));
                lines.push(word.trim_end());
                start = at + word.len();
            }
            at += word.len();
        }
        lines.extend(pen.lines(&text[start..], width));
        lines.into_iter().map(|line| line.replace(TIE, " ")).collect()
    }
}

pub struct Flow {
    pub style: Style,
    pub pages: Vec<Page>,
    /// What is left of the frame that is being filled.
    pub frame: Frame,
    /// The frames still to come on this page, last first.
    waiting: Vec<Frame>,
    /// What each further page starts as, and its frames.
    master: (Page, Vec<Frame>),
}

impl Flow {
    /// Each page starts as a copy of `master`, and is filled frame by frame. There must be at least one.
    pub fn new(style: Style, master: Page, frames: Vec<Frame>) -> Self {
        let mut flow =
            Self { style, pages: Vec::new(), frame: frames[0], waiting: Vec::new(), master: (master, frames) };
        flow.new_page();
        flow
    }

    pub fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a flow starts with a page")
    }

    /// Gives the rest of this page other frames, such as columns under a title.
    pub fn continue_in(&mut self, frames: Vec<Frame>) {
        self.waiting = frames.into_iter().rev().collect();
        self.next_frame();
    }

    pub fn new_page(&mut self) {
        self.pages.push(self.master.0.clone());
        self.continue_in(self.master.1.clone());
    }

    pub fn next_frame(&mut self) {
        match self.waiting.pop() {
            Some(frame) => self.frame = frame,
            None => self.new_page(),
        }
    }

    /// Moves on unless this much room is left. What is too high for any frame overruns the first of a new page.
    pub fn need(&mut self, height: f32) {
        let pages = self.pages.len();
        while self.frame.height < height && self.pages.len() == pages {
            self.next_frame();
        }
    }

    pub fn skip(&mut self, height: f32) {
        self.frame = self.frame.below(self.frame.y + height);
    }

    /// Leaves a gap of so many ems.
    pub fn gap(&mut self, ems: f32) {
        self.skip(ems * self.style.body.size);
    }

    /// Room in one piece, for the caller to draw in on [`Self::page`].
    pub fn take(&mut self, height: f32) -> Frame {
        self.need(height);
        let taken = self.frame.high(height);
        self.skip(height);
        taken
    }

    pub fn rule(&mut self, thickness: f32, color: Color) {
        let frame = self.take(thickness);
        self.page().fill(frame, color);
    }

    pub fn write(&mut self, text: &str, pen: Pen, align: Align) {
        self.indented(text, pen, align, 0.0);
    }

    pub fn indented(&mut self, text: &str, pen: Pen, align: Align, indent: f32) {
        // Large type needs less room between its lines.
        let leading = pen.size * if pen.size > 1.4 * self.style.body.size { 1.2 } else { self.style.leading };
        self.need(leading);
        let lines = self.style.lines(text, pen, self.frame.width - indent);
        for (index, line) in lines.iter().enumerate() {
            let frame = self.take(leading).indented(indent);
            let pen = if pen.width(line) > frame.width + 0.5 { pen.within(line, frame.width) } else { pen };
            let stretch = (frame.width - pen.width(line)) / line.matches(' ').count() as f32;
            if align == Align::Justified && index + 1 < lines.len() && stretch <= MAX_STRETCH * pen.size {
                let mut rest = frame;
                for word in line.split_inclusive(' ') {
                    self.page().line_in(word, pen, rest, Align::Left);
                    rest.x += pen.width(word) + stretch;
                }
            } else {
                self.page().line_in(line, pen, frame, align);
            }
        }
    }

    /// Body text after a bullet or a number, which stands between the two indents.
    pub fn item(&mut self, marker: &str, marker_pen: Pen, text: &str, [outer, inner]: [f32; 2]) {
        let Style { body, align, leading, .. } = self.style;
        self.need(2.0 * leading * body.size);
        let start = (self.frame.x + outer, self.frame.y + body.size);
        self.page().label(marker, marker_pen, start, Align::Left);
        self.indented(text, body, align, inner);
        self.gap(0.15);
    }

    pub fn heading(&mut self, text: &str) {
        self.heading_as(text, Align::Left, 0.0);
        self.gap(0.25);
    }

    /// It keeps room for the first lines below it, and gives its own frame.
    pub fn heading_as(&mut self, text: &str, align: Align, indent: f32) -> Frame {
        let pen = self.style.heading;
        self.gap(0.45);
        self.need(pen.height(text, self.frame.width - indent) + 5.5 * self.style.body.size);
        let (top, first) = (self.frame, self.page().marks.len());
        self.indented(text, pen, align, indent);
        let (frame, page) = (top.high(self.frame.y - top.y), self.page());
        page.parts.push(super::Part { kind: PartKind::Heading(text.into()), frame, marks: first..page.marks.len() });
        frame
    }

    pub fn block(&mut self, block: &Block) {
        let Style { body, align, bullet, spacing, .. } = self.style;
        let indents = [0.4 * body.size, 1.9 * body.size];
        match block {
            Block::Text(text) => self.write(text, body, align),
            Block::List(items) => items.iter().for_each(|item| self.item(bullet, body, item, indents)),
            Block::Steps(items) => {
                (1..).zip(items).for_each(|(number, item)| self.item(&format!("{number}."), body, item, indents))
            }
            Block::Table(rows) => self.table(rows),
        }
        self.gap(spacing);
    }

    pub fn section(&mut self, section: &Section) {
        section.heading.iter().for_each(|heading| self.heading(heading));
        section.blocks.iter().for_each(|block| self.block(block));
    }
}
