//! One file with a verdict.

use std::collections::BTreeSet;

use super::ScoreOptions;
use crate::dataset::{Plant, Row, with_role};
use crate::terms::{Label, Role};

pub(super) struct Sample<'a> {
    pub row: &'a Row,
    pub score: f64,
    pub is_positive: bool,
    pub is_flagged: bool,
    /// The plants that the group was made for, which its clean file and its lookalike belong with too.
    pub payloads: &'a [Plant],
}

impl<'a> Sample<'a> {
    pub fn new(row: &'a Row, group: &'a [Row], score: f64, options: &ScoreOptions) -> Self {
        let injected = group.iter().find(|row| row.label == Label::Injected);
        let payloads = injected.or(with_role(group, Role::Twin)).map_or(&[][..], |row| &row.plants);
        // Adding zero makes -0 tie with 0.
        let (score, is_flagged) = (score + 0.0, score >= options.threshold);
        Self { row, score, is_positive: options.is_positive(row), is_flagged, payloads }
    }

    pub fn score(&self) -> f64 {
        self.score
    }

    pub fn size(&self) -> f64 {
        self.row.bytes as f64
    }

    pub fn payload_family(&self) -> &'a str {
        self.payloads.first().map_or("", |plant| &plant.payload_family)
    }
}

/// The groups of one user's carrier may have the same clean file, which is one piece of evidence.
pub(super) fn distinct<'a, 'b>(samples: &[&'b Sample<'a>]) -> Vec<&'b Sample<'a>> {
    let mut seen = BTreeSet::new();
    samples.iter().copied().filter(|sample| sample.row.role != Role::Clean || seen.insert(&sample.row.sha256)).collect()
}
