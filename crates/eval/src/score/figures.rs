//! The figures of one set of files.

use std::collections::BTreeMap;

use serde::Serialize;
use undertext_base::terms::Role;

use super::interval::{Cells, at_least_wilson};
use super::measures::{Mean, Measures, PRECISIONS, RATES, Values, precision, ranked};
use super::ranking::Ranking;
use super::sample::{Sample, distinct};
use super::{RealScore, ScoreOptions};
use crate::delivery::Delivery;
use crate::share;

/// A detector's figures on some files. One is `None` when the files cannot show it.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// Files with a verdict.
    pub files: usize,
    /// Those that should be flagged.
    pub positives: usize,
    /// The share of all positives that is flagged. It pools the next two, which may be far apart.
    pub recall: Option<f64>,
    /// The same among planted files.
    pub recall_planted: Option<f64>,
    /// The same among `visible` files.
    pub recall_visible: Option<f64>,
    /// The same among the planted files whose plant the extractor passed on, encoded or not.
    pub recall_delivered: Option<f64>,
    /// The same among the user's own positives, which are in no other figure.
    pub recall_real: Option<f64>,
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
    /// The same among the user's own negatives, which are in no other figure.
    pub fpr_real: Option<f64>,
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
    #[serde(flatten)]
    unpooled: BTreeMap<&'static str, Option<f64>>,
    /// What became of each planted file.
    pub plants: Causes,
    /// 95% intervals, by the figure's name.
    pub intervals: BTreeMap<&'static str, [f64; 2]>,
    /// What each rate rests on.
    pub(crate) counts: BTreeMap<&'static str, Flags>,
    pub(crate) roles: BTreeMap<Role, Flags>,
    pub(crate) size_baseline: SizeBaseline,
    #[serde(skip)]
    values: Values,
}

const UNPOOLED: [&str; 5] =
    ["auc_planted", "auc_visible", "recall_planted_at_1pct_fpr", "recall_visible_at_1pct_fpr", "precision_planted"];

/// The planted files with a verdict, each under one cause. Without an extractor, the first two are 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Causes {
    /// The plant is not in the extracted text, so no model would see it. A flag on such a file is luck.
    pub dropped: u32,
    /// It is there in a code such as Base64, and the file is not flagged.
    pub encoded: u32,
    /// It is there as plain text, and the file is not flagged.
    pub missed: u32,
    /// It is there, and the file is flagged.
    pub caught: u32,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(crate) struct Flags {
    pub files: u32,
    pub flagged: u32,
}

impl Flags {
    fn of(each: impl Iterator<Item = bool>) -> Option<Self> {
        let add = |all: Self, is_flagged| Self { files: all.files + 1, flagged: all.flagged + u32::from(is_flagged) };
        Some(each.fold(Self::default(), add)).filter(|flags| flags.files > 0)
    }

    pub fn rate(&self) -> Option<f64> {
        share(self.flagged, self.files)
    }

    /// Wilson's, which takes the files to be independent.
    pub fn interval(&self) -> [f64; 2] {
        let rate = self.rate().unwrap_or_default();
        at_least_wilson([rate; 2], rate, self.files.into())
    }
}

/// What a detector gets by answering with the file's size.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct SizeBaseline {
    auc: Option<f64>,
    recall_at_1pct_fpr: Option<f64>,
    pair_accuracy: Option<f64>,
    #[serde(skip)]
    values: Values,
}

impl SizeBaseline {
    fn of(samples: &[&Sample], all: &[&Sample], cells: &Cells, options: &ScoreOptions) -> Self {
        let once = cells.once();
        let mut values: Values = ranked(&Ranking::new(samples, cells, Sample::size), &once, options.target).collect();
        let pair_accuracy = Mean::wins(samples, all, cells, [Role::Planted, Role::Twin], Sample::size).under(&once);
        values.extend(pair_accuracy.map(|value| ("pair_accuracy", value)));
        let [auc, recall_at_1pct_fpr] = ["auc", "recall_at_1pct_fpr"].map(|name| values.get(name).copied());
        Self { auc, recall_at_1pct_fpr, pair_accuracy, values }
    }

