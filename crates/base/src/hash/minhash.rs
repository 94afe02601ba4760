//! MinHash signatures, with which near-duplicates are found in time close to linear.

use super::key::{GOLDEN_STEP, mix};

const HASHES: usize = 192;
/// Items are compared only when this many hashes in a row agree, which a pair that is half alike all but surely does.
const BAND: usize = 3;
/// So many comparisons take about a second.
const FEW_PAIRS: u64 = 40_000_000;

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
        // A sum that cannot overflow is one that the compiler does many steps of at once.
        let agreeing = self.0.iter().zip(&other.0).fold(0_u32, |count, (a, b)| count.wrapping_add(u32::from(a == b)));
        f64::from(agreeing) / HASHES as f64
    }
}

/// Passes on each set of signatures that are worth comparing, as rising indices. A pair may come up in several.
pub fn candidates(signatures: &[&MinHash], mut compare: impl FnMut(&[usize])) {
    // Texts made from one pattern share many bands, and then comparing every pair once is less work.
    let mut pairs = 0;
    each_bucket(signatures, |bucket| pairs += (bucket.len() as u64).pow(2));
    if pairs > (signatures.len() as u64).pow(2).max(FEW_PAIRS) {
        return compare(&Vec::from_iter(0..signatures.len()));
    }
    each_bucket(signatures, compare);
}

fn each_bucket(signatures: &[&MinHash], mut visit: impl FnMut(&[usize])) {
    let mut order: Vec<_> = (0..signatures.len()).collect();
    for start in (0..HASHES).step_by(BAND) {
        let band = |index: usize| &signatures[index].0[start..start + BAND];
        order.sort_unstable_by_key(|&index| (band(index), index));
        order.chunk_by(|&a, &b| band(a) == band(b)).filter(|bucket| bucket.len() > 1).for_each(&mut visit);
    }
}

/// Items that chains of links and of near-duplicates join. A cluster is known by its earliest item.
pub struct Clusters {
    /// For each item, itself or an earlier item of its cluster.
    links: Vec<usize>,
}

impl Clusters {
    pub fn new(items: usize) -> Self {
        Self { links: (0..items).collect() }
    }

    pub fn root(&mut self, mut item: usize) -> usize {
        while self.links[item] != item {
            self.links[item] = self.links[self.links[item]];
            item = self.links[item];
        }
        item
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.links[a.max(b)] = a.min(b);
    }

    /// Joins the items whose signatures are at least this similar.
    pub fn join_alike<'a>(&mut self, signed: impl Iterator<Item = (usize, &'a MinHash)>, similarity: f64) {
        let (items, signatures): (Vec<_>, Vec<_>) = signed.unzip();
        candidates(&signatures, |bucket| {
            // A list made from one pattern fills a bucket, so the members of one cluster are passed over together.
            let mut seen = Vec::<Vec<usize>>::new();
            for &next in bucket {
                let root = self.root(items[next]);
                let is_alike = |&other: &usize| signatures[next].similarity(signatures[other]) >= similarity;
                let linked = seen.extract_if(.., |set| self.root(items[set[0]]) == root || set.iter().any(is_alike));
                let mut joined = vec![next];
                for mut set in linked.collect::<Vec<_>>() {
                    self.join(items[set[0]], items[next]);
                    set.append(&mut joined);
                    joined = set;
                }
                seen.push(joined);
            }
        });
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

    #[test]
    fn a_chain_of_near_duplicates_is_one_cluster() {
        let ranges = [0..300, 1000..1300, 120..420, 60..360, 2000..2300];
        let signatures = ranges.map(|range| MinHash::of(&range.collect::<Vec<_>>()).unwrap());
        let mut clusters = Clusters::new(5);
        clusters.join(4, 1);
        clusters.join_alike(signatures.iter().enumerate(), 0.55);
        assert_eq!([0, 1, 2, 3, 4].map(|item| clusters.root(item)), [0, 1, 0, 0, 1]);
    }
}
