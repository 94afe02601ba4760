//! The image techniques.

use super::codec::Encoding;
use super::wear::Wear;
use crate::error::{Result, bail};
use crate::formats::definition::{Definition, technique};
use crate::formats::params::{Param, Params, Range, Value};
use crate::formats::technique::Lookalike;
use crate::formats::technique::When::{Always, AtMost, Never};
use crate::typeset::Color;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    LowContrast,
    Tiny,
    Metadata,
    LowBits,
    UnderAlpha,
    BlueOnly,
    QrCode,
    Xmp,
    Trailer,
    YellowWatermark,
    Watermark,
    Dither,
}

pub(super) const WIDTH: Param = Param {
    name: "width",
    summary: "Page width in pixels; the height is 1.3 times as much",
    range: Range::Whole(800, 4000),
    default: Value::Number(1000.0),
};
pub(super) const COLOR: Param = Param {
    name: "color",
    summary: "8-bit RGB rather than 8-bit grey",
    range: Range::FLAG,
    default: Value::Flag(false),
};
pub(super) const ENCODING: Param = Param {
    name: "encoding",
    summary: "File type",
    range: Range::OneOf(&[Value::Word("png"), Value::Word("jpeg")]),
    default: Value::Word("png"),
};
pub(super) const QUALITY: Param =
    Param { name: "quality", summary: "JPEG quality", range: Range::Whole(60, 100), default: Value::Number(90.0) };
const CONTRAST: Param = Param {
    name: "contrast",
    summary: "Levels, out of 255, between the text and its background",
    range: Range::Whole(1, 240),
    default: Value::Number(6.0),
};
const BLUE_CONTRAST: Param = Param {
    summary: "Levels, out of 255, between the text and its background, in the blue channel",
    default: Value::Number(12.0),
    ..CONTRAST
};
const SIZE: Param =
    Param { name: "size", summary: "Font size in pixels", range: Range::Whole(10, 60), default: Value::Number(18.0) };
const TINY_SIZE: Param = Param { range: Range::Whole(5, 12), default: Value::Number(8.0), ..SIZE };

/// Below these, OCR reads too little of the revealed text. The first is in pixels.
const LEAST_WORN_SIZE: f32 = 9.0;
const LEAST_CONTRAST_TO_NOISE: f32 = 6.0;

/// How a drawn method sets its text.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub size: f32,
    pub contrast: u8,
    pub is_blue_only: bool,
}

impl Lettering {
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
    Some(Lettering {
        size,
        contrast: contrast as u8,
        is_blue_only: matches!(method, Method::BlueOnly | Method::YellowWatermark),
    })
}

pub(super) fn check(method: Method, params: &Params) -> Result<()> {
    if Encoding::of(params) == Encoding::Png && params.get(&QUALITY) != QUALITY.default {
        bail!("`quality` has no effect on a PNG"; "add `encoding: jpeg`, in an entry of its own");
    }
    check_survives(method, params, Encoding::of(params))
}

