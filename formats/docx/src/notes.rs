//! The numbers of footnotes.
//!
//! LibreOffice 7.4 takes a comment between the first two footnote marks for one more footnote, and gives the marks their
//! notes in order of id. Unless the comment's id is the highest, it then drops a note, or shows one that has no mark.

use roxmltree::{Document, Node};
use undertext_base::error::{Result, bail};
use undertext_kit::xml::{all, is, value};

fn id_of(node: Node) -> Option<usize> {
    value(node, "id")?.parse::<u32>().ok().map(|id| id as usize)
}

pub(super) fn last_id(notes: &Document) -> usize {
    all(notes.root(), "footnote").filter_map(id_of).max().unwrap_or(0)
}

/// `main` has its plants, and every footnote's id is below `next_id`.
pub(super) fn check_order(main: &Document, next_id: usize) -> Result<()> {
    let mut marks = all(main.root(), "footnoteReference").map(|mark| mark.range().start);
    let (Some(first), Some(second)) = (marks.next(), marks.next()) else { return Ok(()) };
    let mut between = main.descendants().filter(|node| (first..second).contains(&node.range().start));
    if between.any(|node| is(node, "commentReference") && id_of(node).is_none_or(|id| id < next_id)) {
        bail!(
            "a comment stands between the first two footnotes, so LibreOffice may show the wrong notes";
            "remove the comment, or use another technique"
        );
    }
    Ok(())
}
