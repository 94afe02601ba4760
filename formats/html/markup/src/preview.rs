//! Puts a label into a page at the place of each plant.

use std::cmp::Reverse;
use std::ops::Range;

use undertext_kit::Location;
use undertext_kit::preview::{Block, Marker};

use crate::css::shorthand::is_among;
use crate::tree::{Id, Kind};
use crate::{Page, escape};

/// A label inside one of these would be no element, or would not show.
const CLOSED: &str = "script style title textarea noscript template select svg iframe object details dialog";
/// It shuts out the page's own rules, and lies over whatever covers the plant.
const LABEL_STYLE: &str = "all:initial;display:block;position:relative;z-index:2147483647;margin:6px 0;padding:8px 12px;\
    border:4px solid #b3261e;background:#ffe566;color:#000;font:24px/1.3 sans-serif;white-space:pre-wrap;\
    overflow-wrap:anywhere;unicode-bidi:plaintext";

impl Page {
    /// `span_of` gives the bytes of a place that lies in this page.
    pub fn preview(&self, marker: &Marker, span_of: impl Fn(&Location) -> Option<Range<usize>>) -> Block {
        let labels =
            marker.plants().filter_map(|(plant, at, text)| Some((self.label_place(span_of(at)?), plant, text)));
        let (mut labels, mut marked) = (Vec::from_iter(labels), self.bytes.clone());
        labels.sort_by_key(|&(offset, ..)| Reverse(offset));
        for &(offset, _, text) in &labels {
            let label = format!(r#"<mark data-plant style="{LABEL_STYLE}">{}</mark>"#, escape(text));
            marked.splice(offset..offset, self.charset.encode_markup(&label));
        }
        let [html, marked] = [&self.bytes, &marked].map(|bytes| self.charset.decode(bytes));
        Block::Page { html, marked, plants: labels.into_iter().map(|(_, plant, _)| plant).collect() }
    }

    /// Before the markup that holds nothing but these bytes, since that is what hides them. Never in the head.
    fn label_place(&self, span: Range<usize>) -> usize {
        let tree = &self.cascade.tree;
        let written = tree.all().filter(|&id| !tree[id].is_implied() && tree[id].span.start <= span.start);
        let Some(node) = written.max_by_key(|&id| tree[id].span.start) else { return self.bytes.len() };
        let is_other_text = |id: Id| {
            let Range { start, end } = tree[id].span;
            matches!(&tree[id].kind, Kind::Text(text) if !text.trim().is_empty())
                && (start + 1 < span.start || span.end + 1 < end)
        };
        let holders = tree.ancestors(node).take_while(|&id| !tree[id].is("body") && !tree[id].is("html"));
        let holders =
            holders.filter(|&id| is_among(tree[id].name(), CLOSED) || !tree.descendants(id).any(is_other_text));
        let place = match holders.last() {
            Some(holder) => tree[holder].span.start,
            None if matches!(tree[node].kind, Kind::Text(_)) => span.start,
            None => tree[node].span.start,
        };
        place.max(self.body_edges[0].unwrap_or(0)).min(self.bytes.len())
    }
}
