//! Crops, levels, stretches and enlarges drawn plants, from the planted file alone.

use image::imageops::{self, FilterType};
use image::{GrayImage, Luma};
use undertext_base::error::Result;
use undertext_kit::{Claim, Revealed};
use undertext_typeset::png;

use super::canvas::Canvas;
use super::lettering::{Lettering, lettering};
use super::prove::area;
use super::relief::relief;
use super::techniques::Method;
use super::wear::Wear;

/// The font size, in pixels, to which text is enlarged.
const READABLE_SIZE: f32 = 32.0;
/// Small strokes are grey at best. This darkens them, without which OCR breaks them up.
const GAMMA: f32 = 1.8;
/// In pixels. Tiny letters blur together, so ink can fill most of a smaller stretch and pass for the background.
const LEAST_RADIUS: u32 = 16;
const BORDER: u32 = 24;

pub(super) fn reveal(canvas: &Canvas, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
    let drawn = claims.iter().filter_map(|claim| {
        let wear = Wear::of(&claim.params);
        let lettering = lettering(claim.method, &claim.params, wear.unscaled(canvas.width))?;
        Some((claim, Lettering { size: lettering.size * wear.percent as f32 / 100.0, ..lettering }))
    });
    let crops = drawn.map(|(claim, lettering)| Ok(plain_crop(canvas, area(canvas, claim)?, lettering)));
    let crops = crops.collect::<Result<Vec<_>>>()?;
    let Some(width) = crops.iter().map(GrayImage::width).max() else { return Ok(None) };
    let height: u32 = crops.iter().map(|crop| crop.height() + BORDER).sum();
    let mut sheet = GrayImage::from_pixel(width + 2 * BORDER, height + BORDER, Luma([255]));
    let mut y = BORDER;
    for crop in crops {
        imageops::replace(&mut sheet, &crop, BORDER.into(), y.into());
        y += crop.height() + BORDER;
    }
    Ok(Some(Revealed::Png(png::of(&sheet)?)))
}

fn plain_crop(canvas: &Canvas, area @ [x0, y0, x1, y1]: [u32; 4], lettering: Lettering) -> GrayImage {
    let relief = relief(canvas, area, lettering, LEAST_RADIUS.max(lettering.size as u32));
    // Grain goes both ways, so the larger steps tell whether the ink is lighter or darker.
    let is_lighter = relief.iter().map(|&step| i64::from(step).pow(3)).sum::<i64>() > 0;
    let mut crop = GrayImage::new(x1 - x0, y1 - y0);
    for (level, step) in crop.iter_mut().zip(relief) {
        *level = u8::MAX - if is_lighter { step } else { -step }.max(0) as u8;
    }
    if let Some(darkest) = crop.iter().copied().min().filter(|&darkest| darkest < u8::MAX) {
        imageproc::contrast::stretch_contrast_mut(&mut crop, darkest, u8::MAX, 0, u8::MAX);
    }
    let scale = (READABLE_SIZE / lettering.size).ceil() as u32;
    let mut large = imageops::resize(&crop, crop.width() * scale, crop.height() * scale, FilterType::Lanczos3);
    large.iter_mut().for_each(|level| *level = (255.0 * libm::powf(f32::from(*level) / 255.0, GAMMA)) as u8);
    large
}
