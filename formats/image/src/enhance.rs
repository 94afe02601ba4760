//! Stretches a whole picture, with no knowledge of where a text is or how faint.

use image::imageops::{self, FilterType};
use image::{GrayImage, Luma};
use imageproc::filter::median_filter;
use undertext_base::error::Result;
use undertext_kit::Revealed;
use undertext_typeset::png;

use super::canvas::Canvas;
use super::codec;

/// In pixels. The background is the median of a square that letters fill less than half of.
const RADIUS: u32 = 16;
/// In pixels. Ink is made as dark as the strongest in its block and those beside it.
const BLOCK: u32 = 6;
/// Small pictures are enlarged towards this side, for the sake of their smallest letters.
const WANTED_SIDE: u32 = 4000;
const MOST_ENLARGEMENT: u32 = 4;

/// Whatever differs from its background is black on white, and transparency is ignored.
pub(super) fn enhance(file: &[u8]) -> Result<Vec<(&'static str, Revealed)>> {
    let canvas = codec::decode(file)?;
    // JPEG's own noise is a few levels, and must not become black.
    let floor = if super::codec::is_lossless(file) { 1 } else { 5 };
    let (width, height) = canvas.dimensions();
    let steps = steps(&canvas, floor > 1);
    let mut peaks = GrayImage::new(width.div_ceil(BLOCK), height.div_ceil(BLOCK));
    for (x, y, &Luma([step])) in steps.enumerate_pixels() {
        let peak = &mut peaks[(x / BLOCK, y / BLOCK)].0[0];
        *peak = step.max(*peak);
    }
    let around = |at: u32, limit: u32| at.saturating_sub(1)..(at + 2).min(limit);
    let peaks = GrayImage::from_fn(peaks.width(), peaks.height(), |x, y| {
        let near = around(x, peaks.width()).flat_map(|x| around(y, peaks.height()).map(move |y| (x, y)));
        Luma([near.map(|block| peaks[block].0[0]).fold(floor, u8::max)])
    });
    let stretched = GrayImage::from_fn(width, height, |x, y| {
        let share = 255 * u32::from(steps[(x, y)].0[0]) / u32::from(peaks[(x / BLOCK, y / BLOCK)].0[0]);
        Luma([u8::MAX - share as u8])
    });
    let scale = (WANTED_SIDE / width.max(height)).clamp(1, MOST_ENLARGEMENT);
    let large = imageops::resize(&stretched, width * scale, height * scale, FilterType::CatmullRom);
    Ok(vec![("stretched", Revealed::Png(png::of(&large)?))])
}

/// How far each pixel is from its background, in the channel in which it is farthest. JPEG smears colours, so there
/// only brightness counts.
fn steps(canvas: &Canvas, by_brightness: bool) -> GrayImage {
    let mut steps = GrayImage::new(canvas.width, canvas.height);
    for channel in 0..if by_brightness { 1 } else { canvas.channels } {
        let level = |x, y| Luma([if by_brightness { canvas.luma(x, y) } else { canvas.pixel(x, y)[channel] }]);
        let levels = GrayImage::from_fn(canvas.width, canvas.height, level);
        let background = median_filter(&levels, RADIUS, RADIUS);
        for (step, (level, usual)) in steps.iter_mut().zip(levels.iter().zip(background.iter())) {
            *step = level.abs_diff(*usual).max(*step);
        }
    }
    steps
}
