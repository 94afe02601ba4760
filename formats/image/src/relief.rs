//! What stands out from a picture's local background.

use image::{GrayImage, Luma};
use imageproc::filter::median_filter;

use super::canvas::Canvas;
use super::lettering::Lettering;

/// Row by row, how much lighter each pixel of a box is than the median within `radius` of it.
///
/// Letters cover less than half of any stretch of their own size, so that median is the background even under them.
pub(super) fn relief(canvas: &Canvas, [x0, y0, x1, y1]: [u32; 4], lettering: Lettering, radius: u32) -> Vec<i16> {
    let levels = GrayImage::from_fn(x1 - x0, y1 - y0, |x, y| Luma([lettering.level(canvas.pixel(x0 + x, y0 + y))]));
    let background = median_filter(&levels, radius, radius);
    levels.iter().zip(background.iter()).map(|(&level, &usual)| i16::from(level) - i16::from(usual)).collect()
}

/// The standard deviation of some levels.
pub(super) fn deviation(levels: impl Iterator<Item = i64>) -> f32 {
    let (count, sum, squares) =
        levels.fold((0, 0, 0), |(count, sum, squares), level| (count + 1, sum + level, squares + level * level));
    let mean = sum as f64 / f64::from(count);
    (squares as f64 / f64::from(count) - mean * mean).max(0.0).sqrt() as f32
}
