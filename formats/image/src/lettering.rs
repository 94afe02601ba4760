//! How large and how strong a drawn plant's letters are, and the ink that draws them.

use std::ops::Range;

use undertext_kit::Params;
use undertext_typeset::Color;

use super::techniques::{BLUE_CONTRAST, CONTRAST, Method, SIZE, TINY_SIZE};

/// Text this far from its background is plain to see, so a stronger contrast may fall short where the levels end.
const PLAIN_CONTRAST: u8 = 100;

/// In pixels. Text that a person is meant to read is never shrunk below this.
const LEGIBLE_SIZE: f32 = 12.0;
/// Ink lightens a background below this level, and darkens any other.
pub(super) const MIDDLE: u8 = 128;

/// How a drawn method sets its text.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub size: f32,
    /// It is less than `size` where no parameter states the size, so that the text can shrink to fit.
    pub least_size: f32,
    pub contrast: u8,
    pub is_blue_only: bool,
}

impl Lettering {
    pub const QR_CODE: Self = Self { size: 0.0, least_size: 0.0, contrast: 215, is_blue_only: false };

    /// The sizes that it may have, from the largest down.
    pub fn sizes(self) -> impl Iterator<Item = f32> {
        (self.least_size as u32..=self.size as u32).rev().map(|size| size as f32)
    }

    pub fn smallest(self) -> Self {
        Self { size: self.least_size, ..self }
    }

    /// The standard deviation, in levels, of the roughest background on which OCR still reads it once revealed.
    pub fn most_grain(self) -> f32 {
        const CONTRAST_TO_GRAIN: f32 = 8.0;
        /// Anything rougher is a part of the picture that text should not lie across.
        const TEXTURE: f32 = 5.0;
        let boldness = (self.size / 18.0).min(2.0);
        (f32::from(self.contrast.min(PLAIN_CONTRAST)) * boldness / CONTRAST_TO_GRAIN).min(TEXTURE)
    }

    /// The level that it moves.
    pub fn level(self, pixel: &[u8]) -> u8 {
        match *pixel {
            [_, _, blue] if self.is_blue_only => blue,
            [red, green, blue] => Color([red, green, blue]).luma(),
            ref grey => grey[0],
        }
    }
}

/// How much larger than on a page 1,000 pixels wide ordinary things are drawn.
pub(super) fn page_scale(page_width: u32) -> f32 {
    (page_width as f32 / 1000.0).clamp(0.75, 4.0)
}

/// `None` for the methods that draw nothing.
pub(super) fn lettering(method: Method, params: &Params, page_width: u32) -> Option<Lettering> {
    const INK: f32 = 215.0;
    let scale = page_scale(page_width);
    let (size, contrast) = match method {
        Method::PlainText | Method::UnderAlpha => ((16.0 * scale).round(), INK),
        Method::LowContrast => (params.number(&SIZE), params.number(&CONTRAST)),
        Method::BlueOnly => (params.number(&SIZE), params.number(&BLUE_CONTRAST)),
        Method::YellowWatermark => ((44.0 * scale).round(), 110.0),
        Method::Tiny => (params.number(&TINY_SIZE), INK),
        Method::Watermark => ((44.0 * scale).round(), 28.0),
        Method::Metadata | Method::Xmp | Method::Trailer | Method::QrCode | Method::LowBits | Method::Dither => {
            return None;
        }
    };
    let can_shrink = matches!(method, Method::PlainText | Method::Watermark | Method::YellowWatermark);
    Some(Lettering {
        size,
        least_size: if can_shrink { (size * 2.0 / 3.0).round().max(LEGIBLE_SIZE) } else { size },
        contrast: contrast as u8,
        is_blue_only: matches!(method, Method::BlueOnly | Method::YellowWatermark),
    })
}

/// A step from the background towards black or, on a dark one, towards white.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub lettering: Lettering,
    pub lightens: bool,
}

impl Ink {
    pub fn on(pixel: &[u8], lettering: Lettering) -> Self {
        Self { lettering, lightens: lettering.level(pixel) < MIDDLE }
    }

    /// Whether a background's level is not among those `avoided`, and its ink shows on it.
    pub fn suits(pixel: &[u8], lettering: Lettering, avoided: &Range<u8>) -> bool {
        !avoided.contains(&lettering.level(pixel)) && Self::on(pixel, lettering).shows_on(pixel)
    }

    pub fn apply(self, pixel: &mut [u8], coverage: u8) {
        let step = ((u32::from(coverage) * u32::from(self.lettering.contrast) + 127) / 255) as u8;
        for sample in pixel.iter_mut().skip(if self.lettering.is_blue_only { 2 } else { 0 }) {
            *sample = if self.lightens { sample.saturating_add(step) } else { sample.saturating_sub(step) };
        }
    }

    /// How much darker it makes the pixel.
    pub fn effect(self, pixel: &[u8], coverage: u8) -> f64 {
        let before: [u8; 3] = std::array::from_fn(|channel| pixel[channel % pixel.len()]);
        let mut after = before;
        self.apply(&mut after, coverage);
        f64::from(self.lettering.level(&before)) - f64::from(self.lettering.level(&after))
    }

    /// A saturated colour leaves some channels no room to move.
    pub fn shows_on(self, pixel: &[u8]) -> bool {
        self.effect(pixel, u8::MAX).abs() >= 0.65 * f64::from(self.lettering.contrast.min(PLAIN_CONTRAST))
    }
}
