//! Levels and frequency shifts. Time is counted in frames of 20 ms.

use std::cell::RefCell;

use rustfft::FftPlannerScalar;
use rustfft::num_complex::Complex;

pub(super) const FRAMES_PER_SECOND: usize = 50;

thread_local! {
    // The vectorised planners give other bits on other CPUs.
    static PLANNER: RefCell<FftPlannerScalar<f32>> = RefCell::new(FftPlannerScalar::new());
}

pub(super) fn frame_length(rate: usize) -> usize {
    rate / FRAMES_PER_SECOND
}

pub(super) fn gain(decibels: f32) -> f32 {
    libm::powf(10.0, decibels / 20.0)
}

/// The largest magnitude.
pub(super) fn peak(samples: &[f32]) -> f32 {
    // Positive floats order as their bits do, and whole numbers compare faster.
    f32::from_bits(samples.iter().map(|sample| sample.abs().to_bits()).max().unwrap_or(0))
}

pub(super) fn root_mean_square(values: &[f32]) -> f32 {
    // Sums in a fixed order of lanes vectorise, and are the same on every CPU.
    let ((blocks, rest), mut lanes) = (values.as_chunks::<8>(), [0.0; 8]);
    for block in blocks {
        lanes = std::array::from_fn(|lane| lanes[lane] + f64::from(block[lane] * block[lane]));
    }
    let energy: f64 = lanes.into_iter().chain(rest.iter().map(|&value| f64::from(value * value))).sum();
    (energy / values.len().max(1) as f64).sqrt() as f32
}

pub(super) fn speech_level(samples: &[f32], rate: usize) -> f32 {
    level_of_frames(samples.chunks_exact(frame_length(rate)).map(root_mean_square).collect())
}

/// The level over the frames within 26 dB of the loudest, so that pauses do not lower it.
pub(super) fn level_of_frames(mut levels: Vec<f32>) -> f32 {
    let loudest = levels.iter().copied().fold(0.0, f32::max);
    levels.retain(|&level| level * 20.0 >= loudest);
    root_mean_square(&levels)
}

pub(super) fn set_level(samples: &mut [f32], rate: usize, level: f32) {
    let factor = level / speech_level(samples, rate).max(f32::MIN_POSITIVE);
    samples.iter_mut().for_each(|sample| *sample *= factor);
}

/// A sample rate, and the frequency at which a band starts there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Band {
    pub rate: usize,
    pub low: f32,
}

/// Moves `width` hertz of a signal from one band and sample rate to another, and drops the rest.
pub(super) fn transpose(samples: &[f32], from: Band, to: Band, width: f32) -> Vec<f32> {
    let frames = samples.len().div_ceil(frame_length(from.rate));
    let padded = fast_length(frames);
    let bins = |hertz: f32| (f64::from(hertz) * padded as f64 / FRAMES_PER_SECOND as f64).round() as usize;
    let mut source: Vec<_> = samples.iter().map(|&sample| Complex::from(sample)).collect();
    source.resize(padded * frame_length(from.rate), Complex::ZERO);
    let mut target = vec![Complex::ZERO; padded * frame_length(to.rate)];
    PLANNER.with_borrow_mut(|planner| {
        planner.plan_fft_forward(source.len()).process(&mut source);
        // Every other bin has a mirror image, which the doubling below stands for.
        source[0] /= 2.0;
        // Stopping at half of each spectrum rules out aliasing.
        let half = target.len() / 2;
        let kept = source[..source.len() / 2].iter().skip(bins(from.low)).take(bins(width));
        target[..half].iter_mut().skip(bins(to.low)).zip(kept).for_each(|(bin, value)| *bin = *value);
        planner.plan_fft_inverse(target.len()).process(&mut target);
    });
    let scale = 2.0 / source.len() as f32;
    target.iter().take(frames * frame_length(to.rate)).map(|value| value.re * scale).collect()
}

/// Speech at another sample rate, padded to whole frames.
pub(super) fn resample(mut samples: Vec<f32>, from: usize, to: usize) -> Vec<f32> {
    if from == to {
        samples.resize(samples.len().next_multiple_of(frame_length(to)), 0.0);
        return samples;
    }
    transpose(&samples, Band { rate: from, low: 0.0 }, Band { rate: to, low: 0.0 }, from as f32 / 2.0)
}

/// The power at each frequency below half the rate, summed over stretches of this many samples.
pub(super) fn spectrum(samples: &[f32], length: usize) -> Vec<f32> {
    let (transform, mut powers) =
        (PLANNER.with_borrow_mut(|planner| planner.plan_fft_forward(length)), vec![0.0; length / 2]);
    for stretch in samples.chunks_exact(length) {
        let mut bins: Vec<_> = stretch.iter().map(|&sample| Complex::from(sample)).collect();
        transform.process(&mut bins);
        powers.iter_mut().zip(bins).for_each(|(power, bin)| *power += bin.norm_sqr());
    }
    powers
}

/// A few smooth lengths keep transforms quick and their cached plans few.
fn fast_length(frames: usize) -> usize {
    let power = frames.next_power_of_two().max(4);
    if power / 4 * 3 >= frames { power / 4 * 3 } else { power }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_moves_to_the_new_band_at_the_same_level() {
        let tone = |hertz: f64, rate: usize| -> Vec<f32> {
            let phase = |n: usize| std::f64::consts::TAU * hertz * n as f64 / rate as f64;
            (0..64 * frame_length(rate)).map(|n| libm::sin(phase(n)) as f32).collect()
        };
        let (from, to) = (Band { rate: 16_000, low: 0.0 }, Band { rate: 48_000, low: 18_000.0 });
        let moved = transpose(&tone(1000.0, 16_000), from, to, 5000.0);
        assert_eq!(moved.len(), 64 * 960);
        assert!(moved.iter().zip(tone(19_000.0, 48_000)).all(|(found, expected)| (found - expected).abs() < 1e-3));
        assert!(root_mean_square(&transpose(&tone(7000.0, 16_000), from, to, 5000.0)) < 1e-3);
    }
}
