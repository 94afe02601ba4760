//! The device through which the interpreter draws a page as words and as the paint around them.
//!
//! Everything is in upright page space.

use std::collections::BTreeMap;
use std::rc::Rc;

use hayro::hayro_interpret::font::{Glyph, GlyphRun, PositionedGlyph};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::pattern::Pattern;
use hayro::hayro_interpret::{
    BlendMode, CacheKey, ClipPath, Device, DrawMode, DrawProps, FillRule, Image, ImageDrawProps, MaskType, Paint,
    SoftMask,
};
use hayro::hayro_syntax::object;
use hayro::kurbo::{self, Affine, BezPath, Point, Vec2};
use undertext_kit::inspect::Reason;
use undertext_kit::inspect::words::{self, Count};
use undertext_kit::invisible;
use undertext_typeset::{Color, is_right_to_left_letter};

use super::budget::Budget;
use super::glyphs::{combining, draw_nothing, is_piled_up, spelling};
use super::paint::{Clip, Ink, Layer, Mask, Region, Source};
use super::word::{LEAST_SPACE, Word};
use crate::reading_order::restore;
use crate::recorder::{EVERYWHERE, actual_text};

#[derive(Default)]
pub(super) struct Page {
    pub words: Vec<Word>,
    pub layers: Vec<Layer>,
    pub has_unknown_glyphs: bool,
    /// The numbers of the layers whose pictures are to be decoded.
    wanted: Vec<usize>,
    clip: Option<Rc<Clip>>,
    /// For each open transparency group, its opacity, its mask and its blend mode.
    groups: Vec<(f32, Option<Rc<Mask>>, BlendMode)>,
    /// The masks and patterns that have been read.
    nested: BTreeMap<u128, Rc<Mask>>,
    /// How many masks and patterns this one is drawn inside.
    level: usize,
    budget: Budget,
    /// For each open stretch of marked content, any `ActualText`, and the first of its words.
    marks: Vec<(Option<String>, usize)>,
    after_space: bool,
    /// The word that the next glyph may not join, since a stretch starts or ends after it.
    sealed: usize,
}

impl Page {
    pub fn new(wanted: Vec<usize>, budget: Budget) -> Self {
        Self { wanted, budget, ..Self::default() }
    }

    /// The opacity of what is drawn now, and whether it replaces what lies under it.
    fn compositing(&mut self, mask: Option<&SoftMask>, blend: BlendMode) -> (f32, bool) {
        let is_plain = self.mask(mask).is_none() && self.blend(blend) == BlendMode::Normal;
        (self.groups.iter().map(|&(opacity, ..)| opacity).product(), is_plain)
    }

    fn blend(&self, own: BlendMode) -> BlendMode {
        self.groups
            .iter()
            .map(|&(.., blend)| blend)
            .chain([own])
            .rfind(|&blend| blend != BlendMode::Normal)
            .unwrap_or(own)
    }

    /// The innermost one that applies now.
    fn mask(&mut self, own: Option<&SoftMask>) -> Option<Rc<Mask>> {
        let Some(mask) = own else { return self.groups.iter().rev().find_map(|(_, mask, _)| mask.clone()) };
        let is_simple =
            mask.transfer_function().is_none() && mask.background_color().to_rgba().to_rgba8()[..3] == [0; 3];
        let is_by_brightness = mask.mask_type() == MaskType::Luminosity;
        Some(self.read_nested(mask.cache_key(), is_simple, is_by_brightness, |inner| mask.interpret(inner)))
    }

    /// Reads a mask or a pattern, once. Its words show through whatever is painted with it.
    fn read_nested(
        &mut self,
        key: u128,
        is_simple: bool,
        is_by_brightness: bool,
        draw: impl FnOnce(&mut Self),
    ) -> Rc<Mask> {
        const MAX_LEVEL: usize = 2;
        if let Some(known) = self.nested.get(&key) {
            return known.clone();
        }
        let mut inner = Self { level: self.level + 1, ..Self::new(Vec::new(), self.budget.clone()) };
        if self.level < MAX_LEVEL {
            draw(&mut inner);
        }
        if !is_simple || !inner.words.is_empty() || self.level == MAX_LEVEL {
            let everywhere = Region::new(kurbo::Shape::to_path(&EVERYWHERE, 0.1), FillRule::NonZero);
            inner.paint(everywhere, Source::Unknown, (1.0, false));
        }
        self.words.extend(inner.words.into_iter().map(|word| Word { is_placed: false, ..word }));
        (self.sealed, self.has_unknown_glyphs) =
            (self.words.len(), self.has_unknown_glyphs || inner.has_unknown_glyphs);
        self.nested.entry(key).or_insert(Rc::new(Mask { layers: inner.layers, is_by_brightness })).clone()
    }

