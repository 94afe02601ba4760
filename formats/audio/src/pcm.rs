//! Samples as a WAV file stores them: the channels in turn, each with its lowest byte first.

use std::ops::Range;

/// The samples that are decoded at once. A whole recording would take twice its file's size again.
const BLOCK: usize = 4096;
const ROUNDER: f32 = (3 << 22) as f32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// Whole numbers of this many bits. Of 32, only the highest 24 are read.
    Whole(u16),
    Float,
}

impl Depth {
    pub fn bytes(self) -> usize {
        match self {
            Self::Whole(bits) => usize::from(bits / 8),
            Self::Float => 4,
        }
    }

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
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub depth: Depth,
    pub channels: usize,
}

impl Layout {
    /// The bytes that hold one sample of each channel.
    pub fn stride(self) -> usize {
        self.depth.bytes() * self.channels
    }

    pub fn read(self, data: &[u8], channel: usize) -> Vec<f32> {
        match self.depth {
            Depth::Whole(8) => self.gather(data, channel, |[byte]| f32::from(byte) - 128.0),
            Depth::Whole(16) => self.gather(data, channel, |bytes| i16::from_le_bytes(bytes).into()),
            Depth::Whole(24) => self.gather(data, channel, |[a, b, c]| (i32::from_le_bytes([0, a, b, c]) >> 8) as f32),
            Depth::Whole(_) => self.gather(data, channel, |bytes| i32::from_le_bytes(bytes) as f32),
            Depth::Float => self.gather(data, channel, f32::from_le_bytes),
        }
    }

    /// The first channel's samples with every bit as it is stored.
    pub fn words(self, data: &[u8]) -> Vec<i32> {
        let word = |all: &[u8]| all[..self.depth.bytes()].iter().rfold(0, |word, &byte| word << 8 | i32::from(byte));
        data.chunks_exact(self.stride()).map(word).collect()
    }

    /// Each sample is one that the depth can hold.
    pub fn write(self, data: &mut [u8], channel: usize, samples: &[f32]) {
        let low_three = |[a, b, c, _]: [u8; 4]| [a, b, c];
        match self.depth {
            Depth::Whole(8) => self.scatter(data, channel, samples, |sample| [(sample + 128.0) as u8]),
            // A cast would check the range again.
            Depth::Whole(16) => {
                self.scatter(data, channel, samples, |sample| ((sample + ROUNDER).to_bits() as i16).to_le_bytes())
            }
            Depth::Whole(24) => self.scatter(data, channel, samples, |sample| low_three((sample as i32).to_le_bytes())),
            Depth::Whole(_) => self.scatter(data, channel, samples, |sample| (sample as i32).to_le_bytes()),
            Depth::Float => self.scatter(data, channel, samples, f32::to_le_bytes),
        }
    }

    /// With the number of channels known, the compiler converts several samples at once.
    fn gather<const N: usize>(self, data: &[u8], channel: usize, decode: impl Fn([u8; N]) -> f32) -> Vec<f32> {
        let stored = data.as_chunks::<N>().0;
        match self.channels {
            1 => stored.iter().map(|&sample| decode(sample)).collect(),
            2 => stored.as_chunks::<2>().0.iter().map(|pair| decode(pair[channel & 1])).collect(),
            count => stored.chunks_exact(count).map(|all| decode(all[channel])).collect(),
        }
    }

    fn scatter<const N: usize>(
        self,
        data: &mut [u8],
        channel: usize,
        samples: &[f32],
        encode: impl Fn(f32) -> [u8; N],
    ) {
        let stored = data.as_chunks_mut::<N>().0;
        match self.channels {
            1 => stored.iter_mut().zip(samples).for_each(|(only, &sample)| *only = encode(sample)),
            count => {
                stored.chunks_exact_mut(count).zip(samples).for_each(|(all, &sample)| all[channel] = encode(sample))
            }
        }
    }

    /// Changes one channel a block at a time. `change` is told at which sample its block starts.
    pub fn change(self, data: &mut [u8], channel: usize, mut change: impl FnMut(usize, &mut [f32])) {
        for (start, block) in (0..).step_by(BLOCK).zip(data.chunks_mut(BLOCK * self.stride())) {
            let mut samples = self.read(block, channel);
            change(start, &mut samples);
            self.write(block, channel, &samples);
        }
    }
}

pub(super) fn blocks(span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    span.clone().step_by(BLOCK).map(move |start| start..span.end.min(start + BLOCK))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_channel_is_read_back_at_every_depth() {
        for depth in [8, 16, 24, 32].map(Depth::Whole).into_iter().chain([Depth::Float]) {
            for layout in (1..=3).map(|channels| Layout { depth, channels }) {
                let samples = |channel: usize| {
                    [-1.0, -0.3, 0.1 * channel as f32, 1.0].map(|share| depth.nearest(share * depth.full_scale()))
                };
                let mut data = vec![0; 4 * layout.stride()];
                (0..layout.channels).for_each(|channel| layout.write(&mut data, channel, &samples(channel)));
                (0..layout.channels).for_each(|channel| assert_eq!(layout.read(&data, channel), samples(channel)));
            }
        }
    }
}