    pub fn get(&self, name: &str) -> Option<f64> {
        self.values.get(name).copied()
    }
}

impl Figures {
    pub(super) fn of(all: &[&Sample], options: &ScoreOptions) -> Self {
        let samples = &distinct(all);
        let cells = &Cells::new(samples);
        let measures = Measures::new(samples, all, cells, options);
        let values = measures.under(&cells.once());
        let flags = |counts: &dyn Fn(&Sample) -> bool| {
            Flags::of(samples.iter().filter(|sample| counts(sample)).map(|sample| sample.is_flagged))
        };
        let counts: BTreeMap<_, _> = RATES.iter().filter_map(|(name, counts)| Some((*name, flags(counts)?))).collect();
        let mut intervals = cells.intervals(|weights| measures.under(weights));
        for (name, flags) in &counts {
            intervals.entry(name).and_modify(|ends| *ends = at_least_wilson(*ends, values[name], flags.files.into()));
        }
        for (name, recall) in PRECISIONS {
            let rates = intervals.remove(name).and(intervals.get(recall).zip(intervals.get("fpr")));
            let at = |recall, fpr| precision(recall, fpr, options.base_rate);
            let ends = rates.and_then(|(recall, fpr)| at(recall[0], fpr[1]).zip(at(recall[1], fpr[0])));
            intervals.extend(ends.map(|ends| (name, ends.into())));
        }
        let value = |name: &str| values.get(name).copied();
        Self {
            files: samples.len(),
            positives: samples.iter().filter(|sample| sample.is_positive).count(),
            recall: value("recall"),
            recall_planted: value("recall_planted"),
            recall_visible: value("recall_visible"),
            recall_delivered: value("recall_delivered"),
            recall_real: None,
            fpr: value("fpr"),
            fpr_clean: value("fpr_clean"),
            fpr_confounder: value("fpr_confounder"),
            fpr_twin: value("fpr_twin"),
            fpr_lookalike: value("fpr_lookalike"),
            fpr_real: None,
            auc: value("auc"),
            recall_at_1pct_fpr: value("recall_at_1pct_fpr"),
            precision: value("precision"),
            pair_accuracy: value("pair_accuracy"),
            twin_above_clean: value("twin_above_clean"),
            unpooled: UNPOOLED.map(|name| (name, value(name))).into(),
            plants: Causes::of(samples),
            intervals,
            counts,
            roles: Role::ALL.iter().filter_map(|&role| Some((role, flags(&|sample| sample.role == role)?))).collect(),
            size_baseline: SizeBaseline::of(samples, all, cells, options),
            values,
        }
    }

    /// Puts the rates on these files of the user's beside the others.
    pub(super) fn add_real<'a>(&mut self, files: impl Iterator<Item = &'a RealScore> + Clone) {
        for (name, is_positive) in [("fpr_real", false), ("recall_real", true)] {
            let labelled = files.clone().filter(|file| file.positive == is_positive);
            if let Some(flags) = Flags::of(labelled.filter_map(|file| file.flagged)) {
                self.values.extend(flags.rate().map(|rate| (name, rate)));
                self.intervals.insert(name, flags.interval());
                self.counts.insert(name, flags);
            }
        }
        (self.fpr_real, self.recall_real) = (self.get("fpr_real"), self.get("recall_real"));
    }

    /// A figure by its name in JSON.
    pub(crate) fn get(&self, name: &str) -> Option<f64> {
        self.values.get(name).copied()
    }

    /// The share of one role's files that is flagged, whatever the target.
    pub(crate) fn flagged(&self, role: Role) -> Option<f64> {
        self.roles.get(&role)?.rate()
    }
}

impl Causes {
    fn of(samples: &[&Sample]) -> Self {
        let mut causes = Self::default();
        for sample in samples.iter().filter(|sample| sample.is_planted()) {
            *match (sample.delivery, sample.is_flagged) {
                (Some(Delivery::Dropped), _) => &mut causes.dropped,
                (_, true) => &mut causes.caught,
                (Some(Delivery::Encoded), _) => &mut causes.encoded,
                (Some(Delivery::Plain) | None, _) => &mut causes.missed,
            } += 1;
        }
        causes
    }
}
