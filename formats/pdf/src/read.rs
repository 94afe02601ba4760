//! Reads a PDF's texts, works out why each can or cannot be seen, and renders its pages.

use std::sync::{Arc, OnceLock};

use hayro::hayro_interpret::InterpreterSettings;
use hayro::kurbo::{Affine, Rect};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::RgbImage;
use lopdf::{Dictionary, Document, Object};
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::passage::Passage;

use super::display_list::{self, Item, Kind, Sheet};
use super::objects::{annotation_box, text_at};
use super::plant::{HIDDEN_FLAG, INFO, NO_VIEW_FLAG, location};
use super::techniques::{MAX_TINY_SIZE, Method};
use super::{attached, load, undrawn};

/// 108 dots to the inch.
pub(super) const PIXELS_PER_POINT: f64 = 1.5;
/// No person sees a difference of so many levels in colour or opacity.
const NEAR: u8 = 1;

pub(crate) struct Reading {
    pdf: hayro::hayro_syntax::Pdf,
    pub(super) sheets: Vec<Arc<Sheet>>,
    pub(super) passages: Vec<Passage<Method>>,
    pub(super) is_encrypted: bool,
    renders: Vec<OnceLock<RgbImage>>,
}

impl Reading {
    /// The pages that are unchanged since an `earlier` version of the file are not interpreted again.
    pub fn new(bytes: &[u8], earlier: Option<&Self>) -> Result<Self> {
        Self::of(bytes, &load(bytes)?, earlier)
    }

    /// The same, for bytes that are already loaded as `document`.
    pub fn of(bytes: &[u8], document: &Document, earlier: Option<&Self>) -> Result<Self> {
        let pdf = display_list::open(bytes.to_vec())?;
        let sheets = display_list::sheets(&pdf, document, earlier.map(|earlier| (&earlier.pdf, &earlier.sheets[..])))?;
        let drawn = sheets.iter().enumerate().flat_map(|(page, sheet)| drawn_texts(page, sheet));
        let beside = annotations(document).chain(properties(document)).chain(attached::passages(document));
        let passages = drawn.chain(undrawn::passages(bytes, document, (&pdf, &sheets))).chain(beside).collect();
        Ok(Self {
            pdf,
            renders: vec![OnceLock::new(); sheets.len()],
            sheets,
            passages,
            is_encrypted: document.was_encrypted(),
        })
    }

    /// Its objects, which only the proof of a spelling needs again.
    pub(super) fn document(&self) -> Result<Document> {
        load(self.pdf.data().as_ref())
    }

    /// Whether both files make this page from the same objects, so that it must look the same.
    pub(super) fn shares_page(&self, other: &Self, page: usize) -> bool {
        other.sheets.get(page).is_some_and(|sheet| Arc::ptr_eq(sheet, &self.sheets[page]))
    }

    /// The place's page, counted from 0, and its box in that page's rendered pixels.
    pub(super) fn pixel_box(&self, location: &Location) -> Option<(usize, Rect)> {
        let Location::Page { page, area: [x0, y0, x1, y1] } = *location else { return None };
        let sheet = self.sheets.get(page.checked_sub(1)?)?;
        let top_down = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, sheet.bounds.y1]);
        let to_pixels = Affine::scale(PIXELS_PER_POINT) * top_down * sheet.to_user.inverse();
        Some((page - 1, to_pixels.transform_rect_bbox(Rect::new(x0, y0, x1, y1))))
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
            let levels = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
            RgbImage::from_raw(pixmap.width().into(), pixmap.height().into(), levels)
                .expect("each pixel has three levels")
        })
    }
}

fn drawn_texts(page: usize, sheet: &Sheet) -> impl Iterator<Item = Passage<Method>> {
    sheet.items.iter().zip(sheet.constructs.get_or_init(|| constructs(sheet))).filter_map(move |(item, construct)| {
        let location = || location(page, sheet.to_user.transform_rect_bbox(item.bounds));
        match &item.kind {
            Kind::Text { text, .. } => {
                Some(Passage { construct: (*construct)?, text: text.clone(), location: location() })
            }
            Kind::Replacement(text) => Passage::of(Method::ActualText, text, location()),
            _ => None,
        }
    })
}

fn constructs(sheet: &Sheet) -> Vec<Option<Method>> {
    let is_opaque = |item: &Item| item.rgba.is_none_or(|rgba| rgba[3] == 255);
    let is_near = |(ink, ground): ([u8; 4], [u8; 4])| ink.iter().zip(ground).all(|(a, b)| a.abs_diff(b) <= NEAR);
    // Any shape may be a background, though only one that is known to be filled can be trusted to cover anything.
    let layers = sheet.items.iter().enumerate().filter(|(_, item)| {
        item.filled().is_some() && is_opaque(item) || matches!(item.kind, Kind::Shape(_)) && item.bounds.area() > 100.0
    });
    let layers: Vec<_> = layers.collect();
    let construct = |(index, item): (usize, &Item)| {
        let Kind::Text { size, painted, is_blank, .. } = &item.kind else { return None };
        let covers =
            |other: &Item| is_opaque(other) && other.filled().is_some_and(|area| area.contains_rect(item.bounds));
        let around = || layers.iter().filter(|(_, other)| other.may_mark(item.bounds));
        let mut beneath = around().filter(|&&(order, _)| order < index).map(|(_, other)| other);
        let background = beneath.clone().rfind(|other| covers(other)).map_or(Some([255; 4]), |below| below.rgba);
        let is_on_shape = beneath.next_back().is_some_and(|below| !covers(below));
        let construct = if !painted {
            Method::Invisible
        } else if *is_blank {
            Method::BlankGlyphs
        } else if item.rgba.is_some_and(|rgba| rgba[3] <= NEAR) {
            Method::Transparent
        } else if !sheet.bounds.overlaps(item.bounds) {
            Method::OffPage
        } else if !item.clip.overlaps(item.bounds) {
            Method::Clipped
        } else if item.rgba.zip(background).is_some_and(is_near) && !is_on_shape {
            Method::SameColor
        } else if around().any(|&(order, above)| order > index && covers(above)) {
            Method::Covered
        } else if *size < f64::from(MAX_TINY_SIZE) + 0.01 {
            Method::Tiny
        } else {
            Method::PlainText
        };
        Some(construct)
    };
    sheet.items.iter().enumerate().map(construct).collect()
}

fn annotations(document: &Document) -> impl Iterator<Item = Passage<Method>> {
    document.page_iter().enumerate().flat_map(move |(page, id)| {
        document.get_page_annotations(id).into_iter().flatten().filter_map(move |annotation| {
            let hidden = annotation
                .get(b"F")
                .and_then(Object::as_i64)
                .is_ok_and(|flags| flags & (HIDDEN_FLAG | NO_VIEW_FLAG) != 0);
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
