//! The stored form of a dataset: its files' names and contents, and reading and writing them safely.

pub(crate) mod archive;
pub(crate) mod bag;
pub(crate) mod card;
pub(crate) mod contents;
mod croissant;
pub(crate) mod hub;
pub(crate) mod reader;
mod replace;
pub(crate) mod signature;
mod staging;
pub(crate) mod writer;

pub use self::contents::Contents;
pub use self::reader::Dataset;
pub use self::replace::Replace;
pub use self::staging::Staging;
