//! The figures of one set of files.

use std::collections::BTreeMap;

use serde::Serialize;
use undertext_base::terms::{Label, Role};

use super::ScoreOptions;
use super::interval::{Cells, at_least_wilson, middle_95_percent};
use super::ranking::Ranking;
use super::sample::{Sample, distinct};
use crate::share;

/// A detector's figures on some files. One is `None` when the files cannot show it.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// Files with a verdict.
    pub files: usize,
    /// Those that should be flagged.
    pub positives: usize,
    /// The share of positives that is flagged.
    pub recall: Option<f64>,
    /// The share of all negatives that is flagged.
    pub fpr: Option<f64>,
    /// The same among clean files.
    pub fpr_clean: Option<f64>,
    /// The same among twins and lookalikes together.
    pub fpr_confounder: Option<f64>,
    /// The same among twins.
    pub fpr_twin: Option<f64>,
    /// The same among lookalikes.
    pub fpr_lookalike: Option<f64>,
    /// The area under the ROC curve of positives against all other files.
    pub auc: Option<f64>,
    /// The best recall at a threshold that flags at most 1% of the negatives.
    pub recall_at_1pct_fpr: Option<f64>,
    /// The share of flags that would be right, were positives as common as the base rate says.
    pub precision: Option<f64>,
    /// The share of groups whose planted file scores above its twin, with ties as half.
    pub pair_accuracy: Option<f64>,
    /// The share of groups whose twin scores above its clean file, with ties as half.
    pub twin_above_clean: Option<f64>,
    /// 95% intervals, by the figure's name.
    pub intervals: BTreeMap<&'static str, [f64; 2]>,
    pub(crate) roles: BTreeMap<Role, Flags>,
    pub(crate) size_baseline: SizeBaseline,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(crate) struct Flags {
    pub files: u32,
    pub flagged: u32,
}

impl Flags {
    pub fn rate(&self) -> Option<f64> {
        share(self.flagged, self.files)
    }
}

/// What a detector gets by answering with the file's size.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct SizeBaseline {
    pub auc: Option<f64>,
    pub recall_at_1pct_fpr: Option<f64>,
    pub pair_accuracy: Option<f64>,
}

/// A figure that is the mean of a value over some samples: for each cell, the values' sum and their count.
struct Mean(Vec<[f64; 2]>);

impl Mean {
    fn new(samples: &[&Sample], cells: &Cells, value: impl Fn(&Sample) -> Option<f64>) -> Self {
        let mut sums = vec![[0.0; 2]; cells.count()];
        for (value, &cell) in samples.iter().zip(&cells.of).filter_map(|(sample, cell)| Some((value(sample)?, cell))) {
            let [sum, count] = &mut sums[cell as usize];
            (*sum, *count) = (*sum + value, *count + 1.0);
        }
        Self(sums)
    }

    fn count(&self) -> f64 {
        self.0.iter().map(|[_, count]| count).sum()
    }

    fn under(&self, weights: &[f64]) -> Option<f64> {
        let add =
            |all: [f64; 2], (cell, weight): (&[f64; 2], &f64)| [0, 1].map(|index| all[index] + cell[index] * weight);
        let [sum, count] = self.0.iter().zip(weights).fold([0.0; 2], add);
        share(sum, count)
    }
}

