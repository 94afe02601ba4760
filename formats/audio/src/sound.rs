//! A recording's samples, on the scale of the file that they came from.

use std::ops::Range;

use undertext_base::error::{Result, bail};
use undertext_kit::Location;

use super::dsp::{frame_length, root_mean_square, speech_level};

const ROUNDER: f32 = (3 << 22) as f32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// Whole numbers of this many bits. Of 32, the highest 24 are kept.
    Whole(u16),
    Float,
}

impl Depth {
    #[inline]
    pub fn full_scale(self) -> f32 {
        match self {
            Self::Whole(bits) => (1_u32 << (bits - 1)) as f32,
            Self::Float => 1.0,
        }
    }

    /// The nearest value that a file can hold.
    #[inline]
    pub fn nearest(self, sample: f32) -> f32 {
        match self {
            // A float this large has no fraction, so adding it rounds. Unlike `round`, that needs no call.
            Self::Whole(..=16) => (sample.max(-self.full_scale()).min(self.full_scale() - 1.0) + ROUNDER) - ROUNDER,
            Self::Whole(_) => sample.round().clamp(-self.full_scale(), self.full_scale() - 1.0),
            Self::Float => sample,
        }
    }

    /// The sample as it is stored.
    pub fn bits(self, sample: f32) -> i32 {
        if self == Self::Float { sample.to_bits() as i32 } else { sample as i32 }
    }

    pub fn with_low_bit(self, sample: f32, bit: bool) -> f32 {
        let bits = self.bits(sample) & !1 | i32::from(bit);
        if self == Self::Float { f32::from_bits(bits as u32) } else { bits as f32 }
    }
}

/// A 16-bit sample as it is stored. A cast would check its range again.
pub(super) fn low_word(sample: f32) -> i16 {
    (sample + ROUNDER).to_bits() as i16
}

#[derive(Clone)]
pub(super) struct Sound {
    pub rate: usize,
    pub depth: Depth,
    pub channels: Vec<Vec<f32>>,
}

impl Sound {
    pub fn mono(rate: usize, samples: Vec<f32>) -> Self {
        Self { rate, depth: Depth::Whole(16), channels: vec![samples] }
    }

    pub fn length(&self) -> usize {
        self.channels[0].len()
    }

    pub fn frames(&self) -> usize {
        self.length() / frame_length(self.rate)
    }

    /// The loudest channel, against which pauses and levels are judged.
    pub fn lead(&self) -> &[f32] {
        if let [only] = &self.channels[..] {
            return only;
        }
        let levels = self.channels.iter().map(|channel| (root_mean_square(channel), channel));
        levels.min_by(|a, b| b.0.total_cmp(&a.0)).map_or(&[], |(_, channel)| channel)
    }

    pub fn speech_level(&self) -> f32 {
        speech_level(self.lead(), self.rate)
    }

    pub fn location(&self, samples: Range<usize>) -> Location {
        let seconds = |sample: usize| (sample as f64 / self.rate as f64 * 1e6).round() / 1e6;
        Location::Seconds { start: seconds(samples.start), end: seconds(samples.end) }
    }

    pub fn samples_at(&self, location: &Location) -> Result<Range<usize>> {
        let sample = |seconds: f64| (seconds * self.rate as f64).round() as usize;
        match *location {
            Location::Seconds { start, end } if sample(start) < sample(end) && sample(end) <= self.length() => {
                Ok(sample(start)..sample(end))
            }
            _ => bail!("{location} is no place in this recording"),
        }
    }
}
