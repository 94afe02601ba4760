//! Interprets a PDF's pages and lists what each draws, in order.
//!
//! Boxes are in upright page space: points from the bottom left of the page as it is shown.

use std::collections::BTreeSet;

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, Paint, RectExt, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::{Pdf, object};
use hayro::kurbo::{Affine, BezPath, Rect, Shape};
use undertext_base::error::{Error, Result, bail};

use super::objects::{Nesting, annotation_box};
use super::reading_order::restore;

/// Large enough that nothing off the page is culled.
const EVERYWHERE: Rect = Rect::new(-1e5, -1e5, 1e5, 1e5);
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
}

#[derive(PartialEq)]
pub(super) struct Item {
    pub bounds: Rect,
    pub clip: Rect,
    /// `None` for a picture or a pattern.
    pub rgba: Option<[u8; 4]>,
    pub kind: Kind,
}

impl Item {
    pub fn shown(&self) -> Rect {
        self.bounds.intersect(self.clip)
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
    Shape,
}

pub(super) fn open(bytes: Vec<u8>) -> Result<Pdf> {
    Pdf::new(bytes).map_err(|cause| Error::new(format!("it is damaged, or not a PDF: {cause:?}")))
}

pub(super) fn sheets(pdf: &Pdf, document: &lopdf::Document) -> Result<Vec<Sheet>> {
    let ids: Vec<_> = document.page_iter().collect();
    if ids.len() != pdf.pages().len() {
        bail!("it is damaged: one reader finds {} pages and another {}", ids.len(), pdf.pages().len());
    }
    let cache = InterpreterCache::new();
    let sheets = pdf.pages().iter().zip(ids).map(|(page, id)| {
        let (width, height) = page.render_dimensions();
        if width.max(height) > MAX_PAGE_SIDE {
            bail!("a page is larger than the limit of {MAX_PAGE_SIDE} points");
        }
        let upright = page.initial_transform(false).to_kurbo();
        let mut context = Context::new(upright, EVERYWHERE, &cache, page.xref(), InterpreterSettings::default());
        let mut recorder = Recorder::default();
        interpret_page(page, &mut context, &mut recorder);
        let annotations =
            document.get_page_annotations(id).into_iter().flatten().filter_map(|each| annotation_box(document, each));
        Ok(Sheet {
            bounds: Rect::new(0.0, 0.0, width.into(), height.into()),
            medium: upright.transform_rect_bbox(page.media_box().to_kurbo()),
            to_user: upright.inverse(),
            items: recorder.items,
            annotations: annotations.map(|bounds| upright.transform_rect_bbox(bounds)).collect(),
            nesting: nesting(page),
        })
    });
    sheets.collect()
}

fn nesting(page: &hayro::hayro_syntax::page::Page) -> Nesting {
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

#[derive(Default)]
struct Recorder {
    items: Vec<Item>,
    /// Each with whether it is a rectangle, as are all the clips around it.
    clips: Vec<(Rect, bool)>,
    /// For each open transparency group, whether it leaves colours as they are.
    groups: Vec<bool>,
    /// For each open stretch of marked content, its `ActualText` until a glyph takes it.
    replacements: Vec<Option<String>>,
}

fn is_rectangle(path: &BezPath) -> bool {
    path.elements().len() <= 6 && path.area().abs() >= 0.999 * path.control_box().area()
}

impl Recorder {
    fn clip(&self) -> Rect {
        self.clips.last().map_or(EVERYWHERE, |clip| clip.0)
    }

    /// Whether a rectangle drawn now covers all of its box.
    fn is_solid(&self) -> bool {
        self.clips.last().is_none_or(|clip| clip.1) && self.groups.iter().all(|&is_plain| is_plain)
    }

    fn add(&mut self, bounds: Rect, paint: Option<&Paint>, kind: Kind) {
        let rgba = match paint {
            Some(Paint::Color(color)) => Some(color.to_rgba().to_rgba8()),
            _ => None,
        };
        self.items.push(Item { bounds, clip: self.clip(), rgba, kind });
    }
}

impl<'a> Device<'a> for Recorder {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let (kind, reach) = match mode {
            DrawMode::Stroke(stroke) | DrawMode::FillAndStroke(_, stroke) => {
                (Kind::Shape, f64::from(stroke.line_width) / 2.0)
            }
            _ if self.is_solid() && is_rectangle(&(props.transform * path)) => (Kind::Panel, 0.0),
            _ => (Kind::Shape, 0.0),
        };
        self.add(
            props.transform.transform_rect_bbox(path.control_box().inflate(reach, reach)),
            Some(&props.paint),
            kind,
        );
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let (mut text, mut bounds, mut size, mut is_blank) = (String::new(), None::<Rect>, 0.0, true);
        let (mut replacement, mut with_spaces) = (self.replacements.iter_mut().find_map(Option::take), None::<Rect>);
        for glyph in run.glyphs() {
            match glyph.as_unicode() {
                Some(BfString::Char(c)) => text.push(c),
                Some(BfString::String(string)) => text.push_str(&string),
                None => text.push(char::REPLACEMENT_CHARACTER),
            }
            if text.ends_with(' ') && replacement.is_none() {
                continue;
            }
            let advance = match &**glyph {
                Glyph::Outline(outline) => outline.advance_width(),
                Glyph::Type3(drawn) => drawn.advance_width(),
            };
            // Glyph space has 1,000 units to the em.
            let transform = props.transform * glyph.transform();
            let body = transform.transform_rect_bbox(Rect::new(
                0.0,
                -1000.0 * DESCENT,
                advance.unwrap_or(1000.0).into(),
                1000.0 * ASCENT,
            ));
            with_spaces = Some(with_spaces.map_or(body, |bounds| bounds.union(body)));
            if text.ends_with(' ') {
                continue;
            }
            is_blank = is_blank && matches!(&**glyph, Glyph::Outline(drawn) if drawn.outline().is_empty());
            bounds = Some(bounds.map_or(body, |bounds| bounds.union(body)));
            size = 1000.0 * transform.determinant().abs().sqrt();
        }
        if let Some((text, bounds)) = replacement.take().zip(with_spaces) {
            self.add(bounds, None, Kind::Replacement(restore(&text).unwrap_or(text)));
        }
        if let Some(bounds) = bounds {
            let text = restore(&text).unwrap_or(text);
            self.add(
                bounds,
                Some(&props.paint),
                Kind::Text { text, size, painted: !matches!(mode, DrawMode::Invisible), is_blank },
            );
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.add(
            props.transform.transform_rect_bbox(pixels),
            None,
            if self.is_solid() { Kind::Picture } else { Kind::Shape },
        );
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&object::Dict<'_>>) {
        let string = properties.and_then(|properties| properties.get::<object::String>(b"ActualText"));
        let string = string.map(|string| lopdf::Object::string_literal(string.as_bytes()));
        self.replacements.push(string.and_then(|string| lopdf::decode_text_string(&string).ok()));
    }

    fn end_marked_content(&mut self) {
        self.replacements.pop();
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        let is_plain = is_rectangle(&clip.path) && self.clips.last().is_none_or(|outer| outer.1);
        self.clips.push((self.clip().intersect(clip.path.control_box()), is_plain));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(&mut self, opacity: f32, mask: Option<SoftMask<'a>>, blend: BlendMode) {
        self.groups.push(opacity == 1.0 && mask.is_none() && blend == BlendMode::Normal);
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }
}
