//! The people who speak in a layout, all made from the one bundled voice.

use undertext_base::error::Result;
use undertext_base::hash::Rng;

use crate::carrier::SPEECH_LEVEL;
use crate::dsp::{self, frame_length, gain, root_mean_square};
use crate::filter::Filter;
use crate::voice::{RATE, Voice};

#[derive(Clone, Copy)]
pub(crate) struct Speaker {
    voice: Voice,
    /// How much faster the voice is played. That moves its resonances as a smaller throat would.
    speed: f32,
    /// The lowest and highest frequencies that the microphone and the line pass, in hertz.
    band: [f32; 2],
    decibels: f32,
}

impl Speaker {
    /// A low voice and a high one, in either order. `slowness` is their usual one.
    pub fn pair(slowness: f32, rng: &mut Rng) -> [Self; 2] {
        let mut pair = [([0.9, 1.25], [0.95, 1.03]), ([1.55, 1.85], [1.08, 1.15])].map(|(pitch, speed)| {
            let speed = rng.real(speed[0], speed[1]);
            let voice =
                Voice { pitch: rng.real(pitch[0], pitch[1]), slowness: slowness * speed * rng.real(0.94, 1.06) };
            Self {
                voice,
                speed,
                band: [rng.real(50.0, 110.0), rng.real(5500.0, 7500.0)],
                decibels: rng.real(-2.0, 0.0),
            }
        });
        rng.shuffle(&mut pair);
        pair
    }

    pub fn one(slowness: f32, rng: &mut Rng) -> Self {
        Self::pair(slowness, rng)[0]
    }

    pub fn through(self, band: [f32; 2]) -> Self {
        Self { band, ..self }
    }

    /// With no silence before or after.
    pub fn say(self, text: &str) -> Result<Vec<f32>> {
        let mut said = Vec::new();
        self.voice.speak_afresh(text, &mut said)?;
        let mut said = sped_up(trimmed(&said), self.speed);
        Filter::high_pass(self.band[0], RATE).apply(&mut said);
        // A line cuts off the high tones more steeply than the low ones.
        let line = Filter::low_pass(self.band[1], RATE);
        line.apply(&mut said);
        line.apply(&mut said);
        dsp::set_level(&mut said, RATE, SPEECH_LEVEL * gain(self.decibels));
        Ok(said)
    }
}

fn trimmed(samples: &[f32]) -> &[f32] {
    const SPARE_FRAMES: usize = 2;
    let (frame, least) = (frame_length(RATE), dsp::speech_level(samples, RATE) * gain(-36.0));
    let is_spoken = |frame: &[f32]| root_mean_square(frame) > least;
    let first = samples.chunks(frame).position(is_spoken).unwrap_or(0).saturating_sub(SPARE_FRAMES);
    let end = samples.chunks(frame).rposition(is_spoken).map_or(0, |last| last + 1 + SPARE_FRAMES);
    &samples[first * frame..samples.len().min(end * frame)]
}

/// By cubic interpolation, which is ample for so small a change.
fn sped_up(samples: &[f32], speed: f32) -> Vec<f32> {
    const ONE: u64 = 1 << 16;
    let step = (speed * ONE as f32) as u64;
    let sample = |number: u64| {
        let (at, share) = ((number * step / ONE) as usize, (number * step % ONE) as u32 as f32 / ONE as f32);
        let [a, b, c, d] = [samples[at], samples[at + 1], samples[at + 2], samples[at + 3]];
        b + 0.5 * share * (c - a + share * (2.0 * a - 5.0 * b + 4.0 * c - d + share * (3.0 * (b - c) + d - a)))
    };
    (0..samples.len().saturating_sub(3) as u64 * ONE / step).map(sample).collect()
}
