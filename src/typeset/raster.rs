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
pub(crate) struct Stamp {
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
        for (index, &ink) in large.iter().enumerate() {
            let (column, row) = (phase_x + index % large_width, phase_y + index / large_width);
            sums[row / step * width + column / step] += usize::from(ink);
        }
        let mean = |column: u32, row: u32| Luma([(sums[row as usize * width + column as usize] / (step * step)) as u8]);
        let mask = GrayImage::from_fn(width as u32, height as u32, mean);
        Self { x: x.div_euclid(OVERSAMPLE), y: y.div_euclid(OVERSAMPLE), mask }
    }

    /// Calls `ink` with the position and coverage of each inked pixel inside a `width` by `height` canvas.
    pub fn press(&self, dx: i32, dy: i32, (width, height): (u32, u32), mut ink: impl FnMut(u32, u32, u8)) {
        for (column, row, &Luma([coverage])) in self.mask.enumerate_pixels() {
            let (x, y) = (self.x + dx + column as i32, self.y + dy + row as i32);
            if coverage > 0 && (0..width as i32).contains(&x) && (0..height as i32).contains(&y) {
                ink(x as u32, y as u32, coverage);
            }
        }
    }
}

/// Font, size, glyph and quarter-pixel phase.
type GlyphKey = (&'static str, u32, u16, i32);

thread_local! {
    static GLYPHS: RefCell<BTreeMap<GlyphKey, Stamp>> = const { RefCell::new(BTreeMap::new()) };
}

/// Calls `ink` for each inked pixel of a line of glyphs that starts at `x` on `baseline`.
fn glyphs(
    line: impl IntoIterator<Item = Glyph>,
    size: f32,
    (x, baseline): (f32, f32),
    canvas: (u32, u32),
    mut ink: impl FnMut(u32, u32, u8),
) {
    GLYPHS.with_borrow_mut(|stamps| {
        for glyph in line {
            let fine_x = ((x + glyph.x * size) * OVERSAMPLE as f32).round() as i32;
            let phase = fine_x.rem_euclid(OVERSAMPLE);
            let stamp = stamps.entry((glyph.font.name, size.to_bits(), glyph.id, phase)).or_insert_with(|| {
                let large = glyph.font.bitmap(glyph.id, size * OVERSAMPLE as f32);
                Stamp::reduce(&large.coverage, large.width, phase + large.left, large.top)
            });
            let y = baseline.round() - (glyph.y * size).round();
            stamp.press(fine_x.div_euclid(OVERSAMPLE), y as i32, canvas, &mut ink);
        }
    });
}

/// Calls `ink` for each inked pixel of a line of a generated page, which needs no shaping.
pub(crate) fn line(
    text: &str,
    font: &'static Font,
    size: f32,
    start: (f32, f32),
    canvas: (u32, u32),
    ink: impl FnMut(u32, u32, u8),
) {
    let line = text.chars().scan(0.0, |pen, c| {
        let x = std::mem::replace(pen, *pen + font.advance(c));
        Some(Glyph { font, id: font.glyph(c).unwrap_or(0), x, y: 0.0 })
    });
    glyphs(line, size, start, canvas, ink);
}

/// A plant's text, wrapped in a box.
pub(crate) fn paragraph(paragraph: &Paragraph, size: f32, width: u32, height: u32) -> GrayImage {
    let mut mask = GrayImage::new(width, height);
    for line in paragraph.lines(size, width as f32) {
        glyphs(line.glyphs, size, (line.x, line.baseline), (width, height), |x, y, coverage| {
            mask[(x, y)][0] = mask[(x, y)][0].saturating_add(coverage);
        });
    }
    mask
}

pub(crate) fn polygon(points: &[(f32, f32)]) -> Stamp {
    let fine = |value: f32| (value * OVERSAMPLE as f32).round() as i32;
    let points: Vec<_> = points.iter().map(|&(x, y)| Point::new(fine(x), fine(y))).collect();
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
