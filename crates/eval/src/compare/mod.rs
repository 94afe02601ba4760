//! Compares two runs on one dataset, file by file.

mod change;
mod gate;
mod moved;
mod tables;

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::terms::Split;
use undertext_dataset::Dataset;

pub use self::change::Change;
use self::change::{Changes, add_real, between};
use self::moved::{Moved, MovedFile, moved};
use crate::check::{Check, all_hold, require_shares};
use crate::listed::{Listed, MOST_LISTED};
use crate::predictions::Prediction;
use crate::run::{FailedFile, Failure, FailureKind};
use crate::score::{RealScore, Samples, distinct, refuse_unknown_ids, slices};
use crate::{FileSet, Predictions, ScoreOptions, Target, rows};

/// What [`compare`] measures, and what it allows. Start from `default()` and set fields.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct CompareOptions {
    /// How both runs are scored. Its `limits` are not used.
    pub scoring: ScoreOptions,
    /// The old run's threshold, if it is not the new one's.
    pub old_threshold: Option<f64>,
    /// How far any overall figure, or any technique's recall, may get worse.
    pub max_drop: Option<f64>,
    /// Another such limit for techniques, each of which has fewer files.
    pub max_technique_drop: Option<f64>,
    /// The most files that lack a verdict in either run. Any other limit makes it 0.
    pub max_errors: Option<usize>,
}

/// What changed between two runs. It serialises as `undertext compare --json`, and displays as that command's text.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// Whether every limit holds.
    pub ok: bool,
    verdict: Vec<String>,
    /// By the figure's name, on the files that have a verdict in both runs, without negative controls.
    pub change: BTreeMap<&'static str, Change>,
    /// The same for each value of the `technique` column.
    pub by_technique: BTreeMap<String, BTreeMap<&'static str, Change>>,
    /// Files that lack a verdict in either run, and so are in no figure.
    pub errors: usize,
    pub(super) lost: Moved,
    pub(super) gained: Moved,
    /// Those with a verdict in both.
    files: usize,
    /// Those that the old run did not claim to read.
    unsupported: usize,
    pub(super) dataset: String,
    pub(super) digest: String,
    split: &'static str,
    target: Target,
    base_rate: f64,
    pub(super) failures: Vec<FailedFile>,
    checks: Vec<Check>,
    notes: Vec<String>,
    #[serde(skip)]
    has_extractor: bool,
    /// Such as `old.csv to new.csv`.
    #[serde(skip)]
    pub(super) runs: String,
    #[serde(skip)]
    pub(super) listed: Listed,
    /// What became of each listed file in each run, by its id.
    #[serde(skip)]
    pub(super) outcomes: Vec<(String, String)>,
}

/// The files that could not be paired.
#[derive(Default)]
struct Unpaired {
    unsupported: usize,
    failures: Vec<FailedFile>,
}

impl Unpaired {
    /// A file that only the new run declines has lost its verdict, so that is an error.
    fn pair<T>(
        &mut self,
        file: impl FnOnce(&Failure) -> FailedFile,
        answers: [Result<T, Failure>; 2],
    ) -> Option<[T; 2]> {
        let (run, Failure { kind, detail }) = match answers {
            [Ok(old), Ok(new)] => return Some([old, new]),
            [Err(old), _] if old.kind == FailureKind::Unsupported => {
                self.unsupported += 1;
                return None;
            }
            [_, Err(failure)] => ("new", failure),
            [Err(failure), _] => ("old", failure),
        };
        self.failures.push(file(&kind.because(format!("in the {run} run, {detail}"))));
        None
    }
}

/// Gives each figure's change from `old` to `new`, with an interval that resamples both runs' families together.
pub fn compare(
    dataset: &Dataset,
    old: &Predictions,
    new: &Predictions,
    options: &CompareOptions,
) -> Result<Comparison> {
    compare_on(dataset, old, new, options)
}

