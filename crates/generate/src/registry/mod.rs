//! The one list of formats and their techniques, from which validation, the schema and the docs follow.

mod reference;

use std::collections::BTreeSet;

pub(crate) use undertext_audio::recording;
use undertext_base::error::{Error, Result, bail};
use undertext_kit::{DynFormat, FileType, Setting, Technique};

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

/// The format and the type of a file, by the ending of its name.
pub fn file_type_of(extension: &str) -> Result<(&'static dyn DynFormat, &'static FileType)> {
    let all = || FORMATS.iter().flat_map(|&format| format.file_types().iter().map(move |kind| (format, kind)));
    match all().find(|(_, kind)| kind.extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))) {
        Some(found) => Ok(found),
        None => {
            let known: Vec<_> = all().map(|(_, kind)| kind.extension()).collect();
            bail!("its name does not end in .{}", known.join(", ."))
        }
    }
}
