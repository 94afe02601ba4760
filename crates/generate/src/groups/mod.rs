//! Makes the files and rows of planned groups, in memory.

mod batch;
mod files;
mod make;

pub use self::batch::make_batch;
pub use self::files::{Files, generate};
