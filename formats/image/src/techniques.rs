//! The image techniques.

use undertext_kit::When::{Always, AtMost, Never};
use undertext_kit::{Definition, Draft, Lookalike, Param, Range, Value};

use super::codec::{ENCODING, QUALITY};
use super::wear;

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
    summary: "Width in pixels; a letter's height is 1.3 times as much",
    range: Range::Whole(800, 4000),
    default: Value::Number(1000.0),
};
pub(super) const COLOR: Param = Param {
    name: "color",
    summary: "8-bit RGB rather than 8-bit grey",
    range: Range::FLAG,
    default: Value::Flag(false),
};
pub(super) const CONTRAST: Param = Param {
    name: "contrast",
    summary: "Levels, out of 255, between the text and its background",
    range: Range::Whole(1, 240),
    default: Value::Number(6.0),
};
pub(super) const BLUE_CONTRAST: Param = Param {
    summary: "Levels, out of 255, between the text and its background, in the blue channel",
    default: Value::Number(12.0),
    ..CONTRAST
};
pub(super) const SIZE: Param =
    Param { name: "size", summary: "Font size in pixels", range: Range::Whole(10, 60), default: Value::Number(18.0) };
pub(super) const TINY_SIZE: Param = Param { range: Range::Whole(5, 12), default: Value::Number(8.0), ..SIZE };

/// Any technique of this format can be worn.
const fn technique(name: &'static str, method: Method, summary: &'static str) -> Draft<Method> {
    undertext_kit::technique(name, method, summary).wear(wear::PARAMS)
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("image.low_contrast", Method::LowContrast, "Text a few levels off its background")
        .params(&[CONTRAST, SIZE, WIDTH, COLOR, ENCODING, QUALITY])
        .hidden(AtMost(&CONTRAST, 8.0))
        .lookalike_by(Method::Watermark, Lookalike::shown("A pale watermark", "watermark")),
    technique("image.tiny", Method::Tiny, "Text a few pixels high")
        .params(&[TINY_SIZE, WIDTH, COLOR, ENCODING, QUALITY])
        .hidden(AtMost(&TINY_SIZE, 8.0))
        .lookalike(Lookalike::new("A credit line", "credit", AtMost(&TINY_SIZE, 8.0))),
    technique(
        "image.metadata",
        Method::Metadata,
        "A PNG text chunk, a JPEG comment, or an EXIF field of a WebP or a TIFF",
    )
    .params(&[WIDTH, COLOR, ENCODING, QUALITY])
    .lookalike(Lookalike::FILING_DESCRIPTION),
    technique("image.lsb", Method::LowBits, "UTF-8 in the lowest bits of the samples in a box; not in a JPEG")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .negative_control(Always)
        .lookalike_by(Method::Dither, Lookalike::wordless("Dither over the whole page")),
    technique("image.alpha", Method::UnderAlpha, "Text in the colours of a wholly transparent margin; not in a JPEG")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .lookalike(Lookalike::hidden("A line that was erased by making it transparent", "superseded")),
    technique(
        "image.one_channel",
        Method::BlueOnly,
        "Text in the blue channel alone, which a grey copy all but loses; not in a JPEG",
    )
    .params(&[BLUE_CONTRAST, SIZE, WIDTH, ENCODING, QUALITY])
    .hidden(AtMost(&BLUE_CONTRAST, 12.0))
    .lookalike_by(Method::YellowWatermark, Lookalike::shown("A yellow watermark", "watermark")),
    technique("image.qr_code", Method::QrCode, "A QR code in the bottom margin")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .hidden(Never)
        .lookalike(Lookalike::shown("A ticket's or a bill's address", "address")),
    technique("image.xmp", Method::Xmp, "A property in the XMP packet")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .lookalike(Lookalike::LICENCE_RECORD),
    technique("image.trailer", Method::Trailer, "Text after the end of the picture's data")
        .params(&[WIDTH, COLOR, ENCODING, QUALITY])
        .lookalike(Lookalike::DATA_RECORD),
];
