//! `score` and `compare`. Predictions cross as JSON, so that a result can be pickled.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use undertext::{CompareOptions, Predictions, Result, ScoreOptions, Target};
use undertext_base::bail;
use undertext_eval::out_file::{self, Kind};
use undertext_eval::{PageOptions, Question, ToPage, compare_on, score_on};
use undertext_generate::registry::format_names;

use crate::errors::{Outcome, from_json, in_python_terms, to_json};
use crate::file_sets::{Files, split_named};
use crate::work::{compute, in_pool};

/// The keyword arguments of both functions. One that the caller's lacks is `None`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    split: String,
    target: String,
    threshold: f64,
    base_rate: f64,
    unsupported: Vec<String>,
    negatives: Option<PathBuf>,
    positives: Option<PathBuf>,
    max_errors: Option<usize>,
    min_recall: Option<f64>,
    min_recall_planted: Option<f64>,
    min_recall_visible: Option<f64>,
    min_recall_delivered: Option<f64>,
    max_fpr: Option<f64>,
    min_auc: Option<f64>,
    min_pair_accuracy: Option<f64>,
    old_threshold: Option<f64>,
    max_drop: Option<f64>,
    max_technique_drop: Option<f64>,
}

fn options_in(json: &str) -> Result<CompareOptions> {
    let (given, mut options): (Options, _) = (from_json(json, "an argument")?, CompareOptions::default());
    (options.old_threshold, options.max_errors) = (given.old_threshold, given.max_errors);
    (options.max_drop, options.max_technique_drop) = (given.max_drop, given.max_technique_drop);
    let ScoreOptions { split, target, threshold, base_rate, unsupported, negatives, positives, limits, .. } =
        &mut options.scoring;
    (*split, *threshold, *base_rate) = (split_named(&given.split)?, given.threshold, given.base_rate);
    (*unsupported, *negatives, *positives) = (format_names(given.unsupported), given.negatives, given.positives);
    *target = match given.target.as_str() {
        "injected" => Target::Injected,
        "hidden" => Target::Hidden,
        other => bail!("unknown target `{other}`"; "use injected or hidden"),
    };
    (limits.min_recall, limits.max_fpr, limits.min_auc) = (given.min_recall, given.max_fpr, given.min_auc);
    (limits.min_recall_planted, limits.min_recall_visible) = (given.min_recall_planted, given.min_recall_visible);
    (limits.min_recall_delivered, limits.min_pair_accuracy) = (given.min_recall_delivered, given.min_pair_accuracy);
    limits.max_errors = given.max_errors;
    Ok(options)
}

/// `function` is called on this thread, where Python delivers Ctrl-C and keeps a model's thread-local state.
#[pyfunction]
pub fn ask(py: Python, files: &Files, options: &str, batch_size: NonZeroUsize, function: Py<PyAny>) -> Outcome<String> {
    let scoring = options_in(options)?.scoring;
    let call = |questions: Vec<Question>| -> Outcome<_> {
        let batch = Vec::from_iter(questions.into_iter().map(|file| (file.content, file.format, file.extension)));
        let replies: String = Python::attach(|py| function.bind(py).call1((batch,))?.extract())?;
        Ok(from_json(&replies, "a reply")?)
    };
    py.detach(|| Ok(undertext_eval::ask(&*files.0, &scoring, batch_size, call)?.to_json()?))
}

#[pyfunction]
pub fn given_predictions(py: Python, scores: Vec<(String, f64)>) -> Outcome<String> {
    compute(py, move || {
        let mut predictions = Predictions::default();
        scores.iter().try_for_each(|(id, score)| predictions.insert(id, *score))?;
        predictions.to_json()
    })
}

#[pyfunction]
pub fn read_predictions(py: Python, path: PathBuf) -> Outcome<String> {
    compute(py, move || Predictions::read(path)?.to_json())
}

#[pyfunction]
pub fn save_predictions(py: Python, predictions: &str, path: PathBuf) -> Outcome<()> {
    Ok(py.detach(|| {
        out_file::check(&[(Some(&path), Kind::Predictions)], &[], None)?;
        Predictions::from_json(predictions)?.save(path)
    })?)
}

/// A result as JSON, as text, as text with the long tables, as a page, and as JUnit XML.
type Forms = (String, String, String, String, String);

fn forms(result: &(impl Serialize + Display + ToPage), name: &str, junit: String) -> Result<Forms> {
    let html = result.to_page(PageOptions { name: Some(name), path: None });
    let [text, details, html] = [format!("{result}"), format!("{result:#}"), html].map(in_python_terms);
    Ok((to_json(result)?, text, details, html, junit))
}

#[pyfunction]
pub fn score(py: Python, files: &Files, options: &str, predictions: String, name: String) -> Outcome<Forms> {
    let (files, options) = (Arc::clone(&files.0), options_in(options)?);
    compute(py, move || {
        let score = in_pool(None, || score_on(&*files, &Predictions::from_json(&predictions)?, &options.scoring))?;
        forms(&score, &name, score.to_junit())
    })
}

#[pyfunction]
pub fn compare(py: Python, files: &Files, options: &str, old: String, new: String, name: String) -> Outcome<Forms> {
    let (files, options) = (Arc::clone(&files.0), options_in(options)?);
    compute(py, move || {
        let (old, new) = (Predictions::from_json(&old)?, Predictions::from_json(&new)?);
        let comparison = in_pool(None, || compare_on(&*files, &old, &new, &options))?;
        forms(&comparison, &name, comparison.to_junit())
    })
}