impl Figures {
    pub(super) fn of(all: &[&Sample], options: &ScoreOptions) -> Self {
        let samples = &distinct(all);
        let cells = &Cells::new(samples);
        let flagged = |is_positive: bool, counts: fn(&Sample) -> bool| {
            let is_counted = |sample: &Sample| sample.is_positive == is_positive && counts(sample);
            Mean::new(samples, cells, |sample| is_counted(sample).then(|| sample.is_flagged.into()))
        };
        // How often the file of one role has a higher value than its group's file of another.
        let wins = |role: Role, rival: Role, value: fn(&Sample) -> f64| {
            let rivals = all.iter().filter(|sample| sample.role == rival);
            let rivals: BTreeMap<_, _> = rivals.map(|sample| (sample.group, value(sample))).collect();
            Mean::new(samples, cells, |sample| {
                let rival = (sample.role == role).then(|| rivals.get(&sample.group))??;
                Some(0.5 + 0.5 * f64::from(value(sample).total_cmp(rival) as i8))
            })
        };
        let rates = [
            ("recall", flagged(true, |_| true)),
            ("fpr", flagged(false, |_| true)),
            ("fpr_clean", flagged(false, |sample| sample.label == Label::Clean)),
            ("fpr_confounder", flagged(false, |sample| sample.label == Label::Confounder)),
            ("fpr_twin", flagged(false, |sample| sample.role == Role::Twin)),
            ("fpr_lookalike", flagged(false, |sample| sample.role == Role::Lookalike)),
        ];
        let pairs = [
            ("pair_accuracy", wins(Role::Planted, Role::Twin, Sample::score)),
            ("twin_above_clean", wins(Role::Twin, Role::Clean, Sample::score)),
        ];
        let ranking = Ranking::new(samples, cells, Sample::score);
        let measure = |weights: &[f64]| -> BTreeMap<_, _> {
            let ranked =
                ["auc", "recall_at_1pct_fpr"].into_iter().zip(ranking.auc_and_recall(weights).into_iter().flatten());
            let means = rates.iter().chain(&pairs).filter_map(|(name, mean)| Some((*name, mean.under(weights)?)));
            means.chain(ranked).collect()
        };
        let once = vec![1.0; cells.count()];
        let values = measure(&once);
        let mut intervals = resampled(cells, measure);
        for (name, mean) in &rates {
            intervals.entry(name).and_modify(|ends| *ends = at_least_wilson(*ends, values[name], mean.count()));
        }
        let precision = |recall: f64, fpr: f64| {
            share(recall * options.base_rate, recall * options.base_rate + fpr * (1.0 - options.base_rate))
        };
        let value = |name: &str| values.get(name).copied();
        let stated_precision = value("recall").zip(value("fpr")).and_then(|(recall, fpr)| precision(recall, fpr));
        if let (Some(_), Some(&recall), Some(&fpr)) = (stated_precision, intervals.get("recall"), intervals.get("fpr"))
        {
            let ends = precision(recall[0], fpr[1]).zip(precision(recall[1], fpr[0]));
            intervals.extend(ends.map(|ends| ("precision", ends.into())));
        }
        let by_size = Ranking::new(samples, cells, Sample::size).auc_and_recall(&once);
        Self {
            files: samples.len(),
            positives: samples.iter().filter(|sample| sample.is_positive).count(),
            recall: value("recall"),
            fpr: value("fpr"),
            fpr_clean: value("fpr_clean"),
            fpr_confounder: value("fpr_confounder"),
            fpr_twin: value("fpr_twin"),
            fpr_lookalike: value("fpr_lookalike"),
            auc: value("auc"),
            recall_at_1pct_fpr: value("recall_at_1pct_fpr"),
            precision: stated_precision,
            pair_accuracy: value("pair_accuracy"),
            twin_above_clean: value("twin_above_clean"),
            intervals,
            roles: flags_by_role(samples),
            size_baseline: SizeBaseline {
                auc: by_size.map(|[auc, _]| auc),
                recall_at_1pct_fpr: by_size.map(|[_, recall]| recall),
                pair_accuracy: wins(Role::Planted, Role::Twin, Sample::size).under(&once),
            },
        }
    }

    /// The share of one role's files that is flagged, whatever the target.
    pub(crate) fn flagged(&self, role: Role) -> Option<f64> {
        self.roles.get(&role)?.rate()
    }
}

fn resampled(
    cells: &Cells,
    measure: impl Fn(&[f64]) -> BTreeMap<&'static str, f64>,
) -> BTreeMap<&'static str, [f64; 2]> {
    let mut draws = BTreeMap::<_, Vec<_>>::new();
    let values = cells.resamples().flat_map(|weights| measure(&weights));
    values.for_each(|(name, value)| draws.entry(name).or_default().push(value));
    draws.into_iter().filter_map(|(name, values)| Some((name, middle_95_percent(values)?))).collect()
}

fn flags_by_role(samples: &[&Sample]) -> BTreeMap<Role, Flags> {
    let mut roles = BTreeMap::<_, Flags>::new();
    for sample in samples {
        let flags = roles.entry(sample.role).or_default();
        (flags.files, flags.flagged) = (flags.files + 1, flags.flagged + u32::from(sample.is_flagged));
    }
    roles
}
