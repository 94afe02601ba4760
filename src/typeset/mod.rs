//! Fonts, shaping, wrapping, page layout and rasterising, shared by the formats that draw.

mod font;
pub(crate) mod page;
mod paragraph;
pub(crate) mod raster;
mod shape;
mod theme;
mod wrap;

pub(crate) use font::{Font, PLANT_FONT, Typeface};
pub(crate) use paragraph::{Line, Paragraph};
pub(crate) use shape::{Fonts, Glyph, is_right_to_left, is_right_to_left_letter};
pub(crate) use theme::{Color, Theme};
pub(crate) use wrap::on_one_line;
use wrap::wrap;
