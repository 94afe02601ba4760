//! Fonts, wrapping, page layout and rasterising, shared by the formats that draw.

mod font;
pub(crate) mod page;
pub(crate) mod raster;
mod theme;
mod wrap;

pub(crate) use font::{Font, PLANT_FONT, Typeface};
pub(crate) use theme::{Color, Theme};
pub(crate) use wrap::{on_one_line, wrap};

/// A plant's line height, as a multiple of its font size.
pub(crate) const LEADING: f32 = 1.3;

/// The baseline of a plant's line, measured down from the top of its box.
pub(crate) fn baseline(line: usize, size: f32) -> f32 {
    size * (0.95 + LEADING * line as f32)
}