    fn ink(&mut self, props: &DrawProps) -> Option<Ink> {
        let Paint::Color(color) = &props.paint else { return None };
        let ([red, green, blue, alpha], (opacity, _)) =
            (color.to_rgba().to_rgba8(), self.compositing(None, props.blend_mode));
        let (opacity, blend) = (opacity * f32::from(alpha) / 255.0, self.blend(props.blend_mode));
        Some(Ink { color: Color([red, green, blue]), opacity, blend })
    }

    fn add_glyph(&mut self, glyph: &PositionedGlyph, page: Affine, model: &Word) {
        let text = spelling(glyph).unwrap_or_else(|| {
            self.has_unknown_glyphs = true;
            char::REPLACEMENT_CHARACTER.into()
        });
        if text.trim().is_empty() && !text.is_empty() && self.marks.iter().all(|(replacement, _)| replacement.is_none())
        {
            self.after_space = true;
            return;
        }
        let advance = match &**glyph {
            Glyph::Outline(outline) => outline.advance_width(),
            Glyph::Type3(drawn) => drawn.advance_width(),
        };
        // Glyph space has 1,000 units to the em.
        let [a, b, c, d, x, y] = (page * glyph.transform()).as_coeffs();
        let (start, along, up) = (Point::new(x, y), 1000.0 * Vec2::new(a, b), 1000.0 * Vec2::new(c, d));
        let end = start + along * f64::from(advance.unwrap_or(1000.0)) / 1000.0;
        let is_sentence = text.len() > 8 && Count::of(&text).words > 2;
        let reasons = model.reasons | Reason::Replacement.when(is_sentence);
        // A line is turned round as a whole, and a ligature's letters are in reading order already.
        let text = if text.len() > 3 && text.starts_with(is_right_to_left_letter) {
            text.chars().rev().collect()
        } else {
            text
        };
        let follows_space = std::mem::take(&mut self.after_space);
        let is_open = self.words.len() > self.sealed && !follows_space;
        if let Some(last) = self.words.last_mut().filter(|_| is_open) {
            let (gap, rise) = last.offset_of(start);
            let is_alike = (last.ink, last.reasons, last.depth) == (model.ink, reasons, model.depth)
                && (last.up - up).hypot2() < 0.01 * up.hypot2();
            if is_alike
                && (-0.9..LEAST_SPACE).contains(&gap)
                && rise.abs() < 0.3
                && last.clip.as_ref().map(Rc::as_ptr) == model.clip.as_ref().map(Rc::as_ptr)
            {
                match last.text.chars().next_back().and_then(combining).filter(|_| gap < -0.2) {
                    // TeX sets an accent, and then steps back to set its letter.
                    Some(mark) => {
                        last.text.pop();
                        last.text.extend(text.replace('ı', "i").chars().chain([mark]));
                    }
                    None => last.text += &text,
                }
                last.end = if last.offset_of(end).0 > 0.0 { end } else { last.end };
                return;
            }
        }
        self.words.push(Word { text, start, end, along, up, follows_space, reasons, ..model.clone() });
    }

    /// Makes one word of those from this one on.
    fn fuse(&mut self, first: usize, text: String) {
        let end = self.words.last().map(|last| last.end);
        self.words.truncate(first + 1);
        if let Some((word, end)) = self.words.get_mut(first).zip(end) {
            (word.text, word.end, word.is_logical) = (text, end, true);
        }
        self.sealed = self.words.len();
    }

    fn paint(&mut self, region: Region, source: Source, (opacity, is_plain): (f32, bool)) {
        self.layers.push(Layer { region, source, opacity, is_plain, clip: self.clip.clone() });
    }
}

