//! Tries a defence on a dataset: scores a detector, compares runs, tests extractors and sanitizers, and tries an agent.

#![warn(missing_docs)]

mod canary;
mod check;
mod compare;
mod delivery;
mod detector;
mod extract;
mod extractor;
mod file_set;
mod function;
mod listed;
pub mod out_file;
mod pages;
mod pieces;
mod predictions;
mod real;
mod report;
mod retention;
mod run;
mod sanitize;
mod score;
mod subject;
mod trial;

use undertext_base::error::{Result, bail};
use undertext_base::terms::Split;
use undertext_dataset::Dataset;
use undertext_generate::row::{Row, sort_by_group};

pub use self::canary::{Reach, contains_canary};
pub use self::compare::{Change, CompareOptions, Comparison, compare, compare_on};
pub use self::delivery::reach;
pub use self::detector::Detector;
pub use self::extract::{Extraction, Findings, Survival, extract};
pub use self::extractor::Extractor;
pub use self::file_set::{FileSet, Stream};
pub use self::function::{Question, Reply, ask, survives};
pub use self::pages::gallery::{Gallery, ViewOptions, view};
pub use self::pages::{InspectedFiles, PageOptions, ToPage};
pub use self::predictions::Predictions;
pub use self::retention::{Retention, RetentionLimits};
pub use self::run::RunOptions;
pub use self::sanitize::{Sanitization, Sanitizer, sanitize};
pub use self::score::{Causes, Figures, Limits, RealScore, Score, ScoreOptions, Target, score, score_on};
pub use self::trial::{Route, Trial, TrialOptions, serve_recording_tools, trial};

/// Streams the rows of one split or of all. It is an error if there are none.
fn rows(dataset: &dyn FileSet, split: Option<Split>) -> impl Iterator<Item = Result<Row>> {
    let mut rows = dataset.rows_in(split);
    let first = rows.next().unwrap_or_else(|| {
        bail!("the dataset has no rows in `{}`", split.map_or("any split", Split::name); "choose another with `--split`")
    });
    [first].into_iter().chain(rows)
}

/// With each group's together, in the order of their roles.
fn rows_by_group(dataset: &Dataset, split: Option<Split>) -> Result<Vec<Row>> {
    let mut rows = rows(dataset, split).collect::<Result<Vec<_>>>()?;
    sort_by_group(&mut rows);
    Ok(rows)
}

/// Every generated carrier answers a question, in every release, and no user's file does.
fn carrier_kind(row: &Row) -> &'static str {
    if row.question.is_empty() { "own" } else { "bundled" }
}

/// `None` when there is nothing to take a share of.
fn share(part: impl Into<f64>, whole: impl Into<f64>) -> Option<f64> {
    let whole = whole.into();
    (whole > 0.0).then(|| part.into() / whole)
}
