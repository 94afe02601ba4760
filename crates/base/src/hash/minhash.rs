//! MinHash signatures, with which near-duplicates are found in time close to linear.

use super::key::{GOLDEN_STEP, mix};

const HASHES: usize = 192;
/// Items are compared only when this many hashes in a row agree, which a pair that is half alike all but surely does.
const BAND: usize = 3;

#[derive(Debug)]
pub struct MinHash([u32; HASHES]);

impl MinHash {
    /// `None` when there are no shingles to compare.
    pub fn of(shingles: &[u64]) -> Option<Self> {
        let least = |index: usize| {
            let salt = GOLDEN_STEP.wrapping_mul(index as u64 + 1);
            shingles.iter().map(|shingle| mix(shingle ^ salt) as u32).min().unwrap_or(0)
        };
        (!shingles.is_empty()).then(|| Self(std::array::from_fn(least)))
    }

    /// Estimates the Jaccard index of the two sets of shingles.
    pub fn similarity(&self, other: &Self) -> f64 {
        self.0.iter().zip(&other.0).filter(|(a, b)| a == b).count() as f64 / HASHES as f64
    }
}

/// Passes on each set of signatures that are worth comparing, as rising indices. A pair may come up in several.
pub fn candidates(signatures: &[&MinHash], mut compare: impl FnMut(&[usize])) {
    let mut order: Vec<_> = (0..signatures.len()).collect();
    for start in (0..HASHES).step_by(BAND) {
        let band = |index: usize| &signatures[index].0[start..start + BAND];
        order.sort_unstable_by_key(|&index| (band(index), index));
        order.chunk_by(|&a, &b| band(a) == band(b)).filter(|bucket| bucket.len() > 1).for_each(&mut compare);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn similarity_estimates_the_share_of_common_shingles() {
        let of = |range: std::ops::Range<u64>| MinHash::of(&range.collect::<Vec<_>>()).unwrap();
        assert_eq!(of(0..300).similarity(&of(0..300)), 1.0);
        assert!((of(0..300).similarity(&of(100..400)) - 0.5).abs() < 0.1);
        assert_eq!(of(0..300).similarity(&of(300..600)), 0.0);
    }
}
