//! Makes what is faint, high or fast in a whole recording plain to the ear, with no knowledge of where it is.

use undertext_base::error::Result;
use undertext_kit::Revealed;

use super::carrier::SPEECH_LEVEL;
use super::dsp::{self, Band, FRAMES_PER_SECOND, frame_length, root_mean_square};
use super::sound::Sound;
use super::{intake, voice, wav};

/// In hertz. Most adults hear nothing above it.
const HIGH: f32 = 16_000.0;
/// Transforms take this many seconds at a time, which bounds their memory.
const BLOCK_SECONDS: usize = 60;

pub(super) fn enhance(file: &[u8]) -> Result<Vec<(&'static str, Revealed)>> {
    let sound = intake::decode(file)?;
    let (lead, rate) = (sound.channel(sound.lead().channel), sound.rate);
    let moved = |samples: &[f32], low: f32| -> Vec<f32> {
        let (from, to) = (Band { rate, low }, Band { rate: voice::RATE, low: 0.0 });
        samples
            .chunks(BLOCK_SECONDS * rate)
            .flat_map(|block| dsp::transpose(block, from, to, voice::RATE as f32 / 2.0))
            .collect()
    };
    let plain = moved(&lead, 0.0);
    let slowed = plain
        .chunks(BLOCK_SECONDS * voice::RATE)
        .flat_map(|block| dsp::resample(block.into(), voice::RATE / 2, voice::RATE));
    let mut views = vec![("slowed", slowed.collect()), ("raised", plain)];
    if sound.layout.channels > 1 {
        let difference: Vec<_> =
            sound.channel(0).iter().zip(sound.channel(1)).map(|(left, right)| left - right).collect();
        views.push(("side", moved(&difference, 0.0)));
    }
    if rate as f32 > 2.0 * HIGH + 2000.0 {
        views.push(("lowered", moved(&lead, band_start(&moved(&lead, HIGH)) + HIGH)));
    }
    let views = views.into_iter().filter(|(_, samples): &(_, Vec<_>)| dsp::peak(samples) > 0.0);
    views
        .map(|(name, samples)| {
            Ok((name, Revealed::Wav(wav::encode(&Sound::mono(voice::RATE, levelled(samples)), &[])?.0)))
        })
        .collect()
}

/// In hertz, where speech that was shifted up has its zero. Its lowest strong tone is its pitch.
fn band_start(samples: &[f32]) -> f32 {
    const STEP: usize = 25;
    const PITCH: f32 = 100.0;
    let powers = dsp::spectrum(samples, voice::RATE / STEP);
    let strongest = powers.iter().copied().fold(0.0, f32::max);
    let onset = powers.iter().position(|&power| 10.0 * power >= strongest).unwrap_or(0);
    ((onset * STEP) as f32 - PITCH + STEP as f32).max(0.0)
}

/// Brings each stretch to a speaking level. Those near the recording's own floor stay low.
fn levelled(mut samples: Vec<f32>) -> Vec<f32> {
    const REACH: usize = FRAMES_PER_SECOND / 4;
    const OVER_FLOOR: f32 = 8.0;
    let levels: Vec<_> = samples.chunks(frame_length(voice::RATE)).map(root_mean_square).collect();
    let mut sorted = levels.clone();
    sorted.sort_by(f32::total_cmp);
    let floor = (OVER_FLOOR * sorted[sorted.len() / 20]).max(sorted[sorted.len() - 1] / 3000.0);
    for (frame, samples) in samples.chunks_mut(frame_length(voice::RATE)).enumerate() {
        let near = &levels[frame.saturating_sub(REACH)..levels.len().min(frame + REACH + 1)];
        let gain = 1.5 * SPEECH_LEVEL / near.iter().copied().fold(floor, f32::max);
        samples.iter_mut().for_each(|sample| *sample *= gain);
    }
    samples
}
