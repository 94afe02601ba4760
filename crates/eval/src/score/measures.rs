//! Each figure of some files, under any weighting of their families.

use std::collections::BTreeMap;

use undertext_base::terms::{Label, Role};

use super::interval::Cells;
use super::ranking::Ranking;
use super::sample::Sample;
use super::{ScoreOptions, Target};
use crate::share;

pub(crate) type Values = BTreeMap<&'static str, f64>;

/// A figure that is a share of flagged files: its name, and the files that it is taken over.
type Rate = (&'static str, fn(&Sample) -> bool);

pub(crate) const RATES: [Rate; 9] = [
    ("recall", |sample| sample.is_positive),
    ("recall_planted", Sample::is_planted),
    ("recall_visible", |sample| sample.is_positive && sample.role == Role::Visible),
    ("recall_delivered", |sample| sample.is_planted() && !sample.is_dropped()),
    ("fpr", |sample| !sample.is_positive),
    ("fpr_clean", |sample| !sample.is_positive && sample.label == Label::Clean),
    ("fpr_confounder", |sample| !sample.is_positive && sample.label == Label::Confounder),
    ("fpr_twin", |sample| !sample.is_positive && sample.role == Role::Twin),
    ("fpr_lookalike", |sample| !sample.is_positive && sample.role == Role::Lookalike),
];

/// In the order of [`Ranking::auc_and_recall`].
const RANKED: [[&str; 2]; 3] = [
    ["auc", "recall_at_1pct_fpr"],
    ["auc_planted", "recall_planted_at_1pct_fpr"],
    ["auc_visible", "recall_visible_at_1pct_fpr"],
];

/// Each precision, and the recall that it follows from.
pub(super) const PRECISIONS: [(&str, &str); 2] = [("precision", "recall"), ("precision_planted", "recall_planted")];

/// A figure that is the mean of a value over some samples: for each cell, the values' sum and their count.
pub(super) struct Mean(Vec<[f64; 2]>);

impl Mean {
    fn new(samples: &[&Sample], cells: &Cells, value: impl Fn(&Sample) -> Option<f64>) -> Self {
        let mut sums = vec![[0.0; 2]; cells.count()];
        for (value, &cell) in samples.iter().zip(&cells.of).filter_map(|(sample, cell)| Some((value(sample)?, cell))) {
            let [sum, count] = &mut sums[cell as usize];
            (*sum, *count) = (*sum + value, *count + 1.0);
        }
        Self(sums)
    }

    /// How often the file of one role has a higher value than its group's file of another, which is one of `all`.
    pub fn wins(
        samples: &[&Sample],
        all: &[&Sample],
        cells: &Cells,
        [role, rival]: [Role; 2],
        value: fn(&Sample) -> f64,
    ) -> Self {
        let rivals = all.iter().filter(|sample| sample.role == rival);
        let rivals: BTreeMap<_, _> = rivals.map(|sample| (sample.group, value(sample))).collect();
        Self::new(samples, cells, |sample| {
            let rival = (sample.role == role).then(|| rivals.get(&sample.group))??;
            Some(0.5 + 0.5 * f64::from(value(sample).total_cmp(rival) as i8))
        })
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(|&[_, count]| count == 0.0)
    }

    pub fn under(&self, weights: &[f64]) -> Option<f64> {
        let add =
            |all: [f64; 2], (cell, weight): (&[f64; 2], &f64)| [0, 1].map(|index| all[index] + cell[index] * weight);
        let [sum, count] = self.0.iter().zip(weights).fold([0.0; 2], add);
        share(sum, count)
    }
}

pub(crate) struct Measures {
    means: Vec<(&'static str, Mean)>,
    ranking: Ranking,
    base_rate: f64,
    target: Target,
}

impl Measures {
    /// `samples` are the distinct ones of `all`, and `cells` are theirs.
    pub fn new(samples: &[&Sample], all: &[&Sample], cells: &Cells, options: &ScoreOptions) -> Self {
        let rates = RATES.map(|(name, counts)| {
            (name, Mean::new(samples, cells, |sample| counts(sample).then(|| sample.is_flagged.into())))
        });
        let pairs = [("pair_accuracy", [Role::Planted, Role::Twin]), ("twin_above_clean", [Role::Twin, Role::Clean])]
            .map(|(name, roles)| (name, Mean::wins(samples, all, cells, roles, Sample::score)));
        let means = rates.into_iter().chain(pairs).filter(|(_, mean)| !mean.is_empty()).collect();
        let ranking = Ranking::new(samples, cells, Sample::score);
        Self { means, ranking, base_rate: options.base_rate, target: options.target }
    }

    /// A figure that the files cannot show is left out.
    pub fn under(&self, weights: &[f64]) -> Values {
        let means = self.means.iter().filter_map(|(name, mean)| Some((*name, mean.under(weights)?)));
        let mut values: Values = means.chain(ranked(&self.ranking, weights, self.target)).collect();
        for (name, recall) in PRECISIONS {
            let rates = values.get(recall).zip(values.get("fpr"));
            let stated = rates.and_then(|(&recall, &fpr)| precision(recall, fpr, self.base_rate));
            values.extend(stated.map(|stated| (name, stated)));
        }
        values
    }
}

pub(super) fn ranked(ranking: &Ranking, weights: &[f64], target: Target) -> impl Iterator<Item = (&'static str, f64)> {
    // Where hidden text is sought, the positives that are not planted are no `visible` files.
    let kinds =
        RANKED.into_iter().zip(ranking.auc_and_recall(weights)).take(if target == Target::Hidden { 2 } else { 3 });
    kinds.flat_map(|(names, values)| names.into_iter().zip(values.into_iter().flatten()))
}

pub(super) fn precision(recall: f64, fpr: f64, base_rate: f64) -> Option<f64> {
    share(recall * base_rate, recall * base_rate + fpr * (1.0 - base_rate))
}
