//! Proves image plants: draws the text again and compares it with the file minus the clean one.

use super::canvas::Canvas;
use super::codec::Reading;
use super::plant::Ink;
use super::techniques::{Lettering, Method, lettering};
use crate::error::{Result, bail};
use crate::formats::medium::Claim;
use crate::formats::passage::account;
use crate::formats::signal::Fit;
use crate::formats::{Location, low_bits};
use crate::key::mix;
use crate::pieces::runs;
use crate::typeset::{Paragraph, raster};

/// The least correlation and the greatest error in contrast, without and with JPEG's noise.
const LOSSLESS_LIMITS: (f64, f64) = (0.9999, 0.01);
const LOSSY_LIMITS: (f64, f64) = (0.6, 0.35);
/// JPEG spreads a change over its whole block.
const LOSSY_MARGIN: u32 = 16;

pub(super) fn area(canvas: &Canvas, claim: &Claim<Method>) -> Result<[u32; 4]> {
    match *claim.location {
        Location::Pixels { area: area @ [x0, y0, x1, y1] }
            if x0 < x1 && x1 <= canvas.width && y0 < y1 && y1 <= canvas.height =>
        {
            Ok(area)
        }
        _ => bail!("{} is no place in this image", claim.location),
    }
}

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    let (described, drawn): (Vec<_>, Vec<_>) = claims.iter().partition(|claim| claim.method == Method::Metadata);
    account(&clean.passages, &file.passages, described.into_iter().map(|claim| (claim, Method::Metadata)))?;
    let (before, after) = (&clean.canvas, &file.canvas);
    let shape = |canvas: &Canvas| (canvas.dimensions(), canvas.channels, canvas.fine.is_some());
    if shape(before) != shape(after) || before.alpha != after.alpha {
        bail!("the image's size, colour type or transparency differs from the clean one's");
    }
    let mut rest = after.clone();
    for claim in drawn {
        let area @ [x0, y0, x1, y1] = area(after, claim)?;
        match lettering(claim.method, claim.params, after.width) {
            Some(lettering) => prove_lettering(before, file, area, lettering, claim)?,
            None => {
                let samples =
                    |canvas: &Canvas| canvas.indices(area).map(|index| canvas.whole_sample(index)).collect::<Vec<_>>();
                low_bits::prove(&samples(before), &samples(after), claim)?;
            }
        }
        let margin = if file.is_lossless { 0 } else { LOSSY_MARGIN };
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

fn prove_lettering(
    before: &Canvas,
    file: &Reading,
    [x0, y0, x1, y1]: [u32; 4],
    lettering: Lettering,
    claim: &Claim<Method>,
) -> Result<()> {
    let paragraph = Paragraph::new(claim.text, &claim.supplies.fonts);
    paragraph.check_drawable()?;
    let mask = raster::paragraph(&paragraph, lettering.size, x1 - x0, y1 - y0);
    let ink = Ink::for_box(before, [x0, y0, x1, y1], lettering.contrast);
    let fit = Fit::of(mask.enumerate_pixels().map(|(x, y, coverage)| {
        let found = f64::from(before.luma(x0 + x, y0 + y)) - f64::from(file.canvas.luma(x0 + x, y0 + y));
        (ink.effect(&before.samples[before.span(x0 + x, x0 + x + 1, y0 + y)], coverage[0]), found)
    }));
    let (least_correlation, tolerance) = if file.is_lossless { LOSSLESS_LIMITS } else { LOSSY_LIMITS };
    let contrast = fit.gain * f64::from(lettering.contrast);
    if fit.correlation > LOSSY_LIMITS.0 && (fit.gain - 1.0).abs() > tolerance {
        bail!("the text at {} has a contrast of {contrast:.1}, not {}", claim.location, lettering.contrast);
    }
    if fit.correlation < least_correlation {
        bail!("the row's text is not drawn at {} (correlation {:.4})", claim.location, fit.correlation);
    }
    Ok(())
}

pub(super) fn pieces(canvas: &Canvas) -> Vec<u64> {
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
