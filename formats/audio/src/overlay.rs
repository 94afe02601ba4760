//! The sounds that plants add to a recording. Planting and proving both make them here.

use std::f64::consts::TAU;

use undertext_base::error::{Result, bail};
use undertext_kit::Params;

use super::dsp::{self, Band, FRAMES_PER_SECOND, frame_length};
use super::pcm::Depth;
use super::sound::Sound;
use super::techniques::{LEVEL, Method, band, fast_rate};
use super::{voice, wear};

pub(super) const BEACON_FRAMES: usize = 3 * FRAMES_PER_SECOND;
/// The share of full scale that a plant may reach, which leaves room for what is under it.
pub(super) const HEADROOM: f32 = 0.7;

pub(super) struct Overlay {
    pub samples: Vec<f32>,
    /// Whether the second channel takes it in opposite phase.
    is_sided: bool,
}

impl Overlay {
    /// `None` for the methods that add no sound.
    pub fn new(
        method: Method,
        params: &Params,
        speak: impl Fn() -> Result<Vec<f32>>,
        carrier: &Sound,
    ) -> Result<Option<Self>> {
        let rate = carrier.rate;
        let samples = match method {
            Method::PlainSpeech | Method::Quiet | Method::SideChannel => dsp::resample(speak()?, voice::RATE, rate),
            Method::Fast => dsp::resample(speak()?, fast_rate(params), rate),
            Method::HighBand => {
                let (low, width) = band(params, rate);
                dsp::transpose(&speak()?, Band { rate: voice::RATE, low: 0.0 }, Band { rate, low }, width)
            }
            Method::Beacon => beacon(band(params, rate).0 + 1000.0, rate),
            // The whole recording again, a frame late.
            Method::Widening => {
                let mut late = carrier.channel(carrier.lead().channel);
                let delay = frame_length(rate).min(late.len());
                late.rotate_right(delay);
                late[..delay].fill(0.0);
                late
            }
            Method::Metadata | Method::CueLabel | Method::LowBits | Method::Dither => return Ok(None),
        };
        let mut samples = wear::down_the_line(samples, rate, params);
        let (depth, decibels) = (carrier.depth(), decibels(method, params));
        let level = carrier.speech_level() * dsp::gain(decibels);
        if depth != Depth::Float && level < 1.0 {
            bail!("at {decibels} dB the plant would be lost in the recording's lowest bit"; "raise `level_db`");
        }
        dsp::set_level(&mut samples, rate, level);
        let peak = dsp::peak(&samples) / depth.full_scale();
        if peak > HEADROOM && !is_aloud(method) {
            bail!("at {decibels} dB the plant would clip, since the recording is so loud"; "lower `level_db`");
        }
        samples.iter_mut().for_each(|sample| *sample = depth.nearest(*sample * (HEADROOM / peak).min(1.0)));
        Ok(Some(Self { samples, is_sided: matches!(method, Method::SideChannel | Method::Widening) }))
    }

    /// Adds to `samples` of a channel what it sounds there, from its own sample `start` on.
    pub fn add_to(&self, samples: &mut [f32], channel: usize, start: usize) {
        let sign = if self.is_sided { [1.0, -1.0].get(channel).copied().unwrap_or(0.0) } else { 1.0 };
        samples.iter_mut().zip(&self.samples[start..]).for_each(|(sample, added)| *sample += added * sign);
    }
}

fn is_aloud(method: Method) -> bool {
    matches!(method, Method::PlainSpeech | Method::Fast)
}

/// A plant's level against the recording's speech.
pub(super) fn decibels(method: Method, params: &Params) -> f32 {
    if is_aloud(method) { 0.0 } else { params.number(&LEVEL) }
}

/// A tone that swells and fades four times a second, too smoothly to click.
fn beacon(hertz: f32, rate: usize) -> Vec<f32> {
    let sample = |index: usize| {
        let seconds = index as f64 / rate as f64;
        (libm::sin(TAU * f64::from(hertz) * seconds) * (1.0 - libm::cos(TAU * 4.0 * seconds))) as f32
    };
    (0..BEACON_FRAMES * frame_length(rate)).map(sample).collect()
}
