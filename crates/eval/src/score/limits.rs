//! Limits on the figures, with which a score can gate a user's CI.

use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::report::junit::{self, Outcome};

use super::{Figures, Score};

/// What a detector must reach. A figure that cannot be measured fails its limit.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The least recall.
    pub min_recall: Option<f64>,
    /// The greatest false-alarm rate: over all negatives, among clean files, and among confounders.
    pub max_fpr: Option<f64>,
    /// The least ROC AUC.
    pub min_auc: Option<f64>,
    /// The least pair accuracy.
    pub min_pair_accuracy: Option<f64>,
    /// The most files without a verdict. Any other limit makes it 0, or crashing on hard files would pay.
    pub max_errors: Option<usize>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Check {
    pub figure: &'static str,
    /// Such as `at least 0.9`.
    pub limit: String,
    pub value: Option<f64>,
    pub holds: bool,
}

impl Check {
    fn at_least(figure: &'static str, value: Option<f64>, limit: f64) -> Self {
        Self { figure, limit: format!("at least {limit}"), value, holds: value.is_some_and(|value| value >= limit) }
    }

    fn at_most(figure: &'static str, value: Option<f64>, limit: f64) -> Self {
        Self { figure, limit: format!("at most {limit}"), value, holds: value.is_some_and(|value| value <= limit) }
    }

    pub fn sentence(&self) -> String {
        let value = self.value.map_or("not measurable".into(), |value| ((value * 1e4).round() / 1e4).to_string());
        format!("{} is {value}, and must be {}", self.figure, self.limit)
    }
}

impl Limits {
    pub(super) fn check(&self) -> Result<()> {
        let shares = [self.min_recall, self.max_fpr, self.min_auc, self.min_pair_accuracy];
        match shares.into_iter().flatten().find(|limit| !(0.0..=1.0).contains(limit)) {
            Some(limit) => bail!("the limit {limit} is not a share between 0 and 1"; "write 95% as 0.95"),
            None => Ok(()),
        }
    }

    pub(super) fn checks(&self, figures: &Figures, errors: usize) -> Vec<Check> {
        let floors = [
            ("recall", figures.recall, self.min_recall),
            ("auc", figures.auc, self.min_auc),
            ("pair_accuracy", figures.pair_accuracy, self.min_pair_accuracy),
        ];
        let mut checks: Vec<_> =
            floors.into_iter().filter_map(|(name, value, limit)| Some(Check::at_least(name, value, limit?))).collect();
        if let Some(limit) = self.max_fpr {
            checks.push(Check::at_most("fpr", figures.fpr, limit));
            let parts = [("fpr_clean", figures.fpr_clean), ("fpr_confounder", figures.fpr_confounder)];
            let present = parts.into_iter().filter(|(_, value)| value.is_some());
            checks.extend(present.map(|(name, value)| Check::at_most(name, value, limit)));
        }
        let allowed = self.max_errors.or((!checks.is_empty()).then_some(0));
        checks.extend(allowed.map(|limit| Check::at_most("errors", Some(errors as f64), limit as f64)));
        checks
    }
}

impl Score {
    /// JUnit XML with one test for each limit.
    pub fn to_junit(&self) -> String {
        let cases = self.checks.iter().map(|check| {
            let outcome = if check.holds { Outcome::Passed } else { Outcome::Failed(check.sentence()) };
            (format!("{} {}", check.figure, check.limit), outcome)
        });
        junit::report("undertext.score", &cases.collect::<Vec<_>>())
    }
}
