//! Comparing a signal found in a file with the one that should be there.

/// How well `found` is explained as a multiple of `expected`.
pub struct Fit {
    /// 1 when it is exactly a multiple, and 0 when the two are unrelated or either is silent.
    pub correlation: f64,
    pub gain: f64,
}

impl Fit {
    /// Takes pairs of an expected and a found value.
    pub fn of(pairs: impl Iterator<Item = (f64, f64)>) -> Self {
        // Unlike a loop, a fold stays fast over pairs that come in blocks.
        let [product, expected_energy, found_energy] = pairs.fold([0.0; 3], |sums, (expected, found)| {
            [sums[0] + expected * found, sums[1] + expected * expected, sums[2] + found * found]
        });
        if expected_energy == 0.0 || found_energy == 0.0 {
            return Self { correlation: 0.0, gain: 0.0 };
        }
        Self { correlation: product / (expected_energy * found_energy).sqrt(), gain: product / expected_energy }
    }
}
