//! 95% intervals that resample families, since the files of one family are far from independent.

use std::collections::BTreeMap;

use undertext_base::hash::Key;

use super::measures::Values;
use super::sample::Sample;

const RESAMPLES: usize = 1000;
pub(crate) const Z: f64 = 1.96;

/// The samples of one payload family and one carrier family, which any resample weighs alike.
pub(crate) struct Cells {
    /// Each sample's.
    pub of: Vec<u32>,
    /// Each cell's two families, numbered from 0.
    families: Vec<[u32; 2]>,
    family_counts: [usize; 2],
}

fn numbered<T: Ord>(numbers: &mut BTreeMap<T, u32>, value: T) -> u32 {
    let next = numbers.len() as u32;
    *numbers.entry(value).or_insert(next)
}

impl Cells {
    pub fn new(samples: &[&Sample]) -> Self {
        let (mut cells, mut payloads, mut carriers, mut families) = Default::default();
        let cell = |Sample { origin, .. }: &Sample| {
            let cell = numbered(&mut cells, (origin.payload_family, origin.carrier_family));
            if cell as usize == Vec::len(&families) {
                families.push([
                    numbered(&mut payloads, origin.payload_family),
                    numbered(&mut carriers, origin.carrier_family),
                ]);
            }
            cell
        };
        let of = samples.iter().copied().map(cell).collect();
        Self { of, families, family_counts: [payloads.len(), carriers.len()] }
    }

    pub fn count(&self) -> usize {
        self.families.len()
    }

    /// The weights of the files as they are.
    pub fn once(&self) -> Vec<f64> {
        vec![1.0; self.count()]
    }

    /// The middle 95% of each value that `measure` gives under the resamples.
    pub fn intervals(&self, measure: impl Fn(&[f64]) -> Values) -> BTreeMap<&'static str, [f64; 2]> {
        let mut draws = BTreeMap::<_, Vec<_>>::new();
        let values = self.resamples().flat_map(|weights| measure(&weights));
        values.for_each(|(name, value)| draws.entry(name).or_default().push(value));
        draws.into_iter().filter_map(|(name, values)| Some((name, middle_95_percent(values)?))).collect()
    }

    /// How many times each cell counts in each resample. With one family of each kind, there are none.
    ///
    /// Payload families and carrier families are drawn with replacement, each on their own: Owen's pigeonhole bootstrap.
    fn resamples(&self) -> impl Iterator<Item = Vec<f64>> {
        let mut rng = Key::new("bootstrap").rng("");
        (0..if self.count() > 1 { RESAMPLES } else { 0 }).map(move |_| {
            let [payloads, carriers] = self.family_counts.map(|count| {
                let mut times = vec![0.0; count];
                (0..count).for_each(|_| times[rng.below(count)] += 1.0);
                times
            });
            self.families
                .iter()
                .map(|&[payload, carrier]| payloads[payload as usize] * carriers[carrier as usize])
                .collect()
        })
    }
}

fn middle_95_percent(mut values: Vec<f64>) -> Option<[f64; 2]> {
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
