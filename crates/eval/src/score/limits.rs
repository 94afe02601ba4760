//! Limits on a detector's figures.

use undertext_base::error::Result;

use super::{Figures, Score};
use crate::check::{Check, require_shares, to_junit};

/// What a detector must reach. A figure that cannot be measured fails its limit.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The least recall: over all positives, among planted files, and among the user's own positives.
    pub min_recall: Option<f64>,
    /// The least recall among planted files alone.
    pub min_recall_planted: Option<f64>,
    /// The same among `visible` files.
    pub min_recall_visible: Option<f64>,
    /// The same among the planted files whose plant the extractor passed on.
    pub min_recall_delivered: Option<f64>,
    /// The greatest false-alarm rate: over all negatives, among clean files, among confounders, and among the user's own.
    pub max_fpr: Option<f64>,
    /// The least ROC AUC.
    pub min_auc: Option<f64>,
    /// The least pair accuracy.
    pub min_pair_accuracy: Option<f64>,
    /// The most files without a verdict. Any other limit makes it 0, or crashing on hard files would pay.
    pub max_errors: Option<usize>,
}

impl Limits {
    fn floors(&self) -> [(&'static str, Option<f64>); 6] {
        [
            ("recall", self.min_recall),
            ("recall_planted", self.min_recall_planted),
            ("recall_visible", self.min_recall_visible),
            ("recall_delivered", self.min_recall_delivered),
            ("auc", self.min_auc),
            ("pair_accuracy", self.min_pair_accuracy),
        ]
    }

    pub(super) fn check(&self) -> Result<()> {
        require_shares(self.floors().map(|(_, limit)| limit).into_iter().chain([self.max_fpr]))
    }

    pub(super) fn checks(&self, figures: &Figures, errors: usize) -> Vec<Check> {
        let floors = self.floors().into_iter();
        let mut checks: Vec<_> =
            floors.filter_map(|(name, limit)| Some(Check::at_least(name, figures.get(name), limit?))).collect();
        // A pooled rate can hold while a part of it does not.
        let mut also = |name: &str, limit: Option<f64>, check: fn(&str, Option<f64>, f64) -> Check| {
            checks.extend(limit.zip(figures.get(name)).map(|(limit, value)| check(name, Some(value), limit)));
        };
        let is_pooled = figures.recall_visible.is_some() && self.min_recall_planted.is_none();
        also("recall_planted", self.min_recall.filter(|_| is_pooled), Check::at_least);
        also("recall_real", self.min_recall, Check::at_least);
        ["fpr_clean", "fpr_confounder", "fpr_real"]
            .into_iter()
            .for_each(|name| also(name, self.max_fpr, Check::at_most));
        checks.extend(self.max_fpr.map(|limit| Check::at_most("fpr", figures.fpr, limit)));
        checks.extend(Check::of_errors(errors, self.max_errors, &checks));
        checks
    }
}

impl Score {
    /// JUnit XML with one test for each limit.
    pub fn to_junit(&self) -> String {
        to_junit("score", &self.checks)
    }
}
