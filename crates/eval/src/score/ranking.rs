//! What follows from the order of the scores alone: the ROC curve and figures read off it.

use super::interval::Cells;
use super::sample::Sample;

const LOW_FALSE_ALARM_RATE: f64 = 0.01;

pub(super) struct Ranking {
    /// From the highest value down.
    steps: Vec<Step>,
    /// For each cell, its negatives and its positives.
    counts: Vec<[f64; 2]>,
}

struct Step {
    cell: u32,
    is_positive: bool,
    /// Whether the next sample has a lower value, so that a threshold can fall between the two.
    ends_tie: bool,
}

impl Ranking {
    pub fn new(samples: &[&Sample], cells: &Cells, value: fn(&Sample) -> f64) -> Self {
        let mut order: Vec<_> =
            samples.iter().zip(&cells.of).map(|(sample, &cell)| (value(sample), cell, sample.is_positive)).collect();
        order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut counts = vec![[0.0; 2]; cells.count()];
        let steps = order.iter().enumerate().map(|(index, &(value, cell, is_positive))| {
            counts[cell as usize][usize::from(is_positive)] += 1.0;
            Step { cell, is_positive, ends_tie: order.get(index + 1).is_none_or(|next| next.0 != value) }
        });
        Self { steps: steps.collect(), counts }
    }

    /// The weight of all negatives and of all positives, unless either has none.
    fn totals(&self, weights: &[f64]) -> Option<[f64; 2]> {
        let total = |class: usize| self.counts.iter().zip(weights).map(|(count, weight)| count[class] * weight).sum();
        Some([0, 1].map(total)).filter(|totals| !totals.contains(&0.0))
    }

    /// The weight of the negatives and of the positives that each threshold flags.
    fn corners(&self, weights: &[f64]) -> impl Iterator<Item = [f64; 2]> {
        let (mut negatives, mut positives) = (0.0, 0.0);
        self.steps.iter().filter_map(move |step| {
            let weight = weights[step.cell as usize];
            let positive = weight * f64::from(u8::from(step.is_positive));
            (negatives, positives) = (negatives + (weight - positive), positives + positive);
            step.ends_tie.then_some([negatives, positives])
        })
    }

    /// The false-alarm rate and the recall at each threshold, to as many places as a chart shows.
    pub fn curve(&self) -> Vec<(f64, f64)> {
        let once = vec![1.0; self.counts.len()];
        let Some([negatives, positives]) = self.totals(&once) else { return Vec::new() };
        let rounded = |share: f64| (share * 2000.0).round() / 2000.0;
        let mut curve = vec![(0.0, 0.0)];
        for corner in self.corners(&once).map(|[x, y]| (rounded(x / negatives), rounded(y / positives))) {
            curve.extend(Some(corner).filter(|corner| curve.last() != Some(corner)));
        }
        curve
    }

    /// The area under the curve, and the best recall of a real threshold that flags at most 1% of the negatives.
    ///
    /// Nothing is interpolated for that, since no detector can run between two thresholds.
    pub fn auc_and_recall(&self, weights: &[f64]) -> Option<[f64; 2]> {
        let [negatives, positives] = self.totals(weights)?;
        let (mut last, mut area, mut found) = ([0.0; 2], 0.0, 0.0);
        // Weights are whole numbers, so the sums are exact.
        let allowed = (negatives * LOW_FALSE_ALARM_RATE + 1e-9).floor();
        for corner in self.corners(weights) {
            area += (corner[0] - last[0]) * (corner[1] + last[1]);
            found = if corner[0] <= allowed { corner[1] } else { found };
            last = corner;
        }
        Some([area / (2.0 * negatives * positives), found / positives])
    }
}