impl<'a> Device<'a> for Page {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        self.budget.spend(1);
        let compositing = self.compositing(props.soft_mask.as_ref(), props.blend_mode);
        if let Paint::Pattern(pattern) = &props.paint
            && let Pattern::Tiling(tile) = &**pattern
        {
            self.read_nested(pattern.cache_key(), false, false, |inner| _ = tile.interpret(inner, tile.matrix, false));
        }
        let source = || match &props.paint {
            Paint::Color(color) => Source::Plain(color.to_rgba().to_rgba8()),
            Paint::Pattern(pattern) if let Pattern::Shading(shading) = &**pattern => {
                Source::Shading(Box::new(shading.encode()))
            }
            Paint::Pattern(_) => Source::Unknown,
        };
        if let DrawMode::Fill(rule) | DrawMode::FillAndStroke(rule, _) = mode {
            self.paint(Region::new(props.transform * path, *rule), source(), compositing);
        }
        // Only a line as thick as a letter can lie behind one.
        if let DrawMode::Stroke(pen) | DrawMode::FillAndStroke(_, pen) = mode
            && f64::from(pen.line_width) * props.transform.determinant().abs().sqrt() > 4.0
            && path.elements().len() < 64
        {
            let style = kurbo::Stroke::new(pen.line_width.into()).with_caps(pen.line_cap).with_join(kurbo::Join::Bevel);
            let outline = kurbo::stroke(path, &style, &kurbo::StrokeOpts::default(), f64::from(pen.line_width) / 10.0);
            self.paint(Region::new(props.transform * outline, FillRule::NonZero), source(), compositing);
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        self.budget.spend(run.glyphs().len());
        let is_blank = draw_nothing(run.glyphs());
        let is_unpainted = matches!(mode, DrawMode::Invisible);
        let model = Word {
            text: String::new(),
            start: Point::ZERO,
            end: Point::ZERO,
            along: Vec2::ZERO,
            up: Vec2::ZERO,
            follows_space: false,
            is_logical: false,
            ink: self.ink(&props),
            clip: self.clip.clone(),
            mask: self.mask(props.soft_mask.as_ref()),
            is_placed: true,
            depth: self.layers.len(),
            reasons: Reason::Invisible.when(is_unpainted)
                | Reason::BlankGlyphs.when(is_blank && !is_unpainted)
                | Reason::Tiny.when(is_piled_up(run.glyphs())),
        };
        // Undertext's own right-to-left lines start with a mark, and are stored in an order of their own.
        let is_marked = matches!(
            run.glyphs().first().and_then(|glyph| glyph.as_unicode()),
            Some(BfString::Char('\u{200E}' | '\u{200F}'))
        );
        let first = self.words.len();
        self.sealed = if is_marked { first } else { self.sealed };
        run.glyphs().iter().for_each(|glyph| self.add_glyph(glyph, props.transform, &model));
        if is_marked
            && let Some(text) = restore(&run.glyphs().iter().filter_map(|glyph| spelling(glyph)).collect::<String>())
        {
            self.fuse(first, text);
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.budget.spend(1);
        let compositing = self.compositing(props.soft_mask.as_ref(), props.blend_mode);
        let source = Source::picture(&image, props.transform, self.wanted.binary_search(&self.layers.len()).is_ok());
        let pixels = kurbo::Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.paint(
            Region::new(props.transform * kurbo::Shape::to_path(&pixels, 0.1), FillRule::NonZero),
            source,
            compositing,
        );
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&object::Dict<'_>>) {
        let replacement = actual_text(properties);
        self.sealed = if replacement.is_some() { self.words.len() } else { self.sealed };
        self.marks.push((replacement, self.words.len()));
    }

    fn end_marked_content(&mut self) {
        /// Programs spell out a ligature or a cluster in this way.
        const LONGEST_CLUSTER: usize = 8;
        let Some((Some(stored), first)) = self.marks.pop() else { return };
        let (text, first) = (restore(&stored).unwrap_or(stored), first.min(self.words.len()));
        let drawn: String = self.words[first..].iter().map(|word| word.text.as_str()).collect();
        let is_cluster = !drawn.trim().is_empty() && drawn.chars().count().max(text.chars().count()) <= LONGEST_CLUSTER;
        if is_cluster && !text.is_empty() {
            let text = if text.starts_with(is_right_to_left_letter) { text.chars().rev().collect() } else { text };
            self.fuse(first, text);
            self.words[first].is_logical = false;
        } else if (words::letters(&text) != words::letters(&drawn) || !invisible::coded_runs(&text).is_empty())
            && let Some(model) = self.words.get(first).or(self.words.last()).cloned()
        {
            let end = self.words.last().map_or(model.end, |last| last.end);
            self.words.extract_if(first.., |word| word.text.trim().is_empty()).for_each(drop);
            self.words.push(Word {
                text,
                end,
                follows_space: true,
                is_logical: true,
                is_placed: false,
                reasons: Reason::Replacement.into(),
                ..model
            });
        }
        self.sealed = self.words.len();
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.budget.spend(1);
        self.clip = Some(Rc::new(Clip::new(Region::new(clip.path.clone(), clip.fill), self.clip.take())));
    }

    fn pop_clip(&mut self) {
        self.clip = self.clip.take().and_then(|clip| clip.outer.clone());
    }

    fn push_transparency_group(&mut self, opacity: f32, mask: Option<SoftMask<'a>>, blend: BlendMode) {
        let mask = self.mask(mask.as_ref());
        self.groups.push((opacity, mask, blend));
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }
}
