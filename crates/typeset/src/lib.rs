//! Fonts, shaping, wrapping, page layout and rasterising, shared by the formats that draw.

pub mod designs;
pub mod figures;
mod flatten;
mod font;
pub mod page;
mod paragraph;
pub mod png;
pub mod raster;
pub mod setting;
mod shape;
mod theme;
mod wrap;

pub use flatten::flatten;
pub use font::{Font, PLANT_FONT, Typeface};
pub use paragraph::{Line, Paragraph};
pub use shape::{Fonts, Glyph, is_plain, is_right_to_left, is_right_to_left_letter};
pub use theme::{Color, Theme};
pub use wrap::on_one_line;
use wrap::wrap;
