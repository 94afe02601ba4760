//! Where characters without a shape can join a Markdown file's text.

use undertext_base::error::Result;
use undertext_kit::{Prose, SourceProse, splice, unicode};

use super::read::Source;

pub(super) fn read(file: &[u8]) -> Result<Box<dyn Prose>> {
    let Source { text, paragraphs, .. } = Source::scan(splice::decode(file)?, true)?;
    let ends = paragraphs.iter().filter(|paragraph| paragraph.is_plain).map(|paragraph| paragraph.end);
    let offsets = ends.filter(|&end| unicode::can_follow(&text[..end])).collect();
    Ok(Box::new(SourceProse { source: text.into(), offsets, needs_references: false }))
}