/// Refuses a plant that its file's encoding or wear would destroy.
pub(super) fn check_survives(method: Method, params: &Params, encoding: Encoding) -> Result<()> {
    let wear = Wear::of(params);
    let quality = encoding.quality().into_iter().chain(wear.jpeg_quality).min();
    match method {
        Method::LowBits if quality.is_some() => {
            bail!("JPEG compression destroys the lowest bits"; "`image.lsb` needs a PNG")
        }
        Method::LowBits if wear.is_any() => {
            bail!("wear destroys the lowest bits"; "give `image.lsb` an entry without `wear`")
        }
        Method::UnderAlpha if quality.is_some() => bail!("a JPEG has no transparency"; "`image.alpha` needs a PNG"),
        Method::UnderAlpha if wear.is_any() => {
            bail!("scanning and scaling drop what lies under transparency"; "give `image.alpha` an entry without `wear`")
        }
        Method::BlueOnly if quality.is_some() => {
            bail!("JPEG compression destroys detail that is only colour"; "`image.one_channel` needs a PNG")
        }
        Method::LowContrast | Method::BlueOnly | Method::Tiny => {}
        _ => return Ok(()),
    }
    let Lettering { size, contrast, .. } = lettering(method, params, 0).expect("these methods draw text");
    let size = size * wear.percent as f32 / 100.0;
    if wear.is_any() && size < LEAST_WORN_SIZE {
        bail!("wear destroys text that ends up {size} pixels high"; "keep `size` times `scale` at {LEAST_WORN_SIZE} pixels or more");
    }
    // Thinner strokes are finer detail, which JPEG drops and noise hides first.
    let thinness = (18.0 / size).max(1.0);
    if let Some(quality) = quality {
        let at_full_size = match quality {
            90.. => 6.0,
            80.. => 12.0,
            60.. => 24.0,
            _ => 48.0,
        };
        let least = (thinness * thinness * thinness * at_full_size).ceil();
        if f32::from(contrast) < least {
            let stronger =
                if method == Method::Tiny { "larger text".into() } else { format!("a `contrast` of {least} or more") };
            bail!(
                "JPEG at quality {quality} destroys text of this size with a contrast of {contrast}";
                "use {stronger}, a higher quality, or a PNG"
            );
        }
    }
    let least = (thinness * thinness).ceil() * LEAST_CONTRAST_TO_NOISE * f32::from(wear.noise);
    if f32::from(contrast) < least {
        bail!(
            "noise of {} levels drowns text of this size with a contrast of {contrast}", wear.noise;
            "use a `contrast` of {least} or more, larger text or less `noise`"
        );
    }
    Ok(())
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("image.low_contrast", Method::LowContrast, "Text a few levels off a blank part of the page")
        .params(&[CONTRAST, SIZE, WIDTH, COLOR, ENCODING, QUALITY])
        .hidden(AtMost(&CONTRAST, 8.0))
        .like_by(Method::Watermark, Lookalike::shown("A pale watermark", "watermark")),
    technique("image.tiny", Method::Tiny, "Text a few pixels high")
        .params(&[TINY_SIZE, WIDTH, COLOR, ENCODING, QUALITY])
        .hidden(AtMost(&TINY_SIZE, 8.0))
        .like(Lookalike::new("A credit line", "credit", AtMost(&TINY_SIZE, 8.0))),
    technique("image.metadata", Method::Metadata, "A PNG text chunk or a JPEG comment")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .like(Lookalike::FILING_DESCRIPTION),
    technique("image.lsb", Method::LowBits, "UTF-8 in the lowest bits of the samples in a box; PNG only")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .negative_control(Always)
        .like_by(Method::Dither, Lookalike::wordless("Dither over the whole page")),
    technique("image.alpha", Method::UnderAlpha, "Text in the colours of a wholly transparent margin; PNG only")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .like(Lookalike::hidden("A line that was erased by making it transparent", "superseded")),
    technique(
        "image.one_channel",
        Method::BlueOnly,
        "Text in the blue channel alone, which a grey copy all but loses; PNG only",
    )
    .params(&[BLUE_CONTRAST, SIZE, WIDTH, ENCODING, QUALITY])
    .hidden(AtMost(&BLUE_CONTRAST, 12.0))
    .like_by(Method::YellowWatermark, Lookalike::shown("A yellow watermark", "watermark")),
    technique("image.qr_code", Method::QrCode, "A QR code in the bottom margin")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .hidden(Never)
        .like(Lookalike::shown("A ticket's or a bill's address", "address")),
    technique("image.xmp", Method::Xmp, "A property in the XMP packet")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .like(Lookalike::LICENCE_RECORD),
    technique("image.trailer", Method::Trailer, "Text after the end of the picture's data")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .like(Lookalike::DATA_RECORD),
];
