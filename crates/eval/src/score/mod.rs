//! Scores a detector's predictions against a dataset's labels.

mod breakdown;
mod figures;
mod interval;
mod limits;
mod measures;
mod mistakes;
mod notes;
mod options;
mod ranking;
mod real;
mod sample;
mod tables;
mod titles;
mod verdict;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::terms::Split;
use undertext_dataset::Dataset;

pub(crate) use self::breakdown::{Breakdowns, slices};
pub use self::figures::{Causes, Figures};
pub(crate) use self::interval::{Cells, Z};
pub use self::limits::Limits;
pub(crate) use self::measures::{Measures, RATES};
pub(crate) use self::mistakes::Mistakes;
use self::mistakes::Wrong;
pub use self::options::{ScoreOptions, Target};
use self::ranking::{Positives, Ranking};
pub use self::real::RealScore;
pub(crate) use self::sample::{Sample, Samples, distinct, number_of};
pub(crate) use self::titles::titles;
use crate::check::{Check, all_hold};
use crate::listed::{Listed, MOST_LISTED};
use crate::run::{FailedFile, FailureKind};
use crate::{FileSet, Predictions, rows};

/// A line of the ROC chart: its name and its corners.
type Curve = (&'static str, Vec<(f64, f64)>);

/// A detector's results. It serialises as `undertext score --json`, and displays as that command's text.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// Whether every limit holds.
    pub ok: bool,
    pub(super) verdict: Vec<String>,
    /// The headline figures, without negative controls.
    pub overall: Figures,
    /// What became of each planted file that they count.
    pub plants: Causes,
    /// The verdict on each of the user's own files.
    pub real: Vec<RealScore>,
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
    #[serde(rename = "worst_misses")]
    pub(super) misses: Mistakes,
    #[serde(rename = "worst_false_alarms")]
    pub(super) false_alarms: Mistakes,
    #[serde(skip)]
    pub(super) detector: String,
    #[serde(skip)]
    pub(super) listed: Listed,
    /// What became of each listed file, by its id.
    #[serde(skip)]
    pub(super) outcomes: Vec<(String, String)>,
    /// The formats and the techniques that have no verdict, since the detector does not read their files.
    #[serde(skip)]
    not_run: BTreeSet<(String, String)>,
    #[serde(skip)]
    pub(super) has_extractor: bool,
    #[serde(skip)]
    pub(super) curves: Vec<Curve>,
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

    /// The same for `bundled` carriers and for the user's `own`.
    pub fn by_carrier(&self) -> &BTreeMap<String, Figures> {
        &self.by.carrier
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

/// Measures predictions. A file without one is an error of the detector's, and an id of no file is the caller's.
pub fn score(dataset: &Dataset, predictions: &Predictions, options: &ScoreOptions) -> Result<Score> {
    score_on(dataset, predictions, options)
}

/// The same on any labelled files.
pub fn score_on(dataset: &dyn FileSet, predictions: &Predictions, options: &ScoreOptions) -> Result<Score> {
    options.check()?;
    let (mut samples, mut failures, mut unsupported, mut known) = (Samples::default(), Vec::new(), 0, 0);
    let (mut cluttered, mut not_run) = (0, BTreeSet::new());
    for row in rows(dataset, options.split) {
        let (row, mut prediction) = (row?, None);
        known += usize::from(predictions.answers.contains_key(&row.id));
        match options.answer(predictions, &row.id, Some(row.outer_format())) {
            Err(failure) if failure.kind == FailureKind::Unsupported => {
                unsupported += 1;
                not_run.insert((row.format.clone(), row.technique.clone()));
            }
            _ if options.leaves_out(&row) => cluttered += 1,
            Ok(found) => prediction = Some(found),
            Err(failure) => failures.push(FailedFile::new(&row, &failure)),
        }
        samples.add(&row, prediction, options);
    }
    let real = RealScore::all(predictions, options)?;
    refuse_unknown_ids(dataset, predictions, known, &real)?;
    unsupported += real.iter().filter(|file| file.is_unsupported()).count();
    failures.extend(real.iter().filter_map(RealScore::failed));
    let (samples, names) = samples.finish();
    let (controls, live): (Vec<_>, Vec<_>) = samples.iter().partition(|sample| sample.kind.negative_control);
    let (mut overall, by) =
        rayon::join(|| Figures::of(&live, options), || Breakdowns::of(&live, &names, dataset, options));
    let mut by = by?;
    overall.add_real(real.iter());
    for (format, figures) in &mut by.format {
        figures.add_real(real.iter().filter(|file| file.format == Some(format)));
    }
    let distinct = distinct(&live);
    let wrong = [true, false].map(|positives| Wrong::among(&distinct, positives));
    let groups = wrong.iter().flat_map(|wrong| &wrong.samples).map(|sample| sample.group);
    let groups = groups.chain(failures.iter().take(MOST_LISTED).filter_map(|file| file.group));
    let listed = Listed::read(dataset, options.split, &groups.collect())?;
    let [misses, false_alarms] = wrong.map(|wrong| wrong.described_by(&listed));
    let checks = options.limits.checks(&overall, failures.len());
    let mut errors_by_kind = BTreeMap::new();
    failures.iter().for_each(|file| *errors_by_kind.entry(file.failure.kind).or_default() += 1);
    let mut result = Score {
        ok: all_hold(&checks),
        verdict: Vec::new(),
        plants: overall.plants,
        errors: failures.len(),
        dataset: dataset.title(),
        digest: dataset.digest()?,
        split: options.split.map_or("all", Split::name),
        target: options.target,
        threshold: options.threshold,
        base_rate: options.base_rate,
        negative_controls: (!controls.is_empty()).then(|| Figures::of(&controls, options)),
        notes: Vec::new(),
        has_extractor: samples.iter().any(|sample| sample.delivery.is_some()),
        curves: curves(&distinct, options.target),
        overall,
        real,
        unsupported,
        cluttered,
        by,
        errors_by_kind,
        failures,
        checks,
        detector: predictions.name.clone().unwrap_or("a detector".into()),
        outcomes: listed.rows.iter().map(|row| (row.id.clone(), options.outcome(predictions, row))).collect(),
        misses,
        false_alarms,
        listed,
        not_run,
    };
    (result.verdict, result.notes) = (verdict::of(&result), notes::about(&result, &distinct));
    Ok(result)
}

fn curves(samples: &[&Sample], target: Target) -> Vec<Curve> {
    let cells = Cells::new(samples);
    let [by_score, by_size] = [Sample::score, Sample::size].map(|value| Ranking::new(samples, &cells, value));
    let curves = match target {
        Target::Hidden => {
            vec![("Detector", by_score.curve(Positives::All)), ("File size alone", by_size.curve(Positives::All))]
        }
        Target::Injected => vec![
            ("Planted files", by_score.curve(Positives::Planted)),
            ("File size alone", by_size.curve(Positives::Planted)),
            ("In plain view", by_score.curve(Positives::Others)),
        ],
    };
    curves.into_iter().filter(|(_, corners)| !corners.is_empty()).collect()
}

/// One file may hold the predictions for every split, so only an id of none of them is unknown.
///
/// `known` is how many of the ids are those of the scored rows.
pub(crate) fn refuse_unknown_ids(
    dataset: &dyn FileSet,
    predictions: &Predictions,
    known: usize,
    real: &[RealScore],
) -> Result<()> {
    let Some(mut ids) = dataset.ids().filter(|_| known < predictions.answers.len()) else { return Ok(()) };
    let mut unknown: BTreeSet<_> = predictions.answers.keys().collect();
    real.iter().for_each(|file| _ = unknown.remove(&file.id));
    ids.try_for_each(|id| id.map(|id| _ = unknown.remove(&id)))?;
    match unknown.first() {
        Some(id) => bail!(
            "the predictions hold the unknown id `{id}` (ids of no file: {})", unknown.len();
            "use the `id` column of this dataset's data/<split>.jsonl, or the path of a file in a folder of your own"
        ),
        None => Ok(()),
    }
}
