//! Writes drawings with printpdf. Every name is given to it, since those that it makes come from a global counter.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::{Mutex, PoisonError};

use lopdf::Object;
use printpdf::{
    DictItem, FontId, LinePoint, Mm, Op, PaintMode, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage,
    PdfSaveOptions, Point, Polygon, PolygonRing, Pt, RawImage, RawImageData, RawImageFormat, Rect, Rgb, TextItem,
    TextMatrix, TextRenderingMode, WindingOrder, XObject, XObjectId, XObjectTransform,
};
use undertext_base::error::{Context, Error, Result};
use undertext_content::Document;
use undertext_typeset::Font;

use super::drawing::{Drawing, Line, Step};
use crate::font::{CARRIER_TAG, check_drawable, common_program};
use crate::objects::deflated;
use crate::plant::INFO;

pub(super) fn write(document: &Document, drawings: &[Drawing]) -> Result<lopdf::Document> {
    let mut printed = PdfDocument::new(&document.title);
    printed.metadata.info.author = document.organisation.clone();
    for drawing in drawings {
        let (mut ops, mut last) = (Vec::new(), None);
        for step in &drawing.steps {
            if let Some(color) = step.color().filter(|&color| last.replace(color) != Some(color)) {
                let [red, green, blue] = color.0.map(|level| (f32::from(level) / 0.255).round() / 1000.0);
                ops.push(Op::SetFillColor { col: printpdf::Color::Rgb(Rgb::new(red, green, blue, None)) });
            }
            draw(step, &mut printed, &mut ops)?;
        }
        let paper = Rect::from_wh(Pt(drawing.bounds.x1 as f32), Pt(drawing.bounds.y1 as f32));
        printed.pages.push(PdfPage { media_box: paper.clone(), trim_box: paper.clone(), crop_box: paper, ops });
    }
    // It describes only the glyphs that are used, and a plant in the page's own font may need any of them.
    printed.pages.push(specimen(&printed));
    let options = PdfSaveOptions { subset_fonts: false, image_optimization: None, ..Default::default() };
    let mut pdf = printed.to_lopdf_document(&options, &mut Vec::new());
    pdf.delete_pages(&[printed.pages.len() as u32]);
    pdf.prune_objects();
    pdf.renumber_objects();
    // Layers and alternative text need a later version than it states.
    pdf.version = "1.5".into();
    for object in pdf.objects.values_mut() {
        if let Object::Stream(stream) = object
            && !stream.dict.has(b"Filter")
        {
            *stream = deflated(std::mem::take(&mut stream.dict), &stream.content);
        }
    }
    // Its other properties are empty or dated 1970, and a file without clutter has none.
    let info = pdf.trailer.get(INFO.as_bytes()).and_then(Object::as_reference);
    let info = info.and_then(|id| pdf.get_dictionary_mut(id)).context("printpdf wrote no properties")?;
    let kept = info.iter().filter(|(name, _)| matches!(&name[..], b"Title" | b"Author" | b"Trapped"));
    *info = kept.map(|(name, value)| (name.clone(), value.clone())).collect();
    Ok(pdf)
}

/// A page that shows every character of every font, and is dropped again.
fn specimen(printed: &PdfDocument) -> PdfPage {
    let ops = printed.resources.fonts.map.iter().flat_map(|(id, font)| {
        let characters = font.parsed_font.codepoint_to_glyph.keys().filter_map(|&code| char::from_u32(code));
        let items = vec![TextItem::Text(characters.collect())];
        let font = Op::SetFont { font: PdfFontHandle::External(id.clone()), size: Pt(1.0) };
        [Op::StartTextSection, font, Op::ShowText { items }, Op::EndTextSection]
    });
    PdfPage::new(Mm(210.0), Mm(297.0), ops.collect())
}

/// More digits would only make the file longer.
fn points(value: f32) -> Pt {
    Pt((100.0 * value).round() / 100.0)
}

