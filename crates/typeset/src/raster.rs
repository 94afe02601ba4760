//! Turns text and shapes into coverage masks: 0 where there is no ink, 255 where it is solid.

use std::cell::RefCell;
use std::collections::BTreeMap;

use image::{GrayImage, Luma};
use imageproc::drawing::draw_polygon_mut;
use imageproc::point::Point;

use super::{Font, Glyph, Paragraph};

/// Ink is drawn this many times larger and averaged down, which places it to a quarter pixel.
const OVERSAMPLE: i32 = 4;

/// A mask and where its top left corner goes.
pub struct Stamp {
    pub x: i32,
    pub y: i32,
    pub mask: GrayImage,
}

impl Stamp {
    /// Averages an oversampled mask whose corner is at `x`, `y` in oversampled pixels.
    fn reduce(large: &[u8], large_width: usize, x: i32, y: i32) -> Self {
        let step = OVERSAMPLE as usize;
        let (phase_x, phase_y) = (x.rem_euclid(OVERSAMPLE) as usize, y.rem_euclid(OVERSAMPLE) as usize);
        let width = (phase_x + large_width).div_ceil(step);
        let height = (phase_y + large.len() / large_width.max(1)).div_ceil(step);
        let mut sums = vec![0_usize; width * height];
        for (row, inks) in (phase_y..).zip(large.chunks(large_width.max(1))) {
            let sums = &mut sums[row / step * width..];
            (phase_x..).zip(inks).for_each(|(column, &ink)| sums[column / step] += usize::from(ink));
        }
        let mean = |column: u32, row: u32| Luma([(sums[row as usize * width + column as usize] / (step * step)) as u8]);
        let mask = GrayImage::from_fn(width as u32, height as u32, mean);
        Self { x: x.div_euclid(OVERSAMPLE), y: y.div_euclid(OVERSAMPLE), mask }
    }

    /// Calls `ink` with the start and the coverage of each of its rows, as far as they lie in a `width` by `height` canvas.
    pub fn press(&self, dx: i32, dy: i32, (width, height): (u32, u32), mut ink: impl FnMut(u32, u32, &[u8])) {
        let (x, own_width) = (self.x + dx, self.mask.width() as i32);
        let columns = (-x).clamp(0, own_width) as usize..(width as i32 - x).clamp(0, own_width) as usize;
        if columns.is_empty() {
            return;
        }
        for (y, row) in (self.y + dy..).zip(self.mask.chunks_exact(own_width as usize)) {
            if (0..height as i32).contains(&y) {
                ink(x.max(0) as u32, y as u32, &row[columns.clone()]);
            }
        }
    }
}

/// The stamps of one font at one size, by glyph and quarter-pixel phase.
type Stamps = Vec<[Option<Stamp>; OVERSAMPLE as usize]>;

thread_local! {
    static GLYPHS: RefCell<BTreeMap<(u32, &'static str), Stamps>> = const { RefCell::new(BTreeMap::new()) };
}

/// Calls `ink` for each row of each glyph of a line that starts at `x` on `baseline`.
fn glyphs(
    line: &[Glyph],
    size: f32,
    (x, baseline): (f32, f32),
    canvas: (u32, u32),
    mut ink: impl FnMut(u32, u32, &[u8]),
) {
    GLYPHS.with_borrow_mut(|fonts| {
        for run in line.chunk_by(|a, b| std::ptr::eq(a.font, b.font)) {
            let stamps = fonts.entry((size.to_bits(), run[0].font.name)).or_default();
            for glyph in run {
                let fine_x = ((x + glyph.x * size) * OVERSAMPLE as f32).round() as i32;
                let (id, phase) = (usize::from(glyph.id), fine_x.rem_euclid(OVERSAMPLE));
                stamps.resize_with(stamps.len().max(id + 1), Default::default);
                let stamp = stamps[id][phase as usize].get_or_insert_with(|| {
                    let large = glyph.font.bitmap(glyph.id, size * OVERSAMPLE as f32);
                    Stamp::reduce(&large.coverage, large.width, phase + large.left, large.top)
                });
                let y = baseline.round() - (glyph.y * size).round();
                stamp.press(fine_x.div_euclid(OVERSAMPLE), y as i32, canvas, &mut ink);
            }
        }
    });
}

/// Calls `ink` for each row of each glyph of a line of a generated page, which needs no shaping.
pub fn line(
    text: &str,
    font: &'static Font,
    size: f32,
    start: (f32, f32),
    canvas: (u32, u32),
    ink: impl FnMut(u32, u32, &[u8]),
) {
    let line = text.chars().scan(0.0, |pen, c| {
        let x = std::mem::replace(pen, *pen + font.advance(c));
        Some(Glyph { font, id: font.glyph(c).unwrap_or(0), x, y: 0.0 })
    });
    glyphs(&line.collect::<Vec<_>>(), size, start, canvas, ink);
}

/// A plant's text, wrapped in a box.
pub fn paragraph(paragraph: &Paragraph, size: f32, width: u32, height: u32) -> GrayImage {
    let mut mask = GrayImage::new(width, height);
    for line in paragraph.lines(size, width as f32) {
        glyphs(&line.glyphs, size, (line.x, line.baseline), (width, height), |x, y, coverage| {
            let row = &mut (*mask)[y as usize * width as usize + x as usize..];
            row.iter_mut().zip(coverage).for_each(|(sum, &coverage)| *sum = sum.saturating_add(coverage));
        });
    }
    mask
}

pub fn polygon(points: &[(f32, f32)]) -> Stamp {
    let fine = |value: f32| (value * OVERSAMPLE as f32).round() as i32;
    let mut points: Vec<_> = points.iter().map(|&(x, y)| Point::new(fine(x), fine(y))).collect();
    // imageproc refuses a polygon that ends where it starts, as a small one may once it is rounded.
    while !points.is_empty() && points.first() == points.last() {
        points.pop();
    }
    let span = |axis: fn(&Point<i32>) -> i32| {
        let (low, high) = (points.iter().map(axis).min().unwrap_or(0), points.iter().map(axis).max().unwrap_or(0));
        (low, (high - low + 1) as u32)
    };
    let ((left, width), (top, height)) = (span(|point| point.x), span(|point| point.y));
    let mut large = GrayImage::new(width, height);
    let corners: Vec<_> = points.iter().map(|&point| point - Point::new(left, top)).collect();
    draw_polygon_mut(&mut large, &corners, Luma([255]));
    Stamp::reduce(&large, width as usize, left, top)
}
