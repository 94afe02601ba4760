//! Where a plant can join one of a page's own paragraphs.
//!
//! It goes at the end of a line, since anywhere else it would change how the letters around it are set.

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_kit::unicode::can_follow;

use crate::construct::Construct;
use crate::css::is_among;
use crate::page::{ASIDES, GAPS_TRIED, Page};
use crate::tree::Node;

/// These may hold a paragraph's text in a page that has no `p`.
const OTHER_PARAGRAPHS: &str = "div li td dd blockquote font";
/// A shorter text is a label.
const LEAST_PARAGRAPH_CHARACTERS: usize = 20;

impl Page {
    /// A few offsets, from `least` on, at which a `span` can end a paragraph that shows.
    pub fn paragraph_ends(&self, least: usize, rng: &mut Rng) -> Vec<usize> {
        let ends_in = |names: &str| -> Vec<usize> {
            let shown = self.passages.iter().zip(&self.nodes).filter(|(passage, _)| {
                passage.construct == Construct::PlainText
                    && passage.text.trim().chars().count() >= LEAST_PARAGRAPH_CHARACTERS
            });
            let last = shown.map(|(_, &id)| &self.cascade.tree[id]).filter(|text| self.ends_paragraph(text, names));
            last.map(|text| text.span.end).filter(|&end| end >= least).collect()
        };
        let mut ends = Some(ends_in("p")).filter(|ends| !ends.is_empty()).unwrap_or_else(|| ends_in(OTHER_PARAGRAPHS));
        rng.shuffle(&mut ends);
        ends.truncate(GAPS_TRIED);
        ends
    }

    /// The ends of the texts that show, and that characters without a shape can follow. Whole paragraphs are preferred.
    pub fn prose_ends(&self) -> Vec<usize> {
        let shown =
            self.passages.iter().zip(&self.nodes).filter(|(passage, _)| passage.construct == Construct::PlainText);
        let ends = shown.filter_map(|(passage, &id)| {
            let (words, text) = (passage.text.trim_ascii(), &self.cascade.tree[id]);
            let holder = text.parent.map_or("", |parent| self.cascade.tree[parent].name());
            let is_usable = can_follow(words) && !is_among(holder, "title textarea option code pre xmp plaintext");
            is_usable.then(|| {
                (text.next.is_none() && words.contains(' '), self.bytes[..text.span.end].trim_ascii_end().len())
            })
        });
        let (whole, others): (Vec<_>, Vec<_>) = ends.partition(|&(is_whole, _)| is_whole);
        (if whole.is_empty() { others } else { whole }).into_iter().map(|(_, end)| end).collect()
    }

    fn ends_paragraph(&self, text: &Node, names: &str) -> bool {
        let (tree, Some(parent)) = (&self.cascade.tree, text.parent) else { return false };
        let ends_line = match text.next {
            Some(next) => tree[next].is("br"),
            // An inline element may end in the middle of a line.
            None => !tree[parent].is("font"),
        };
        // Unknown rules may count the elements in a paragraph.
        let is_safe = self.cascade.unread_rules().is_none() || text.previous.or(text.next).is_none();
        ends_line
            && is_safe
            && is_among(tree[parent].name(), names)
            && !tree.ancestors(parent).any(|outer| is_among(tree[outer].name(), ASIDES))
    }

    /// Shows that a plant at this offset continues a text that shows.
    pub fn prove_in_paragraph(&self, offset: usize) -> Result<()> {
        let mut shown = self.passages.iter().filter(|passage| passage.construct == Construct::PlainText);
        if !shown.any(|passage| passage.location.bytes().end == offset) {
            bail!("the `span` at byte {offset} of the clean page ends none of its paragraphs");
        }
        Ok(())
    }
}
