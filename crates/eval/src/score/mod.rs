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
use undertext_base::error::{Result, bail};
use undertext_base::terms::{Label, Role, Split};
use undertext_dataset::Dataset;
use undertext_generate::registry::format_named;
use undertext_generate::row::Row;

pub(super) use self::breakdown::Breakdowns;
pub use self::figures::Figures;
use self::interval::Cells;
use self::limits::Check;
pub use self::limits::Limits;
use self::ranking::Ranking;
use self::sample::{Sample, Samples, number_of};
use super::run::{FailedFile, FailureKind};
use super::{Predictions, rows};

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

    /// Clutter is hidden text too, so a file that hides only that is neither a positive nor a fair negative.
    fn leaves_out(&self, row: &Row) -> bool {
        self.target == Target::Hidden && !row.hidden && !row.clutter.is_empty()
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
    /// Files that the target `hidden` leaves out, since they hide clutter and no plant.
    pub cluttered: usize,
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

impl Score {
    /// The figures for each value of the `technique` column. Like `overall`, they leave out negative controls.
    pub fn by_technique(&self) -> &BTreeMap<String, Figures> {
        &self.by.technique
    }

    /// The same for each format.
    pub fn by_format(&self) -> &BTreeMap<String, Figures> {
        &self.by.format
    }

    /// The same for each style of payload.
    pub fn by_style(&self) -> &BTreeMap<String, Figures> {
        &self.by.style
    }

    /// The same for each spelling, as `technique:spelling`, of the techniques that the files spell in other ways.
    pub fn by_spelling(&self) -> &BTreeMap<String, Figures> {
        &self.by.spelling
    }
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
    let missing = Err(FailureKind::Missing.because("there is no prediction"));
    let (mut samples, mut failures, mut unsupported, mut known) = (Samples::default(), Vec::new(), 0, 0);
    let mut cluttered = 0;
    for row in rows(dataset, options.split) {
        let (row, mut score) = (row?, None);
        match predictions.0.get(&row.id).inspect(|_| known += 1).unwrap_or(&missing) {
            _ if !options.supports(&row) => unsupported += 1,
            _ if options.leaves_out(&row) => cluttered += 1,
            Ok(found) => score = Some(*found),
            Err(failure) if failure.kind == FailureKind::Unsupported => unsupported += 1,
            Err(failure) => failures.push(FailedFile::new(&row, failure)),
        }
        samples.add(&row, score, options);
    }
    if known < predictions.0.len() {
        refuse_unknown_ids(dataset, predictions)?;
    }
    let (samples, names) = samples.finish();
    let (controls, live): (Vec<_>, Vec<_>) = samples.iter().partition(|sample| sample.kind.negative_control);
    let (overall, by) = rayon::join(|| Figures::of(&live, options), || Breakdowns::of(&live, &names, dataset, options));
    let distinct = sample::distinct(&live);
    let (cells, [worst_misses, worst_false_alarms]) = (Cells::new(&distinct), mistakes(&distinct, dataset, options)?);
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
        worst_misses,
        worst_false_alarms,
        curves: [Sample::score, Sample::size].map(|value| Ranking::new(&distinct, &cells, value).curve()),
        overall,
        unsupported,
        cluttered,
        errors_by_kind,
        failures,
        checks,
    };
    result.notes = notes::about(&result);
    Ok(result)
}

/// One file may hold the predictions for every split, so only an id of none of them is unknown.
fn refuse_unknown_ids(dataset: &Dataset, predictions: &Predictions) -> Result<()> {
    let mut unknown: BTreeSet<_> = predictions.0.keys().collect();
    dataset.listings().try_for_each(|listing| listing.map(|listing| _ = unknown.remove(&listing.id)))?;
    match unknown.first() {
        Some(id) => bail!(
            "the predictions hold the unknown id `{id}` (ids of no file: {})", unknown.len();
            "use the `id` column of this dataset's data/<split>.jsonl"
        ),
        None => Ok(()),
    }
}

/// The worst misses and the worst false alarms. Their rows are read again, for their texts.
fn mistakes(samples: &[&Sample], dataset: &Dataset, options: &ScoreOptions) -> Result<[Vec<Mistake>; 2]> {
    let worst = [true, false].map(|among_positives| worst(samples, among_positives));
    let mut found: BTreeMap<_, _> = worst.iter().flatten().map(|sample| (sample.id, None)).collect();
    if !found.is_empty() {
        for row in rows(dataset, options.split) {
            let row = row?;
            found.entry(number_of(&row.id)).and_modify(|slot| *slot = Some(row));
        }
    }
    let mistake = |sample: &Sample| {
        let Row { id, technique, role, plants, .. } = found[&sample.id].clone()?;
        let text = plants.into_iter().map(|plant| plant.text).collect::<Vec<_>>().join("\n");
        Some(Mistake { id, technique, role, score: sample.score, text })
    };
    Ok(worst.map(|samples| samples.into_iter().filter_map(mistake).collect()))
}

/// The surest wrong answers. Among equal scores, techniques take turns, so that one cannot fill the list.
fn worst<'a>(samples: &[&'a Sample], among_positives: bool) -> Vec<&'a Sample> {
    let is_wrong = |sample: &&Sample| sample.is_positive == among_positives && sample.is_flagged != among_positives;
    let mut wrong: Vec<_> = samples.iter().copied().filter(is_wrong).collect();
    wrong.sort_by(|a, b| if among_positives { a.score.total_cmp(&b.score) } else { b.score.total_cmp(&a.score) });
    let in_turns = wrong.chunk_by(|a, b| a.score == b.score).flat_map(|tied| {
        let (mut tied, mut turns) = (tied.to_vec(), BTreeMap::<_, usize>::new());
        tied.sort_by_cached_key(|&sample| {
            *turns.entry(&sample.kind.technique).and_modify(|turn| *turn += 1).or_default()
        });
        tied
    });
    in_turns.take(WORST).collect()
}
