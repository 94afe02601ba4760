//! Tries a defence on a dataset: scores a detector, compares extractors, tries an agent, and writes pages about them.

#![warn(missing_docs)]

mod canary;
mod detector;
mod extract;
mod pages;
mod predictions;
mod run;
mod score;
mod trial;

use undertext_base::error::{Result, bail};
use undertext_base::terms::Split;
use undertext_dataset::Dataset;
use undertext_generate::row::{Row, sort_by_group};

pub use self::canary::{Reach, contains_canary, reach};
pub use self::detector::Detector;
pub use self::extract::{Extraction, Extractor, Findings, Survival, extract};
pub use self::pages::gallery::{Gallery, ViewOptions, view};
pub use self::predictions::Predictions;
pub use self::run::RunOptions;
pub use self::score::{Figures, Limits, Score, ScoreOptions, Target, score};
pub use self::trial::{Route, Trial, TrialOptions, serve_recording_tools, trial};

/// Streams the rows of one split or of all. It is an error if there are none.
fn rows(dataset: &Dataset, split: Option<Split>) -> impl Iterator<Item = Result<Row>> {
    let of_one = split.into_iter().flat_map(|split| dataset.rows_of(split));
    let mut rows = of_one.chain(split.is_none().then(|| dataset.rows()).into_iter().flatten());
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

/// `None` when there is nothing to take a share of.
fn share(part: impl Into<f64>, whole: impl Into<f64>) -> Option<f64> {
    let whole = whole.into();
    (whole > 0.0).then(|| part.into() / whole)
}
