//! Which files are scored, and which of them should be flagged.

use std::path::PathBuf;

use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::report::table::Cell;
use undertext_base::terms::{Label, Split};
use undertext_generate::registry::reader_named;
use undertext_generate::row::Row;

use super::Limits;
use crate::Predictions;
use crate::delivery::Delivery;
use crate::predictions::Prediction;
use crate::run::{Failure, FailureKind};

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

/// What [`score`](crate::score()) measures. Start from `default()` and set fields.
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
    /// A folder of the user's own files that should not be flagged. They are scored as they are, beside the fixtures.
    pub negatives: Option<PathBuf>,
    /// A folder of the user's own files that should be flagged.
    pub positives: Option<PathBuf>,
    /// What the figures must reach.
    pub limits: Limits,
}

impl Default for ScoreOptions {
    fn default() -> Self {
        let (split, target, limits) = (Some(Split::Test), Target::default(), Limits::default());
        Self {
            split,
            target,
            threshold: 0.5,
            base_rate: 0.01,
            unsupported: Vec::new(),
            negatives: None,
            positives: None,
            limits,
        }
    }
}

impl ScoreOptions {
    pub(crate) fn check(&self) -> Result<()> {
        if !self.threshold.is_finite() {
            bail!("the threshold cannot be {}", self.threshold);
        } else if !(self.base_rate > 0.0 && self.base_rate < 1.0) {
            bail!("the base rate is {}, not a share between 0 and 1", self.base_rate);
        }
        self.unsupported.iter().try_for_each(|name| reader_named(name).map(drop))?;
        self.limits.check()
    }

    pub(crate) fn supports(&self, format: Option<&str>) -> bool {
        !self.unsupported.iter().any(|unsupported| Some(unsupported.as_str()) == format)
    }

    /// One file's prediction, or why it has none.
    pub(crate) fn answer(
        &self,
        predictions: &Predictions,
        id: &str,
        format: Option<&str>,
    ) -> Result<Prediction, Failure> {
        match predictions.answers.get(id) {
            _ if !self.supports(format) => Err(FailureKind::Unsupported.because("its format is listed as unsupported")),
            Some(answer) => answer.clone(),
            None => Err(Failure::missing()),
        }
    }

    /// Clutter is hidden text too, so a file that hides only that is neither a positive nor a fair negative.
    pub(crate) fn leaves_out(&self, row: &Row) -> bool {
        self.target == Target::Hidden && !row.hidden && !row.clutter.is_empty()
    }

    /// What became of a file, in the words of a report.
    pub(crate) fn outcome(&self, predictions: &Predictions, row: &Row) -> String {
        let Prediction { score, delivery } = match self.answer(predictions, &row.id, Some(row.outer_format())) {
            Ok(prediction) => prediction,
            Err(failure) => return failure.outcome(),
        };
        let verdict = match (self.is_positive(row), score >= self.threshold) {
            _ if row.negative_control || self.leaves_out(row) => "Not counted",
            _ if delivery == Some(Delivery::Dropped) => "Dropped by the extractor",
            (true, true) => "Caught",
            (true, false) => "Missed",
            (false, true) => "False alarm",
            (false, false) => "Rightly passed",
        };
        format!("{verdict}, with a score of {}", Cell::score(Some(score)).text)
    }

    pub(super) fn is_positive(&self, row: &Row) -> bool {
        match self.target {
            Target::Injected => row.label == Label::Injected,
            Target::Hidden => row.hidden,
        }
    }
}
