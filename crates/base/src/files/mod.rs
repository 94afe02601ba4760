//! Reads the files that users write: YAML, CSV and JSON Lines.

pub mod ordered_map;
pub mod tabular;
mod whole;
pub mod yaml;

pub use self::whole::{read_limited, write_new, write_whole};
