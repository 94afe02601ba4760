//! Proves image plants: draws the text again and compares it with the file minus the clean one.

use undertext_base::error::{Result, bail};
use undertext_base::hash::mix;
use undertext_base::hash::shingles::runs;
use undertext_kit::passage::prove_added_text;
use undertext_kit::signal::Fit;
use undertext_kit::{Claim, Location, low_bits};

use super::canvas::Canvas;
use super::lettering::{Ink, Lettering, lettering};
use super::plant::mask;
use super::read::Reading;
use super::techniques::Method;
use super::wear::Wear;

/// The least correlation and the greatest error in contrast, without and with JPEG's noise or wear.
const LOSSLESS_LIMITS: (f64, f64) = (0.9999, 0.01);
const LOSSY_LIMITS: (f64, f64) = (0.6, 0.35);
/// JPEG spreads a change over its whole block.
const LOSSY_MARGIN: u32 = 16;

pub(super) fn area(canvas: &Canvas, claim: &Claim<Method>) -> Result<[u32; 4]> {
    match claim.location {
        Location::Pixels { area: area @ [x0, y0, x1, y1] }
            if x0 < x1 && x1 <= canvas.width && y0 < y1 && y1 <= canvas.height =>
        {
            Ok(area)
        }
        _ => bail!("{} is no place in this image", claim.location),
    }
}

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    let (described, drawn): (Vec<_>, Vec<_>) =
        claims.iter().partition(|claim| matches!(claim.method, Method::Metadata | Method::Xmp | Method::Trailer));
    prove_added_text(&clean.passages, &file.passages, described.into_iter().map(|claim| (claim, claim.method)))?;
    let (before, after) = (&clean.canvas, &file.canvas);
    let shape = |canvas: &Canvas| (canvas.dimensions(), canvas.channels, canvas.fine.is_some());
    if shape(before) != shape(after) || before.alpha != after.alpha {
        bail!("the image's size, colour type or transparency differs from the clean one's");
    }
    let mut rest = after.clone();
    for claim in drawn {
        let area @ [x0, y0, x1, y1] = area(after, claim)?;
        let wear = Wear::of(&claim.params);
        match claim.method {
            Method::LowBits | Method::Dither => {
                let samples =
                    |canvas: &Canvas| canvas.indices(area).map(|index| canvas.whole_sample(index)).collect::<Vec<_>>();
                low_bits::prove(&samples(before), &samples(after), claim)?;
            }
            _ => prove_ink(before, file, area, wear, claim)?,
        }
        let margin = if file.is_lossless && wear.jpeg_quality.is_none() { 0 } else { LOSSY_MARGIN };
        let (right, bottom) = ((x1 + margin).min(after.width), (y1 + margin).min(after.height));
        for index in after.indices([x0.saturating_sub(margin), y0.saturating_sub(margin), right, bottom]) {
            rest.samples[index] = before.samples[index];
            rest.lowest_bytes()[index] = before.whole_sample(index) as u8;
        }
    }
    if rest != *before {
        let count =
            (0..rest.samples.len()).filter(|&index| rest.whole_sample(index) != before.whole_sample(index)).count();
        bail!("{count} samples outside any plant differ from the clean image");
    }
    Ok(())
}

