//! Writes a document as a deck.

mod chart;
mod clutter;
mod designs;
mod letter;
mod master;
mod outline;
pub(super) mod package;
mod picture;
mod shapes;
mod slides;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::Design;
use undertext_ooxml::Package;
use undertext_typeset::Theme;

use self::designs::Template;

type Draw = fn(Theme, &mut Rng) -> Template;

static LAYOUTS: &[(Layout, Draw)] = &[
    (
        Layout::new(
            "pitch",
            "A wide deck with a bold cover, large type, pictures and a chart",
            &["product-page", "proposal", "travel", "cv", "message", "article", "voicemail"],
        ),
        designs::pitch,
    ),
    (
        Layout::new(
            "lecture",
            "A 4:3 deck with an outline, a title band and a footer bar",
            &["education", "paper", "how-to", "api-manual", "clinic-letter", "article"],
        ),
        designs::lecture,
    ),
    (
        Layout::new(
            "report",
            "A sober wide deck with an agenda, section headers, tables and a chart",
            &["report", "minutes", "statement", "invoice", "policy", "contract", "public-notice", "proposal"],
        ),
        designs::report,
    ),
];

pub(super) fn layouts() -> Vec<&'static Layout> {
    LAYOUTS.iter().map(|(layout, _)| layout).collect()
}

pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<Package> {
    let mut package = match design.among(LAYOUTS) {
        Some(draw) => slides::write(document, &draw(Theme::draw(rng), rng), rng)?,
        None => letter::write(document, rng),
    };
    if let Some(clutter) = &mut design.clutter {
        clutter::add(&mut package, document, clutter)?;
    }
    Ok(package)
}
