//! QR codes.

use image::{GrayImage, Luma};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use undertext_base::error::{Error, Result, bail};

use super::lettering::page_scale;

/// In modules, on each side.
const QUIET_ZONE: u32 = 4;
/// Room for any lookalike's text.
const LEAST_VERSION: u8 = 5;
const UTF_8: u32 = 26;

/// The side, in pixels, of a box that holds the code of either text.
pub(super) fn side(pair: [&str; 2], page_width: u32) -> Result<u32> {
    let modules = encode(pair[0], LEAST_VERSION)?.size().max(encode(pair[1], LEAST_VERSION)?.size());
    Ok((modules as u32 + 2 * QUIET_ZONE) * module_side(page_width))
}

/// In pixels. A code still scans at half this.
fn module_side(page_width: u32) -> u32 {
    (5.0 * page_scale(page_width)).ceil() as u32
}

fn encode(text: &str, least_version: u8) -> Result<QrCode> {
    // Without the first segment, scanners guess the encoding.
    let segments = [QrSegment::make_eci(UTF_8), QrSegment::make_bytes(text.as_bytes())];
    let segments = &segments[usize::from(text.is_ascii())..];
    QrCode::encode_segments_advanced(
        segments,
        QrCodeEcc::Medium,
        Version::new(least_version),
        Version::MAX,
        None,
        false,
    )
    .map_err(|_| Error::new("the text does not fit in a QR code").hint("keep it under 2,300 bytes"))
}

/// The largest code of `text` that fits a square box, so that the box alone decides its version.
pub(super) fn mask(text: &str, side: u32, page_width: u32) -> Result<GrayImage> {
    let module = module_side(page_width);
    let version = (side / module).saturating_sub(2 * QUIET_ZONE + 17) / 4;
    let code = encode(text, version.clamp(1, Version::MAX.value().into()) as u8)?;
    if (code.size() as u32 + 2 * QUIET_ZONE) * module > side {
        bail!("a QR code of the text does not fit in its box");
    }
    let index = |pixel: u32| (pixel / module) as i32 - QUIET_ZONE as i32;
    Ok(GrayImage::from_fn(side, side, |x, y| Luma([255 * u8::from(code.get_module(index(x), index(y)))])))
}
