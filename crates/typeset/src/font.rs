//! The bundled fonts, a recipe's own, and their metrics. No system font is ever read.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use ab_glyph::{Font as _, FontRef, GlyphId, Outline, OutlinedGlyph, PxScaleFactor};
use undertext_base::error::{Result, bail};
use undertext_base::hash::sha256;
use undertext_fonts::{self as fonts, FontFile};

pub struct Font {
    /// A bundled font's PostScript name, which is also its file's; otherwise the file's hash.
    pub name: &'static str,
    pub data: &'static [u8],
    metrics: OnceLock<Metrics>,
    /// fontdue is the faster rasteriser but parses every glyph first, which suits only the fonts that pages are set in.
    parsed: Option<OnceLock<fontdue::Font>>,
}

struct Metrics {
    face: FontRef<'static>,
    units_per_em: f32,
    /// Layout asks for these far more often than for any others.
    ascii_advances: [f32; 128],
    ascii_glyphs: [u16; 128],
}

/// A glyph's coverage, row by row, and its top left corner measured right and down from its origin.
#[derive(Default)]
pub(super) struct Bitmap {
    pub coverage: Vec<u8>,
    pub width: usize,
    pub left: i32,
    pub top: i32,
}

/// A regular and a bold font, with the names that other programs know them by.
pub struct Typeface {
    pub regular: Font,
    pub bold: Font,
    /// A font that office suites have, or map to one with the same metrics.
    pub office_name: &'static str,
    pub css_stack: &'static str,
}

impl Typeface {
    const fn new(regular: &FontFile, bold: &FontFile, office_name: &'static str, css_stack: &'static str) -> Self {
        Self {
            regular: Font::bundled(regular, Some(OnceLock::new())),
            bold: Font::bundled(bold, Some(OnceLock::new())),
            office_name,
            css_stack,
        }
    }
}

pub(super) static TYPEFACES: [Typeface; 4] = [
    Typeface::new(
        &fonts::LIBERATION_SANS_REGULAR,
        &fonts::LIBERATION_SANS_BOLD,
        "Arial",
        "Arial,'Liberation Sans',sans-serif",
    ),
    Typeface::new(
        &fonts::LIBERATION_SERIF_REGULAR,
        &fonts::LIBERATION_SERIF_BOLD,
        "Times New Roman",
        "'Times New Roman','Liberation Serif',serif",
    ),
    Typeface::new(&fonts::OPEN_SANS_REGULAR, &fonts::OPEN_SANS_BOLD, "Calibri", "'Open Sans','Segoe UI',sans-serif"),
    Typeface::new(&fonts::CALADEA_REGULAR, &fonts::CALADEA_BOLD, "Cambria", "Cambria,Caladea,Georgia,serif"),
];

/// Plants are drawn in this font wherever it has the characters: Latin, Greek, Cyrillic and Hebrew.
pub static PLANT_FONT: &Font = &TYPEFACES[0].regular;
pub(super) static OTHER_SCRIPTS: [Font; 2] =
    [Font::bundled(&fonts::NOTO_SANS_ARABIC_REGULAR, None), Font::bundled(&fonts::NOTO_SANS_DEVANAGARI_REGULAR, None)];

impl Font {
    const fn bundled(file: &FontFile, parsed: Option<OnceLock<fontdue::Font>>) -> Self {
        Self { name: file.name, data: file.data, metrics: OnceLock::new(), parsed }
    }

    /// A user's font. Each distinct one stays in memory, as the bundled ones do.
    pub fn own(bytes: Vec<u8>) -> Result<&'static Self> {
        static LOADED: Mutex<BTreeMap<String, &Font>> = Mutex::new(BTreeMap::new());
        if !FontRef::try_from_slice(&bytes).is_ok_and(|face| face.units_per_em().is_some()) {
            bail!("it is not a TrueType or OpenType font");
        }
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(loaded.entry(sha256(&bytes)).or_insert_with_key(|hash| {
            let (name, data) = (hash.clone().leak(), bytes.leak());
            Box::leak(Box::new(Self { name, data, metrics: OnceLock::new(), parsed: None }))
        }))
    }

    fn metrics(&self) -> &Metrics {
        self.metrics.get_or_init(|| {
            let face = FontRef::try_from_slice(self.data).expect("fonts are checked when they are loaded");
            let units_per_em = face.units_per_em().expect("fonts are checked when they are loaded");
            let ascii_glyphs = std::array::from_fn(|code| face.glyph_id(char::from(code as u8)).0);
            let ascii_advances = ascii_glyphs.map(|glyph| face.h_advance_unscaled(GlyphId(glyph)) / units_per_em);
            Metrics { face, units_per_em, ascii_advances, ascii_glyphs }
        })
    }

    pub fn units_per_em(&self) -> f32 {
        self.metrics().units_per_em
    }

    /// Its ascent and its descent, which is negative, in ems.
    pub fn reach(&self) -> [f32; 2] {
        let Metrics { face, units_per_em, .. } = self.metrics();
        [face.ascent_unscaled(), face.descent_unscaled()].map(|units| units / units_per_em)
    }

    pub fn glyph(&self, c: char) -> Option<u16> {
        let Metrics { face, ascii_glyphs, .. } = self.metrics();
        Some(ascii_glyphs.get(c as usize).copied().unwrap_or_else(|| face.glyph_id(c).0)).filter(|&glyph| glyph != 0)
    }

    /// In the font's own units, with y rising. A space has none, nor has a bitmap emoji.
    pub fn outline(&self, glyph: u16) -> Option<Outline> {
        self.metrics().face.outline(GlyphId(glyph))
    }

    pub(super) fn bitmap(&self, glyph: u16, pixels_per_em: f32) -> Bitmap {
        if let Some(parsed) = &self.parsed {
            let settings = fontdue::FontSettings { scale: 80.0, load_substitutions: true, ..Default::default() };
            let parsed =
                parsed.get_or_init(|| fontdue::Font::from_bytes(self.data, settings).expect("a bundled font is valid"));
            let (metrics, coverage) = parsed.rasterize_indexed(glyph, pixels_per_em);
            if !coverage.is_empty() {
                return Bitmap {
                    coverage,
                    width: metrics.width,
                    left: metrics.xmin,
                    top: -metrics.ymin - metrics.height as i32,
                };
            }
        }
        let Some(outline) = self.outline(glyph) else { return Bitmap::default() };
        let scale = pixels_per_em / self.units_per_em();
        let drawn = OutlinedGlyph::new(
            GlyphId(glyph).with_scale(1.0),
            outline,
            PxScaleFactor { horizontal: scale, vertical: scale },
        );
        let bounds = drawn.px_bounds();
        let (width, mut coverage) =
            (bounds.width() as usize, vec![0; bounds.width() as usize * bounds.height() as usize]);
        drawn.draw(|x, y, ink| coverage[y as usize * width + x as usize] = (ink * 255.0).round() as u8);
        Bitmap { coverage, width, left: bounds.min.x as i32, top: bounds.min.y as i32 }
    }

    /// In ems. A character without a glyph counts as a full em, the widest it is likely to be.
    pub fn advance(&self, c: char) -> f32 {
        let Metrics { face, units_per_em, ascii_advances, .. } = self.metrics();
        match ascii_advances.get(c as usize) {
            Some(&advance) => advance,
            None => self.glyph(c).map_or(1.0, |glyph| face.h_advance_unscaled(GlyphId(glyph)) / units_per_em),
        }
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|c| self.advance(c)).sum::<f32>() * size
    }
}
