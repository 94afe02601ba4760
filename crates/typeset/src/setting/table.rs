//! Tables, in the ways that they are usually ruled.

use super::{Align, Flow, Frame, Pen, Style};
use crate::Color;
use crate::figures::number;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ruling {
    /// A pale header, and a hairline under each row.
    Tinted,
    /// White on the accent in the header, and every other row pale.
    Striped,
    /// Three black rules, as in a journal.
    Formal,
    Grid,
}

impl Flow {
    /// The first row is the header. The table stays in one frame if it can.
    pub fn table(&mut self, rows: &[Vec<String>]) {
        let (factor, widths) = columns(&self.style, rows, self.frame.width);
        let Style { body, bold, ruling, .. } = self.style;
        let header = if ruling == Ruling::Striped { bold.colored(Color::WHITE) } else { bold };
        let pen = |row: usize| if row == 0 { header } else { body }.scaled(factor);
        let size = body.size * factor;
        let (leading, padding) = (1.25 * size, 0.3 * size);
        let cells = rows.iter().enumerate().map(|(index, row)| {
            let lines = row.iter().zip(&widths).map(|(cell, width)| self.style.lines(cell, pen(index), width - size));
            let lines = Vec::from_iter(lines);
            (lines.iter().map(Vec::len).max().unwrap_or(1) as f32 * leading + 2.0 * padding, lines)
        });
        let cells = Vec::from_iter(cells);
        let is_numeric = |column: usize| {
            column > 0 && rows[1..].iter().all(|row| row.get(column).is_some_and(|cell| number(cell).is_some()))
        };
        self.gap(0.2);
        self.need(cells.iter().map(|(height, _)| height).sum::<f32>().min(14.0 * body.size));
        for (index, (height, row)) in cells.iter().enumerate() {
            let mut frame = self.take(*height);
            self.rule_row(frame, &widths, index, index + 1 == rows.len());
            for (column, (lines, &width)) in row.iter().zip(&widths).enumerate() {
                let align = if is_numeric(column) { Align::Right } else { Align::Left };
                let mut cell = frame.wide(width).inset(size / 2.0, padding);
                for line in lines {
                    self.page().line_in(line, pen(index), cell, align);
                    cell.y += leading;
                }
                frame.x += width;
            }
        }
        self.gap(0.3);
    }

    fn rule_row(&mut self, frame: Frame, widths: &[f32], index: usize, is_last: bool) {
        let Style { ruling, accent, tint, .. } = self.style;
        let (page, foot) = (self.page(), frame.bottom() - 1.0);
        match (ruling, index) {
            (Ruling::Tinted | Ruling::Grid, 0) => page.fill(frame, tint),
            (Ruling::Striped, 0) => page.fill(frame, accent),
            (Ruling::Striped, _) if index.is_multiple_of(2) => page.fill(frame, tint.mixed(Color::WHITE, 0.4)),
            (Ruling::Tinted | Ruling::Striped, _) => page.rule(frame, foot, 1.0, tint),
            (Ruling::Formal, 0) => {
                page.rule(frame, frame.y, 1.5, Color::INK);
                page.rule(frame, foot, 0.8, Color::INK);
            }
            (Ruling::Formal, _) if is_last => page.rule(frame, foot, 1.5, Color::INK),
            (Ruling::Formal | Ruling::Grid, _) => {}
        }
        if ruling == Ruling::Grid {
            page.border(frame.high(frame.height + 1.0), 1.0, Color::RULE);
            let mut x = frame.x;
            for width in &widths[..widths.len().saturating_sub(1)] {
                x += width;
                page.fill(Frame { x, width: 1.0, ..frame }, Color::RULE);
            }
        }
    }
}

/// How much the type must shrink so that no word is broken, and each column's width.
fn columns(style: &Style, rows: &[Vec<String>], total: f32) -> (f32, Vec<f32>) {
    let widest = |measure: &dyn Fn(&str, Pen) -> f32| {
        let column = |column| {
            let cells = rows.iter().enumerate().filter_map(|(index, row)| Some((index, row.get(column)?)));
            let widths = cells
                .map(|(index, cell): (_, &String)| measure(cell, if index == 0 { style.bold } else { style.body }));
            widths.fold(0.0, f32::max) + 1.1 * style.body.size
        };
        Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(column))
    };
    let whole = widest(&|cell, pen| pen.width(cell));
    let least = widest(&|cell, pen| style.tied(cell).split(' ').map(|word| pen.width(word)).fold(0.0, f32::max));
    let [all_whole, all_least] = [&whole, &least].map(|widths| widths.iter().sum::<f32>());
    let factor = if all_whole <= total { 1.0 } else { (total / all_least).min(0.92) };
    if all_whole * factor <= total {
        return (factor, whole.iter().map(|width| width * total / all_whole).collect());
    }
    let share = (total / factor - all_least) / (all_whole - all_least).max(0.001);
    (factor, least.iter().zip(&whole).map(|(least, whole)| factor * (least + share * (whole - least))).collect())
}
