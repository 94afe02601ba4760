//! Holds the changes against the drop that a user allows.

use std::collections::BTreeMap;

use super::{Change, Changes, CompareOptions, Comparison};
use crate::Target;
use crate::check::{Check, to_junit};
use crate::score::titles;

/// One negative can move precision or recall at 1% false alarms by half, so neither is limited or leads a verdict.
pub(super) fn is_steady(figure: &str) -> bool {
    !figure.starts_with("precision") && !figure.ends_with("at_1pct_fpr")
}

pub(super) fn is_better_higher(figure: &str) -> bool {
    !figure.starts_with("fpr")
}

/// The recall by which a technique is lost or gained. Its `visible` files do not use it, so they stay out.
pub(super) fn recall_in(changes: &Changes, target: Target) -> Option<(&'static str, &Change)> {
    let name = if target == Target::Hidden { "recall" } else { "recall_planted" };
    Some((name, changes.get(name)?))
}

pub(super) fn checks(
    options: &CompareOptions,
    overall: &Changes,
    by_technique: &BTreeMap<String, Changes>,
    has_extractor: bool,
    errors: usize,
) -> Vec<Check> {
    let check = |place: &str, figure: &str, change: &Change, limit: f64| match is_better_higher(figure) {
        true => Check::at_most(&format!("drop in {figure}{place}"), Some(0.0 - change.value), limit),
        false => Check::at_most(&format!("rise in {figure}{place}"), Some(change.value), limit),
    };
    let mut checks = Vec::new();
    if let Some(limit) = options.max_drop {
        let shown = titles(options.scoring.target, has_extractor, options.scoring.base_rate).into_iter();
        let limited = shown.map(|(figure, _)| figure).filter(|figure| is_steady(figure));
        checks.extend(limited.filter_map(|figure| Some(check("", figure, overall.get(figure)?, limit))));
    }
    if let Some(limit) = options.max_technique_drop.or(options.max_drop) {
        for (technique, changes) in by_technique {
            let recall = recall_in(changes, options.scoring.target);
            checks.extend(recall.map(|(figure, change)| check(&format!(" of {technique}"), figure, change, limit)));
        }
        if checks.is_empty() {
            checks.push(Check::at_most("drop in recall", None, limit));
        }
    }
    checks.extend(Check::of_errors(errors, options.max_errors, &checks));
    checks
}

impl Comparison {
    /// JUnit XML with one test for each figure and each technique that is limited.
    pub fn to_junit(&self) -> String {
        to_junit("compare", &self.checks)
    }
}
