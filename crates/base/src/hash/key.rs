//! Keys and the random streams that follow from them: the only source of variety in a dataset.

use std::ops::RangeInclusive;

use super::sha::{Sha256, hexadecimal};

/// A node in a tree of hashes. Each use takes its own branch, so a new use disturbs no other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key([u8; 32]);

impl Key {
    pub fn new(seed: &str) -> Self {
        Self(Sha256::default().with(seed).finish())
    }

    pub fn with(&self, branch: impl AsRef<[u8]>) -> Self {
        Self(Sha256::default().with(self.0).with(branch).finish())
    }

    pub fn nth(&self, index: u64) -> Self {
        self.with(index.to_be_bytes())
    }

    /// An opaque name of 128 bits.
    pub fn id(&self) -> String {
        hexadecimal(&self.0[..16])
    }

    pub fn number(&self) -> u64 {
        u64::from_be_bytes(std::array::from_fn(|i| self.0[i]))
    }

    pub fn rng(&self, purpose: &str) -> Rng {
        Rng(self.with(purpose).number())
    }
}

/// SplitMix64. It lives here because a library's generator may change between releases.
#[derive(Debug, Clone)]
pub struct Rng(u64);

/// 2^64 divided by the golden ratio. Its multiples spread evenly over the range.
pub const GOLDEN_STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// Scrambles a number so that every input bit affects every output bit.
pub fn mix(mut z: u64) -> u64 {
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

impl Rng {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_STEP);
        mix(self.0)
    }

    /// A stream of its own, whose use does not move this one on.
    pub fn fork(&mut self) -> Self {
        Self(mix(self.bits()))
    }

    /// A number in `0..count`, or 0 when `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    pub fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i64
    }

    /// A number in `low..high`.
    pub fn real(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * ((self.bits() >> 40) as f32 / (1 << 24) as f32)
    }

    pub fn coin(&mut self) -> bool {
        self.bits() >> 63 == 1
    }

    /// One of `items`, which must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
