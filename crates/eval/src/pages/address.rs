//! The addresses that pages link to.

use std::path::{Path, absolute};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use undertext_base::hash::Key;

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
const IN_PATH: &AsciiSet = &RESERVED.remove(b'/').remove(b':');
const LONGEST_ID: usize = 64;

/// An id as part of a file's name or an address. Any other than Undertext's own is hashed, since rows are untrusted.
pub(super) fn name_of(id: &str) -> String {
    let is_plain =
        (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|c| c.is_ascii_digit() || c.is_ascii_lowercase());
    if is_plain { id.into() } else { Key::new(id).id() }
}

/// The part of an address that filters a page by a technique.
pub(super) fn of_technique(name: &str) -> String {
    format!("#technique={}", percent_encode(name.as_bytes(), RESERVED))
}

/// A file on this computer, as seen from the page at `page` if that is known.
pub(super) fn of_file(file: &Path, page: Option<&Path>) -> Option<String> {
    let file = file.canonicalize().ok()?;
    let folder = page.and_then(|page| absolute(page).ok()?.parent()?.canonicalize().ok());
    let path = folder.and_then(|folder| pathdiff::diff_paths(&file, folder)).unwrap_or(file);
    let start = if path.is_absolute() { "file:///" } else { "./" };
    let bytes = dunce::simplified(&path).as_os_str().as_encoded_bytes().iter();
    let bytes = Vec::from_iter(bytes.map(|&byte| if std::path::is_separator(byte.into()) { b'/' } else { byte }));
    Some(format!("{start}{}", percent_encode(bytes.strip_prefix(b"/").unwrap_or(&bytes), IN_PATH)))
}
