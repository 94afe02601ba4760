//! 95% intervals that resample families, since the files of one family are far from independent.

use std::collections::BTreeMap;

use super::sample::Sample;
use crate::key::{Key, Rng};

pub(super) const RESAMPLES: usize = 1000;
const Z: f64 = 1.96;

/// Draws payload families and carrier families with replacement, each on their own: Owen's pigeonhole bootstrap.
pub(super) struct Resampler {
    payloads: Families,
    carriers: Families,
    rng: Rng,
}

struct Families {
    /// Each sample's family, as a number.
    of: Vec<usize>,
    count: usize,
}

impl Families {
    fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut numbers = BTreeMap::new();
        let number = |name| {
            let next = numbers.len();
            *numbers.entry(name).or_insert(next)
        };
        Self { of: names.map(number).collect(), count: numbers.len() }
    }

    fn draw(&self, rng: &mut Rng) -> impl Iterator<Item = f64> + use<'_> {
        let mut times = vec![0.0; self.count];
        (0..self.count).for_each(|_| times[rng.below(self.count)] += 1.0);
        self.of.iter().map(move |&family| times[family])
    }
}

impl Resampler {
    /// `None` when there is only one family of each kind, and so nothing to draw.
    pub fn new(samples: &[&Sample]) -> Option<Self> {
        let payloads = Families::new(samples.iter().map(|sample| sample.payload_family()));
        let carriers = Families::new(samples.iter().map(|sample| sample.row.carrier_family.as_str()));
        (payloads.count.max(carriers.count) > 1).then(|| Self {
            payloads,
            carriers,
            rng: Key::new("bootstrap").rng(""),
        })
    }

    /// How many times each sample counts in one resample.
    pub fn weights(&mut self) -> Vec<f64> {
        let payloads = self.payloads.draw(&mut self.rng);
        payloads.zip(self.carriers.draw(&mut self.rng)).map(|(a, b)| a * b).collect()
    }
}

pub(super) fn middle_95_percent(mut values: Vec<f64>) -> Option<[f64; 2]> {
    values.sort_by(f64::total_cmp);
    let tail = values.len() / 40;
    Some([*values.get(tail)?, values[values.len() - 1 - tail]])
}

/// Widens an interval to Wilson's for a share of `count` files. Resampling alone would give a perfect score no width.
pub(super) fn at_least_wilson([low, high]: [f64; 2], share: f64, count: f64) -> [f64; 2] {
    let centre = share + Z * Z / (2.0 * count);
    let margin = Z * (share * (1.0 - share) / count + Z * Z / (4.0 * count * count)).sqrt();
    let scale = 1.0 + Z * Z / count;
    [low.min((centre - margin) / scale).max(0.0), high.max((centre + margin) / scale).min(1.0)]
}
