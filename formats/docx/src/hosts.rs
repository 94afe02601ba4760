//! The paragraphs of a body that plants can go in or after.

use roxmltree::{Document, Node};
use undertext_kit::xml::{all, below, is, text_of, value};
use undertext_typeset::is_right_to_left;

use super::layout::{body, body_paragraphs};
use super::look::{Context, Look};
use super::spelling::{Spelling, Way};
use super::styles::{Toggle, is_on};

/// For each body paragraph, whether it ends inside a field. Word hides or rewrites what stands there.
pub(super) fn ends_in_field(main: &Document) -> Vec<bool> {
    let mut open_fields = 0_usize;
    let ends = body(main).children().filter_map(|block| {
        for mark in all(block, "fldChar") {
            match value(mark, "fldCharType") {
                Some("begin") => open_fields += 1,
                Some("end") => open_fields = open_fields.saturating_sub(1),
                _ => {}
            }
        }
        is(block, "p").then_some(open_fields > 0)
    });
    ends.collect()
}

/// Ordinary paragraphs that another follows, from which a frame can hang.
pub(super) fn suitable(main: &Document, context: &Context, ways: &[Way]) -> Vec<usize> {
    let has_frames = ways.iter().any(|way| way.framed_size().is_some());
    let (must_be_plain, adds_paragraph) =
        (ways.iter().any(|way| way.needs_plain_host()), ways.iter().any(|way| way.is_hidden_paragraph()));
    let are_spans = ways.iter().all(|way| way.spelling == Spelling::Span);
    let suits = |paragraph: Node| {
        let style = below(paragraph, &["pPr", "pStyle"]).and_then(|style| value(style, "val"));
        let is_heading = is_on(below(paragraph, &["pPr", "keepNext"]))
            || style.is_some_and(|style| style.starts_with("Heading") || style == "Title");
        if is_heading {
            return false;
        }
        let look = context.look_in(Some(paragraph));
        let is_in_flow = |look: &Look| look.formatting.of_paragraph("framePr").is_none();
        let next =
            paragraph.next_sibling_element().filter(|next| is(*next, "p")).map(|next| context.look_in(Some(next)));
        let is_followed = next.is_some_and(|next| is_in_flow(&next) && !(has_frames && next.is_decorated()));
        // A paragraph whose mark is hidden or deleted runs on into the next.
        let mark = context.styles.formatting(Some(paragraph), below(paragraph, &["pPr", "rPr"]));
        let runs_on = mark.toggle("vanish") != Toggle::Off
            || ["del", "moveFrom", "specVanish"].iter().any(|name| mark.of_run(name).is_some());
        // After a break, a picture or a space, even a run that shows nothing can start a line or move the last.
        let ends_in_text = all(paragraph, "r").next_back().is_some_and(|last| {
            let text = last.last_element_child().filter(|end| is(*end, "t")).and_then(|end| end.text());
            last.parent() == Some(paragraph) && text.is_some_and(|text| !text.ends_with(char::is_whitespace))
        });
        // A span moves what follows in any case.
        let ends_well = ends_in_text || (are_spans && !text_of(paragraph).trim().is_empty());
        let turns_page = all(paragraph, "br").any(|mark| matches!(value(mark, "type"), Some("page" | "column")));
        let is_shown = look.formatting.toggle("vanish") == Toggle::Off && look.formatting.effect("textFill").is_none();
        // A full stop after words that run against the paragraph changes sides if more such words follow, even hidden.
        let last_letter = text_of(paragraph).chars().rfind(|letter| letter.is_alphabetic());
        let is_reversed = is_on(look.formatting.of_paragraph("bidi"));
        let runs_against = last_letter.is_some_and(|letter| is_right_to_left(&letter.to_string()) != is_reversed);
        let is_on_shape = context.page.has_shape_behind(paragraph);
        // LibreOffice draws a border or an emphasis mark even for a hidden run, and a cross for a field in an unknown style.
        let has_marks = look.has_marks()
            || all(paragraph, "r").next_back().is_some_and(|last| context.look(last, Some(paragraph)).has_marks())
            || style.is_some_and(|style| !context.styles.has(style));
        let is_unusual = runs_on || turns_page || runs_against || is_on_shape || has_marks || look.is_cramped();
        let ends_section = below(paragraph, &["pPr", "sectPr"]).is_some();
        let is_plain = || {
            // Paragraphs of one style may close up, and a hidden one would part them.
            let closes_up = adds_paragraph && is_on(look.formatting.of_paragraph("contextualSpacing"));
            look.backdrop() == context.page.paper && !look.is_decorated() && !closes_up
        };
        let is_usual = is_in_flow(&look) && is_followed && ends_well && is_shown && !is_unusual && !ends_section;
        is_usual && (!must_be_plain || is_plain())
    };
    let paragraphs = body_paragraphs(main).into_iter().zip(ends_in_field(main)).enumerate();
    paragraphs.filter(|&(_, (paragraph, in_field))| !in_field && suits(paragraph)).map(|(number, _)| number).collect()
}
