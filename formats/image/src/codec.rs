//! Between PNG or JPEG files and their pixels.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageReader};
use undertext_base::error::{Context, Result, bail};
use undertext_kit::limits::MAX_PIXELS;
use undertext_kit::{Param, Params, Range, Value};
use undertext_typeset::png;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::canvas::Canvas;

pub(super) const ENCODING: Param = Param {
    name: "encoding",
    summary: "File type",
    range: Range::OneOf(&[Value::Word("png"), Value::Word("jpeg")]),
    default: Value::Word("png"),
};
pub(super) const QUALITY: Param =
    Param { name: "quality", summary: "JPEG quality", range: Range::Whole(60, 100), default: Value::Number(90.0) };

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Png,
    Jpeg { quality: u8 },
}

impl Encoding {
    pub fn of(params: &Params) -> Self {
        if params.get(&ENCODING) == Value::Word("jpeg") { Self::jpeg(params) } else { Self::Png }
    }

    pub fn jpeg(params: &Params) -> Self {
        Self::Jpeg { quality: params.number(&QUALITY) as u8 }
    }

    pub fn quality(self) -> Option<u8> {
        if let Self::Jpeg { quality } = self { Some(quality) } else { None }
    }

    pub fn encode(self, canvas: &Canvas) -> Result<Vec<u8>> {
        match self {
            Self::Png => {
                let channels = canvas.channels + usize::from(canvas.alpha.is_some());
                png::encode(&canvas.interleaved(), canvas.dimensions(), channels, canvas.fine.is_some())
            }
            Self::Jpeg { quality } => {
                let color = if canvas.channels == 3 { ExtendedColorType::Rgb8 } else { ExtendedColorType::L8 };
                let mut bytes = Vec::new();
                let mut encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
                encoder.encode(&canvas.samples, canvas.width, canvas.height, color).context("cannot write JPEG")?;
                Ok(bytes)
            }
        }
    }
}

/// The samples after a JPEG's compression.
pub(super) fn through_jpeg(canvas: &Canvas, quality: u8) -> Result<Vec<u8>> {
    let color = if canvas.channels == 3 { ColorSpace::RGB } else { ColorSpace::Luma };
    // The vectorised code may round differently on other CPUs.
    let options = DecoderOptions::default().set_use_unsafe(false).jpeg_set_out_colorspace(color);
    let options = options.set_max_width(canvas.width as usize).set_max_height(canvas.height as usize);
    let bytes = Encoding::Jpeg { quality }.encode(canvas)?;
    JpegDecoder::new_with_options(Cursor::new(bytes), options).decode().context("cannot decode JPEG")
}

/// The file's ICC profile.
pub(super) fn profile(bytes: &[u8]) -> Option<Vec<u8>> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_decoder().ok()?.icc_profile().ok()?
}

/// The picture as it is shown: turned as its EXIF orientation says.
pub(super) fn decode(bytes: &[u8]) -> Result<Canvas> {
    const DAMAGED: &str = "it is damaged, or not a PNG or JPEG";
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().context(DAMAGED)?;
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(8 * MAX_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().context(DAMAGED)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        bail!("it has {width} by {height} pixels, and the limit is {} megapixels", MAX_PIXELS / 1_000_000);
    }
    let orientation = decoder.orientation().context(DAMAGED)?;
    let mut picture = DynamicImage::from_decoder(decoder).context(DAMAGED)?;
    picture.apply_orientation(orientation);
    Ok(Canvas::from(&picture))
}
