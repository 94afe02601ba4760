//! What DOCX, XLSX and PPTX share: a zip of XML parts that name each other.

mod edit;
mod figure;
mod fill;
mod inspect;
mod links;
mod manifest;
mod names;
mod namespaces;
mod package;
mod picture;
mod properties;
mod prose;
mod text;
mod theme;

pub use self::edit::Edit;
pub use self::figure::Figure;
pub use self::fill::{Fill, Scheme, hexadecimal, share};
pub use self::inspect::{inspect_archive, inspect_rest};
pub use self::links::Links;
pub use self::manifest::Manifest;
pub use self::names::{CONTENT_TYPES, folder_of};
pub use self::namespaces::{DRAWING, Edition, PACKAGE, PRESENTATION, RELATIONSHIPS, WORD};
pub use self::package::{Package, Parts, is_same, metadata, parse, parse_any};
pub use self::picture::{WRAPPED_PICTURES, fitted, wrapped_picture};
pub use self::properties::{Program, clutter_properties};
pub use self::prose::{PackageProse, end_of_paragraph};
pub use self::text::{line_count, split_runs};
pub use self::theme::{accents, theme, theme_with};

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
