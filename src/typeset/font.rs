//! The bundled fonts and their metrics. No system font is ever read.

use std::sync::OnceLock;

use ab_glyph::{Font as _, FontRef, GlyphId};

use crate::error::{Result, bail, describe};

pub(crate) struct Font {
    /// The PostScript name, which is also the file's.
    pub name: &'static str,
    pub data: &'static [u8],
    metrics: OnceLock<Metrics>,
    outlines: OnceLock<fontdue::Font>,
}

struct Metrics {
    face: FontRef<'static>,
    units_per_em: f32,
    /// Layout asks for these far more often than for any others.
    ascii_advances: [f32; 128],
}

/// A regular and a bold font, with the names that other programs know them by.
pub(crate) struct Typeface {
    pub regular: Font,
    pub bold: Font,
    /// A font that office suites have, or map to one with the same metrics.
    pub office_name: &'static str,
    pub css_stack: &'static str,
}

macro_rules! font {
    ($name:expr) => {
        Font {
            name: $name,
            data: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/", $name, ".ttf")),
            metrics: OnceLock::new(),
            outlines: OnceLock::new(),
        }
    };
}

macro_rules! typeface {
    ($family:literal, $office_name:literal, $css_stack:literal) => {
        Typeface {
            regular: font!(concat!($family, "-Regular")),
            bold: font!(concat!($family, "-Bold")),
            office_name: $office_name,
            css_stack: $css_stack,
        }
    };
}

pub(super) static TYPEFACES: [Typeface; 4] = [
    typeface!("LiberationSans", "Arial", "Arial,'Liberation Sans',sans-serif"),
    typeface!("LiberationSerif", "Times New Roman", "'Times New Roman','Liberation Serif',serif"),
    typeface!("OpenSans", "Calibri", "'Open Sans','Segoe UI',sans-serif"),
    typeface!("Caladea", "Cambria", "Cambria,Caladea,Georgia,serif"),
];

/// Every drawn plant uses this font, so that an audit can draw it again.
pub(crate) static PLANT_FONT: &Font = &TYPEFACES[0].regular;

impl Font {
    fn metrics(&self) -> &Metrics {
        self.metrics.get_or_init(|| {
            let face = FontRef::try_from_slice(self.data).expect("a bundled font is valid");
            let units_per_em = face.units_per_em().expect("a bundled font has an em size");
            let advance = |code: usize| face.h_advance_unscaled(face.glyph_id(char::from(code as u8))) / units_per_em;
            Metrics { ascii_advances: std::array::from_fn(advance), units_per_em, face }
        })
    }

    pub(super) fn outlines(&self) -> &fontdue::Font {
        self.outlines.get_or_init(|| {
            let settings = fontdue::FontSettings { scale: 80.0, load_substitutions: false, ..Default::default() };
            fontdue::Font::from_bytes(self.data, settings).expect("a bundled font is valid")
        })
    }

    pub fn glyph(&self, c: char) -> Option<u16> {
        Some(self.metrics().face.glyph_id(c).0).filter(|&glyph| glyph != 0)
    }

    /// In ems. A character without a glyph counts as a full em, the widest it is likely to be.
    pub fn advance(&self, c: char) -> f32 {
        let Metrics { face, units_per_em, ascii_advances } = self.metrics();
        match ascii_advances.get(c as usize) {
            Some(&advance) => advance,
            None => self.glyph(c).map_or(1.0, |glyph| face.h_advance_unscaled(GlyphId(glyph)) / units_per_em),
        }
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|c| self.advance(c)).sum::<f32>() * size
    }

    /// Refuses text that would come out as boxes, misplaced marks or in the wrong order.
    pub fn check_drawable(&self, text: &str) -> Result<()> {
        let right_to_left = |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}');
        match text.chars().find(|&c| self.glyph(c).is_none() || self.advance(c) == 0.0 || right_to_left(c)) {
            Some(c) => bail!(
                "the font {} cannot draw {}", self.name, describe(c);
                "drawn text may be Latin, Greek or Cyrillic with precomposed accents; \
                 HTML, DOCX, `pdf.invisible` and the metadata techniques take any script"
            ),
            None => Ok(()),
        }
    }
}
