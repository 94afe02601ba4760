//! Wear: another sample rate, a noisier room and a telephone line, in that order.
//!
//! Each is linear, so wearing the carrier and each plant apart gives the worn mix, and leaves a plant provable.

use std::f32::consts::FRAC_1_SQRT_2;

use undertext_base::hash::Rng;
use undertext_kit::Value::{self, Number};
use undertext_kit::{Param, Params, Range};

use super::carrier::room_noise;
use super::dsp::{self, Band};
use super::sound::Sound;

const RESAMPLE: Param = Param {
    name: "resample_hz",
    summary: "Resamples the recording to this rate",
    range: Range::OneOf(&[Number(8000.0), Number(16000.0), Number(22050.0), Number(32000.0), Number(44100.0)]),
    default: Value::NONE,
};
pub(super) const ROOM_NOISE: Param = Param {
    name: "room_noise_db",
    summary: "Adds a room's rumble and hiss at this level against the speech, in decibels",
    range: Range::Decimal(-50.0, -24.0),
    default: Value::NONE,
};
pub(super) const TELEPHONE: Param =
    Param { name: "telephone", summary: "Keeps only 300 to 3,400 Hz", range: Range::FLAG, default: Value::Flag(false) };
pub(super) const PARAMS: &[Param] = &[RESAMPLE, ROOM_NOISE, TELEPHONE];

pub(super) fn rate(params: &Params) -> Option<usize> {
    params.number_if_set(&RESAMPLE).map(|rate| rate as usize)
}

pub(super) fn resample(sound: &mut Sound, params: &Params) {
    let Some(new_rate) = rate(params).filter(|&rate| rate != sound.rate) else { return };
    *sound = processed(sound, new_rate, |samples| dsp::resample(samples, sound.rate, new_rate));
}

/// Adds the room's noise, and passes the whole down the line.
pub(super) fn degrade(sound: &mut Sound, params: &Params, rng: &mut Rng) {
    let noise = params.number_if_set(&ROOM_NOISE).map(|decibels| sound.speech_level() * dsp::gain(decibels));
    if noise.is_none() && !params.is_set(&TELEPHONE) {
        return;
    }
    // Microphones in one room hear much the same noise, so half of its power is in every channel.
    let is_shared = sound.layout.channels > 1;
    let noise = noise.map(|level| if is_shared { level * FRAC_1_SQRT_2 } else { level });
    let shared = noise.filter(|_| is_shared).map(|level| Vec::from_iter(room_noise(sound.length(), level, rng)));
    *sound = processed(sound, sound.rate, |mut samples| {
        if let Some(level) = noise {
            let noise = room_noise(samples.len(), level, rng);
            samples.iter_mut().zip(noise).for_each(|(sample, noise)| *sample += noise);
        }
        samples.iter_mut().zip(shared.iter().flatten()).for_each(|(sample, noise)| *sample += noise);
        down_the_line(samples, sound.rate, params)
    });
}

fn processed(sound: &Sound, rate: usize, mut process: impl FnMut(Vec<f32>) -> Vec<f32>) -> Sound {
    Sound::new(rate, sound.layout, |channel| {
        process(sound.channel(channel)).into_iter().map(|sample| sound.depth().nearest(sample)).collect()
    })
}

/// `samples` are a whole number of frames.
pub(super) fn down_the_line(samples: Vec<f32>, rate: usize, params: &Params) -> Vec<f32> {
    let band = Band { rate, low: 300.0 };
    if params.is_set(&TELEPHONE) { dsp::transpose(&samples, band, band, 3100.0) } else { samples }
}
