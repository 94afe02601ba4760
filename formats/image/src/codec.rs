//! Between picture files and their pixels.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageError, ImageReader};
use undertext_base::error::{Context, Result, bail};
use undertext_kit::limits::MAX_PIXELS;
use undertext_kit::{Param, Params, Range, Value};
use undertext_typeset::png;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::canvas::Canvas;
use super::segments::PNG_SIGNATURE;
use super::tagged::Container;

pub(super) const ENCODING: Param = Param {
    name: "encoding",
    summary: "File type; WebP and TIFF are lossless",
    range: Range::OneOf(&[Value::Word("png"), Value::Word("jpeg"), Value::Word("webp"), Value::Word("tiff")]),
    default: Value::Word("png"),
};
pub(super) const QUALITY: Param =
    Param { name: "quality", summary: "JPEG quality", range: Range::Whole(60, 100), default: Value::Number(90.0) };

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Png,
    Jpeg { quality: u8 },
    Tagged(Container),
}

impl Encoding {
    pub fn of(params: &Params) -> Self {
        match params.get(&ENCODING) {
            Value::Word("jpeg") => Self::jpeg(params),
            Value::Word("webp") => Self::Tagged(Container::WebP),
            Value::Word("tiff") => Self::Tagged(Container::Tiff),
            _ => Self::Png,
        }
    }

    /// That in which a user's file is saved again.
    pub fn of_file(file: &[u8], params: &Params) -> Self {
        let plain = if file.starts_with(PNG_SIGNATURE) { Self::Png } else { Self::jpeg(params) };
        Container::of(file).map_or(plain, Self::Tagged)
    }

    /// The most pixels that a side can have.
    pub fn longest_side(self) -> u32 {
        match self {
            Self::Jpeg { .. } => u16::MAX.into(),
            Self::Tagged(Container::WebP) => 16_383,
            _ => u32::MAX,
        }
    }

    pub fn jpeg(params: &Params) -> Self {
        Self::Jpeg { quality: params.number(&QUALITY) as u8 }
    }

    pub fn quality(self) -> Option<u8> {
        if let Self::Jpeg { quality } = self { Some(quality) } else { None }
    }

    /// A whole PNG or JPEG file, or the pixels of another.
    pub fn encode(self, canvas: &Canvas) -> Result<Vec<u8>> {
        match self {
            Self::Tagged(container) => container.compress(canvas),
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

/// Whether its encoding may have kept every sample.
pub(super) fn is_lossless(file: &[u8]) -> bool {
    file.starts_with(PNG_SIGNATURE) || Container::of(file).is_some()
}

/// The file's ICC profile.
pub(super) fn profile(bytes: &[u8]) -> Option<Vec<u8>> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_decoder().ok()?.icc_profile().ok()?
}

/// The picture as it is shown: turned as its EXIF orientation says.
pub(super) fn decode(bytes: &[u8]) -> Result<Canvas> {
    const DAMAGED: &str = "it is damaged, or not a PNG, JPEG, WebP or TIFF";
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().context(DAMAGED)?;
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(8 * MAX_PIXELS);
    reader.limits(limits);
    let is_tiff = Container::of(bytes) == Some(Container::Tiff);
    let mut decoder = match reader.into_decoder() {
        Err(ImageError::Unsupported(cause)) if is_tiff => {
            bail!("its kind of TIFF is not read: {cause}"; "save it as RGB or grey")
        }
        other => other.context(DAMAGED)?,
    };
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        bail!("it has {width} by {height} pixels, and the limit is {} megapixels", MAX_PIXELS / 1_000_000);
    }
    if decoder.color_type().bytes_per_pixel() > 2 * decoder.color_type().channel_count() {
        bail!("its samples are floating-point numbers"; "save it with 8 or 16 bits");
    }
    let orientation = decoder.orientation().context(DAMAGED)?;
    let mut picture = DynamicImage::from_decoder(decoder).context(DAMAGED)?;
    picture.apply_orientation(orientation);
    Ok(Canvas::from(&picture))
}
