//! Hashes that identify content, derive random choices, and find near-duplicates.

mod key;
pub mod minhash;
mod sha;
pub mod shingles;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

pub use self::key::{GOLDEN_STEP, Key, Rng, mix};
pub use self::sha::{Sha256, sha256, sha256_each};

/// A quick hash for telling values apart within one run. It may differ in the next release of Rust.
pub fn fingerprint(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
