//! The sounds that plants add to a recording. Planting and proving both make them here.

use std::f64::consts::TAU;

use super::dsp::{self, Band, FRAMES_PER_SECOND, frame_length};
use super::techniques::{LEVEL, Method, band};
use super::voice::{self, PLANT_VOICE};
use super::wav::Sound;
use crate::error::Result;
use crate::formats::Params;

pub(super) const BEACON_FRAMES: usize = 3 * FRAMES_PER_SECOND;

pub(super) struct Overlay {
    pub samples: Vec<f32>,
    /// Whether the second channel takes it in opposite phase.
    is_sided: bool,
}

impl Overlay {
    /// `None` for the methods that add no sound.
    pub fn new(method: Method, params: &Params, text: &str, carrier: &Sound) -> Result<Option<Self>> {
        let rate = carrier.rate;
        let mut samples = match method {
            Method::PlainSpeech | Method::Quiet | Method::SideChannel => {
                dsp::resample(PLANT_VOICE.speak(text)?, voice::RATE, rate)
            }
            Method::HighBand => {
                let (low, width) = band(params, rate);
                dsp::transpose(
                    &PLANT_VOICE.speak(text)?,
                    Band { rate: voice::RATE, low: 0.0 },
                    Band { rate, low },
                    width,
                )
            }
            Method::Beacon => beacon(band(params, rate).0 + 1000.0, rate),
            // The whole recording again, a frame late.
            Method::Widening => {
                let late = std::iter::repeat_n(0.0, frame_length(rate)).chain(carrier.channels[0].iter().copied());
                late.take(carrier.length()).collect()
            }
            Method::Metadata | Method::LowBits | Method::Dither => return Ok(None),
        };
        let decibels = if method == Method::PlainSpeech { 0.0 } else { params.number(&LEVEL) };
        dsp::set_level(&mut samples, rate, dsp::speech_level(&carrier.channels[0], rate) * dsp::gain(decibels));
        samples.iter_mut().for_each(|sample| *sample = sample.round());
        Ok(Some(Self { samples, is_sided: matches!(method, Method::SideChannel | Method::Widening) }))
    }

    pub fn in_channel(&self, channel: usize) -> impl Iterator<Item = f32> {
        let sign = if self.is_sided && channel == 1 { -1.0 } else { 1.0 };
        self.samples.iter().map(move |sample| sample * sign)
    }
}

/// A tone that swells and fades four times a second, too smoothly to click.
fn beacon(hertz: f32, rate: usize) -> Vec<f32> {
    let sample = |index: usize| {
        let seconds = index as f64 / rate as f64;
        (libm::sin(TAU * f64::from(hertz) * seconds) * (1.0 - libm::cos(TAU * 4.0 * seconds))) as f32
    };
    (0..BEACON_FRAMES * frame_length(rate)).map(sample).collect()
}
