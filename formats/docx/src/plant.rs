//! Chooses where plants go in a finished document, and splices them in.

use roxmltree::Node;
use undertext_base::error::{Result, bail};
use undertext_kit::splice::{self, Splice};
use undertext_kit::xml::{child, content_end, is, value};
use undertext_kit::{Location, Plant, Written};
use undertext_ooxml::{DRAWING, Edit, Parts, RELATIONSHIPS};
use undertext_typeset::Paragraph;

use super::Docx;
use super::layout::Layout;
use super::markup::{self, WORD};
use super::read::body_paragraphs;
use super::side_parts::{SideParts, style_id};
use super::techniques::Method;

/// Half a page, in twentieths of a point.
const MAX_FRAME_HEIGHT: u32 = 7000;
const MATCHED_HALF_POINTS: u32 = 16;
const TINY_HALF_POINTS: u32 = 2;

/// A body paragraph that a plant goes in or after.
pub(super) struct Anchor {
    number: usize,
    /// The byte of the main part at which its content ends, and the one after its closing tag.
    inside: usize,
    after: usize,
}

/// Chooses each plant's paragraph. Text that takes up room gets a frame of fixed size in
/// every file of the group, so that the rest of the page is laid out alike in all of them.
pub(super) fn prepare(docx: &mut Docx, plants: &[Plant<Method>]) -> Result<()> {
    docx.first_id = unused_ids(&docx.package.parts, plants.len());
    let (mut side, main) = (side_parts(docx), docx.layout.document.clone());
    (docx.first_id..).zip(plants).try_for_each(|(id, plant)| side.prepare(plant.method, id))?;
    let mut edit = side.edit;
    if !docx.layout.has_word_prefix {
        edit.declare(&main, "w", WORD)?;
    }
    let mut document = edit.current(&main)?;
    if let Some(grown) = with_room(&document, plants.len()) {
        edit.changes.insert(main.clone(), grown);
        document = edit.current(&main)?;
    }
    let paragraphs = body_paragraphs(&document);
    let (mut free, mut chosen) = (suitable(&paragraphs), Vec::new());
    for plant in plants {
        if free.is_empty() {
            bail!("the document has paragraphs for only {} plants", chosen.len(); "stack fewer plants");
        }
        let number = free.remove(plant.key.rng("place").below(free.len()));
        chosen.push((number, frame_for(plant, || text_width(&document), &docx.layout)?));
    }
    let frames = || chosen.iter().filter_map(|(number, frame)| Some((*number, frame.as_deref()?)));
    let anchors = chosen.iter().map(|(number, frame)| {
        let (paragraph, earlier) = (paragraphs[*number], || frames().filter(|(other, _)| other <= number));
        let after = paragraph.range().end + earlier().map(|(_, frame)| frame.len()).sum::<usize>();
        // A plant that has a frame goes in it.
        let closing_tag = if frame.is_some() { "</w:p>".len() } else { paragraph.range().end - content_end(paragraph) };
        Anchor { number: number + earlier().count(), inside: after - closing_tag, after }
    });
    let anchors = anchors.collect();
    let insertions = frames().map(|(number, frame)| (paragraphs[number].range().end, frame.into()));
    let framed = spliced(document.input_text().as_bytes(), insertions.collect());
    // The clean file's main part is rewritten too, so that how it is compressed tells nothing.
    edit.changes.insert(main, framed);
    let changes = edit.changes;
    docx.package.apply(changes);
    docx.anchors = anchors;
    Ok(())
}

fn spliced(source: &[u8], insertions: Vec<(usize, String)>) -> Vec<u8> {
    let splices = insertions.into_iter().map(|(offset, xml)| Splice::new(offset, "", xml, ""));
    splice::apply(source, splices.collect()).bytes
}

fn side_parts(docx: &Docx) -> SideParts<'_> {
    SideParts { edit: Edit::new(docx.layout.edition, &docx.package.parts), layout: &docx.layout }
}

