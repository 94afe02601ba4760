//! The harmless text that real PDFs hold out of sight.

mod annotations;
mod properties;
mod tags;

use undertext_base::error::Result;
use undertext_content::{Clutter, Document};
use undertext_typeset::setting::PartKind;

use self::tags::Figure;
use super::drawing::{Drawing, Line, Step};
use crate::attached;
use crate::objects::text_string;

/// Adds what belongs in the pages' content, and gives the figures that it has marked.
pub(super) fn draw(drawings: &mut [Drawing], clutter: &mut Clutter) -> Vec<Figure> {
    let figures = if clutter.has(35) { tags::mark(drawings, clutter) } else { Vec::new() };
    if clutter.has(70) {
        drawings.iter_mut().for_each(|drawing| recognise(drawing, clutter));
    }
    figures
}

/// Lays an OCR layer over the words that are pixels.
fn recognise(drawing: &mut Drawing, clutter: &mut Clutter) {
    for line in drawing.regions.iter_mut().flat_map(|region| region.pictured.drain(..)) {
        drawing.steps.push(Step::Text(Line { text: clutter.keep(line.text), is_painted: false, ..line }));
    }
}

/// Adds what belongs among the file's objects.
pub(super) fn add(
    pdf: &mut lopdf::Document,
    document: &Document,
    drawings: &mut [Drawing],
    figures: &[Figure],
    clutter: &mut Clutter,
) -> Result<()> {
    let pages = Vec::from_iter(pdf.page_iter());
    tags::add_tree(pdf, &pages, figures)?;
    if clutter.has(if pages.len() > 1 { 30 } else { 10 }) {
        for (&page, drawing) in pages.iter().zip(&*drawings) {
            for region in &drawing.regions {
                if let PartKind::Heading(heading) = &region.kind {
                    attached::bookmark(pdf, page, text_string(&clutter.keep(heading)))?;
                }
            }
        }
    }
    annotations::add(pdf, &pages, drawings, clutter)?;
    properties::add(pdf, document, clutter)
}
