//! A sketch of a file that a browser can show: its text and its structure, with the place of each plant marked.

mod block;
mod marker;

pub use self::block::{Area, Block, Line, Mark, Part, Run, Shape};
pub use self::marker::Marker;
