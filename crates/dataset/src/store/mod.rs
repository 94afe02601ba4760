//! The stored form of a dataset: its files' names and contents, and reading and writing them safely.

pub(crate) mod archive;
pub(crate) mod bag;
pub(crate) mod card;
mod croissant;
pub(crate) mod reader;
pub(crate) mod signature;
mod staging;
pub(crate) mod writer;

pub use self::reader::Dataset;
pub use self::staging::{Replace, Staging};
