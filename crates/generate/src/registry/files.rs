//! Tells a file's format from its name and, where formats share an ending, from its bytes.

use undertext_base::error::{Error, Result, bail};
use undertext_kit::{DynFormat, FileType, Reader};

use super::{FORMATS, format_named};

/// The formats, and the archives in which nothing is planted.
pub fn readers() -> impl Iterator<Item = &'static dyn Reader> {
    FORMATS.iter().map(|&format| format as &dyn Reader).chain([undertext_zip::READER])
}

pub fn reader_named(name: &str) -> Result<&'static dyn Reader> {
    let found = readers().find(|reader| reader.name() == name);
    found.ok_or_else(|| Error::unknown("format", name, readers().map(Reader::name)))
}

/// What follows the last dot of a file's name, as in `.cursorrules`.
pub fn ending_of(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, ending)| ending)
}

/// The most general format that has files with this ending, and their type.
pub fn file_type_of(ending: &str) -> Result<(&'static dyn Reader, &'static FileType)> {
    let all = || readers().flat_map(|reader| reader.file_types().iter().map(move |kind| (reader, kind)));
    match all().find(|(_, kind)| kind.has(ending)) {
        Some(found) => Ok(found),
        None => {
            let mut known = Vec::from_iter(all().map(|(_, kind)| kind.extension()));
            known.sort_unstable();
            known.dedup();
            bail!("its name does not end in .{}", known.join(", ."))
        }
    }
}

/// A format by its name, as it reads files with this ending.
pub fn format_for(name: &str, ending: &str) -> Result<&'static dyn DynFormat> {
    format_named(name).map(|format| format.for_ending(ending).unwrap_or(format))
}

/// The same for any reader.
pub fn reader_for(name: &str, ending: &str) -> Result<&'static dyn Reader> {
    format_for(name, ending).map(|format| format as &dyn Reader).or_else(|_| reader_named(name))
}

/// The formats that have files with this name's ending, the likeliest first, each with whether the file may be of it.
pub fn formats_of_file(name: &str, bytes: &[u8]) -> Vec<(&'static dyn DynFormat, bool)> {
    let (name, ending) = (name.rsplit('/').next().unwrap_or(name), ending_of(name));
    let sharing = FORMATS.iter().filter(|format| format.file_types().iter().any(|kind| kind.has(ending)));
    let mut found = Vec::from_iter(
        sharing.map(|&format| (format.for_ending(ending).unwrap_or(format), format.recognises(name, bytes))),
    );
    found.sort_by_key(|&(_, verdict)| (verdict == Some(false), verdict.is_none()));
    found.into_iter().map(|(format, verdict)| (format, verdict != Some(false))).collect()
}

pub fn reader_of(name: &str, bytes: &[u8]) -> Option<&'static dyn Reader> {
    match formats_of_file(name, bytes).first() {
        Some(&(format, _)) => Some(format),
        None => file_type_of(ending_of(name)).ok().map(|(reader, _)| reader),
    }
}
