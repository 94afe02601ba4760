//! Where characters without a shape can join a page's text.

use undertext_base::error::Result;
use undertext_kit::{Prose, SourceProse};
use undertext_markup::Page;

pub(super) fn read(file: &[u8]) -> Result<Box<dyn Prose>> {
    const SAMPLE: &str = "\u{200B}\u{E0041}";
    let page = Page::parse(file.into())?;
    let (offsets, needs_references) = (page.prose_ends(), page.charset.encode_markup(SAMPLE) != SAMPLE.as_bytes());
    Ok(Box::new(SourceProse { source: page.bytes, offsets, needs_references }))
}