/// The first of `count` numbers that the package uses as no id and in no name.
fn unused_ids(parts: &Parts, count: usize) -> usize {
    let markup = parts.iter().filter(|(name, _)| name.ends_with(".rels") || name.ends_with(".xml"));
    let texts: Vec<_> = markup.filter_map(|(_, bytes)| str::from_utf8(bytes).ok()).collect();
    let is_used = |id: usize| {
        [format!("d=\"{id}\""), format!("{}\"", style_id(id)), format!("image{id}.")]
            .iter()
            .any(|mark| texts.iter().any(|text| text.contains(mark)))
    };
    (9001..).step_by(1000).find(|&first| !(first..first + count).any(is_used)).unwrap_or_default()
}

/// The main part with empty paragraphs at its end, if too few others suit.
fn with_room(document: &roxmltree::Document, plants: usize) -> Option<Vec<u8>> {
    let lacking = plants.saturating_sub(suitable(&body_paragraphs(document)).len());
    let body = child(document.root_element(), "body").filter(|body| lacking > 0 && body.has_children())?;
    let section = body.last_element_child().filter(|last| is(*last, "sectPr"));
    let end = section.map_or(content_end(body), |section| section.range().start);
    Some(spliced(document.input_text().as_bytes(), vec![(end, markup::SPACER.repeat(lacking + 1))]))
}

/// Ordinary paragraphs that another follows, from which a frame can hang.
fn suitable(paragraphs: &[Node]) -> Vec<usize> {
    let has = |paragraph: Node, names: &[&str]| {
        child(paragraph, "pPr").is_some_and(|all| names.iter().any(|name| child(all, name).is_some()))
    };
    let is_heading = |paragraph: Node| {
        let style = child(paragraph, "pPr").and_then(|all| value(child(all, "pStyle")?, "val"));
        has(paragraph, &["keepNext"]) || style.is_some_and(|style| style.starts_with("Heading") || style == "Title")
    };
    // Word rewrites what stands inside a field, such as a table of contents.
    let mut open_fields = 0_usize;
    let suits = |&(_, &paragraph): &(usize, &Node)| {
        for mark in paragraph.descendants().filter(|node| is(*node, "fldChar")) {
            match value(mark, "fldCharType") {
                Some("begin") => open_fields += 1,
                Some("end") => open_fields = open_fields.saturating_sub(1),
                _ => {}
            }
        }
        let is_followed =
            paragraph.next_sibling_element().is_some_and(|next| is(next, "p") && !has(next, &["framePr"]));
        let is_ordinary = !is_heading(paragraph) && !has(paragraph, &["framePr", "sectPr"]);
        // Text after a page break would start a line on the next page, and move all that follows.
        let turns_page = paragraph
            .descendants()
            .any(|node| is(node, "br") && matches!(value(node, "type"), Some("page" | "column")));
        open_fields == 0 && !turns_page && child(paragraph, "r").is_some() && is_followed && is_ordinary
    };
    paragraphs.iter().enumerate().filter(suits).map(|(index, _)| index).collect()
}

/// The width of the narrowest column, in twentieths of a point.
fn text_width(document: &roxmltree::Document) -> u32 {
    let widths = document.descendants().filter(|node| is(*node, "sectPr")).filter_map(|section| {
        let length = |element, name| twentieths(value(child(section, element)?, name)?);
        let margins = ["left", "right"].map(|side| length("pgMar", side).unwrap_or(1440.0));
        let columns = length("cols", "num").unwrap_or(1.0).max(1.0);
        Some(((length("pgSz", "w")? - margins[0] - margins[1] - 720.0 * (columns - 1.0)) / columns) as u32)
    });
    widths.min().unwrap_or(8000).max(2000)
}

/// Strict files give lengths with a unit.
fn twentieths(length: &str) -> Option<f32> {
    let units = [("pt", 20.0), ("in", 1440.0), ("cm", 566.93), ("mm", 56.693), ("", 1.0)];
    units.into_iter().find_map(|(unit, scale)| Some(length.strip_suffix(unit)?.parse::<f32>().ok()? * scale))
}

