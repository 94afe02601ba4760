//! How a file tells viewers to turn its levels into light.

use moxcms::ColorProfile;

use super::{codec, segments};

/// A dark level, out of 1, and the light that it may give. An ordinary screen gives two thirds of that.
const SHADOW: f32 = 6.0 / 255.0;
const MOST_LIGHT: f32 = 0.0027;
/// Its number among a `cICP` chunk's transfer functions.
const SRGB: u8 = 13;

/// Whether viewers may brighten the dark levels, as in a linear picture. A few levels there are then plain to see.
pub(super) fn lifts_shadows(file: &[u8]) -> bool {
    let gamma = segments::content_of(file, b"gAMA").and_then(<[u8]>::first_chunk).copied().map(u32::from_be_bytes);
    gamma.is_some_and(|gamma| libm::powf(SHADOW, 100_000.0 / gamma as f32) > MOST_LIGHT)
        || segments::content_of(file, b"cICP").is_some_and(|codes| codes.get(1) != Some(&SRGB))
        || codec::profile(file).is_some_and(|profile| shadow_light(&profile).is_none_or(|light| light > MOST_LIGHT))
}

/// The most that any channel gives. It is `None` if the profile is damaged or has no curves.
fn shadow_light(profile: &[u8]) -> Option<f32> {
    let profile = ColorProfile::new_from_slice(profile).ok()?;
    let curves = [&profile.red_trc, &profile.green_trc, &profile.blue_trc, &profile.gray_trc].into_iter().flatten();
    let lights = curves.map(|curve| Some(curve.make_linear_evaluator().ok()?.evaluate_value(SHADOW)));
    lights.collect::<Option<Vec<_>>>()?.into_iter().reduce(f32::max)
}
