//! Keys and the random streams that follow from them: the only source of variety in a dataset.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::RangeInclusive;

use ring::digest::{Context, SHA256};

/// The SHA-256 of `bytes`, in lower-case hexadecimal.
pub(crate) fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hexadecimal(&Sha256::new().with(bytes).finish())
}

/// A SHA-256 in the making.
pub(crate) struct Sha256(Context);

impl Sha256 {
    pub fn new() -> Self {
        Self(Context::new(&SHA256))
    }

    pub fn with(mut self, bytes: impl AsRef<[u8]>) -> Self {
        self.0.update(bytes.as_ref());
        self
    }

    pub fn finish(self) -> [u8; 32] {
        self.0.finish().as_ref().try_into().expect("a SHA-256 has 32 bytes")
    }
}

/// Several times as fast as `hex::encode`, which shows when files are small.
fn hexadecimal(bytes: &[u8]) -> String {
    let mut digits = vec![0; 2 * bytes.len()];
    hex::encode_to_slice(bytes, &mut digits).expect("there are two digits for each byte");
    String::from_utf8(digits).expect("digits are ASCII")
}

/// A quick hash for telling values apart within one run. It may differ in the next release of Rust.
pub(crate) fn fingerprint(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// A node in a tree of hashes. Each use takes its own branch, so a new use disturbs no other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key([u8; 32]);

impl Key {
    pub fn new(seed: &str) -> Self {
        Self(Sha256::new().with(seed).finish())
    }

    pub fn with(&self, branch: impl AsRef<[u8]>) -> Self {
        Self(Sha256::new().with(self.0).with(branch).finish())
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
pub(crate) struct Rng(u64);

/// 2^64 divided by the golden ratio. Its multiples spread evenly over the range.
pub(crate) const GOLDEN_STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// Scrambles a number so that every input bit affects every output bit.
pub(crate) fn mix(mut z: u64) -> u64 {
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

impl Rng {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_STEP);
        mix(self.0)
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
