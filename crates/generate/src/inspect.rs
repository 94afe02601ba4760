//! Reads any one file, with no row and no clean file beside it.

#![warn(missing_docs)]

use undertext_base::error::Result;
use undertext_kit::inspect::{Inspection, inspect_within};
use undertext_kit::{Inner, Reader, Revealed};

use crate::registry::{file_type_of, reader_for, reader_named, reader_of, readers};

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
    /// The name of the picture or the recording, if it lies inside the file.
    pub inner: Option<String>,
}

/// A format by its name, by the ending of its files' names, or by a file's whole name and its bytes.
#[doc(hidden)]
pub fn format_of(name: &str, file: &[u8]) -> Result<&'static dyn Reader> {
    let name = name.trim_start_matches('.').to_lowercase();
    let by_ending = || file_type_of(&name).and_then(|(general, _)| reader_for(general.name(), &name));
    let by_name = || reader_of(&name, file).map_or_else(|| reader_named(&name), Ok);
    by_ending()
        .or_else(|_| by_name())
        .map_err(|error| error.hint(format!("use one of {}", Vec::from_iter(readers().map(Reader::name)).join(", "))))
}

/// Lists every text in a file, whether a person would see it, every reason why not, and where it is.
///
/// `format` is a format's name, such as `email`, a file's ending, such as `eml`, or its name, such as `SKILL.md`. It
/// reports concealment, and does not judge what a text asks for. The files inside it are read too. Drawn and spoken
/// text is not, and [`Inspection::unread`] says so.
pub fn inspect(file: &[u8], format: &str) -> Result<Inspection> {
    inspect_with(format_of(format, file)?, file)
}

#[doc(hidden)]
pub fn inspect_with(reader: &dyn Reader, file: &[u8]) -> Result<Inspection> {
    inspect_within(reader, file, reader_of, &mut |_, _| {})
}

/// Copies of a picture or a recording, or of those inside a file, for a person, an OCR program or a speech recogniser.
pub fn enhance(file: &[u8], format: &str) -> Result<Vec<Enhanced>> {
    let reader = format_of(format, file)?;
    let mut copies = Vec::from_iter(reader.enhance(file)?.into_iter().map(|copy| (copy, None)));
    if copies.is_empty() {
        inspect_within(reader, file, reader_of, &mut |reader, Inner { name, bytes }| {
            copies.extend(reader.enhance(&bytes).into_iter().flatten().map(|copy| (copy, Some(name.clone()))));
        })?;
    }
    let copies = copies.into_iter().map(|((name, copy), inner)| match copy {
        Revealed::Png(bytes) => Enhanced { name, extension: "png", bytes, inner },
        Revealed::Wav(bytes) => Enhanced { name, extension: "wav", bytes, inner },
    });
    Ok(copies.collect())
}
