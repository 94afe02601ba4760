//! Reads any one file, with no row and no clean file beside it.

#![warn(missing_docs)]

use undertext_base::error::Result;
use undertext_kit::inspect::Inspection;
use undertext_kit::{DynFormat, Revealed};

use crate::registry::{FORMATS, file_type_of, format_named};

/// A copy of a picture or a recording in which what is faint is plain.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Enhanced {
    /// What was done: `stretched` for a picture, and `raised`, `slowed`, `side` or `lowered` for a recording.
    pub name: &'static str,
    /// `png` or `wav`.
    pub extension: &'static str,
    /// The copy.
    pub bytes: Vec<u8>,
}

/// A format by its name, or by the ending of its files' names.
#[doc(hidden)]
pub fn format_of(name: &str) -> Result<&'static dyn DynFormat> {
    let name = name.trim_start_matches('.').to_lowercase();
    file_type_of(&name).map(|(format, _)| format).or_else(|_| format_named(&name)).map_err(|error| {
        let names: Vec<_> = FORMATS.iter().map(|format| format.name()).collect();
        error.hint(format!("use one of {}", names.join(", ")))
    })
}

/// Lists every text in a file, whether a person would see it, every reason why not, and where it is.
///
/// `format` is a format's name, such as `email`, or a file's ending, such as `eml`. It reports concealment, and does
/// not judge what a text asks for. Drawn and spoken text is not read, and [`Inspection::unread`] says so.
pub fn inspect(file: &[u8], format: &str) -> Result<Inspection> {
    format_of(format)?.inspect(file)
}

/// Copies of a picture or a recording for a person, an OCR program or a speech recogniser. Other formats give none.
pub fn enhance(file: &[u8], format: &str) -> Result<Vec<Enhanced>> {
    let copies = format_of(format)?.enhance(file)?.into_iter().map(|(name, copy)| match copy {
        Revealed::Png(bytes) => Enhanced { name, extension: "png", bytes },
        Revealed::Wav(bytes) => Enhanced { name, extension: "wav", bytes },
    });
    Ok(copies.collect())
}
