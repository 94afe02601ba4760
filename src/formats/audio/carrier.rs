//! Records a document's spoken form over room noise.

use super::dsp::{self, frame_length};
use super::sound::{Depth, Sound};
use super::voice::{self, Voice};
use crate::content::Document;
use crate::error::Result;
use crate::key::Rng;

/// About 25 dB below full scale, which leaves room for a plant as loud again.
pub(super) const SPEECH_LEVEL: f32 = 1800.0;

pub(super) fn record(document: &Document, rate: usize, rng: &mut Rng) -> Result<Sound> {
    let voice = Voice { pitch: rng.real(0.92, 1.3), slowness: rng.real(0.94, 1.04) };
    let mut speech = Vec::new();
    let mut rest = |speech: &mut Vec<f32>| {
        let frames = speech.len() / frame_length(voice::RATE) + rng.between(12..=20) as usize;
        speech.resize(frames * frame_length(voice::RATE), 0.0);
    };
    for sentence in &document.spoken {
        rest(&mut speech);
        speech.extend(voice.speak(sentence)?);
    }
    rest(&mut speech);
    let mut samples = dsp::resample(speech, voice::RATE, rate);
    dsp::set_level(&mut samples, rate, SPEECH_LEVEL);
    let noise = room_noise(samples.len(), SPEECH_LEVEL * dsp::gain(rng.real(-54.0, -50.0)), rng);
    samples.iter_mut().zip(noise).for_each(|(sample, noise)| *sample = Depth::Whole(16).nearest(*sample + noise));
    Ok(Sound::mono(rate, samples))
}

/// A rumble with a little hiss.
pub(super) fn room_noise(length: usize, level: f32, rng: &mut Rng) -> impl Iterator<Item = f32> + use<> {
    let memory = rng.real(0.7, 0.9);
    let mut rumble = 0.0;
    let fading = [memory, memory * memory, memory * memory * memory, (memory * memory) * (memory * memory)];
    let mut noise = vec![0.0; length.next_multiple_of(4)];
    // Four samples at a time, since each would otherwise wait for the one before.
    for block in noise.as_chunks_mut::<4>().0 {
        let (bits, mut fresh) = (rng.bits(), 0.0);
        for (index, sample) in block.iter_mut().enumerate() {
            let hiss = f32::from((bits >> (16 * index)) as i16);
            fresh = memory * fresh + hiss;
            *sample = fading[index] * rumble + fresh + 0.3 * hiss;
        }
        rumble = fading[3] * rumble + fresh;
    }
    noise.truncate(length);
    let factor = level / dsp::root_mean_square(&noise);
    noise.into_iter().map(move |sample| sample * factor)
}
