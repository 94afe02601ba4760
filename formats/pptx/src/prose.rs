//! Where characters without a shape can join the text of a deck's slides.

use undertext_base::error::Result;
use undertext_kit::xml::all;
use undertext_kit::{Location, Prose};
use undertext_ooxml::{Package, PackageProse, end_of_paragraph, parse};

use super::layout::{Layout, Slide};

pub(super) fn read(file: &[u8]) -> Result<Box<dyn Prose>> {
    let (package, mut ends) = (Package::open(file)?, Vec::new());
    for Slide { part, .. } in Layout::of(&package.parts)?.slides {
        for (paragraph, node) in all(parse(&package.parts, &part)?.root(), "p").enumerate() {
            let location = Location::Paragraph { part: part.clone(), paragraph };
            ends.extend(end_of_paragraph(node).map(|end| (part.clone(), end, location)));
        }
    }
    Ok(Box::new(PackageProse { package, ends }))
}
