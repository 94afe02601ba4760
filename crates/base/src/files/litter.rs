//! What systems and programs leave in any folder that a person opens.

use std::ffi::OsStr;

const NAMES: [&str; 10] = [
    ".directory",
    ".ds_store",
    ".localized",
    "@eadir",
    "__macosx",
    "__pycache__",
    "desktop.ini",
    "ehthumbs.db",
    "icon\r",
    "thumbs.db",
];
/// These mark macOS's attributes of a file, and the locks of Microsoft Office and LibreOffice.
const STARTS: [&str; 3] = ["._", "~$", ".~lock."];
/// Windows' streams become files with these endings on another file system.
const ENDINGS: [&str; 2] = [":zone.identifier", ":encryptable"];

/// Whether a file or a folder of this name holds nobody's work.
pub fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_ascii_lowercase();
    NAMES.contains(&name.as_str())
        || STARTS.iter().any(|start| name.starts_with(start))
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
}
