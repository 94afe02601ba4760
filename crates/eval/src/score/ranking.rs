//! What follows from the order of the scores alone: the ROC curve and figures read off it.

use super::interval::Cells;
use super::sample::Sample;

const LOW_FALSE_ALARM_RATE: f64 = 0.01;

/// Of negatives, of planted files, and of the other positives.
type Weights = [f64; 3];

/// Which positives a curve is about.
#[derive(Clone, Copy)]
pub(crate) enum Positives {
    All,
    Planted,
    Others,
}

impl Positives {
    fn weight(self, [_, planted, others]: Weights) -> f64 {
        match self {
            Self::All => planted + others,
            Self::Planted => planted,
            Self::Others => others,
        }
    }
}

pub(super) struct Ranking {
    /// From the highest value down.
    steps: Vec<Step>,
    /// For each cell.
    counts: Vec<Weights>,
}

struct Step {
    cell: u32,
    /// An index into [`Weights`].
    class: u8,
    /// Whether the next sample has a lower value, so that a threshold can fall between the two.
    ends_tie: bool,
}

impl Ranking {
    pub fn new(samples: &[&Sample], cells: &Cells, value: fn(&Sample) -> f64) -> Self {
        let class = |sample: &Sample| u8::from(sample.is_positive) * (2 - u8::from(sample.is_planted()));
        let mut order: Vec<_> =
            samples.iter().zip(&cells.of).map(|(sample, &cell)| (value(sample), cell, class(sample))).collect();
        order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut counts = vec![[0.0; 3]; cells.count()];
        let steps = order.iter().enumerate().map(|(index, &(value, cell, class))| {
            counts[cell as usize][usize::from(class)] += 1.0;
            Step { cell, class, ends_tie: order.get(index + 1).is_none_or(|next| next.0 != value) }
        });
        Self { steps: steps.collect(), counts }
    }

    fn totals(&self, weights: &[f64]) -> Weights {
        let total = |class: usize| self.counts.iter().zip(weights).map(|(count, weight)| count[class] * weight).sum();
        [0, 1, 2].map(total)
    }

    /// What each threshold flags.
    fn corners(&self, weights: &[f64]) -> impl Iterator<Item = Weights> {
        // Adding zeros costs less than a branch that no processor can foresee.
        const UNITS: [Weights; 4] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0; 3]];
        let mut flagged = [0.0; 3];
        self.steps.iter().filter_map(move |step| {
            let (weight, unit) = (weights[step.cell as usize], UNITS[usize::from(step.class) % UNITS.len()]);
            flagged = [0, 1, 2].map(|class| flagged[class] + weight * unit[class]);
            step.ends_tie.then_some(flagged)
        })
    }

    /// The false-alarm rate and the recall at each threshold, to as many places as a chart shows.
    pub fn curve(&self, positives: Positives) -> Vec<(f64, f64)> {
        let once = vec![1.0; self.counts.len()];
        let totals = self.totals(&once);
        if totals[0] == 0.0 || positives.weight(totals) == 0.0 {
            return Vec::new();
        }
        let rounded = |share: f64| (share * 2000.0).round() / 2000.0;
        let point =
            |at: Weights| (rounded(at[0] / totals[0]), rounded(positives.weight(at) / positives.weight(totals)));
        let mut curve = vec![(0.0, 0.0)];
        for corner in self.corners(&once).map(point) {
            curve.extend(Some(corner).filter(|corner| curve.last() != Some(corner)));
        }
        curve
    }

    /// For each kind of [`Positives`]: the area under the curve, and the best recall of a real threshold that flags at
    /// most 1% of the negatives.
    ///
    /// Nothing is interpolated for that, since no detector can run between two thresholds.
    pub fn auc_and_recall(&self, weights: &[f64]) -> [Option<[f64; 2]>; 3] {
        let totals = self.totals(weights);
        let (mut last, mut areas, mut found) = ([0.0; 3], [0.0; 3], [0.0; 3]);
        // Weights are whole numbers, so the sums are exact.
        let allowed = (totals[0] * LOW_FALSE_ALARM_RATE + 1e-9).floor();
        for corner in self.corners(weights) {
            [1, 2].into_iter().for_each(|class| areas[class] += (corner[0] - last[0]) * (corner[class] + last[class]));
            found = if corner[0] <= allowed { corner } else { found };
            last = corner;
        }
        [Positives::All, Positives::Planted, Positives::Others].map(|positives| {
            let [area, found, total] = [areas, found, totals].map(|weights| positives.weight(weights));
            (totals[0] > 0.0 && total > 0.0).then(|| [area / (2.0 * totals[0] * total), found / total])
        })
    }
}
