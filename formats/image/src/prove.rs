//! Proves image plants: draws the text again and compares it with the file minus the clean one.

use std::collections::BTreeSet;

use undertext_base::error::{Result, bail};
use undertext_base::terms::Role;
use undertext_kit::signal::Fit;
use undertext_kit::{Claim, Location, Setting, low_bits};

use super::beside;
use super::canvas::{CELL, Canvas, pixels_in};
use super::drawing::{Drawing, Place};
use super::lettering::{Lettering, lettering};
use super::read::Reading;
use super::room::is_legible;
use super::techniques::Method;
use super::wear::Wear;

/// The least correlation and the greatest error in contrast, without and with JPEG's noise or wear.
const LOSSLESS_LIMITS: (f64, f64) = (0.9999, 0.01);
const LOSSY_LIMITS: (f64, f64) = (0.6, 0.35);
const HALF_OPAQUE: u8 = 128;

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
    let (before, after) = (&clean.canvas, &file.canvas);
    let shape = |canvas: &Canvas| (canvas.dimensions(), canvas.channels, canvas.fine.is_some(), canvas.alpha.is_some());
    if shape(before) != shape(after) {
        bail!("the image's size, colour type or transparency differs from the clean one's");
    }
    beside::prove(clean, file, claims)?;
    let mut expected = before.clone();
    for claim in claims.iter().filter(|claim| !beside::METHODS.contains(&claim.method)) {
        let (area, wear) = (area(after, claim)?, Wear::of(&claim.params));
        if matches!(claim.method, Method::LowBits | Method::Dither) {
            let samples =
                |canvas: &Canvas| canvas.indices(area).map(|index| canvas.whole_sample(index)).collect::<Vec<_>>();
            low_bits::prove(&samples(before), &samples(after), claim)?;
            after.indices(area).for_each(|index| expected.lowest_bytes()[index] = after.whole_sample(index) as u8);
            continue;
        }
        let prove_on = |is_label| prove_drawing(before, file, Place { area, is_label }, claim);
        let drawing = prove_on(false).or_else(|error| match claim.method {
            Method::PlainText => prove_on(true).map_err(|_| error),
            _ => Err(error),
        })?;
        if file.is_lossless && !wear.is_any() {
            drawing.press(&mut expected);
        } else {
            let block = if file.is_lossless && wear.jpeg_quality.is_none() { 1 } else { CELL };
            excuse(&mut expected, after, &drawing, wear, block);
        }
    }
    if expected.alpha != after.alpha {
        bail!("the image's transparency differs from the clean one's");
    } else if expected != *after {
        let differs = |&index: &usize| expected.whole_sample(index) != after.whole_sample(index);
        bail!(
            "{} samples outside any plant differ from the clean image",
            (0..after.samples.len()).filter(differs).count()
        );
    }
    Ok(())
}

/// Takes from the file the pixels that a drawing reaches once scaled. JPEG spreads each change over its `block`.
fn excuse(expected: &mut Canvas, file: &Canvas, drawing: &Drawing, wear: Wear, block: u32) {
    let reached =
        drawing.touched().flat_map(|(x, y)| pixels_in(wear.scaled_box([x, y, x + 1, y + 1], file.dimensions())));
    for (column, row) in reached.map(|(x, y)| (x / block, y / block)).collect::<BTreeSet<_>>() {
        let [right, bottom] = [column, row].map(|index| (index + 1) * block);
        for index in file.indices([column * block, row * block, right.min(file.width), bottom.min(file.height)]) {
            expected.samples[index] = file.samples[index];
            if let (true, Some(old), Some(new)) = (drawing.place.is_label, &mut expected.alpha, &file.alpha) {
                old[index / file.channels] = new[index / file.channels];
            }
        }
    }
}

/// Shows that the claimed text is drawn at a place of the file, and gives the drawing as it was before any wear.
fn prove_drawing(before: &Canvas, file: &Reading, place: Place, claim: &Claim<Method>) -> Result<Drawing> {
    let (after, wear, [x0, y0, x1, y1]) = (&file.canvas, Wear::of(&claim.params), place.area);
    let page_width = wear.unscaled(after.width);
    let (lettering, unworn) = (lettering(claim.method, &claim.params, page_width), wear.unscaled_box(place.area));
    let drawing =
        Drawing::new(claim.text, &claim.assets.fonts, lettering, Place { area: unworn, ..place }, page_width)?;
    let ink = drawing.ink(before, place.area);
    let lettering @ Lettering { contrast: stated, .. } = ink.lettering;
    // Scaling mixes a label's outermost pixels with the picture.
    let edge = u32::from(place.is_label);
    let pixels = || pixels_in([x0 + edge, y0 + edge, x1 - edge, y1 - edge]);
    if claim.method == Method::UnderAlpha && pixels().any(|(x, y)| after.opacity(x, y) > 0) {
        bail!("{} are not transparent", claim.location);
    } else if claim.method != Method::UnderAlpha && pixels().any(|(x, y)| after.opacity(x, y) < HALF_OPAQUE) {
        bail!("{} are transparent, so what is drawn there does not show", claim.location);
    }
    if lettering.is_blue_only && pixels().any(|(x, y)| before.pixel(x, y).get(..2) != after.pixel(x, y).get(..2)) {
        bail!("more than the blue channel differs at {}", claim.location);
    }
    if claim.method == Method::PlainText && !place.is_label && !is_legible(before, place.area, ink) {
        bail!("the picture at {} is too busy for text to be plain to see", claim.location);
    }
    let is_faint = matches!(claim.method, Method::LowContrast | Method::BlueOnly)
        && Setting::new(claim.technique, &claim.params).hides(Role::Planted);
    if is_faint && ink.lightens && file.lifts_shadows {
        bail!("the file's gamma or colour profile brightens dark levels, so the text at {} may show", claim.location);
    }
    let fit = Fit::of(pixels().map(|(x, y)| {
        let ground = drawing.ground(before, x, y);
        let found = f64::from(lettering.level(ground)) - f64::from(lettering.level(after.pixel(x, y)));
        (ink.effect(ground, wear.mean(x, y, |x, y| drawing.coverage(x, y).into()) as u8), found)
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
    Ok(drawing)
}
