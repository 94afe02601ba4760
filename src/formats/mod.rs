//! File formats and their techniques. A format knows nothing of recipes, splits or disks.
//!
//! Each folder holds a format's carrier, its list of techniques, the edits that plant
//! them and a reader that proves a plant from the finished bytes.

mod audio;
mod calendar;
mod definition;
mod docx;
mod driver;
mod email;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod html;
mod image;
pub(crate) mod limits;
mod location;
mod low_bits;
mod markdown;
mod medium;
mod office;
mod params;
mod passage;
mod pdf;
mod pptx;
mod reference;
mod signal;
mod space;
mod splice;
mod supplies;
mod svg;
mod technique;
mod text;
mod xlsx;
mod xml;
mod xmp;

pub(crate) use driver::{Assertion, Baseline, Format, Order, Original};
pub(crate) use location::Location;
pub(crate) use medium::{FileType, Preview, Revealed, Written};
pub(crate) use params::{Param, Params};
pub use reference::techniques_markdown;
pub(crate) use supplies::Supplies;
pub(crate) use technique::Setting;
pub use technique::Technique;

use self::driver::Driver;
use crate::error::{Error, Result, bail};

pub(crate) static FORMATS: &[&dyn Format] = &[
    &Driver::<html::Html>::NEW,
    &Driver::<pdf::Pdf>::NEW,
    &Driver::<docx::Docx>::NEW,
    &Driver::<image::Image>::NEW,
    &Driver::<audio::Audio>::NEW,
    &Driver::<email::Email>::NEW,
    &Driver::<markdown::Markdown>::NEW,
    &Driver::<svg::Svg>::NEW,
    &Driver::<xlsx::Xlsx>::NEW,
    &Driver::<pptx::Pptx>::NEW,
    &Driver::<calendar::Calendar>::NEW,
    &Driver::<text::Text>::NEW,
];

/// Every technique, grouped by format.
pub fn techniques() -> impl Iterator<Item = &'static Technique> {
    FORMATS.iter().flat_map(|format| format.techniques())
}

pub(crate) fn technique_named(name: &str) -> Result<&'static Technique> {
    let found = techniques().find(|technique| technique.name == name);
    found.ok_or_else(|| Error::unknown("technique", name, techniques().map(Technique::name)))
}

pub(crate) fn format_named(name: &str) -> Result<&'static dyn Format> {
    let found = FORMATS.iter().copied().find(|format| format.name() == name);
    found.ok_or_else(|| Error::unknown("format", name, FORMATS.iter().map(|format| format.name())))
}

/// The format and the type of a file, by the ending of its name.
pub(crate) fn file_type_of(extension: &str) -> Result<(&'static dyn Format, &'static FileType)> {
    let all = || FORMATS.iter().flat_map(|&format| format.file_types().iter().map(move |kind| (format, kind)));
    match all().find(|(_, kind)| kind.extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))) {
        Some(found) => Ok(found),
        None => {
            let known: Vec<_> = all().map(|(_, kind)| kind.extension()).collect();
            bail!("its name does not end in .{}", known.join(", ."))
        }
    }
}
