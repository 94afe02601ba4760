//! What DOCX, XLSX and PPTX share: a zip of XML parts that name each other.

mod edit;
mod links;
mod manifest;
mod names;
mod namespaces;
mod package;

use std::collections::BTreeSet;

use undertext_base::error::{Result, bail};
use undertext_kit::splice::only_grew;

pub use self::edit::Edit;
pub use self::links::Links;
pub use self::manifest::Manifest;
pub use self::names::{CONTENT_TYPES, folder_of, links_part};
pub use self::namespaces::{DRAWING, Edition, PACKAGE, PRESENTATION, RELATIONSHIPS, WORD};
pub use self::package::{Package, Parts, metadata, parse, parse_any};

/// Shows that only the `touched` parts are new or differ, with those that list parts, and that none lost anything.
pub fn prove_rest_kept(clean: &Parts, file: &Parts, touched: &BTreeSet<String>, plants: usize) -> Result<()> {
    let has_new_part = file.keys().any(|name| !clean.contains_key(name));
    for name in clean.keys().chain(file.keys()).filter(|&name| clean.get(name) != file.get(name)) {
        let is_touched = touched.contains(name)
            || touched.iter().any(|part| links_part(part) == *name)
            || (name == CONTENT_TYPES && has_new_part);
        let is_sound = match (clean.get(name), file.get(name)) {
            (Some(before), Some(after)) => {
                let [before, after] = [before, after].map(|part| part.trim_ascii_end());
                // A root element that was empty loses its slash.
                only_grew(before.strip_suffix(b"/>").unwrap_or(before), after, plants)
            }
            (_, after) => after.is_some(),
        };
        if !(is_touched && is_sound) {
            bail!("{name} differs from the clean file's in more than the plant");
        }
    }
    Ok(())
}

/// Some of Office's strings take `_x0041_` for a character, so a text that holds the like has its underscore coded.
pub fn escape_codes(text: &str) -> String {
    let mut pieces = text.split("_x");
    let first = pieces.next().unwrap_or_default().to_string();
    let is_code = |piece: &str| piece.len() >= 4 && piece.bytes().take(4).all(|byte| byte.is_ascii_hexdigit());
    undertext_kit::xml::escape(
        &pieces.fold(first, |all, piece| all + if is_code(piece) { "_x005F_x" } else { "_x" } + piece),
    )
}

pub fn unescape_codes(text: &str) -> String {
    text.replace("_x005F_x", "_x")
}
