//! Interprets a PDF's pages and lists what each draws, in order.
//!
//! Boxes are in upright page space: points from the bottom left of the page as it is shown.

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, Paint, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::Pdf;
use hayro::kurbo::{Affine, BezPath, Rect};

use crate::error::{Error, Result};

/// Large enough that nothing off the page is culled.
const EVERYWHERE: Rect = Rect::new(-1e5, -1e5, 1e5, 1e5);

pub(super) struct Sheet {
    pub bounds: Rect,
    /// From upright page space to the user space that content streams and locations use.
    pub to_user: Affine,
    pub items: Vec<Item>,
}

pub(super) struct Item {
    pub bounds: Rect,
    pub clip: Rect,
    /// `None` for a picture or a pattern.
    pub rgba: Option<[u8; 4]>,
    pub kind: Kind,
}

pub(super) enum Kind {
    Text { text: String, size: f64, painted: bool },
    Fill,
    Stroke,
}

pub(super) fn open(bytes: Vec<u8>) -> Result<Pdf> {
    Pdf::new(bytes).map_err(|cause| Error::new(format!("not a readable PDF: {cause:?}")))
}

pub(super) fn sheets(pdf: &Pdf) -> Vec<Sheet> {
    let cache = InterpreterCache::new();
    let sheets = pdf.pages().iter().map(|page| {
        let upright = page.initial_transform(false).to_kurbo();
        let mut context = Context::new(upright, EVERYWHERE, &cache, page.xref(), InterpreterSettings::default());
        let mut surveyor = Surveyor::default();
        interpret_page(page, &mut context, &mut surveyor);
        let (width, height) = page.render_dimensions();
        Sheet {
            bounds: Rect::new(0.0, 0.0, width.into(), height.into()),
            to_user: upright.inverse(),
            items: surveyor.items,
        }
    });
    sheets.collect()
}

#[derive(Default)]
struct Surveyor {
    items: Vec<Item>,
    clips: Vec<Rect>,
}

impl Surveyor {
    fn clip(&self) -> Rect {
        self.clips.last().copied().unwrap_or(EVERYWHERE)
    }

    fn add(&mut self, bounds: Rect, paint: Option<&Paint>, kind: Kind) {
        let rgba = match paint {
            Some(Paint::Color(color)) => Some(color.to_rgba().to_rgba8()),
            _ => None,
        };
        self.items.push(Item { bounds, clip: self.clip(), rgba, kind });
    }
}

impl<'a> Device<'a> for Surveyor {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let kind = if matches!(mode, DrawMode::Stroke(_)) { Kind::Stroke } else { Kind::Fill };
        self.add(props.transform.transform_rect_bbox(path.control_box()), Some(&props.paint), kind);
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let (mut text, mut bounds, mut size) = (String::new(), None::<Rect>, 0.0);
        for glyph in run.glyphs() {
            match glyph.as_unicode() {
                Some(BfString::Char(c)) => text.push(c),
                Some(BfString::String(string)) => text.push_str(&string),
                None => text.push(char::REPLACEMENT_CHARACTER),
            }
            if text.ends_with(' ') {
                continue;
            }
            let advance = match &**glyph {
                Glyph::Outline(outline) => outline.advance_width(),
                Glyph::Type3(drawn) => drawn.advance_width(),
            };
            // Glyph space has 1,000 units to the em.
            let transform = props.transform * glyph.transform();
            let body = transform.transform_rect_bbox(Rect::new(0.0, -220.0, advance.unwrap_or(1000.0).into(), 900.0));
            bounds = Some(bounds.map_or(body, |bounds| bounds.union(body)));
            size = 1000.0 * transform.determinant().abs().sqrt();
        }
        if let Some(bounds) = bounds {
            self.add(
                bounds,
                Some(&props.paint),
                Kind::Text { text, size, painted: !matches!(mode, DrawMode::Invisible) },
            );
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.add(props.transform.transform_rect_bbox(pixels), None, Kind::Fill);
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.clips.push(self.clip().intersect(clip.path.control_box()));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_transparency_group(&mut self) {}
}
