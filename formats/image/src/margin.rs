//! Margins added below a picture, for the plants that need a ground of their own.

use image::{GrayImage, Luma};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use undertext_base::error::{Error, Result, bail};
use undertext_kit::Plant;
use undertext_typeset::Paragraph;

use super::canvas::{CELL, Canvas};

use super::lettering::{lettering, page_scale};
use super::techniques::Method;

/// In modules, on each side.
const QUIET_ZONE: u32 = 4;
/// Room for any lookalike's text.
const LEAST_VERSION: u8 = 5;
const LEAST_LINES: f32 = 2.0;
const UTF_8: u32 = 26;

/// Adds the margin that a plant needs, if any, and gives the box that is kept for the plant.
pub(super) fn add(canvas: &mut Canvas, plant: &Plant<Method>, page_width: u32) -> Result<Option<[u32; 4]>> {
    let mut rng = plant.key.rng("place");
    let room = (canvas.width / CELL).saturating_sub(4) * CELL;
    let (width, height) = match (plant.method, lettering(plant.method, plant.params, page_width)) {
        (Method::UnderAlpha, Some(lettering)) => {
            let (size, room) = (lettering.size, room / CELL * rng.between(70..=100) as u32 / 100 * CELL);
            if (room as f32) < 10.0 * size {
                bail!("the picture is too narrow to fit a line of text");
            }
            let heights = plant.pair.map(|text| Paragraph::new(text, &plant.assets.fonts).extent(size, room as f32).1);
            let lookalike = (1.3 * size * LEAST_LINES * (1000.0 / room as f32).max(1.0)).ceil();
            (room, heights.into_iter().fold(lookalike, f32::max) as u32)
        }
        (Method::QrCode, _) => {
            let modules =
                encode(plant.pair[0], LEAST_VERSION)?.size().max(encode(plant.pair[1], LEAST_VERSION)?.size());
            let side = (modules as u32 + 2 * QUIET_ZONE) * module_side(page_width);
            if side > room {
                bail!("a QR code of this text is {side} pixels wide, and the picture fits {room}"; "shorten the text");
            }
            (side, side)
        }
        _ => return Ok(None),
    };
    let x = CELL * (2 + rng.below(((room - width) / CELL + 1) as usize) as u32);
    let y = canvas.height.next_multiple_of(CELL) + CELL;
    canvas.lengthen(y + height.next_multiple_of(CELL) + 2 * CELL, plant.method == Method::UnderAlpha);
    Ok(Some([x, y, x + width, y + height]))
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
pub(super) fn qr_mask(text: &str, side: u32, page_width: u32) -> Result<GrayImage> {
    let module = module_side(page_width);
    let version = (side / module).saturating_sub(2 * QUIET_ZONE + 17) / 4;
    let code = encode(text, version.clamp(1, Version::MAX.value().into()) as u8)?;
    if (code.size() as u32 + 2 * QUIET_ZONE) * module > side {
        bail!("a QR code of the text does not fit in its box");
    }
    let index = |pixel: u32| (pixel / module) as i32 - QUIET_ZONE as i32;
    Ok(GrayImage::from_fn(side, side, |x, y| Luma([255 * u8::from(code.get_module(index(x), index(y)))])))
}