fn frame_for(plant: &Plant<Method>, width: impl Fn() -> u32, layout: &Layout) -> Result<Option<String>> {
    let half_points = match plant.method {
        Method::SameColor => MATCHED_HALF_POINTS,
        Method::Tiny => TINY_HALF_POINTS,
        _ => return Ok(None),
    };
    let (width, line_height) = (width(), 12 * half_points + 16);
    // Word processors break lines a little differently, and the frame must not cut any off.
    let measure = 0.85 * width as f32;
    let count = |text: &str| -> usize {
        let paragraphs = text.lines().map(|line| Paragraph::new(line, &plant.assets.fonts));
        paragraphs.map(|paragraph| paragraph.lines(10.0 * half_points as f32, measure).len().max(1)).sum()
    };
    let lines = count(plant.pair[0]).max(count(plant.pair[1])) as u32;
    if lines * line_height > MAX_FRAME_HEIGHT {
        let fitting = plant.text.chars().count() as u32 * (MAX_FRAME_HEIGHT / line_height) / lines;
        bail!("the text needs {lines} lines, and half a page fits about {fitting} characters of it"; "shorten the text");
    }
    Ok(Some(markup::frame(width, lines, line_height, &layout.paper)))
}

pub(super) fn write(docx: &Docx, plants: &[Plant<Method>]) -> Result<Written> {
    let (main, mut side) = (&docx.layout.document, side_parts(docx));
    let adds_paragraph = |plant: &Plant<Method>| matches!(plant.method, Method::PlainText | Method::Banner);
    let (mut insertions, mut locations) = (Vec::new(), Vec::new());
    for (id, (plant, anchor)) in (docx.first_id..).zip(plants.iter().zip(&docx.anchors)) {
        let (xml, elsewhere) = markup_for(&mut side, plant, id)?;
        insertions.push((if adds_paragraph(plant) { anchor.after } else { anchor.inside }, xml));
        let others = plants.iter().zip(&docx.anchors);
        let added = others.filter(|(other, at)| adds_paragraph(other) && at.number <= anchor.number).count();
        locations
            .push(elsewhere.unwrap_or(Location::Paragraph { part: main.clone(), paragraph: anchor.number + added }));
    }
    side.edit.changes.insert(main.clone(), spliced(&docx.package.parts[main], insertions));
    Ok(Written { bytes: docx.package.save(&side.edit.changes)?, locations })
}

/// What goes in the main part and, if the text itself goes elsewhere, where.
fn markup_for(side: &mut SideParts, plant: &Plant<Method>, id: usize) -> Result<(String, Option<Location>)> {
    let (text, layout) = (plant.text, side.layout);
    let mut picture = |rgba, pixels| {
        let namespaces = [DRAWING, RELATIONSHIPS].map(|uri| layout.edition.uri(uri));
        side.add_picture(id, rgba).map(|link| markup::picture(id, pixels, text, &link, &namespaces))
    };
    let here = |xml| Ok((xml, None));
    let elsewhere = |xml, location: Result<Location>| Ok((xml, Some(location?)));
    match plant.method {
        Method::PlainText => here(markup::plain(text)),
        Method::Vanish => here(markup::run("<w:vanish/>", text)),
        Method::HiddenStyle => here(markup::run(&format!(r#"<w:rStyle w:val="{}"/>"#, style_id(id)), text)),
        Method::SameColor => here(markup::run(&markup::measured(&layout.paper, MATCHED_HALF_POINTS), text)),
        Method::Tiny => here(markup::run(&markup::measured("auto", TINY_HALF_POINTS), text)),
        Method::FieldCode => here(markup::field(text)),
        Method::Deletion => here(markup::deletion(id, text)),
        Method::Fallback => here(markup::fallback(text)),
        Method::Banner => here(markup::banner(text)),
        Method::AltText => here(picture([255, 255, 255, 0], 1)?),
        Method::Icon => here(picture([51, 102, 153, 255], 18)?),
        Method::Comment => {
            elsewhere(markup::comment_reference(id), side.add_note(&layout.comments, &markup::comment(id, text)))
        }
        Method::Footnote => {
            elsewhere(markup::footnote_reference(id), side.add_note(&layout.footnotes, &markup::footnote(id, text)))
        }
        Method::OrphanNote => elsewhere(String::new(), side.add_note(&layout.footnotes, &markup::footnote(id, text))),
        Method::Property => elsewhere(String::new(), side.add_property(plant)),
        Method::Variable => elsewhere(String::new(), side.add_variable(plant, id)),
        Method::CustomXml => elsewhere(String::new(), side.add_custom_item(plant)),
    }
}
