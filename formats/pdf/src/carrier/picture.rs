//! The parts of a page that are stored as pixels.

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use lopdf::{Stream, dictionary};
use undertext_base::error::{Context, Result};
use undertext_typeset::flatten;
use undertext_typeset::page::Mark;
use undertext_typeset::setting::{Frame, PartKind};

const PIXELS_PER_POINT: f32 = 2.0;
/// A larger picture is stored more coarsely, since its pixels would take longer than all the rest of the file.
const MAX_PIXELS: f32 = 120_000.0;
const JPEG_QUALITY: u8 = 80;

pub(super) fn of(kind: &PartKind, marks: &[Mark], frame: Frame, has_bitmaps: bool) -> Option<RgbImage> {
    let scale = (MAX_PIXELS / (frame.width * frame.height)).sqrt().min(PIXELS_PER_POINT);
    let is_stored = *kind == PartKind::Stamp || has_bitmaps && matches!(kind, PartKind::Picture(_));
    is_stored.then(|| flatten(marks, frame, scale))
}

pub(super) fn jpeg(pixels: &RgbImage) -> Result<Stream> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(pixels).context("cannot write JPEG")?;
    let dictionary = dictionary! {
        "Type" => "XObject", "Subtype" => "Image", "Width" => pixels.width(), "Height" => pixels.height(),
        "ColorSpace" => "DeviceRGB", "BitsPerComponent" => 8, "Interpolate" => true, "Filter" => "DCTDecode",
    };
    Ok(Stream::new(dictionary, bytes))
}