/// The same on any labelled files.
pub fn compare_on(
    dataset: &dyn FileSet,
    old: &Predictions,
    new: &Predictions,
    options: &CompareOptions,
) -> Result<Comparison> {
    let scoring = &options.scoring;
    let earlier = ScoreOptions { threshold: options.old_threshold.unwrap_or(scoring.threshold), ..scoring.clone() };
    let runs = [(old, &earlier), (new, scoring)];
    runs.iter().try_for_each(|(_, scoring)| scoring.check())?;
    require_shares([options.max_drop, options.max_technique_drop])?;
    let (mut samples, mut unpaired, mut known) = (<[Samples; 2]>::default(), Unpaired::default(), [0; 2]);
    for row in rows(dataset, scoring.split) {
        let row = row?;
        let answers = runs.map(|(predictions, scoring)| scoring.answer(predictions, &row.id, Some(row.outer_format())));
        let pair: Option<[Prediction; 2]> = (!scoring.leaves_out(&row))
            .then(|| unpaired.pair(|failure| FailedFile::new(&row, failure), answers))
            .flatten();
        for (run, (predictions, scoring)) in runs.into_iter().enumerate() {
            known[run] += usize::from(predictions.answers.contains_key(&row.id));
            samples[run].add(&row, pair.map(|pair| pair[run]), scoring);
        }
    }
    let real = [RealScore::all(old, &earlier)?, RealScore::all(new, scoring)?];
    for (run, name) in ["the old run", "the new run"].into_iter().enumerate() {
        refuse_unknown_ids(dataset, runs[run].0, known[run], &real[run]).map_err(|error| error.within(name))?;
    }
    let real = paired_real(&real, &mut unpaired);
    let samples = samples.map(|samples| samples.finish().0);
    let live = samples.each_ref().map(|all| Vec::from_iter(all.iter().filter(|sample| !sample.kind.negative_control)));
    if live[0].is_empty() {
        bail!("no file has a verdict in both runs"; "give the `--split` that the runs were made on");
    }
    let mut change = between([&live[0], &live[1]], scoring);
    add_real(&mut change, &real);
    let [before, after] = live.each_ref().map(|samples| slices(samples, |sample| &sample.kind.technique));
    let by_technique = before.par_iter().map(|(&name, old)| (name.clone(), between([old, &after[name]], scoring)));
    let by_technique: BTreeMap<_, _> = by_technique.collect();
    let [lost, gained] = moved(dataset, scoring, &live, &real, &by_technique)?;
    let has_extractor = samples.iter().flatten().any(|sample| sample.delivery.is_some());
    let checks = gate::checks(options, &change, &by_technique, has_extractor, unpaired.failures.len());
    let groups =
        [&lost, &gained].into_iter().flat_map(|moved| moved.files.iter().take(MOST_LISTED)).map(|file| file.group);
    let groups = groups.chain(unpaired.failures.iter().take(MOST_LISTED).map(|file| file.group));
    let listed = Listed::read(dataset, scoring.split, &groups.flatten().collect())?;
    let outcomes = listed.rows.iter().flat_map(|row| {
        let each = runs.into_iter().zip(["Old", "New"]);
        each.map(|((predictions, scoring), run)| {
            (row.id.clone(), format!("{run}: {}", scoring.outcome(predictions, row)))
        })
    });
    let names =
        [(old, "the old run"), (new, "the new run")].map(|(run, otherwise)| run.name.as_deref().unwrap_or(otherwise));
    let mut comparison = Comparison {
        runs: names.join(" to "),
        outcomes: outcomes.collect(),
        listed,
        ok: all_hold(&checks),
        verdict: Vec::new(),
        change,
        errors: unpaired.failures.len(),
        files: distinct(&live[0]).len() + real.len(),
        unsupported: unpaired.unsupported,
        dataset: dataset.title(),
        digest: dataset.digest()?,
        split: scoring.split.map_or("all", Split::name),
        target: scoring.target,
        base_rate: scoring.base_rate,
        failures: unpaired.failures,
        notes: Vec::new(),
        has_extractor,
        by_technique,
        lost,
        gained,
        checks,
    };
    (comparison.verdict, comparison.notes) = (comparison.verdict(), comparison.notes());
    Ok(comparison)
}

/// A user's folders may grow, so a file that only the new run has is no error.
fn paired_real<'a>([old, new]: &'a [Vec<RealScore>; 2], unpaired: &mut Unpaired) -> Vec<[&'a RealScore; 2]> {
    let by_path: BTreeMap<_, _> = new.iter().map(|file| (&file.path, file)).collect();
    let answer = |file: Option<&'a RealScore>| {
        let file = file.ok_or_else(Failure::missing)?;
        file.failure.clone().map_or(Ok(file), Err)
    };
    let pair = |old: &'a RealScore| {
        unpaired.pair(
            |failure| FailedFile::own(&old.path, failure),
            [Some(old), by_path.get(&old.path).copied()].map(answer),
        )
    };
    old.iter().filter_map(pair).collect()
}
