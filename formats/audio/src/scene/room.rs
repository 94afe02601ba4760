//! Reflections and reverberation.

use undertext_base::hash::Rng;

use crate::dsp::{gain, root_mean_square};
use crate::filter::Filter;

/// In seconds. They share no short period, which would ring.
const COMB_DELAYS: [f32; 4] = [0.0297, 0.0371, 0.0411, 0.0437];
const REFLECTIONS: usize = 5;

pub(crate) struct Room {
    /// The seconds that the first reflection takes.
    pub distance: f32,
    /// The seconds in which the echoes fall by 60 dB. In the open air it is zero.
    pub reverberation: f32,
    /// All the echoes against the direct sound.
    pub decibels: f32,
}

impl Room {
    pub(super) fn echo(&self, samples: &mut [f32], rate: usize, rng: &mut Rng) {
        let count = |seconds: f32| (seconds * rate as f32) as usize;
        // Walls soak up the higher tones.
        let mut dull = samples.to_vec();
        Filter::low_pass(rng.real(2400.0, 3400.0), rate).apply(&mut dull);
        let mut echoes = vec![0.0; samples.len()];
        for number in 0..REFLECTIONS {
            let spread = 1.0 + number as f32 * rng.real(0.3, 0.5);
            add_late(&mut echoes, &dull, count(self.distance * spread), if rng.coin() { 1.0 } else { -1.0 } / spread);
        }
        for delay in COMB_DELAYS.into_iter().filter(|_| self.reverberation > 0.0) {
            let delay = delay * rng.real(0.96, 1.04);
            let tail = comb(dull.clone(), count(delay), gain(-60.0 * delay / self.reverberation));
            add_late(&mut echoes, &tail, count(self.distance + delay), 0.5);
        }
        let factor = gain(self.decibels) * root_mean_square(samples) / root_mean_square(&echoes);
        add_late(samples, &echoes, 0, factor);
    }
}

fn add_late(samples: &mut [f32], added: &[f32], delay: usize, factor: f32) {
    let later = samples.get_mut(delay..).unwrap_or_default();
    later.iter_mut().zip(added).for_each(|(sample, added)| *sample += factor * added);
}

/// Repeats the sound after every `delay`, ever fainter.
fn comb(mut samples: Vec<f32>, delay: usize, feedback: f32) -> Vec<f32> {
    let mut earlier: &[f32] = &[];
    for stretch in samples.chunks_mut(delay) {
        add_late(stretch, earlier, 0, feedback);
        earlier = stretch;
    }
    samples
}
