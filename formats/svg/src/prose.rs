//! Where characters without a shape can join a drawing's text.

use undertext_base::error::Result;
use undertext_kit::xml::{self, all};
use undertext_kit::{Prose, SourceProse, unicode};

use super::read::DAMAGED;

pub(super) fn read(file: &[u8]) -> Result<Box<dyn Prose>> {
    let document = xml::parse(file, DAMAGED)?;
    // Anywhere but at the end, they would take the places that a list of coordinates gives to letters.
    let lasts = all(document.root(), "text").filter_map(|text| {
        text.descendants().rfind(|node| node.is_text() && node.text().is_some_and(|words| !words.trim().is_empty()))
    });
    let ends = lasts.filter_map(|node| {
        let (words, source) = (node.text()?.trim_ascii_end(), document.input_text()[node.range()].trim_ascii_end());
        // A text that ends in an entity or in CDATA has no such place in the source.
        let is_as_written = source.chars().last() == words.chars().last();
        (is_as_written && unicode::can_follow(words)).then_some(node.range().start + source.len())
    });
    Ok(Box::new(SourceProse { offsets: ends.collect(), source: file.into(), needs_references: false }))
}
