//! An agreement or a policy in numbered clauses, with a table for signatures.

use undertext_base::error::Result;
use undertext_content::{Block, Section};
use undertext_ooxml::Package;
use undertext_typeset::Color;

use crate::compose::{Formatting, Level, Writer, plain, style};

const INDENT: u32 = 720;
/// A clause takes sentences until it is this many bytes long.
const CLAUSE_LENGTH: usize = 110;

pub(super) fn write(mut w: Writer) -> Result<Package> {
    let (document, ink) = (w.document, w.pick(&[Color::INK, Color::INK, w.theme.accent]));
    let third =
        w.pick(&[("lowerLetter", "(%3)"), ("lowerLetter", "(%3)"), ("lowerRoman", "(%3)"), ("decimal", "%1.%2.%3")]);
    let clauses = w.list([
        Level::new("decimal", w.pick(&["%1.", "%1"]), INDENT, INDENT),
        Level::new("decimal", "%1.%2", INDENT, INDENT),
        Level::new(third.0, third.1, 2 * INDENT + 120, INDENT + 120),
    ]);
    let alignment = w.pick(&["both", "both", "left"]);
    w.restyle("Title", plain().color(ink).size(w.pick(&[30, 34])).capitals().aligned("center").tight(240, 120));
    w.restyle("Subtitle", plain().aligned("center").size(w.size).tight(0, 320).underscored(8, ink));
    w.restyle(
        "Heading1",
        plain().color(ink).size(w.size + 1).numbered(clauses, 0).when(w.coin(), Formatting::capitals),
    );
    w.restyle("Clause", plain().numbered(clauses, 1).aligned(alignment));
    w.restyle("Subclause", plain().numbered(clauses, 2).aligned(alignment).spaced(0, 90));
    w.header = w.filled(&style("Header").aligned("right"), "[Execution copy|Agreed form|Office copy|File {ref}]");
    w.number_pages();
    let mut body = w.text(&plain().keep().bold().color(ink).aligned("center"), &document.organisation) + &w.titles();
    let is_agreement = document.kind == "contract";
    if is_agreement {
        let parties = w.items(Level::new("decimal", "(%1)", INDENT, INDENT)).keep();
        body += &w.filled(&plain().keep().bold().capitals(), "[Between|Parties|The parties]");
        body += &w.filled(&parties, "{organisation}[, acting by its authorised officer|, and its successors]; and");
        body += &w.filled(&parties, "the [person|party] who [signs below|is named in the signature block].");
        body +=
            &w.filled(&plain().keep().bold().capitals().spaced(200, 0), "[Agreed terms|It is agreed as follows|Terms]");
    }
    body.extend(document.sections.iter().map(|section| clause(&w, section, clauses)));
    let (closing, signers) = match is_agreement {
        true => (
            "[This document has been entered into|The parties have signed this document] on the [date|dates] [written|shown] below.",
            [["Signed for {organisation}", "{sender}"], ["[Signed by|For] the other party", ""]],
        ),
        false => (
            "[Sign below to confirm|The signatures below show] that this document has been [read and understood|received].",
            [["For {organisation}", "{sender}"], ["[Received|Acknowledged] by", ""]],
        ),
    };
    body += &(w.filled(&plain().keep().spaced(320, 120), closing) + &w.signatures(signers));
    w.finish(&body)
}

fn clause(w: &Writer, section: &Section, list: usize) -> String {
    let level = |id, level| style(id).numbered(list, level);
    let blocks = section.blocks.iter().enumerate().map(|(index, block)| match block {
        Block::Text(text) => {
            divided(text, &w.document.answer).into_iter().map(|text| w.text(&level("Clause", 1), text)).collect()
        }
        // Items stand under a clause, or else are clauses themselves.
        Block::List(items) | Block::Steps(items) if index == 0 => w.each(&level("Clause", 1), items),
        Block::List(items) | Block::Steps(items) => w.each(&level("Subclause", 2), items),
        Block::Table(_) => w.block(block, w.measure()),
    });
    w.styled("Heading1", section.heading.as_deref().unwrap_or("General")) + &blocks.collect::<String>()
}

/// A paragraph in clauses of a sentence or two. The one that holds the answer stays whole if a cut could part it.
fn divided<'a>(text: &'a str, answer: &str) -> Vec<&'a str> {
    let (mut clauses, mut start) = (Vec::new(), 0);
    for (stop, _) in text.match_indices(". ").filter(|_| !(answer.contains(". ") && text.contains(answer))) {
        // Titles and initials are short.
        let ends_sentence = text[..stop].rsplit(' ').next().is_some_and(|word| word.len() > 3)
            && text[stop + 2..].starts_with(char::is_uppercase);
        if ends_sentence && stop - start >= CLAUSE_LENGTH {
            clauses.push(&text[start..=stop]);
            start = stop + 2;
        }
    }
    clauses.push(&text[start..]);
    clauses
}
