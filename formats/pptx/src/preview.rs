//! Sketches a deck: each slide's own shapes in their places, and its notes.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::inspect::{Piece, Reason};
use undertext_kit::preview::{Block, Line, Marker, Part, Run, Shape};
use undertext_kit::xml::{all, is, value};
use undertext_ooxml::{Links, Package, parse, parse_any, unescape_codes};

use super::inspect::inspect;
use super::layout::Layout;
use super::read::is_skipped;
use super::sight::{frame, is_shape, kind, placeholder};

/// Where a shape that states no place is shown.
const MIDDLE: [f64; 4] = [0.1, 0.3, 0.9, 0.9];

pub(super) fn preview(marker: &Marker) -> Result<Vec<Part>> {
    let (package, contents) = (Package::open(marker.file)?, inspect(marker.file)?);
    let (parts, layout, mut sketched) = (&package.parts, Layout::of(&package.parts)?, Vec::new());
    let mut texts = BTreeMap::<_, BTreeMap<_, Vec<&Piece>>>::new();
    for piece in &contents.pieces {
        if let Location::Paragraph { part, paragraph } = &piece.location {
            texts.entry(part).or_default().entry(*paragraph).or_default().push(piece);
        }
    }
    let size = layout.size.map(|side| side as f64);
    for (slide, number) in layout.slides.iter().zip(1..) {
        let links = slide.layout.as_ref().map(|part| Links::of(parts, part)).transpose()?;
        let above = [slide.layout.clone(), links.and_then(|links| links.first("slideMaster"))].into_iter().flatten();
        let above = above.map(|part| parse_any(parts, &part)).collect::<Result<Vec<_>>>()?;
        let own = parse(parts, &slide.part)?;
        let stack = Vec::from_iter([&own].into_iter().chain(above.iter().flatten()).map(Document::root_element));
        let mut pieces = texts.remove(&slide.part).unwrap_or_default();
        let lines = all(stack[0], "p").enumerate();
        let lines = lines.filter_map(|(number, node)| Some((node.range().start, marker.line(pieces.remove(&number)?))));
        let mut lines = Lines(lines.collect());
        let shapes = stack[0].descendants().filter(is_shape).map(|shape| Shape {
            area: frame(&stack, shape).map_or(MIDDLE, |frame| [0, 1, 2, 3].map(|edge| frame[edge] / size[edge % 2])),
            blocks: lines.blocks(shape).into_iter().chain(description(marker, &slide.part, shape)).collect(),
        });
        let shapes = shapes.filter(|shape| !shape.blocks.is_empty()).collect();
        let is_shown = !is_skipped(stack[0]);
        let title = format!("{} {number}", if is_shown { "Slide" } else { "Hidden slide" });
        sketched.push(Part::new(title, [Block::Slide { ratio: size[0] / size[1], shapes }]).seen_if(is_shown));
        let notes = slide.notes.as_ref().and_then(|part| texts.remove(part)).map(|notes| {
            let paragraphs = notes.into_values().map(|pieces| Block::Paragraph(marker.line(pieces)));
            Part::new(format!("Notes of slide {number}"), paragraphs).seen_if(false)
        });
        sketched.extend(notes.filter(Part::reveals));
    }
    Ok(sketched)
}

/// A shape's alternative text.
fn description(marker: &Marker, part: &str, shape: Node) -> Option<Block> {
    let traits = all(shape, "cNvPr").next()?;
    let (text, location) = (unescape_codes(value(traits, "descr")?), Location::property(part, value(traits, "id")?));
    Some(Block::Paragraph(marker.line([&Piece { text, reasons: Reason::Description.into(), location }])))
}

/// A slide's paragraphs, by their first bytes.
struct Lines(BTreeMap<usize, Line>);

impl Lines {
    fn take(&mut self, holder: Node) -> Vec<Line> {
        all(holder, "p").filter_map(|paragraph| self.0.remove(&paragraph.range().start)).collect()
    }

    fn blocks(&mut self, shape: Node) -> Vec<Block> {
        let mut cells = BTreeMap::new();
        for (row, number) in all(shape, "tr").zip(1..) {
            for (cell, column) in all(row, "tc").zip(1..) {
                cells.insert([number, column], self.take(cell).join(&Run::plain("\n")));
            }
        }
        let is_title = placeholder(shape).map(kind) == Some("title");
        match () {
            () if !cells.is_empty() => vec![Block::table(cells, false)],
            () if is(shape, "sp") => {
                self.take(shape).into_iter().map(if is_title { Block::Heading } else { Block::Paragraph }).collect()
            }
            () => vec![Block::Paragraph(vec![Run::plain(if is(shape, "pic") { "[picture]" } else { "[figure]" })])],
        }
    }
}
