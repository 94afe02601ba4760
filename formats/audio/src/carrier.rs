//! Records a document's spoken form over room noise.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;

use super::dsp::{self, frame_length};
use super::sound::Sound;
use super::voice::{self, Voice};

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
        voice.speak(sentence, &mut speech)?;
    }
    rest(&mut speech);
    let mut samples = dsp::resample(speech, voice::RATE, rate);
    dsp::set_level(&mut samples, rate, SPEECH_LEVEL);
    let noise = room_noise(samples.len(), SPEECH_LEVEL * dsp::gain(rng.real(-54.0, -50.0)), rng);
    samples.iter_mut().zip(noise).for_each(|(sample, noise)| *sample += noise);
    Ok(Sound::mono(rate, samples))
}

/// A rumble with a little hiss.
pub(super) fn room_noise(length: usize, level: f32, rng: &mut Rng) -> impl Iterator<Item = f32> + use<> {
    let memory = rng.real(0.7, 0.9);
    let mut rumble = 0.0;
    let fading = [memory, memory * memory, memory * memory * memory, (memory * memory) * (memory * memory)];
    // Drawing and filtering in one loop takes twice as long.
    let hiss = |bits: u64| [0, 16, 32, 48].map(|shift| f32::from((bits >> shift) as i16));
    let mut blocks: Vec<_> = (0..length.div_ceil(4)).map(|_| hiss(rng.bits())).collect();
    // Four samples at a time, since each would otherwise wait for the one before.
    for block in &mut blocks {
        let mut fresh = 0.0;
        for (sample, fading) in block.iter_mut().zip(fading) {
            fresh = memory * fresh + *sample;
            *sample = fading * rumble + fresh + 0.3 * *sample;
        }
        rumble = fading[3] * rumble + fresh;
    }
    let mut noise = blocks.into_flattened();
    noise.truncate(length);
    let factor = level / dsp::root_mean_square(&noise);
    noise.into_iter().map(move |sample| sample * factor)
}
