//! The numbers of footnotes, and the places of their marks.
//!
//! LibreOffice 7.4 takes a comment between the first two footnote marks for one more footnote, and gives the marks their
//! notes in order of id. Unless the comment's id is the highest, it then drops a note, or shows one that has no mark.

use roxmltree::{Document, Node};
use undertext_base::error::{Result, bail};
use undertext_kit::xml::{all, below, value};

use super::hosts::ends_in_field;
use super::layout::body_paragraphs;

fn id_of(node: Node) -> Option<usize> {
    value(node, "id")?.parse::<u32>().ok().map(|id| id as usize)
}

pub(super) fn last_id(notes: &Document) -> usize {
    all(notes.root(), "footnote").filter_map(id_of).max().unwrap_or(0)
}

/// Where the main part refers to footnotes and comments, as byte offsets in order.
struct Marks {
    /// Only the first two matter.
    footnotes: Vec<usize>,
    /// Those whose ids LibreOffice would sort among the footnotes'.
    comments: Vec<usize>,
}

impl Marks {
    fn of(main: &Document, next_id: usize) -> Self {
        let comments = all(main.root(), "commentReference").filter(|mark| id_of(*mark).is_none_or(|id| id < next_id));
        Self {
            footnotes: all(main.root(), "footnoteReference").take(2).map(|mark| mark.range().start).collect(),
            comments: comments.map(|mark| mark.range().start).collect(),
        }
    }

    /// Whether LibreOffice shows the right notes, with any further footnote marked at `added`.
    fn are_safe(&self, added: Option<usize>) -> bool {
        let mut footnotes: Vec<_> = self.footnotes.iter().copied().chain(added).collect();
        footnotes.sort_unstable();
        let comments_before = |offset| self.comments.partition_point(|&comment| comment < offset);
        !matches!(footnotes[..], [first, second, ..] if comments_before(first) < comments_before(second))
    }
}

/// The body paragraph, as near to `wanted` as is safe, at whose end the mark of the new footnote `id` goes.
pub(super) fn host(main: &Document, wanted: usize, id: usize) -> usize {
    let (marks, in_field) = (Marks::of(main, id + 1), ends_in_field(main));
    let fitting = body_paragraphs(main).into_iter().enumerate().filter(|&(number, paragraph)| {
        let is_in_flow = !in_field[number] && below(paragraph, &["pPr", "framePr"]).is_none();
        is_in_flow && marks.are_safe(Some(paragraph.range().end))
    });
    fitting.map(|(number, _)| number).min_by_key(|number| number.abs_diff(wanted)).unwrap_or(wanted)
}

/// `main` has its plants, and every footnote's id is below `next_id`.
pub(super) fn check_order(main: &Document, next_id: usize) -> Result<()> {
    if !Marks::of(main, next_id).are_safe(None) {
        bail!(
            "a comment stands between the first two footnotes, so LibreOffice may show the wrong notes";
            "remove the comment, or use another technique"
        );
    }
    Ok(())
}
