//! Tries a defence on a dataset: scores a detector, compares extractors, tries an agent, and writes pages about them.

mod detector;
mod extract;
mod pages;
mod predictions;
mod run;
mod score;
mod trial;

pub use self::detector::Detector;
pub use self::extract::{Extraction, Extractor, Survival, extract};
pub use self::pages::gallery::{Gallery, ViewOptions, view};
pub use self::predictions::Predictions;
pub use self::run::RunOptions;
pub use self::score::{Figures, Limits, Score, ScoreOptions, Target, score};
pub use self::trial::{Route, Trial, TrialOptions, serve_recording_tools, trial};
use crate::dataset::{Dataset, Row, sort_by_group};
use crate::error::{Result, bail};
use crate::terms::Split;

/// The rows of one split or of all, with each group's together and in the order of their roles.
fn rows_by_group(dataset: &Dataset, split: Option<Split>) -> Result<Vec<Row>> {
    let mut rows: Vec<_> = match split {
        Some(split) => dataset.rows_of(split).collect::<Result<_>>()?,
        None => dataset.rows().collect::<Result<_>>()?,
    };
    if rows.is_empty() {
        bail!("the dataset has no rows in `{}`", split.map_or("any split", Split::name); "choose another with `--split`");
    }
    sort_by_group(&mut rows);
    Ok(rows)
}

/// `None` when there is nothing to take a share of.
fn share(part: impl Into<f64>, whole: impl Into<f64>) -> Option<f64> {
    let whole = whole.into();
    (whole > 0.0).then(|| part.into() / whole)
}
