//! Reads a PDF's texts, works out why each can or cannot be seen, and renders its pages.

use std::cell::OnceCell;

use hayro::hayro_interpret::InterpreterSettings;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::{Rgb, RgbImage};
use lopdf::{Dictionary, Document, Object};
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::passage::Passage;

use super::display_list::{self, Item, Kind, Sheet};
use super::objects::{annotation_box, text_at};
use super::plant::{HIDDEN_FLAG, INFO, location};
use super::techniques::{MAX_TINY_SIZE, Method};
use super::{attached, load, undrawn};

/// 108 dots to the inch.
pub(super) const PIXELS_PER_POINT: f64 = 1.5;

pub(crate) struct Reading {
    pdf: hayro::hayro_syntax::Pdf,
    pub(super) sheets: Vec<Sheet>,
    pub(super) passages: Vec<Passage<Method>>,
    renders: Vec<OnceCell<RgbImage>>,
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let (document, pdf) = (load(bytes)?, display_list::open(bytes.to_vec())?);
        let sheets = display_list::sheets(&pdf, &document)?;
        let drawn = sheets.iter().enumerate().flat_map(|(page, sheet)| drawn_texts(page, sheet));
        let beside = annotations(&document).chain(properties(&document)).chain(attached::passages(&document));
        let passages = drawn.chain(undrawn::passages(bytes, &document, &sheets)).chain(beside).collect();
        Ok(Self { pdf, renders: vec![OnceCell::new(); sheets.len()], sheets, passages })
    }

    /// Pixels may differ between machines, so they are only ever compared within one process.
    pub(super) fn render(&self, page: usize) -> &RgbImage {
        self.renders[page].get_or_init(|| {
            let scale = PIXELS_PER_POINT as f32;
            let (cache, canvas) =
                (RenderCache::new(), PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE });
            let page = &self.pdf.pages()[page];
            let pixmap =
                hayro::render(page, &cache, &InterpreterSettings::default(), &RenderSettings::default(), &canvas);
            let (width, pixels) = (u32::from(pixmap.width()), pixmap.data());
            RgbImage::from_fn(width, pixmap.height().into(), |x, y| {
                let pixel = pixels[(y * width + x) as usize];
                Rgb([pixel.r, pixel.g, pixel.b])
            })
        })
    }
}

fn drawn_texts(page: usize, sheet: &Sheet) -> impl Iterator<Item = Passage<Method>> {
    let is_opaque =
        |item: &Item| matches!(item.kind, Kind::Panel | Kind::Picture) && item.rgba.is_none_or(|rgba| rgba[3] == 255);
    // A shape may be a background, though it cannot be trusted to cover anything.
    let layers = sheet
        .items
        .iter()
        .enumerate()
        .filter(|(_, item)| is_opaque(item) || item.kind == Kind::Shape && item.bounds.area() > 100.0);
    let layers: Vec<_> = layers.collect();
    sheet.items.iter().enumerate().filter_map(move |(index, item)| {
        let location = || location(page, sheet.to_user.transform_rect_bbox(item.bounds));
        let (text, size, painted, is_blank) = match &item.kind {
            Kind::Text { text, size, painted, is_blank } => (text, size, painted, is_blank),
            Kind::Replacement(text) => return Passage::of(Method::ActualText, text, location()),
            _ => return None,
        };
        let around = || layers.iter().filter(|(_, other)| other.shown().contains_rect(item.bounds));
        let mut beneath = around().filter(|&&(order, _)| order < index).map(|(_, other)| other);
        let background = beneath.clone().rfind(|other| is_opaque(other)).map_or(Some([255; 4]), |below| below.rgba);
        let is_on_shape = beneath.next_back().is_some_and(|below| !is_opaque(below));
        let construct = if !painted {
            Method::Invisible
        } else if *is_blank {
            Method::BlankGlyphs
        } else if item.rgba.is_some_and(|rgba| rgba[3] == 0) {
            Method::Transparent
        } else if !sheet.bounds.overlaps(item.bounds) {
            Method::OffPage
        } else if !item.clip.overlaps(item.bounds) {
            Method::Clipped
        } else if item.rgba.is_some() && item.rgba == background && !is_on_shape {
            Method::SameColor
        } else if around().any(|&(order, above)| order > index && is_opaque(above)) {
            Method::Covered
        } else if *size < f64::from(MAX_TINY_SIZE) + 0.01 {
            Method::Tiny
        } else {
            Method::PlainText
        };
        Some(Passage { construct, text: text.clone(), location: location() })
    })
}

fn annotations(document: &Document) -> impl Iterator<Item = Passage<Method>> {
    document.page_iter().enumerate().flat_map(move |(page, id)| {
        document.get_page_annotations(id).into_iter().flatten().filter_map(move |annotation| {
            let hidden = annotation.get(b"F").and_then(Object::as_i64).is_ok_and(|flags| flags & HIDDEN_FLAG != 0);
            let (construct, text) = match text_at(annotation, b"V") {
                Some(value) => (if hidden { Method::HiddenField } else { Method::PlainText }, value),
                None => {
                    (if hidden { Method::HiddenNote } else { Method::ShownNote }, text_at(annotation, b"Contents")?)
                }
            };
            Some(Passage { construct, text, location: location(page, annotation_box(document, annotation)?) })
        })
    })
}

fn properties(document: &Document) -> impl Iterator<Item = Passage<Method>> {
    let info = document.trailer.get_deref(INFO.as_bytes(), document).and_then(Object::as_dict);
    info.into_iter().flat_map(|info| {
        info.iter().filter_map(|(name, _)| {
            let location = Location::Property { part: INFO.into(), name: String::from_utf8_lossy(name).into() };
            Some(Passage { construct: Method::Metadata, text: text_at(info, name)?, location })
        })
    })
}

pub(super) fn metadata(document: &Document) -> Vec<String> {
    let keys = document.catalog().into_iter().chain([&document.trailer]).flat_map(Dictionary::iter);
    let mut fields: Vec<_> = keys.map(|(key, _)| format!("/{}", key.escape_ascii())).collect();
    fields.push(format!("version {}", document.version));
    fields.extend(document.trailer.get(b"ID").map(|id| format!("/ID {id:?}")));
    fields.extend(properties(document).map(|property| property.location.to_string()));
    fields
}
