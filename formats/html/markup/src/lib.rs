//! Reads and writes HTML, for every format that holds it: pages, email, Markdown and SVG. It plants nothing.

pub mod backdrop;
pub mod charset;
mod construct;
pub mod css;
mod page;
mod write;

pub use self::construct::Construct;
pub use self::page::Page;
pub use self::write::{BLUE_PIXEL, COMMENT_MARKS, TRANSPARENT_PIXEL, block, element, escape};
