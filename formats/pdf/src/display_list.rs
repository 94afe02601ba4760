//! Interprets a PDF's pages and lists what each draws, in order.
//!
//! Boxes are in upright page space: points from the bottom left of the page as it is shown.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use hayro::hayro_interpret::{Context, InterpreterCache, InterpreterSettings, RectExt, TransformExt, interpret_page};
use hayro::hayro_syntax::{Pdf, object};
use hayro::kurbo::{Affine, Rect};
use undertext_base::error::{Error, Result, bail};

use super::objects::{Nesting, annotation_box};
use super::outline::Middle;
use super::recorder::{EVERYWHERE, Recorder};
use super::techniques::Method;
use super::unchanged;

/// How far a glyph is taken to reach above and below its baseline, in ems.
pub(super) const ASCENT: f64 = 0.9;
pub(super) const DESCENT: f64 = 0.22;
/// About 2.5 m, in points. A larger page would take gigabytes to render.
const MAX_PAGE_SIDE: f32 = 7200.0;

pub(super) struct Sheet {
    pub bounds: Rect,
    /// The page before it is cropped, which is what some viewers show.
    pub medium: Rect,
    /// From upright page space to the user space that content streams and locations use.
    pub to_user: Affine,
    pub items: Vec<Item>,
    pub annotations: Vec<Rect>,
    pub nesting: Nesting,
    /// For each item that is text, why it can or cannot be seen.
    pub constructs: OnceLock<Vec<Option<Method>>>,
}

impl Sheet {
    pub fn draws_as(&self, other: &Self) -> bool {
        is_near(self.bounds, other.bounds)
            && self.items.len() == other.items.len()
            && self.items.iter().zip(&other.items).all(|(item, other)| item.is_like(other))
    }
}

/// Saving keeps seven digits of a fraction, which moves a box a little.
fn is_near(a: Rect, b: Rect) -> bool {
    [(a.x0, b.x0), (a.y0, b.y0), (a.x1, b.x1), (a.y1, b.y1)].into_iter().all(|(a, b)| a == b || (a - b).abs() < 0.01)
}

pub(super) struct Item {
    pub bounds: Rect,
    pub clip: Rect,
    /// `None` for a picture or a pattern.
    pub rgba: Option<[u8; 4]>,
    /// Whether the page gives its colour in just these levels, which every viewer then shows alike.
    pub is_rgb: bool,
    pub kind: Kind,
}

impl Item {
    /// A text's size and a shape's middle follow from their boxes.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_same_kind = match (&self.kind, &other.kind) {
            (Kind::Text { text, painted, is_blank, .. }, Kind::Text { text: a, painted: b, is_blank: c, .. }) => {
                (text, painted, is_blank) == (a, b, c)
            }
            (Kind::Shape(_), Kind::Shape(_)) => true,
            (kind, other) => kind == other,
        };
        is_same_kind && self.rgba == other.rgba && is_near(self.bounds, other.bounds) && is_near(self.clip, other.clip)
    }

    pub fn shown(&self) -> Rect {
        self.bounds.intersect(self.clip)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text { .. } | Kind::Replacement(_))
    }

    /// A rectangle that it paints from edge to edge.
    pub fn filled(&self) -> Option<Rect> {
        match self.kind {
            Kind::Panel | Kind::Picture => Some(self.shown()),
            Kind::Shape(Middle::Filled(middle)) => Some(middle.intersect(self.clip)),
            _ => None,
        }
    }

    /// Whether it lies all around the area, and is not known to leave it blank.
    pub fn may_mark(&self, area: Rect) -> bool {
        self.shown().contains_rect(area)
            && !matches!(self.kind, Kind::Shape(Middle::Blank(blank)) if blank.contains_rect(area))
    }
}

#[derive(PartialEq)]
pub(super) enum Kind {
    Text {
        text: String,
        size: f64,
        painted: bool,
        /// Whether its glyphs have no outlines.
        is_blank: bool,
    },
    /// The `ActualText` that stands for some glyphs.
    Replacement(String),
    /// A rectangle that is filled from edge to edge.
    Panel,
    Picture,
    Shape(Middle),
}

pub(super) fn open(bytes: Vec<u8>) -> Result<Pdf> {
    Pdf::new(bytes).map_err(|cause| Error::new(format!("it is damaged, or not a PDF: {cause:?}")))
}

/// Another version of a file, and what its pages draw.
pub(super) type Known<'a> = (&'a Pdf, &'a [Arc<Sheet>]);

/// A page that is made of the same objects as in the `known` version shares that one's sheet.
pub(super) fn sheets(pdf: &Pdf, document: &lopdf::Document, known: Option<Known>) -> Result<Vec<Arc<Sheet>>> {
    let ids: Vec<_> = document.page_iter().collect();
    if ids.len() != pdf.pages().len() {
        bail!("it is damaged: one reader finds {} pages and another {}", ids.len(), pdf.pages().len());
    }
    let cache = InterpreterCache::new();
    let known = known.map(|known| (unchanged::pages(known, pdf), known.1));
    let sheets = pdf.pages().iter().zip(ids).enumerate().map(|(index, (page, id))| {
        if let Some((_, sheets)) = known.as_ref().filter(|(is_unchanged, _)| is_unchanged[index]) {
            return Ok(sheets[index].clone());
        }
        let (width, height) = size(page)?;
        let upright = page.initial_transform(false).to_kurbo();
        let mut context = Context::new(upright, EVERYWHERE, &cache, page.xref(), InterpreterSettings::default());
        let mut recorder = Recorder::default();
        interpret_page(page, &mut context, &mut recorder);
        let annotations =
            document.get_page_annotations(id).into_iter().flatten().filter_map(|each| annotation_box(document, each));
        Ok(Arc::new(Sheet {
            bounds: Rect::new(0.0, 0.0, width.into(), height.into()),
            medium: upright.transform_rect_bbox(page.media_box().to_kurbo()),
            to_user: upright.inverse(),
            items: recorder.items,
            annotations: annotations.map(|bounds| upright.transform_rect_bbox(bounds)).collect(),
            nesting: nesting(page),
            constructs: OnceLock::new(),
        }))
    });
    sheets.collect()
}

/// Its width and height as it is shown.
pub(super) fn size(page: &hayro::hayro_syntax::page::Page) -> Result<(f32, f32)> {
    let (width, height) = page.render_dimensions();
    if width.max(height) > MAX_PAGE_SIDE {
        bail!("a page is larger than the limit of {MAX_PAGE_SIDE} points");
    }
    Ok((width, height))
}

pub(super) fn nesting(page: &hayro::hayro_syntax::page::Page) -> Nesting {
    let (mut stray_restores, mut states, mut marks, mut in_text) = (0, 0_usize, 0_usize, false);
    let (mut operations, mut called) = (page.operations(), BTreeSet::new());
    while let Some(instruction) = operations.next() {
        match &**instruction.operator {
            b"q" => states += 1,
            b"Q" if states == 0 => stray_restores += 1,
            b"Q" => states -= 1,
            b"Do" => called.extend(instruction.operands().filter_map(|name| match name {
                object::Object::Name(name) => Some(name.to_vec()),
                _ => None,
            })),
            b"BMC" | b"BDC" => marks += 1,
            b"EMC" => marks = marks.saturating_sub(1),
            operator @ (b"BT" | b"ET") => in_text = operator == b"BT",
            _ => {}
        }
    }
    let closers = "ET\n".repeat(in_text.into()) + &"EMC\n".repeat(marks) + &"Q\n".repeat(states);
    Nesting { stray_restores, closers, called }
}
