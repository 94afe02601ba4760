//! The device through which the interpreter draws a page into a list of items.

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, Paint, SoftMask,
};
use hayro::hayro_syntax::object;
use hayro::kurbo::{BezPath, Rect};

use super::display_list::{ASCENT, DESCENT, Item, Kind};
use super::outline::{Middle, is_rectangle, middle};
use super::reading_order::restore;

/// Large enough that nothing off the page is culled.
pub(super) const EVERYWHERE: Rect = Rect::new(-1e5, -1e5, 1e5, 1e5);

#[derive(Default)]
pub(super) struct Recorder {
    pub items: Vec<Item>,
    /// Each with whether it is a rectangle, as are all the clips around it.
    clips: Vec<(Rect, bool)>,
    /// For each open transparency group, whether it leaves colours as they are.
    groups: Vec<bool>,
    /// For each open stretch of marked content, its `ActualText` until a glyph takes it.
    replacements: Vec<Option<String>>,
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
        let (rgba, is_rgb) = match paint {
            Some(Paint::Color(color)) => {
                let (rgba, given) = (color.to_rgba().to_rgba8(), color.components());
                let is_level = |(given, &level): (&f32, &u8)| (255.0 * given - f32::from(level)).abs() < 1.0;
                (Some(rgba), matches!(given.len(), 1 | 3) && given.iter().cycle().zip(&rgba[..3]).all(is_level))
            }
            _ => (None, false),
        };
        self.items.push(Item { bounds, clip: self.clip(), rgba, is_rgb, kind });
    }
}

pub(super) fn actual_text(properties: Option<&object::Dict<'_>>) -> Option<String> {
    let string = properties?.get::<object::String>(b"ActualText")?;
    lopdf::decode_text_string(&lopdf::Object::string_literal(string.as_bytes())).ok()
}

impl<'a> Device<'a> for Recorder {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let (rule, reach) = match mode {
            DrawMode::Fill(rule) => (Some(*rule), 0.0),
            DrawMode::Stroke(stroke) => (None, f64::from(stroke.line_width) / 2.0),
            DrawMode::FillAndStroke(rule, stroke) => (Some(*rule), f64::from(stroke.line_width) / 2.0),
            DrawMode::Invisible => (None, 0.0),
        };
        let on_page = props.transform * path;
        let pen = props.transform.transform_rect_bbox(Rect::new(0.0, 0.0, reach, reach)).size().max_side();
        let kind = if matches!(mode, DrawMode::Fill(_)) && self.is_solid() && is_rectangle(&on_page) {
            Kind::Panel
        } else {
            match middle(&on_page, rule, pen) {
                Middle::Filled(_) if !self.is_solid() => Kind::Shape(Middle::Unknown),
                middle => Kind::Shape(middle),
            }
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
            if self.is_solid() { Kind::Picture } else { Kind::Shape(Middle::Unknown) },
        );
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&object::Dict<'_>>) {
        self.replacements.push(actual_text(properties));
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
