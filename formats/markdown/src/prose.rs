//! Where characters without a shape can join a Markdown file's text.

use undertext_base::error::Result;
use undertext_kit::{Prose, SourceProse, splice, unicode};

use super::read::Source;

/// What stands in one of these elements is no prose to a browser, whatever it is to Markdown.
const RAW_TEXT: [&str; 4] = ["textarea", "script", "style", "xmp"];

pub(super) fn read(file: &[u8]) -> Result<Box<dyn Prose>> {
    let Source { text, paragraphs, .. } = Source::scan(splice::decode(file)?, true)?;
    let ends = paragraphs.iter().filter(|paragraph| paragraph.is_plain).map(|paragraph| paragraph.end);
    let lower = text.to_ascii_lowercase();
    let raw = RAW_TEXT.map(|name| lower.find(&format!("<{name}")).zip(lower.rfind(&format!("</{name}"))));
    let is_raw = |end: usize| raw.iter().flatten().any(|&(first, last)| (first..last).contains(&end));
    let offsets = ends.filter(|&end| unicode::can_follow(&text[..end]) && !is_raw(end)).collect();
    Ok(Box::new(SourceProse { source: text.into(), offsets, needs_references: false }))
}
