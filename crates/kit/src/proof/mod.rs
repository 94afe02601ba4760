//! Ways of showing that a file holds a plant and nothing more.

pub mod passage;
pub mod signal;
