//! What the designs are written with: the paragraphs, styles, tables, pictures and parts of a file from Word.

mod blocks;
mod formatting;
mod numbering;
mod parts;
mod pictures;
mod styles;
mod tables;
mod writer;

pub(crate) use self::formatting::{Formatting, plain, style};
pub(crate) use self::numbering::Level;
pub(crate) use self::tables::{Cell, Header, Rules};
pub(crate) use self::writer::Writer;

/// The part that holds the body.
pub(crate) const MAIN: &str = "word/document.xml";
