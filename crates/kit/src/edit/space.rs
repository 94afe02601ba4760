//! Finding blank room on a page. Coordinates run right and down from the top left corner.

use std::ops::Range;

use undertext_base::error::Error;
use undertext_base::hash::Rng;
use undertext_typeset::{Fonts, Paragraph};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// A page as a grid of cells, each blank or taken.
#[derive(Clone)]
pub struct Space {
    cell: f32,
    columns: usize,
    taken: Vec<bool>,
}

/// Line lengths to try, as shares of the page's width.
const MEASURES: [f32; 4] = [0.86, 0.7, 0.54, 0.4];
/// For a page with only a margin or a corner to spare.
const NARROW_MEASURES: [f32; 2] = [0.25, 0.1];
/// In a narrower column, ordinary words would break.
const LEAST_EMS: f32 = 8.0;
/// Cells kept clear at the page's edge, which printers and scanners cut off.
const EDGE: usize = 4;

impl Space {
    /// `is_taken` is asked about each cell's column and row.
    pub fn new(width: f32, height: f32, cell: f32, is_taken: impl Fn(usize, usize) -> bool) -> Self {
        let (columns, rows) = ((width / cell) as usize, (height / cell) as usize);
        let mut taken = vec![true; columns * rows];
        for row in EDGE..rows.saturating_sub(EDGE) {
            let cells = taken[row * columns..][..columns.saturating_sub(EDGE)].iter_mut().enumerate().skip(EDGE);
            cells.for_each(|(column, taken)| *taken = is_taken(column, row));
        }
        Self { cell, columns: columns.max(1), taken }
    }

    /// Takes every cell that the area touches.
    pub fn take(&mut self, area: Area) {
        self.mark(area, true, f32::floor, f32::ceil);
    }

    /// Frees every cell that lies wholly inside the area.
    pub fn free(&mut self, area: Area) {
        self.mark(area, false, f32::ceil, f32::floor);
    }

    fn mark(&mut self, area: Area, is_taken: bool, start: fn(f32) -> f32, end: fn(f32) -> f32) {
        let span = |from: f32, length: f32, count: usize| {
            let end = (end((from + length) / self.cell) as usize).min(count.saturating_sub(EDGE));
            (start(from / self.cell) as usize).max(EDGE).min(end)..end
        };
        let columns = span(area.x, area.width, self.columns);
        for row in span(area.y, area.height, self.taken.len() / self.columns) {
            self.taken[row * self.columns..][columns.clone()].fill(is_taken);
        }
    }

    /// Row by row, the stretches of cells in which a blank area of this many cells can start.
    fn starts(&self, wide: usize, tall: usize) -> Vec<(usize, Range<usize>)> {
        let mut starts = Vec::new();
        // For each column, how many rows in succession are blank. No page has 65,536.
        let mut depths = vec![0_u16; self.columns];
        for (row, cells) in self.taken.chunks(self.columns).enumerate() {
            let mut deep = 0_usize;
            for (depth, &taken) in depths.iter_mut().zip(cells) {
                *depth = if taken { 0 } else { depth.saturating_add(1) };
                deep += usize::from(usize::from(*depth) >= tall);
            }
            if deep < wide {
                continue;
            }
            let (is_deep, mut column) = (|depth: &u16| usize::from(*depth) >= tall, 0);
            for run in depths.chunk_by(|a, b| is_deep(a) == is_deep(b)) {
                if is_deep(&run[0]) && run.len() >= wide {
                    starts.push((row + 1 - tall, column..column + run.len() + 1 - wide));
                }
                column += run.len();
            }
        }
        starts
    }

    /// Takes an area with a blank cell around it: at random or, when `crowded`, as high as it can go, which wastes less.
    pub fn reserve(&mut self, width: f32, height: f32, crowded: bool, rng: &mut Rng) -> Option<Area> {
        let [wide, tall] = [width, height].map(|length| (length / self.cell).ceil() as usize + 2);
        let mut starts = self.starts(wide, tall);
        let top = starts.first()?.0;
        starts.retain(|&(row, _)| !crowded || row == top);
        let choice = rng.below(starts.iter().map(|(_, columns)| columns.len()).sum());
        let mut corners = starts.into_iter().flat_map(|(row, columns)| columns.map(move |column| [column, row]));
        let [x, y] = corners.nth(choice)?.map(|index| (index + 1) as f32 * self.cell);
        let area = Area { x, y, width, height };
        self.take(area);
        Some(area)
    }

    /// Takes an area in which either text can be wrapped.
    pub fn reserve_text(
        &mut self,
        pair: [&str; 2],
        fonts: &Fonts,
        size: f32,
        crowded: bool,
        rng: &mut Rng,
    ) -> Option<Area> {
        let mut measures = MEASURES;
        measures.rotate_left(if crowded { 0 } else { rng.below(MEASURES.len()) });
        let (pair, page_width) = (pair.map(|text| Paragraph::new(text, fonts)), self.columns as f32 * self.cell);
        measures.into_iter().chain(NARROW_MEASURES).find_map(|share| {
            let [a, b] = pair.each_ref().map(|text| text.extent(size, (share * page_width).max(LEAST_EMS * size)));
            self.reserve(a.0.max(b.0), a.1.max(b.1), crowded, rng)
        })
    }

    /// The error for a pair that `reserve_text` found no room for.
    pub fn overflow(&self, pair: [&str; 2], fonts: &Fonts, size: f32, rng: &mut Rng) -> Error {
        let length = pair.map(|text| text.chars().count()).into_iter().max().unwrap_or(0);
        let fitting = (1..=length).collect::<Vec<_>>().partition_point(|&count| {
            let [a, b] = pair.map(|text| text.chars().take(count).collect::<String>());
            self.clone().reserve_text([&a, &b], fonts, size, true, rng).is_some()
        });
        if fitting == 0 {
            return Error::new(format!("there is no blank region in which text of size {size} fits"));
        }
        Error::new(format!("the text has {length} characters, and the page's blank room fits {fitting} at size {size}"))
            .hint("shorten the text, stack fewer plants, or lower `size` where the technique has it")
    }
}

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;

    use crate::space::*;

    #[test]
    fn reserved_areas_avoid_the_content_and_each_other() {
        let mut rng = Key::new("space").rng("");
        for crowded in [false, true] {
            let mut space = Space::new(400.0, 400.0, 4.0, |_, _| false);
            let mut areas = vec![Area { x: 101.0, y: 99.0, width: 150.0, height: 203.0 }];
            space.take(areas[0]);
            while let Some(new) = space.reserve(rng.real(5.0, 60.0), rng.real(5.0, 30.0), crowded, &mut rng) {
                let apart = |a: &Area, b: &Area| a.x + a.width <= b.x || a.y + a.height <= b.y;
                assert!(areas.iter().all(|old| apart(old, &new) || apart(&new, old)), "{new:?}");
                assert!(new.x >= 16.0 && new.y >= 16.0 && new.x + new.width <= 384.0 && new.y + new.height <= 384.0);
                areas.push(new);
            }
            assert!(areas.len() > 10);
        }
    }
}