fn draw(step: &Step, printed: &mut PdfDocument, ops: &mut Vec<Op>) -> Result<()> {
    let op = match step {
        Step::Text(line) => return show(line, printed, ops),
        Step::Rectangle(place, _) => {
            let [x, y, width, height] = place.map(points);
            Op::DrawRectangle {
                rectangle: Rect { x, y, width, height, mode: Some(PaintMode::Fill), winding_order: None },
            }
        }
        Step::Polygon(corners, _) => {
            let corner = |&(x, y): &(f32, f32)| LinePoint { p: Point { x: points(x), y: points(y) }, bezier: false };
            let rings = vec![PolygonRing { points: corners.iter().map(corner).collect() }];
            Op::DrawPolygon { polygon: Polygon { rings, mode: PaintMode::Fill, winding_order: WindingOrder::NonZero } }
        }
        Step::Picture(place, pixels) => {
            let (pictures, [x, y, across, up]) = (&mut printed.resources.xobjects.map, place.map(points));
            let id = XObjectId(format!("X{}", pictures.len()));
            let picture = RawImage {
                pixels: RawImageData::U8(pixels.to_vec()),
                width: pixels.width() as usize,
                height: pixels.height() as usize,
                data_format: RawImageFormat::RGB8,
                tag: Vec::new(),
            };
            pictures.insert(id.clone(), XObject::Image(picture));
            let transform = XObjectTransform {
                translate_x: Some(x),
                translate_y: Some(y),
                scale_x: Some(across.0),
                scale_y: Some(up.0),
                no_auto_scale: true,
                ..Default::default()
            };
            Op::UseXobject { id, transform }
        }
        Step::StartFigure(number) => {
            let map = BTreeMap::from([("MCID".into(), DictItem::Int(*number as i64))]);
            Op::BeginMarkedContentWithProperties { tag: "Figure".into(), properties: DictItem::Dict { map } }
        }
        Step::EndFigure => Op::EndMarkedContent,
    };
    ops.push(op);
    Ok(())
}

fn show(line: &Line, printed: &mut PdfDocument, ops: &mut Vec<Op>) -> Result<()> {
    let id = FontId(line.font.name.into());
    let font = match printed.resources.fonts.map.entry(id.clone()) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => new.insert(PdfFont::new(subset(line.font)?)),
    };
    check_drawable(line.font, &line.text, |c| font.parsed_font.codepoint_to_glyph.contains_key(&c.into()))?;
    let mut items = vec![TextItem::Text(line.text.clone())];
    if line.stretch != 0 {
        let words = line.text.split_inclusive(' ');
        items = words.flat_map(|word| [TextItem::Offset(-line.stretch as f32), word.into()]).skip(1).collect();
    }
    let mode = |mode| (!line.is_painted).then_some(Op::SetTextRenderingMode { mode });
    ops.push(Op::StartTextSection);
    ops.extend(mode(TextRenderingMode::Invisible));
    ops.extend([
        Op::SetFont { font: PdfFontHandle::External(id), size: points(line.size) },
        Op::SetTextMatrix { matrix: TextMatrix::Translate(points(line.start.0), points(line.start.1)) },
        Op::ShowText { items },
    ]);
    ops.extend(mode(TextRenderingMode::Fill));
    ops.push(Op::EndTextSection);
    Ok(())
}

/// printpdf would embed the whole font, so it gets a subset that is made once.
fn subset(font: &'static Font) -> Result<ParsedFont> {
    static MADE: Mutex<BTreeMap<&str, ParsedFont>> = Mutex::new(BTreeMap::new());
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    if !made.contains_key(font.name) {
        let (program, glyphs) = common_program(font)?;
        let parsed = ParsedFont::from_bytes(&program, 0, &mut Vec::new());
        let parsed = parsed.ok_or_else(|| Error::new(format!("printpdf cannot read the font {}", font.name)))?;
        // A subset has no character map of its own.
        let codepoint_to_glyph = glyphs.into_iter().map(|(c, glyph)| (c.into(), glyph)).collect();
        let font_name = Some(format!("{CARRIER_TAG}+{}", font.name));
        made.insert(font.name, ParsedFont { codepoint_to_glyph, font_name, ..parsed });
    }
    Ok(made[font.name].clone())
}
