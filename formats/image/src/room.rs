//! Finds the parts of a picture on which text of some contrast can be set.

use undertext_kit::space::Space;

use super::canvas::{CELL, Canvas};
use super::lettering::{Ink, Lettering};

/// How far a cell's level may lie from the picture's commonest one.
const SHADING: u8 = 24;

/// The cells that hold nothing but the picture's commonest colour.
pub(super) fn paper(canvas: &Canvas) -> Space {
    let (columns, rows) = (canvas.width / CELL, canvas.height / CELL);
    let sparse =
        (0..rows).step_by(4).flat_map(|row| (0..columns).step_by(4).map(move |column| (column * CELL, row * CELL)));
    let colors = sparse.filter(|&(x, y)| canvas.opacity(x, y) == u8::MAX).map(|(x, y)| canvas.pixel(x, y));
    let blank_row = commonest(colors.collect()).unwrap_or_default().repeat(CELL as usize);
    // A row of a cell is a whole number of words, which compare faster than slices do.
    let is_blank = |row: &[u8]| !blank_row.is_empty() && row.as_chunks::<8>().0.iter().eq(blank_row.as_chunks().0);
    space(canvas, |x, y| {
        (y..y + CELL).all(|y| is_blank(&canvas.samples[canvas.span(x, x + CELL, y)])) && is_solid(canvas, x, y, u8::MAX)
    })
}

/// For scans and photographs: the cells of about the commonest level whose grain is weaker than the text.
pub(super) fn smooth(canvas: &Canvas, lettering: Lettering) -> Space {
    // A cell's levels span up to six standard deviations, so this allows noise of half the contrast.
    let grain = lettering.contrast.saturating_mul(3).min(SHADING);
    let level = |x: u32, y: u32| {
        let levels = (y..y + CELL).flat_map(|y| (x..x + CELL).map(move |x| lettering.level(canvas.pixel(x, y))));
        let (low, high) = levels.fold((u8::MAX, 0), |(low, high), level| (level.min(low), level.max(high)));
        (high - low <= grain && is_solid(canvas, x, y, 128)).then_some(low.midpoint(high))
    };
    let columns = canvas.width / CELL;
    let cells = (0..canvas.height / CELL).flat_map(|row| (0..columns).map(move |column| (column * CELL, row * CELL)));
    let levels: Vec<_> = cells.map(|(x, y)| level(x, y)).collect();
    let usual = commonest(levels.iter().flatten().map(|level| level | 7).collect()).unwrap_or(0);
    space(canvas, |x, y| {
        let level = levels[(y / CELL * columns + x / CELL) as usize].filter(|level| level.abs_diff(usual) <= SHADING);
        level.is_some_and(|level| Ink::on(level, lettering).shows_on(canvas.pixel(x, y)))
    })
}

fn space(canvas: &Canvas, is_blank: impl Fn(u32, u32) -> bool) -> Space {
    Space::new(canvas.width as f32, canvas.height as f32, CELL as f32, |column, row| {
        !is_blank(column as u32 * CELL, row as u32 * CELL)
    })
}

fn is_solid(canvas: &Canvas, x: u32, y: u32, least_opacity: u8) -> bool {
    canvas.alpha.is_none() || (y..y + CELL).all(|y| (x..x + CELL).all(|x| canvas.opacity(x, y) >= least_opacity))
}

fn commonest<T: Ord + Copy>(mut values: Vec<T>) -> Option<T> {
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).max_by_key(|equal| equal.len()).map(|equal| equal[0])
}
