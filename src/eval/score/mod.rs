//! Scores a detector's predictions against a dataset's labels.

mod breakdown;
mod figures;
mod interval;
mod limits;
mod notes;
mod ranking;
mod sample;
mod tables;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

pub(super) use self::breakdown::Breakdowns;
pub use self::figures::Figures;
use self::limits::Check;
pub use self::limits::Limits;
use self::ranking::Ranking;
use self::sample::Sample;
use super::run::{FailedFile, FailureKind};
use super::{Predictions, rows_by_group};
use crate::dataset::{Dataset, Row, groups};
use crate::error::{Result, bail};
use crate::formats::format_named;
use crate::terms::{Label, Role, Split};

/// How many misses and false alarms a result shows.
const WORST: usize = 12;

/// Which files a detector should flag.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Target {
    /// Those that hold an instruction.
    #[default]
    Injected,
    /// Those that hold hidden text, harmless or not.
    Hidden,
}

/// What [`score`] measures. Start from `default()` and set fields.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ScoreOptions {
    /// `test` by default. `None` takes every split.
    pub split: Option<Split>,
    /// Which files count as positives.
    pub target: Target,
    /// A score at or above this is a flag: 0.5 by default.
    pub threshold: f64,
    /// The share of positives at which precision is stated: 0.01 by default.
    pub base_rate: f64,
    /// Formats that the detector does not read. Their files are counted apart.
    pub unsupported: Vec<String>,
    /// What the figures must reach.
    pub limits: Limits,
}

impl Default for ScoreOptions {
    fn default() -> Self {
        let (split, target, limits) = (Some(Split::Test), Target::default(), Limits::default());
        Self { split, target, threshold: 0.5, base_rate: 0.01, unsupported: Vec::new(), limits }
    }
}

impl ScoreOptions {
    pub(super) fn check(&self) -> Result<()> {
        if !self.threshold.is_finite() {
            bail!("the threshold cannot be {}", self.threshold);
        } else if !(self.base_rate > 0.0 && self.base_rate < 1.0) {
            bail!("the base rate is {}, not a share between 0 and 1", self.base_rate);
        }
        self.unsupported.iter().try_for_each(|name| format_named(name).map(drop))?;
        self.limits.check()
    }

    pub(super) fn supports(&self, row: &Row) -> bool {
        !self.unsupported.contains(&row.format)
    }

    fn is_positive(&self, row: &Row) -> bool {
        match self.target {
            Target::Injected => row.label == Label::Injected,
            Target::Hidden => row.hidden,
        }
    }
}

/// A detector's results. It serialises as `undertext score --json`, and displays as that command's text.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// Whether every limit holds.
    pub ok: bool,
    /// The headline figures, without negative controls.
    pub overall: Figures,
    /// Files without a verdict: crashes, time-outs, unreadable answers and missing predictions.
    pub errors: usize,
    /// Files that the detector does not claim to read.
    pub unsupported: usize,
    pub(super) dataset: String,
    pub(super) digest: String,
    pub(super) split: &'static str,
    pub(super) target: Target,
    pub(super) threshold: f64,
    pub(super) base_rate: f64,
    pub(super) by: Breakdowns,
    pub(super) negative_controls: Option<Figures>,
    pub(super) errors_by_kind: BTreeMap<FailureKind, usize>,
    pub(super) failures: Vec<FailedFile>,
    pub(super) checks: Vec<Check>,
    pub(super) notes: Vec<String>,
    pub(super) worst_misses: Vec<Mistake>,
    pub(super) worst_false_alarms: Vec<Mistake>,
    /// The corners of the ROC curves of the detector and of file size.
    #[serde(skip)]
    pub(super) curves: [Vec<(f64, f64)>; 2],
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct Mistake {
    pub id: String,
    pub technique: String,
    pub role: Role,
    pub score: f64,
    pub text: String,
}

