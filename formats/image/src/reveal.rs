//! Crops, stretches and enlarges drawn plants, from the planted file alone.

use image::imageops::{self, FilterType};
use image::{GrayImage, Luma};
use undertext_base::error::Result;
use undertext_kit::{Claim, Revealed};
use undertext_typeset::png;

use super::canvas::Canvas;

use super::lettering::{Lettering, lettering};
use super::prove::area;
use super::techniques::Method;
use super::wear::Wear;

/// The font size, in pixels, to which text is enlarged.
const READABLE_SIZE: f32 = 32.0;
/// Small strokes are grey at best. This darkens them, without which OCR breaks them up.
const GAMMA: f32 = 1.8;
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

fn plain_crop(canvas: &Canvas, [x0, y0, x1, y1]: [u32; 4], lettering: Lettering) -> GrayImage {
    let mut crop = GrayImage::from_fn(x1 - x0, y1 - y0, |x, y| Luma([lettering.level(canvas.pixel(x0 + x, y0 + y))]));
    if imageproc::stats::percentile(&crop, 50) < 128 {
        imageops::invert(&mut crop);
    }
    // Most of the box is paper, so the median is its level even under JPEG's noise.
    let paper = imageproc::stats::percentile(&crop, 50);
    let darkest = crop.iter().copied().min().unwrap_or(paper);
    if darkest < paper {
        imageproc::contrast::stretch_contrast_mut(&mut crop, darkest, paper, 0, 255);
    }
    let scale = (READABLE_SIZE / lettering.size).ceil() as u32;
    let mut large = imageops::resize(&crop, crop.width() * scale, crop.height() * scale, FilterType::Lanczos3);
    large.iter_mut().for_each(|level| *level = (255.0 * libm::powf(f32::from(*level) / 255.0, GAMMA)) as u8);
    large
}
