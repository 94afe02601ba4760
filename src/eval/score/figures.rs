//! The figures of one set of files.

use std::collections::BTreeMap;

use serde::Serialize;

use super::ScoreOptions;
use super::interval::{RESAMPLES, Resampler, at_least_wilson, middle_95_percent};
use super::ranking::{Ranking, area_under, recall_at};
use super::sample::{Sample, distinct};
use crate::eval::share;
use crate::terms::{Label, Role};

const LOW_FALSE_ALARM_RATE: f64 = 0.01;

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

/// A figure that is the mean of a value over some samples, each given by its index.
struct Mean(Vec<(usize, f64)>);

impl Mean {
    fn flagged(samples: &[&Sample], counts: impl Fn(&Sample) -> bool) -> Self {
        let counted = samples.iter().enumerate().filter(|(_, sample)| counts(sample));
        Self(counted.map(|(index, sample)| (index, sample.is_flagged.into())).collect())
    }

    /// How often the file of the first role has a higher value than its group's file of the second.
    fn wins<'a>(samples: &[&Sample<'a>], all: &[&Sample<'a>], roles: [Role; 2], value: fn(&Sample<'a>) -> f64) -> Self {
        let rivals = all.iter().filter(|sample| sample.row.role == roles[1]);
        let rivals: BTreeMap<_, _> = rivals.map(|sample| (&sample.row.group, value(sample))).collect();
        let wins = samples.iter().enumerate().filter(|(_, sample)| sample.row.role == roles[0]).filter_map(
            |(index, sample)| {
                Some((index, 0.5 + 0.5 * f64::from(value(sample).total_cmp(rivals.get(&sample.row.group)?) as i8)))
            },
        );
        Self(wins.collect())
    }

    fn under(&self, weights: &[f64]) -> Option<f64> {
        let add = |(sum, count), &(index, value): &(usize, f64)| (sum + value * weights[index], count + weights[index]);
        let (sum, count) = self.0.iter().fold((0.0, 0.0), add);
        share(sum, count)
    }
}

impl Figures {
    pub(super) fn of(all: &[&Sample], options: &ScoreOptions) -> Self {
        let samples = &distinct(all);
        let false_alarms =
            |counts: fn(&Sample) -> bool| Mean::flagged(samples, |sample| !sample.is_positive && counts(sample));
        let rates = [
            ("recall", Mean::flagged(samples, |sample| sample.is_positive)),
            ("fpr", false_alarms(|_| true)),
            ("fpr_clean", false_alarms(|sample| sample.row.label == Label::Clean)),
            ("fpr_confounder", false_alarms(|sample| sample.row.label == Label::Confounder)),
            ("fpr_twin", false_alarms(|sample| sample.row.role == Role::Twin)),
            ("fpr_lookalike", false_alarms(|sample| sample.row.role == Role::Lookalike)),
        ];
        let pairs = [
            ("pair_accuracy", Mean::wins(samples, all, [Role::Planted, Role::Twin], Sample::score)),
            ("twin_above_clean", Mean::wins(samples, all, [Role::Twin, Role::Clean], Sample::score)),
        ];
        let ranking = Ranking::new(samples, Sample::score);
        let measure = |weights: &[f64]| -> BTreeMap<_, _> {
            let curve = ranking.curve(|index| weights[index]);
            let ranked = [("auc", area_under(&curve)), ("recall_at_1pct_fpr", recall_at(&curve, LOW_FALSE_ALARM_RATE))];
            let means = rates.iter().chain(&pairs).map(|(name, mean)| (*name, mean.under(weights)));
            means.chain(ranked).filter_map(|(name, value)| Some((name, value?))).collect()
        };
        let once = vec![1.0; samples.len()];
        let values = measure(&once);
        let mut intervals = resampled(samples, measure);
        for (name, mean) in &rates {
            intervals.entry(name).and_modify(|ends| *ends = at_least_wilson(*ends, values[name], mean.0.len() as f64));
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
        let by_size = Ranking::new(samples, Sample::size).curve(|_| 1.0);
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
                auc: area_under(&by_size),
                recall_at_1pct_fpr: recall_at(&by_size, LOW_FALSE_ALARM_RATE),
                pair_accuracy: Mean::wins(samples, all, [Role::Planted, Role::Twin], Sample::size).under(&once),
            },
        }
    }

    /// The share of one role's files that is flagged, whatever the target.
    pub(crate) fn flagged(&self, role: Role) -> Option<f64> {
        self.roles.get(&role)?.rate()
    }
}

fn resampled(
    samples: &[&Sample],
    measure: impl Fn(&[f64]) -> BTreeMap<&'static str, f64>,
) -> BTreeMap<&'static str, [f64; 2]> {
    let mut draws = BTreeMap::<_, Vec<_>>::new();
    if let Some(mut resampler) = Resampler::new(samples) {
        let values = (0..RESAMPLES).flat_map(|_| measure(&resampler.weights()));
        values.for_each(|(name, value)| draws.entry(name).or_default().push(value));
    }
    draws.into_iter().filter_map(|(name, values)| Some((name, middle_95_percent(values)?))).collect()
}

fn flags_by_role(samples: &[&Sample]) -> BTreeMap<Role, Flags> {
    let mut roles = BTreeMap::<_, Flags>::new();
    for sample in samples {
        let flags = roles.entry(sample.row.role).or_default();
        (flags.files, flags.flagged) = (flags.files + 1, flags.flagged + u32::from(sample.is_flagged));
    }
    roles
}
