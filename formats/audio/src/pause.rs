//! Makes pauses in a finished recording out of its own room tone. Positions are in frames.

use std::ops::Range;

use undertext_base::hash::Rng;

use super::dsp::{frame_length, gain, root_mean_square};
use super::sound::Sound;

/// Longer than the silence inside any word.
const LEAST_GAP: usize = 8;
/// A made pause is at least this far below the speech, so that a noisy room does not drown a quiet plant.
const LOUDEST_TONE_DB: f32 = -46.0;

/// The stretches in which nobody speaks.
pub(super) fn gaps(sound: &Sound) -> Vec<Range<usize>> {
    let levels = &sound.lead().levels;
    let mut sorted = levels.clone();
    sorted.sort_by(f32::total_cmp);
    let floor = sorted.get(sorted.len() / 50).copied().unwrap_or(0.0);
    let (mut gaps, mut start) = (Vec::new(), 0);
    let limit = (1.8 * floor).min(sound.speech_level() / 4.0);
    let is_quiet = |level: &f32| *level <= limit;
    for run in levels.chunk_by(|a, b| is_quiet(a) == is_quiet(b)) {
        if is_quiet(&run[0]) && run.len() >= LEAST_GAP {
            gaps.push(start..start + run.len());
        }
        start += run.len();
    }
    gaps
}

/// `frames` of room tone for each channel, pieced together from the gaps at random so that it never repeats.
///
/// Without gaps it is silence.
pub(super) fn room_tone(sound: &Sound, gaps: &[Range<usize>], frames: usize, rng: &mut Rng) -> Vec<Vec<f32>> {
    let length = frame_length(sound.rate);
    if gaps.is_empty() {
        return vec![vec![0.0; frames * length]; sound.layout.channels];
    }
    let mut tone = vec![Vec::with_capacity(frames * length); sound.layout.channels];
    for _ in 0..frames {
        // A gap's first and last frames may hold the edge of a word.
        let gap = rng.pick(gaps);
        let start = (gap.start + 1) * length + rng.below((gap.len() - 3) * length);
        let sign = if rng.coin() { 1.0 } else { -1.0 };
        for (channel, tone) in tone.iter_mut().enumerate() {
            tone.extend(sound.samples(channel, &(start..start + length)).iter().map(|sample| sample * sign));
        }
    }
    let level = tone.iter().map(|channel| root_mean_square(channel)).fold(f32::MIN_POSITIVE, f32::max);
    let factor = (sound.speech_level() * gain(LOUDEST_TONE_DB) / level).min(1.0);
    tone.iter_mut().flatten().for_each(|sample| *sample = sound.depth().nearest(*sample * factor));
    tone
}
