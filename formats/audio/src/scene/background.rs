//! What can be heard behind the words.

use undertext_base::hash::Rng;
use undertext_kit::Plant;

use super::tones;
use crate::carrier::{SPEECH_LEVEL, room_noise};
use crate::dsp::{frame_length, root_mean_square};
use crate::filter::Filter;
use crate::techniques::{LEVEL, Method};
use crate::wear::ROOM_NOISE;

/// How far under a quiet plant a background stays, at the frequencies that make words clear. Any nearer, and
/// Whisper hears fewer canaries than in the letter's room.
const DB_UNDER_PLANT: f32 = 32.0;
/// How far under the noise of wear it stays, so that this keeps its stated level.
const DB_UNDER_WEAR: f32 = 13.0;
const MURMURING_VOICES: usize = 7;

#[derive(Clone, Copy)]
pub(crate) enum Background {
    Hum,
    Traffic,
    Wind,
    Birds,
    Murmur,
    Music,
}

impl Background {
    /// Its level against the speech, when it is at its loudest.
    pub(super) fn decibels(self, plants: &[Plant<Method>], rng: &mut Rng) -> f32 {
        // The second figure is how much weaker it is above 300 Hz. Birds are heard too seldom to mask a whole word.
        let (loudest, leeway) = match self {
            Self::Hum => (-31.0, 18.0),
            Self::Traffic | Self::Wind => (-26.0, 18.0),
            Self::Birds => (-28.0, 10.0),
            Self::Murmur => (-31.0, 3.0),
            Self::Music => (-27.0, 10.0),
        };
        let limits = plants.iter().flat_map(|&Plant { method, params, .. }| {
            // The other plants are loud, or lie in a band or a channel where the background is not.
            let plant = (method == Method::Quiet).then(|| params.number(&LEVEL) - DB_UNDER_PLANT + leeway);
            [plant, params.number_if_set(&ROOM_NOISE).map(|noise| noise - DB_UNDER_WEAR)]
        });
        limits.flatten().fold(loudest - rng.real(0.0, 8.0), f32::min)
    }

    /// At least `length` samples, whose level is at most one.
    pub(super) fn sound(self, speech: &[f32], length: usize, rate: usize, rng: &mut Rng) -> Vec<f32> {
        let looped = |samples: Vec<f32>| samples.repeat(length.div_ceil(samples.len()));
        let rumble = |hertz: f32, rng: &mut Rng| muffled(room_noise(length, 1.0, rng).collect(), hertz, rate);
        match self {
            Self::Hum => looped(levelled(tones::hum(rate, rng))),
            Self::Music => looped(levelled(tones::tune(rate, rng))),
            Self::Birds => tones::birdsong(length, rate, rng),
            Self::Traffic => swelling(rumble(rng.real(90.0, 120.0), rng), 2 * rate, rng),
            Self::Wind => swelling(rumble(rng.real(50.0, 80.0), rng), rate / 2, rng),
            Self::Murmur => muffled(babble(speech, length, rate, rng), rng.real(450.0, 800.0), rate),
        }
    }
}

fn levelled(mut samples: Vec<f32>) -> Vec<f32> {
    let factor = 1.0 / root_mean_square(&samples).max(f32::MIN_POSITIVE);
    samples.iter_mut().for_each(|sample| *sample *= factor);
    samples
}

fn muffled(mut samples: Vec<f32>, hertz: f32, rate: usize) -> Vec<f32> {
    Filter::low_pass(hertz, rate).apply(&mut samples);
    levelled(samples)
}

/// Glides to a new strength in every `period` samples.
fn swelling(mut samples: Vec<f32>, period: usize, rng: &mut Rng) -> Vec<f32> {
    let mut from = rng.real(0.25, 1.0);
    for stretch in samples.chunks_mut(period) {
        let to = rng.real(0.25, 1.0);
        let step = (to - from) / period as f32;
        stretch.iter_mut().zip(0_u32..).for_each(|(sample, number)| *sample *= from + step * number as f32);
        from = to;
    }
    samples
}

/// The speech several times over itself. It runs backwards, so that it says nothing.
fn babble(speech: &[f32], length: usize, rate: usize, rng: &mut Rng) -> Vec<f32> {
    let spoken = speech.chunks(frame_length(rate)).filter(|frame| root_mean_square(frame) > SPEECH_LEVEL / 100.0);
    let (mut voice, mut crowd) = (Vec::from_iter(spoken).concat(), vec![0.0; length]);
    voice.reverse();
    for _ in 0..MURMURING_VOICES {
        for stretch in crowd.chunks_mut(voice.len().max(1)) {
            let turn = rng.below(voice.len());
            voice.rotate_left(turn);
            stretch.iter_mut().zip(&voice).for_each(|(sample, added)| *sample += added);
        }
    }
    crowd
}
