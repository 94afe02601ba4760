//! Generated drawings.

mod artwork;
mod chart;
mod clutter;
mod diagram;
mod dialect;
mod letter;
mod poster;

use undertext_base::error::{Result, bail};
use undertext_base::hash::{Key, Rng};
use undertext_content::{Document, Layout};
use undertext_kit::Design;
use undertext_kit::space::Space;

use self::artwork::{Artwork, TALLEST};
use self::dialect::Dialect;
use super::read::{self, Drawing};

/// Body sizes to try, until the drawing is no taller than a page.
const SIZES: [f32; 8] = [17.0, 16.0, 15.0, 14.0, 13.0, 12.0, 11.0, 10.0];
const EDITORS: &[Dialect] = &[Dialect::Layers, Dialect::Classes, Dialect::Attributes];

/// It gives the drawing's height.
type Draw = fn(&mut Artwork) -> f32;

/// Each with the dialects of the programs that would have drawn it.
static LAYOUTS: &[(Layout, (Draw, &[Dialect]))] = &[
    (
        Layout::new(
            "chart",
            "Charts above columns of notes",
            &["article", "invoice", "minutes", "paper", "proposal", "report", "statement"],
        ),
        (chart::draw, &[Dialect::Plot, Dialect::Plot, Dialect::Classes]),
    ),
    (
        Layout::new(
            "diagram",
            "A flow chart with a box for each section",
            &["api-manual", "contract", "how-to", "message", "policy", "proposal", "voicemail"],
        ),
        (diagram::draw, EDITORS),
    ),
    (
        Layout::new(
            "poster",
            "A poster with a picture and numbered panels",
            &["article", "cv", "education", "how-to", "product-page", "public-notice", "travel"],
        ),
        (poster::draw, EDITORS),
    ),
];

pub(super) fn layouts() -> Vec<&'static Layout> {
    LAYOUTS.iter().map(|(layout, _)| layout).collect()
}

/// The drawing, and the room that it leaves.
pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<(read::Layout, Space)> {
    let (source, space, has_title) = match design.among(LAYOUTS) {
        Some(&(draw, dialects)) => {
            let artwork = fitted(document, draw, Key::new("artwork").nth(rng.bits()))?;
            (dialect::write(&artwork, *rng.pick(dialects)), artwork.space(), false)
        }
        None => match letter::write(document, rng)? {
            plain if design.clutter.is_none() => return Ok(plain),
            (layout, space) => (layout.source, space, true),
        },
    };
    let source = match &mut design.clutter {
        Some(clutter) => clutter::add(&source, has_title, clutter)?,
        None => source,
    };
    Ok((Drawing::parse(source)?.layout, space))
}

fn fitted(document: &Document, draw: Draw, key: Key) -> Result<Artwork<'_>> {
    for size in SIZES {
        let mut artwork = Artwork::new(document, size, key);
        artwork.height = draw(&mut artwork).ceil();
        if artwork.height <= TALLEST {
            return Ok(artwork);
        }
    }
    bail!("the document does not fit in the drawing")
}
