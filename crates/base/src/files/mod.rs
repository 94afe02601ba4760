//! Reads the files that users write: YAML, CSV and JSON Lines.

mod litter;
pub mod ordered_map;
pub mod tabular;
mod whole;
pub mod yaml;

pub use self::litter::is_litter;
pub use self::whole::{read_limited, write_new, write_whole};
