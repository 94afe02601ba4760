//! Makes the files and rows of planned groups, in memory.

mod batch;
mod files;
mod fit;
mod make;
mod patch;
mod refusal;
mod wordings;

pub use self::batch::{GroupSize, make_batch, measure_batch};
pub use self::files::{Files, generate};
