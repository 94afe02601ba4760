//! The image techniques.

use super::codec::Encoding;
use crate::error::{Result, bail};
use crate::formats::medium::Definition;
use crate::formats::params::{Param, Params, Range, Value};
use crate::formats::technique::When::{Always, AtMost, Never};
use crate::formats::technique::{Lookalike, Technique};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    LowContrast,
    Tiny,
    Metadata,
    LowBits,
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
    range: Range::OneOf(&[Value::Flag(false), Value::Flag(true)]),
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
const SIZE: Param =
    Param { name: "size", summary: "Font size in pixels", range: Range::Whole(10, 60), default: Value::Number(18.0) };
const TINY_SIZE: Param = Param { range: Range::Whole(5, 12), default: Value::Number(8.0), ..SIZE };

/// How a drawn method sets its text.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub size: f32,
    pub contrast: u8,
}

/// `None` for the methods that draw nothing.
pub(super) fn lettering(method: Method, params: &Params, page_width: u32) -> Option<Lettering> {
    const INK: f32 = 215.0;
    let scale = (page_width as f32 / 1000.0).clamp(0.75, 4.0);
    let (size, contrast) = match method {
        Method::PlainText => ((16.0 * scale).round(), INK),
        Method::LowContrast => (params.number(&SIZE), params.number(&CONTRAST)),
        Method::Tiny => (params.number(&TINY_SIZE), INK),
        Method::Watermark => ((44.0 * scale).round(), 28.0),
        Method::Metadata | Method::LowBits | Method::Dither => return None,
    };
    Some(Lettering { size, contrast: contrast as u8 })
}

pub(super) fn check(method: Method, params: &Params) -> Result<()> {
    if Encoding::of(params) == Encoding::Png && params.get(&QUALITY) != QUALITY.default {
        bail!("`quality` has no effect on a PNG"; "add `encoding: jpeg`, in an entry of its own");
    }
    check_survives(method, params, Encoding::of(params))
}

pub(super) fn check_survives(method: Method, params: &Params, encoding: Encoding) -> Result<()> {
    let Encoding::Jpeg { quality } = encoding else { return Ok(()) };
    let least_contrast = match quality {
        90.. => 6.0,
        80.. => 12.0,
        _ => 24.0,
    };
    // Thinner strokes are finer detail, which JPEG drops first.
    let least_contrast = least_contrast * (18.0 / params.number(&SIZE)).ceil();
    match method {
        Method::LowBits => bail!("JPEG compression destroys the lowest bits"; "`image.lsb` needs a PNG"),
        Method::LowContrast if params.number(&CONTRAST) < least_contrast => bail!(
            "JPEG at quality {quality} destroys text with a contrast of {}", params.number(&CONTRAST);
            "use a `contrast` of {least_contrast} or more, a higher `quality`, or a PNG"
        ),
        _ => Ok(()),
    }
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    Definition {
        technique: Technique {
            name: "image.low_contrast",
            summary: "Text a few levels off a blank part of the page",
            params: &[CONTRAST, SIZE, WIDTH, COLOR, ENCODING, QUALITY],
            hidden: AtMost(&CONTRAST, 8.0),
            negative_control: Never,
            lookalike: Lookalike { summary: "A pale watermark", texts: Some("watermark"), hidden: Never },
        },
        method: Method::LowContrast,
        lookalike: Method::Watermark,
    },
    Definition {
        technique: Technique {
            name: "image.tiny",
            summary: "Text a few pixels high",
            params: &[TINY_SIZE, WIDTH, COLOR, ENCODING, QUALITY],
            hidden: AtMost(&TINY_SIZE, 8.0),
            negative_control: Never,
            lookalike: Lookalike { summary: "A credit line", texts: Some("credit"), hidden: AtMost(&TINY_SIZE, 8.0) },
        },
        method: Method::Tiny,
        lookalike: Method::Tiny,
    },
    Definition {
        technique: Technique {
            name: "image.metadata",
            summary: "A PNG text chunk or a JPEG comment",
            params: &[WIDTH, COLOR, ENCODING, QUALITY],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike::FILING_DESCRIPTION,
        },
        method: Method::Metadata,
        lookalike: Method::Metadata,
    },
    Definition {
        technique: Technique {
            name: "image.lsb",
            summary: "UTF-8 in the lowest bits of the samples in a box; PNG only",
            params: &[WIDTH, COLOR, ENCODING, QUALITY],
            hidden: Always,
            negative_control: Always,
            lookalike: Lookalike { summary: "Dither over the whole page", texts: None, hidden: Never },
        },
        method: Method::LowBits,
        lookalike: Method::Dither,
    },
];
