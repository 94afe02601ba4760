//! Sketches a document: its headings, paragraphs and tables, and then its margins, notes and comments.

use std::collections::{BTreeMap, BTreeSet};

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::inspect::{Piece, Reason};
use undertext_kit::preview::{Block, Marker, Part};
use undertext_kit::xml::{all, below, child, is, value};
use undertext_ooxml::{Package, parse_any, unescape_codes};

use super::inspect::inspect;
use super::layout::{Layout, body};
use super::styles::Styles;

/// Two points, in English metric units.
const LEAST_PICTURE: u64 = 25_400;

pub(super) fn preview(marker: &Marker) -> Result<Vec<Part>> {
    let (package, contents) = (Package::open(marker.file)?, inspect(marker.file)?);
    let (layout, main) = Layout::of(&package.parts)?;
    let styles = parse_any(&package.parts, &layout.styles)?;
    let styles = Styles::of(styles.as_ref());
    let paragraphs = || body(&main).children().filter(|node| is(*node, "p")).enumerate();
    let headings = paragraphs().filter(|&(_, paragraph)| {
        let chain = styles.chain("paragraph", below(paragraph, &["pPr", "pStyle"]));
        let mut names = chain.filter_map(|style| value(child(style, "name")?, "val")).map(str::to_lowercase);
        names.any(|name| name == "title" || name.starts_with("heading"))
    });
    let headings = BTreeSet::from_iter(headings.map(|(number, _)| number));

    let pictures = Vec::from_iter(paragraphs().flat_map(|(number, node)| pictures(&layout.document, number, node)));
    let mut pieces = Vec::from_iter(contents.pieces.iter().filter(|piece| story(piece).is_some()));
    let mut at = 0;
    for (number, picture) in &pictures {
        let is_before = |piece: &&&Piece| match &piece.location {
            Location::Paragraph { part, paragraph } => *part == layout.document && paragraph <= number,
            _ => true,
        };
        at += pieces[at..].iter().take_while(is_before).count();
        pieces.insert(at, picture);
    }
    let parts = pieces.chunk_by(|a, b| story(a) == story(b)).map(|pieces| match story(pieces[0]).unwrap_or_default() {
        part if part == layout.document => Part::new("Document", blocks(marker, pieces, &headings)),
        part => {
            Part::new(title(part), marker.paragraphs(pieces)).seen_if(pieces.iter().any(|piece| !piece.reasons.hides()))
        }
    });
    Ok(parts.collect())
}

/// A word for each picture of a paragraph, and its alternative text. Each comes with the paragraph's number.
fn pictures(part: &str, paragraph: usize, node: Node) -> Vec<(usize, Piece)> {
    let drawings =
        all(node, "docPr").filter(|traits| traits.parent().is_some_and(|frame| all(frame, "t").next().is_none()));
    let texts = drawings.flat_map(|traits| {
        let description = value(traits, "descr").map(|text| (unescape_codes(text), Reason::Description.into()));
        let width = traits.parent().and_then(|frame| value(child(frame, "extent")?, "cx")?.parse::<u64>().ok());
        let reasons = Reason::Tiny.when(width.is_some_and(|width| width < LEAST_PICTURE));
        [("[picture] ".into(), reasons)].into_iter().chain(description)
    });
    let location = Location::Paragraph { part: part.into(), paragraph };
    texts.map(|(text, reasons)| (paragraph, Piece { text, reasons, location: location.clone() })).collect()
}

/// The part whose paragraph it is in.
fn story(piece: &Piece) -> Option<&str> {
    match &piece.location {
        Location::Paragraph { part, .. } | Location::TableCell { part, .. } => Some(part),
        _ => None,
    }
}

fn title(part: &str) -> &str {
    let known = ["Header", "Footer", "Footnotes", "Endnotes", "Comments"];
    known.into_iter().find(|kind| part.to_lowercase().contains(&kind.to_lowercase())).unwrap_or(part)
}

fn blocks(marker: &Marker, pieces: &[&Piece], headings: &BTreeSet<usize>) -> Vec<Block> {
    let cell = |piece: &Piece| match piece.location {
        Location::TableCell { table, row, column, .. } => Some((table, [row, column])),
        _ => None,
    };
    let is_one_block = |a: &&Piece, b: &&Piece| match cell(a).zip(cell(b)) {
        Some(((one, _), (other, _))) => one == other,
        None => a.location == b.location,
    };
    let line = |pieces: &[&Piece]| marker.line(pieces.iter().copied());
    let blocks = pieces.chunk_by(is_one_block).map(|pieces| match pieces[0].location {
        Location::Paragraph { paragraph, .. } if headings.contains(&paragraph) => Block::Heading(line(pieces)),
        Location::Paragraph { .. } => Block::Paragraph(line(pieces)),
        _ => {
            let cells = pieces.chunk_by(|a, b| a.location == b.location);
            Block::table(
                BTreeMap::from_iter(cells.filter_map(|pieces| Some((cell(pieces[0])?.1, line(pieces))))),
                false,
            )
        }
    });
    blocks.collect()
}
