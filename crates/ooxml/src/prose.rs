//! Adds characters without a shape to a paragraph of a document or a slide.

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::xml::{self, all};
use undertext_kit::{Location, Prose, Written, unicode};

use super::package::{Package, Parts, is_same};

/// Programs write the text of these again, or choose among several.
const UNSETTLED: [&str; 8] =
    ["fldChar", "fldSimple", "fld", "sdt", "AlternateContent", "txbxContent", "oMath", "moveFrom"];

pub struct PackageProse {
    pub package: Package,
    /// Each end's part, its offset there and its paragraph.
    pub ends: Vec<(String, usize, Location)>,
}

/// Where a paragraph's last text ends in its part, if such characters can follow it.
pub fn end_of_paragraph(paragraph: Node) -> Option<usize> {
    let mut around = paragraph.descendants().chain(paragraph.ancestors());
    let last =
        all(paragraph, "t").next_back().filter(|_| !around.any(|node| UNSETTLED.contains(&node.tag_name().name())))?;
    unicode::can_follow(&xml::text_of(last)).then(|| xml::content_end(last))
}

impl Prose for PackageProse {
    fn ends(&self) -> Vec<Location> {
        self.ends.iter().map(|(.., location)| location.clone()).collect()
    }

    fn append(&self, end: usize, characters: &str) -> Result<Written> {
        let (part, offset, location) = &self.ends[end];
        let (before, after) = self.package.parts[part].split_at(*offset);
        let changes = Parts::from([(part.clone(), [before, characters.as_bytes(), after].concat())]);
        Ok(Written { bytes: self.package.save(&changes)?, locations: vec![location.clone()] })
    }

    fn is_same(&self, file: &[u8], other: &[u8]) -> bool {
        is_same(file, other)
    }
}
