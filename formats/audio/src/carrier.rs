//! Records a document's spoken form over room noise.

use undertext_base::error::Result;
use undertext_base::hash::{Key, Rng};
use undertext_content::Document;

use super::dsp::{self, frame_length};
use super::sound::Sound;
use super::voice::{self, Voice};

/// About 25 dB below full scale, which leaves room for a plant as loud again.
pub(super) const SPEECH_LEVEL: f32 = 1800.0;

pub(super) fn record(document: &Document, rate: usize, rng: &mut Rng) -> Result<Sound> {
    // Each kind of document has one voice, so that its stock sentences need be spoken only once.
    let mut casting = Key::new(document.kind).rng("voice");
    let voice = Voice { pitch: casting.real(0.92, 1.3), slowness: casting.real(0.94, 1.04) };
    let mut speech = Vec::new();
    let mut rest = |speech: &mut Vec<f32>| {
        let frames = speech.len() / frame_length(voice::RATE) + rng.between(12..=20) as usize;
        speech.resize(frames * frame_length(voice::RATE), 0.0);
    };
    for sentence in &document.spoken {
        rest(&mut speech);
        let speak = if is_stock(sentence) { Voice::speak } else { Voice::speak_afresh };
        speak(voice, sentence, &mut speech)?;
    }
    rest(&mut speech);
    let mut samples = dsp::resample(speech, voice::RATE, rate);
    dsp::set_level(&mut samples, rate, SPEECH_LEVEL);
    add_room_noise(&mut samples, rng);
    Ok(Sound::mono(rate, samples))
}

/// Whether it has no figure and no name. The others seldom recur, and would push these out of the voice's memory.
fn is_stock(sentence: &str) -> bool {
    let is_name = |word: &str| word.starts_with(char::is_uppercase) && word.split('\'').next() != Some("I");
    !sentence.contains(char::is_numeric) && !sentence.split(' ').skip(1).any(is_name)
}

/// Every generated recording has this much noise, which drowns the plants that are meant as negative controls.
pub(super) fn add_room_noise(samples: &mut [f32], rng: &mut Rng) {
    let noise = room_noise(samples.len(), SPEECH_LEVEL * dsp::gain(rng.real(-54.0, -50.0)), rng);
    samples.iter_mut().zip(noise).for_each(|(sample, noise)| *sample += noise);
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
