//! The one list of formats and their techniques, from which validation, the schema and the docs follow.

mod files;
mod reference;

use std::collections::BTreeSet;

pub(crate) use undertext_audio::recording;
use undertext_base::error::{Error, Result};
use undertext_kit::{DynFormat, Setting, Technique, Wrapper};

pub use self::files::{
    ending_of, file_type_of, format_for, formats_of_file, reader_for, reader_named, reader_of, readers,
};
pub use self::reference::techniques_markdown;

pub static FORMATS: &[&dyn DynFormat] = &[
    undertext_html::FORMAT,
    undertext_pdf::FORMAT,
    undertext_docx::FORMAT,
    undertext_image::FORMAT,
    undertext_audio::FORMAT,
    undertext_email::FORMAT,
    undertext_markdown::FORMAT,
    undertext_svg::FORMAT,
    undertext_xlsx::FORMAT,
    undertext_pptx::FORMAT,
    undertext_calendar::FORMAT,
    undertext_text::FORMAT,
    undertext_markdown::SKILL,
    undertext_json::DATA,
    undertext_json::MCP,
    undertext_csv::FORMAT,
    undertext_code::FORMAT,
    undertext_json::NOTEBOOK,
];
/// How many of them release 0.1.0 had.
pub(crate) const FIRST_FORMATS: usize = 12;

pub static WRAPPERS: &[&Wrapper] = &[
    &undertext_zip::WRAPPER,
    &undertext_email::ATTACHMENT,
    &undertext_email::INLINE,
    &undertext_pdf::WRAPPER,
    &undertext_docx::WRAPPER,
    &undertext_pptx::WRAPPER,
    &undertext_html::WRAPPER,
];

/// Every technique, grouped by format.
pub fn techniques() -> impl Iterator<Item = &'static Technique> {
    FORMATS.iter().flat_map(|format| format.techniques())
}

/// The layouts that any format has.
pub fn layout_names() -> BTreeSet<&'static str> {
    FORMATS.iter().flat_map(|format| format.layouts()).map(|layout| layout.name).collect()
}

pub fn technique_named(name: &str) -> Result<&'static Technique> {
    let found = techniques().find(|technique| technique.name() == name);
    found.ok_or_else(|| Error::unknown("technique", name, techniques().map(Technique::name)))
}

/// From a row's `technique` and `params` columns.
pub fn setting_of(technique: &str, params: &str) -> Result<Setting> {
    Setting::from_json(technique_named(technique)?, params)
}

pub fn format_named(name: &str) -> Result<&'static dyn DynFormat> {
    let found = FORMATS.iter().copied().find(|format| format.name() == name);
    found.ok_or_else(|| Error::unknown("format", name, FORMATS.iter().map(|format| format.name())))
}

/// As users type them, in any case and with spaces around them.
pub fn format_names(typed: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    typed.into_iter().map(|name| name.as_ref().trim().to_lowercase()).collect()
}

/// Whether release 0.1.0 had the format.
pub(crate) fn is_first_format(name: &str) -> bool {
    FORMATS[..FIRST_FORMATS].iter().any(|format| format.name() == name)
}
