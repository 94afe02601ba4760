//! Lays a document out on one page, as marks that a PDF or an image can draw.

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_content::{Block, Document};

use super::setting::Pen;
use super::{Color, Font, Theme, wrap};

/// Coordinates run right and down from the page's top left corner.
#[derive(Clone)]
pub enum Mark {
    Text { x: f32, baseline: f32, size: f32, font: &'static Font, color: Color, text: String },
    Rectangle { x: f32, y: f32, width: f32, height: f32, color: Color },
    Polygon { points: Vec<(f32, f32)>, color: Color },
}

/// The share of the page's height left blank in one piece, as real pages leave some.
const BLANK_SHARE: f32 = 0.095;
/// Body sizes to try, in thousandths of the page's width.
const BODY_SIZES: [f32; 10] = [18.0, 17.0, 16.0, 15.0, 14.5, 14.0, 13.5, 13.0, 12.0, 11.0];
const BODY_LEADING: f32 = 1.32;

/// Sets the document at the largest body size that fits.
pub fn lay_out(document: &Document, theme: &Theme, width: f32, height: f32, rng: &mut Rng) -> Result<Vec<Mark>> {
    let unit = width / 1000.0;
    let margin = unit * rng.between(62..=80) as f32;
    let sections = document.sections.len();
    let blank_before = if rng.coin() { sections } else { rng.below(sections) };
    for size in BODY_SIZES {
        let (left, measure) = (margin, width - 2.0 * margin);
        let mut page = Page { theme, unit, left, measure, size: size * unit, y: 0.0, marks: Vec::new() };
        page.letterhead(document, width);
        for (index, section) in document.sections.iter().enumerate() {
            if index == blank_before {
                page.y += height * BLANK_SHARE;
            }
            section.heading.iter().for_each(|heading| page.heading(heading));
            section.blocks.iter().for_each(|block| page.block(block));
        }
        let blank_below = if blank_before == sections { height * BLANK_SHARE } else { 0.0 };
        let footer_top = height - 58.0 * unit;
        if page.y + blank_below <= footer_top {
            page.footer(&document.footer, footer_top);
            return Ok(page.marks);
        }
    }
    bail!("the document does not fit on one page")
}

struct Page<'a> {
    theme: &'a Theme,
    /// A thousandth of the page's width.
    unit: f32,
    left: f32,
    measure: f32,
    size: f32,
    /// The top of the next line.
    y: f32,
    marks: Vec<Mark>,
}

impl Page<'_> {
    fn body_pen(&self) -> Pen {
        Pen { font: &self.theme.body.regular, size: self.size, color: Color::INK }
    }

    fn heading_pen(&self, size: f32) -> Pen {
        Pen { font: &self.theme.heading.bold, size, color: self.theme.accent }
    }

    /// Wraps `text` from `indent` to `right`, both measured from the left margin.
    fn write(&mut self, text: &str, Pen { font, size, color }: Pen, indent: f32, right: f32) {
        for line in wrap(text, font, size, right - indent) {
            let (x, baseline, text) = (self.left + indent, self.y + size, line.trim_end().into());
            self.marks.push(Mark::Text { x, baseline, size, font, color, text });
            self.y += size * BODY_LEADING;
        }
    }

    fn bar(&self, y: f32, height: f32, color: Color) -> Mark {
        Mark::Rectangle { x: self.left, y, width: self.measure, height, color }
    }

    fn letterhead(&mut self, document: &Document, width: f32) {
        let (theme, unit) = (self.theme, self.unit);
        self.marks.push(match theme.banded {
            true => Mark::Rectangle { x: 0.0, y: 0.0, width, height: 88.0 * unit, color: theme.tint },
            false => self.bar(84.0 * unit, 2.0 * unit, theme.accent),
        });
        let place = |&(x, y): &(f32, f32)| (self.left + x * 42.0 * unit, (30.0 + y * 42.0) * unit);
        self.marks.push(Mark::Polygon { points: theme.logo.iter().map(place).collect(), color: theme.accent });
        self.y = 38.0 * unit;
        self.write(&document.organisation, self.heading_pen(21.0 * unit), 56.0 * unit, self.measure);
        self.y = 102.0 * unit;
        self.write(&document.title, Pen { color: Color::INK, ..self.heading_pen(26.0 * unit) }, 0.0, self.measure);
        self.write(&document.subtitle, Pen { color: Color::MUTED, ..self.body_pen() }, 0.0, self.measure);
        self.y += 0.7 * self.size;
    }

    fn heading(&mut self, heading: &str) {
        self.y += 0.25 * self.size;
        self.write(heading, self.heading_pen(self.size + 2.0 * self.unit), 0.0, self.measure);
        self.y += 0.1 * self.size;
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Text(text) => self.write(text, self.body_pen(), 0.0, self.measure),
            Block::List(items) => items.iter().for_each(|item| self.item("•", item)),
            Block::Steps(items) => (1..).zip(items).for_each(|(n, item)| self.item(&format!("{n}."), item)),
            Block::Table(rows) => self.table(rows),
        }
        self.y += 0.5 * self.size;
    }

    fn item(&mut self, marker: &str, text: &str) {
        let top = self.y;
        self.write(marker, self.body_pen(), 0.5 * self.size, self.measure);
        self.y = top;
        self.write(text, self.body_pen(), 2.0 * self.size, self.measure);
    }

    fn table(&mut self, rows: &[Vec<String>]) {
        let (bold, padding) = (&self.theme.body.bold, 0.16 * self.size);
        let widths = column_widths(rows, self.measure, |cell| bold.width(cell, self.size) + self.size);
        for (index, row) in rows.iter().enumerate() {
            let pen = if index == 0 { Pen { font: bold, ..self.body_pen() } } else { self.body_pen() };
            let (top, first_mark) = (self.y, self.marks.len());
            let (mut x, mut bottom) = (0.0, top);
            for (cell, width) in row.iter().zip(&widths) {
                self.y = top + padding;
                self.write(cell, pen, x + 0.4 * self.size, x + width);
                (x, bottom) = (x + width, bottom.max(self.y + padding));
            }
            let backdrop = if index == 0 { top } else { bottom - self.unit };
            self.marks.insert(first_mark, self.bar(backdrop, bottom - backdrop, self.theme.tint));
            self.y = bottom;
        }
    }

    fn footer(&mut self, text: &str, top: f32) {
        self.marks.push(self.bar(top + 4.0 * self.unit, self.unit, self.theme.tint));
        self.y = top + 10.0 * self.unit;
        self.write(text, Pen { size: 12.0 * self.unit, color: Color::MUTED, ..self.body_pen() }, 0.0, self.measure);
    }
}

/// Shares `total` among the columns in proportion to their widest cells.
pub fn column_widths(rows: &[Vec<String>], total: f32, measure: impl Fn(&str) -> f32) -> Vec<f32> {
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| measure(cell)).fold(0.0, f32::max);
    let natural: Vec<f32> = (0..rows.first().map_or(0, Vec::len)).map(widest).collect();
    let sum: f32 = natural.iter().sum();
    natural.iter().map(|width| width * total / sum).collect()
}
