//! Writes a document as a one-page PDF with printpdf.

use lopdf::Object;
use printpdf::{
    FontId, LinePoint, Mm, Op, PaintMode, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions,
    Point, Polygon, PolygonRing, Pt, Rgb, TextItem, WindingOrder,
};

use super::font::{Subset, subset_name};
use super::objects::text_string;
use crate::content::Document;
use crate::error::{Error, Result, bail, describe};
use crate::key::Rng;
use crate::typeset::page::{Mark, lay_out};
use crate::typeset::{Color, Font, Theme};

/// A4 and US Letter, in points.
const PAPER_SIZES: [(f32, f32); 3] = [(595.0, 842.0), (595.0, 842.0), (612.0, 792.0)];

pub(super) fn write(document: &Document, rng: &mut Rng) -> Result<lopdf::Document> {
    let theme = Theme::draw(rng);
    let &(width, height) = rng.pick(&PAPER_SIZES);
    let mut pdf = PdfDocument::new(&document.title);
    let mut ops = Vec::new();
    let point = |(x, y): (f32, f32)| Point { x: Pt(hundredths(x)), y: Pt(hundredths(height - y)) };
    for mark in lay_out(document, &theme, width, height, rng)? {
        match mark {
            Mark::Text { x, baseline, size, font, color, text } => ops.extend([
                fill(color),
                Op::StartTextSection,
                Op::SetFont { font: PdfFontHandle::External(embed(&mut pdf, font, &text)?), size: Pt(size) },
                Op::SetTextCursor { pos: point((x, baseline)) },
                Op::ShowText { items: vec![TextItem::Text(text)] },
                Op::EndTextSection,
            ]),
            Mark::Rectangle { x, y, width, height, color } => {
                let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)];
                ops.extend([fill(color), polygon(corners.into_iter().map(point))]);
            }
            Mark::Polygon { points, color } => ops.extend([fill(color), polygon(points.into_iter().map(point))]),
        }
    }
    let mut page = PdfPage::new(Mm(0.0), Mm(0.0), ops);
    page.media_box = printpdf::Rect::from_wh(Pt(width), Pt(height));
    (page.trim_box, page.crop_box) = (page.media_box.clone(), page.media_box.clone());
    pdf.pages.push(page);
    let mut written = pdf.to_lopdf_document(&PdfSaveOptions { optimize: false, ..Default::default() }, &mut Vec::new());
    // printpdf takes the identifier from a global counter, and dates every file 1970.
    let id = Object::String([rng.bits(), rng.bits()].map(u64::to_be_bytes).concat(), lopdf::StringFormat::Hexadecimal);
    written.trailer.set("ID", vec![id.clone(), id]);
    let info =
        lopdf::dictionary! {"Title" => text_string(&document.title), "Author" => text_string(&document.organisation)};
    let info = written.add_object(info);
    written.trailer.set("Info", info);
    written.prune_objects();
    written.version = "1.7".into();
    written.compress();
    Ok(written)
}

fn hundredths(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

fn fill(color: Color) -> Op {
    let [red, green, blue] = color.0.map(|channel| hundredths(f32::from(channel) / 255.0));
    Op::SetFillColor { col: printpdf::Color::Rgb(Rgb::new(red, green, blue, None)) }
}

fn polygon(corners: impl Iterator<Item = Point>) -> Op {
    let rings = vec![PolygonRing { points: corners.map(|p| LinePoint { p, bezier: false }).collect() }];
    Op::DrawPolygon { polygon: Polygon { rings, mode: PaintMode::Fill, winding_order: WindingOrder::NonZero } }
}

/// Adds the font's common subset once. Left to itself, printpdf embeds the whole font under a random name.
fn embed(pdf: &mut PdfDocument, font: &'static Font, text: &str) -> Result<FontId> {
    let (id, subset) = (FontId(font.name.into()), Subset::common(font)?);
    if let Some(c) = text.chars().find(|c| subset.glyphs.get(c).is_none_or(|&glyph| glyph == 0)) {
        bail!("the carrier's font {} cannot draw {}", font.name, describe(c));
    }
    if !pdf.resources.fonts.map.contains_key(&id) {
        let parsed = ParsedFont::from_bytes(&subset.program, 0, &mut Vec::new());
        let mut parsed = parsed.ok_or_else(|| Error::new(format!("cannot embed the font {}", font.name)))?;
        parsed.font_name = Some(subset_name("AAAAAB", font));
        subset.glyphs.iter().for_each(|(&c, &glyph)| parsed.set_codepoint_mapping(c.into(), glyph));
        pdf.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
    }
    Ok(id)
}
