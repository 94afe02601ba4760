//! File formats and their techniques. A format knows nothing of recipes, splits or disks.
//!
//! Each folder holds a format's carrier, its list of techniques, the edits that plant
//! them and a reader that proves a plant from the finished bytes.

mod audio;
mod docx;
mod driver;
mod html;
mod image;
pub(crate) mod limits;
mod location;
mod low_bits;
mod medium;
mod params;
mod passage;
mod pdf;
mod reference;
mod signal;
mod space;
mod supplies;
mod technique;

pub(crate) use driver::{Assertion, Baseline, Format, Order, Original};
pub(crate) use location::Location;
pub(crate) use medium::{Preview, Revealed, Written};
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

/// The format of a user's file, by the ending of its name.
pub(crate) fn format_of(extension: &str) -> Result<&'static dyn Format> {
    let spelling = match extension.to_lowercase().as_str() {
        "jpeg" => "jpg".into(),
        "htm" => "html".into(),
        other => other.to_string(),
    };
    match FORMATS.iter().find(|format| format.extensions().contains(&spelling.as_str())) {
        Some(format) => Ok(*format),
        None => {
            let known: Vec<_> = FORMATS.iter().flat_map(|format| format.extensions()).copied().collect();
            bail!("its name does not end in .{}", known.join(", ."))
        }
    }
}