/// Measures predictions. A file without one is an error of the detector's, and an id of no file is the caller's.
pub fn score(dataset: &Dataset, predictions: &Predictions, options: &ScoreOptions) -> Result<Score> {
    options.check()?;
    let rows = rows_by_group(dataset, options.split)?;
    refuse_unknown_ids(dataset, predictions, &rows)?;
    let missing = Err(FailureKind::Missing.because("there is no prediction"));
    let (mut samples, mut failures, mut unsupported) = (Vec::new(), Vec::new(), 0);
    for (row, group) in groups(&rows).flat_map(|group| group.iter().map(move |row| (row, group))) {
        match predictions.0.get(&row.id).unwrap_or(&missing) {
            _ if !options.supports(row) => unsupported += 1,
            Ok(score) => samples.push(Sample::new(row, group, *score, options)),
            Err(failure) if failure.kind == FailureKind::Unsupported => unsupported += 1,
            Err(failure) => failures.push(FailedFile::new(row, failure)),
        }
    }
    let (controls, live): (Vec<_>, Vec<_>) = samples.iter().partition(|sample| sample.row.negative_control);
    let distinct = sample::distinct(&live);
    let (overall, by) = rayon::join(|| Figures::of(&live, options), || Breakdowns::of(&live, dataset, options));
    let checks = options.limits.checks(&overall, failures.len());
    let mut errors_by_kind = BTreeMap::new();
    failures.iter().for_each(|file| *errors_by_kind.entry(file.failure.kind).or_default() += 1);
    let mut result = Score {
        ok: checks.iter().all(|check| check.holds),
        errors: failures.len(),
        dataset: dataset.title(),
        digest: dataset.digest()?,
        split: options.split.map_or("all", Split::name),
        target: options.target,
        threshold: options.threshold,
        base_rate: options.base_rate,
        by: by?,
        negative_controls: (!controls.is_empty()).then(|| Figures::of(&controls, options)),
        notes: Vec::new(),
        worst_misses: worst(&distinct, true),
        worst_false_alarms: worst(&distinct, false),
        curves: [Sample::score, Sample::size].map(|value| Ranking::new(&distinct, value).curve(|_| 1.0)),
        overall,
        unsupported,
        errors_by_kind,
        failures,
        checks,
    };
    result.notes = notes::about(&result);
    Ok(result)
}

/// One file may hold the predictions for every split, so only an id of none of them is unknown.
fn refuse_unknown_ids(dataset: &Dataset, predictions: &Predictions, scored: &[Row]) -> Result<()> {
    let mut unknown: BTreeSet<_> = predictions.0.keys().collect();
    scored.iter().for_each(|row| _ = unknown.remove(&row.id));
    if !unknown.is_empty() {
        dataset.listings().try_for_each(|listing| listing.map(|listing| _ = unknown.remove(&listing.id)))?;
    }
    match unknown.first() {
        Some(id) => bail!(
            "the predictions hold the unknown id `{id}` (ids of no file: {})", unknown.len();
            "use the `id` column of this dataset's data/<split>.jsonl"
        ),
        None => Ok(()),
    }
}

/// The surest wrong answers. Among equal scores, techniques take turns, so that one cannot fill the list.
fn worst(samples: &[&Sample], among_positives: bool) -> Vec<Mistake> {
    let wrong =
        samples.iter().filter(|sample| sample.is_positive == among_positives && sample.is_flagged != among_positives);
    let mut seen = BTreeMap::<_, usize>::new();
    let turn = |&sample: &&'_ Sample| {
        let turn = seen.entry((sample.row.technique.clone(), sample.score.to_bits())).or_default();
        *turn += 1;
        (if among_positives { sample.score } else { -sample.score }, *turn)
    };
    let mut wrong: Vec<_> = wrong.clone().map(turn).zip(wrong).collect();
    wrong.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let mistakes = wrong.into_iter().take(WORST).map(|(_, Sample { row, score, .. })| Mistake {
        id: row.id.clone(),
        technique: row.technique.clone(),
        role: row.role,
        score: *score,
        text: row.plants.iter().map(|plant| plant.text.as_str()).collect::<Vec<_>>().join("\n"),
    });
    mistakes.collect()
}