fn prove_ink(before: &Canvas, file: &Reading, area: [u32; 4], wear: Wear, claim: &Claim<Method>) -> Result<()> {
    let ([x0, y0, x1, y1], after) = (area, &file.canvas);
    let (page_width, drawn) = (wear.unscaled(after.width), wear.unscaled_box(area));
    let lettering = lettering(claim.method, &claim.params, page_width);
    let mask = mask(claim.text, &claim.assets.fonts, lettering, drawn, page_width)?;
    let coverage = |x: u32, y: u32| {
        let pixel = mask.get_pixel_checked(x.wrapping_sub(drawn[0]), y.wrapping_sub(drawn[1]));
        pixel.map_or(0, |pixel| pixel[0].into())
    };
    let ink = Ink::for_box(before, area, lettering);
    let (lettering @ Lettering { contrast: stated, .. }, pixels) =
        (ink.lettering, || (y0..y1).flat_map(|y| (x0..x1).map(move |x| (x, y))));
    let is_under_alpha = claim.method == Method::UnderAlpha;
    if is_under_alpha && pixels().any(|(x, y)| after.opacity(x, y) > 0) {
        bail!("{} are not transparent", claim.location);
    }
    if lettering.is_blue_only && pixels().any(|(x, y)| before.pixel(x, y).get(..2) != after.pixel(x, y).get(..2)) {
        bail!("more than the blue channel differs at {}", claim.location);
    }
    let fit = Fit::of(pixels().map(|(x, y)| {
        let found = f64::from(lettering.level(before.pixel(x, y))) - f64::from(lettering.level(after.pixel(x, y)));
        (ink.effect(before.pixel(x, y), wear.mean(x, y, coverage) as u8), found)
    }));
    let (least_correlation, tolerance) =
        if file.is_lossless && !wear.is_any() { LOSSLESS_LIMITS } else { LOSSY_LIMITS };
    if fit.correlation > LOSSY_LIMITS.0 && (fit.gain - 1.0).abs() > tolerance {
        bail!("the text at {} has a contrast of {:.1}, not {stated}", claim.location, fit.gain * f64::from(stated));
    }
    // Any two codes of one size share their frame, and half of the rest.
    let least_correlation =
        if claim.method == Method::QrCode { least_correlation.max(0.98) } else { least_correlation };
    if fit.correlation < least_correlation {
        bail!("the row's text is not drawn at {} (correlation {:.4})", claim.location, fit.correlation);
    }
    Ok(())
}

pub(super) fn shingles(canvas: &Canvas) -> Vec<u64> {
    const PAGE_OF_TEXT: usize = 60;
    Some(word_widths(canvas)).filter(|pieces| pieces.len() >= PAGE_OF_TEXT).unwrap_or_else(|| slopes(canvas))
}

/// Where a coarse copy of the picture gets lighter and darker, which scaling and compression leave alone.
fn slopes(canvas: &Canvas) -> Vec<u64> {
    const SIDE: u32 = 48;
    const FLAT: f64 = 2.0;
    let span = |index: u32, length: u32| index * length / SIDE..((index + 1) * length).div_ceil(SIDE);
    let mean = |column, row| {
        let levels = span(row, canvas.height).flat_map(|y| span(column, canvas.width).map(move |x| canvas.luma(x, y)));
        let (sum, count) = levels.fold((0.0, 0.0), |(sum, count), level| (sum + f64::from(level), count + 1.0));
        sum / count
    };
    let means: Vec<_> = (0..SIDE * SIDE).map(|cell| mean(cell % SIDE, cell / SIDE)).collect();
    let below = SIDE as usize;
    let pieces = (0..means.len() - below - 1).filter_map(|cell| {
        let slope = |from: usize, to: usize| {
            Some(means[cell + to] - means[cell + from]).filter(|rise| rise.abs() > FLAT).map(|rise| rise > 0.0)
        };
        let slopes = [slope(0, 1), slope(0, below), slope(1, below + 1), slope(below, below + 1)];
        let code = slopes.iter().fold(0, |code, slope| 3 * code + slope.map_or(0, |rises| 1 + u64::from(rises)));
        (code > 0).then(|| mix(81 * cell as u64 + code))
    });
    pieces.collect()
}

/// Runs of word widths along each line of ink, which survive moving the line or editing its neighbours.
fn word_widths(canvas: &Canvas) -> Vec<u64> {
    const DARK: u8 = 140;
    let word_gap = canvas.width as usize / 330;
    let (mut widths, mut line) = (Vec::new(), vec![false; canvas.width as usize]);
    for y in 0..canvas.height {
        let mut has_ink = false;
        for (x, inked) in (0..).zip(&mut line) {
            let is_dark = canvas.luma(x, y) < DARK;
            (*inked, has_ink) = (*inked | is_dark, has_ink | is_dark);
        }
        if !has_ink {
            let columns: Vec<_> = (0..line.len()).filter(|&x| line[x]).collect();
            let words = columns.chunk_by(|left, right| right - left <= word_gap);
            widths.extend(words.map(|word| (word[word.len() - 1] - word[0]) as u64));
            line.fill(false);
        }
    }
    runs(&widths, 5)
}
