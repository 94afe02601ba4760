//! Beeps, chimes and tunes. All stay under 4 kHz, so that any sample rate holds them.

use std::f64::consts::TAU;

use rustfft::num_complex::Complex;
use undertext_base::hash::Rng;

use crate::dsp::{FRAMES_PER_SECOND, frame_length};

/// Semitones above the key note, of which any sound well together.
const PENTATONIC: [i32; 6] = [0, 2, 4, 7, 9, 12];
/// The seconds in which a note starts and stops, so that it does not click.
const RAMP: f32 = 0.008;

/// What is heard before the first words.
#[derive(Clone, Copy)]
pub(crate) enum Signal {
    Beep,
    Ringing,
    Chime,
    Jingle,
}

impl Signal {
    /// A whole number of frames.
    pub(super) fn sound(self, rate: usize, rng: &mut Rng) -> Vec<f32> {
        let mut track = Track { samples: Vec::new(), rate };
        match self {
            Self::Beep => track.hold(0.1, rng.real(0.25, 0.5), *rng.pick(&[440.0, 850.0, 1000.0, 1400.0])),
            Self::Ringing => {
                for (start, hertz) in [(0.1, 400.0), (0.1, 450.0), (0.7, 400.0), (0.7, 450.0)] {
                    track.hold(start, 0.4, hertz);
                }
            }
            Self::Chime => {
                let (key, step) = (rng.real(390.0, 590.0), rng.real(0.25, 0.35));
                let tunes: [&[i32]; 4] = [&[4, 0], &[0, 4, 7], &[7, 4, 0], &[0, 5]];
                for (number, &note) in rng.pick(&tunes).iter().enumerate() {
                    track.strike(0.1 + number as f32 * step, 0.8, above(key, note));
                }
            }
            Self::Jingle => {
                let (key, step) = (rng.real(260.0, 440.0), rng.real(0.12, 0.17));
                track.strike(0.1, 1.3, key / 2.0);
                for number in 0..6 {
                    track.strike(0.1 + number as f32 * step, 0.5, above(key, *rng.pick(&PENTATONIC)));
                }
            }
        }
        track.samples
    }
}

/// Four bars of low broken chords, which can be played in a loop.
pub(super) fn tune(rate: usize, rng: &mut Rng) -> Vec<f32> {
    const BEATS: usize = 16;
    let (key, beat, mut track) = (rng.real(82.0, 110.0), rng.real(0.3, 0.45), Track { samples: Vec::new(), rate });
    let mut chords = [[0, 7, 12, 16], [5, 9, 12, 17], [7, 11, 14, 19], [-3, 4, 9, 12]];
    rng.shuffle(&mut chords[1..]);
    for (number, &note) in chords.as_flattened().iter().enumerate() {
        track.strike(number as f32 * beat, 4.0 * beat, above(key, note));
    }
    // The last notes die away over the first.
    let rest = track.samples.split_off(track.count(BEATS as f32 * beat));
    track.samples.iter_mut().zip(rest).for_each(|(sample, rest)| *sample += rest);
    track.samples
}

/// A tenth of a second of mains hum, which is a whole number of its periods.
pub(super) fn hum(rate: usize, rng: &mut Rng) -> Vec<f32> {
    let (mains, mut samples) = (*rng.pick(&[50.0, 60.0]), vec![0.0; rate / 10]);
    for (multiple, most) in [(1.0, 1.0), (2.0, 0.8), (3.0, 0.4), (4.0, 0.12), (6.0, 0.05)] {
        let strength = most * rng.real(0.4, 1.0);
        samples.iter_mut().zip(sine(mains * multiple, rate)).for_each(|(sample, wave)| *sample += strength * wave);
    }
    samples
}

/// A bird that repeats a few quick notes every so often. Each note peaks at one.
pub(super) fn birdsong(length: usize, rate: usize, rng: &mut Rng) -> Vec<f32> {
    let (mut track, mut start) = (Track { samples: vec![0.0; length], rate }, rng.real(0.0, 2.0));
    let notes = [rng.real(3200.0, 3800.0), rng.real(2600.0, 3100.0)];
    while track.count(start) < length {
        for &hertz in notes.iter().cycle().take(rng.between(3..=6) as usize) {
            track.hold(start, 0.05, hertz);
            start += 0.11;
        }
        start += rng.real(1.5, 5.0);
    }
    track.samples
}

fn above(hertz: f32, semitones: i32) -> f32 {
    hertz * libm::exp2f(semitones as f32 / 12.0)
}

fn sine(hertz: f32, rate: usize) -> impl Iterator<Item = f32> {
    let (sin, cos) = libm::sincos(TAU * f64::from(hertz) / rate as f64);
    let turn = Complex::new(cos, sin);
    std::iter::successors(Some(Complex::new(1.0, 0.0)), move |point| Some(point * turn)).map(|point| point.im as f32)
}

/// It grows by whole frames to hold its notes. Times are in seconds.
struct Track {
    samples: Vec<f32>,
    rate: usize,
}

impl Track {
    fn count(&self, seconds: f32) -> usize {
        (seconds * self.rate as f32) as usize
    }

    fn hold(&mut self, start: f32, seconds: f32, hertz: f32) {
        self.add(start, seconds, hertz, |left| (left * seconds / RAMP).min(1.0));
    }

    fn strike(&mut self, start: f32, seconds: f32, hertz: f32) {
        self.add(start, seconds, hertz, |left| left * left);
        self.add(start, seconds / 2.0, 2.0 * hertz, |left| 0.3 * left * left);
    }

    /// `strength` is given the share of the note that is left.
    fn add(&mut self, start: f32, seconds: f32, hertz: f32, strength: impl Fn(f32) -> f32) {
        let frames = ((start + seconds) * FRAMES_PER_SECOND as f32) as usize + 2;
        self.samples.resize(self.samples.len().max(frames * frame_length(self.rate)), 0.0);
        let (first, length) = (self.count(start), self.count(seconds));
        let (step, attack) = (1.0 / length as f32, seconds / RAMP);
        let waves = self.samples[first..first + length].iter_mut().zip(sine(hertz, self.rate));
        for (number, (sample, wave)) in (0_u32..).zip(waves) {
            let gone = number as f32 * step;
            *sample += wave * strength(1.0 - gone) * (gone * attack).min(1.0);
        }
    }
}
