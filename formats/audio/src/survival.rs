//! Refuses a plant that its sample rate or wear would destroy, or whose label its level would make untrue.

use undertext_base::error::{Result, bail};
use undertext_kit::Params;

use super::techniques::{HIGH_SAMPLE_RATE, LEVEL, Method, SPEED, UNDER_NOISE, UNDER_SPEECH, band};
use super::wear::{self, PARAMS, ROOM_NOISE, TELEPHONE};

/// A telephone's bandwidth, below which speech stops being clear.
const LEAST_BANDWIDTH: f32 = 3400.0;
/// How far above added noise a plant must lie for a recogniser to make out its words.
const LEAST_DB_OVER_NOISE: f32 = 10.0;

pub(super) fn check(method: Method, params: &Params) -> Result<()> {
    check_wear(method, params)?;
    if UNDER_SPEECH.holds(params) && params.number(&LEVEL) > -10.0 {
        bail!("speech under speech is a negative control only when it is much quieter"; "use a `level_db` of -10 or less");
    }
    Ok(())
}

pub(super) fn check_generated(method: Method, params: &Params) -> Result<()> {
    check_band(method, params, wear::rate(params).unwrap_or(params.number(&HIGH_SAMPLE_RATE) as usize))
}

pub(super) fn check_band(method: Method, params: &Params, rate: usize) -> Result<()> {
    let (low, width) = band(params, rate);
    if method == Method::HighBand && width < LEAST_BANDWIDTH {
        bail!(
            "speech shifted to {low} Hz does not fit below {} Hz, half the sample rate", rate as f32 / 2.0;
            "use a sample rate of 48000, or a lower `band_hz`"
        );
    }
    if method == Method::Fast && rate as f32 / 2.0 < LEAST_BANDWIDTH * params.number(&SPEED) {
        bail!(
            "speech at {} times its speed does not fit below {} Hz, half the sample rate", params.number(&SPEED), rate as f32 / 2.0;
            "use a higher sample rate, or a lower `speed`"
        );
    }
    Ok(())
}

fn check_wear(method: Method, params: &Params) -> Result<()> {
    const APART: &str = "give the technique an entry without this wear";
    if method == Method::LowBits && PARAMS.iter().any(|param| params.is_set(param)) {
        bail!("wear destroys the lowest bits"; "{APART}");
    }
    match method {
        _ if !params.is_set(&TELEPHONE) => {}
        Method::HighBand | Method::Fast => {
            bail!("a telephone line cuts off the frequencies that this plant needs"; "{APART}")
        }
        Method::SideChannel => bail!("a telephone line has one channel, in which this plant cancels"; "{APART}"),
        _ => {}
    }
    let is_control = method == Method::Quiet && (UNDER_SPEECH.holds(params) || UNDER_NOISE.holds(params));
    let has_level = matches!(method, Method::Quiet | Method::HighBand | Method::SideChannel) && !is_control;
    match params.number_if_set(&ROOM_NOISE) {
        Some(noise) if has_level && params.number(&LEVEL) < noise + LEAST_DB_OVER_NOISE => bail!(
            "room noise at {noise} dB drowns a plant at {} dB", params.number(&LEVEL);
            "keep `level_db` at least {LEAST_DB_OVER_NOISE} above `room_noise_db`"
        ),
        _ => Ok(()),
    }
}
