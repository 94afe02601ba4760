//! Makes pauses in a finished recording out of its own room tone. Positions are in frames.

use std::ops::Range;

use super::dsp::{frame_length, frame_levels};
use super::wav::Sound;
use crate::error::{Result, bail};
use crate::key::Rng;

/// Longer than the silence inside any word.
const LEAST_GAP: usize = 8;

/// The stretches in which nobody speaks.
pub(super) fn gaps(sound: &Sound) -> Result<Vec<Range<usize>>> {
    let levels = frame_levels(&sound.channels[0], sound.rate);
    let mut sorted = levels.clone();
    sorted.sort_by(f32::total_cmp);
    let floor = sorted.get(sorted.len() / 50).copied().unwrap_or(0.0);
    let (mut gaps, mut start) = (Vec::new(), 0);
    let is_quiet = |level: &f32| *level <= 1.8 * floor;
    for run in levels.chunk_by(|a, b| is_quiet(a) == is_quiet(b)) {
        if is_quiet(&run[0]) && run.len() >= LEAST_GAP {
            gaps.push(start..start + run.len());
        }
        start += run.len();
    }
    if gaps.is_empty() {
        bail!("the recording has no silence to make a pause from");
    }
    Ok(gaps)
}

/// `frames` of room tone for each channel, pieced together from the gaps at random so that it never repeats.
pub(super) fn room_tone(sound: &Sound, gaps: &[Range<usize>], frames: usize, rng: &mut Rng) -> Vec<Vec<f32>> {
    let length = frame_length(sound.rate);
    let mut tone = vec![Vec::with_capacity(frames * length); sound.channels.len()];
    for _ in 0..frames {
        // A gap's first and last frames may hold the edge of a word.
        let gap = rng.pick(gaps);
        let start = (gap.start + 1) * length + rng.below((gap.len() - 3) * length);
        let sign = if rng.coin() { 1.0 } else { -1.0 };
        for (tone, channel) in tone.iter_mut().zip(&sound.channels) {
            tone.extend(channel[start..start + length].iter().map(|sample| sample * sign));
        }
    }
    tone
}
