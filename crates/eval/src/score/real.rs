//! A detector's verdicts on the user's own files.

use std::collections::BTreeSet;

use serde::Serialize;
use undertext_base::error::Result;

use super::ScoreOptions;
use crate::Predictions;
use crate::real::{RealFile, list};
use crate::run::{FailedFile, Failure, FailureKind};

/// A detector's verdict on one of the user's own files.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct RealScore {
    /// The file's path or, if only its prediction was given, its id.
    pub path: String,
    /// Whether it is one of the positives.
    pub positive: bool,
    /// It is `None` if there is no verdict.
    pub score: Option<f64>,
    /// Whether that reaches the threshold.
    pub flagged: Option<bool>,
    #[serde(flatten)]
    pub(crate) failure: Option<Failure>,
    #[serde(skip)]
    pub(crate) format: Option<&'static str>,
    /// The id that its prediction has.
    #[serde(skip)]
    pub(crate) id: String,
}

impl RealScore {
    /// For the files of the options' folders and, of a label that has no folder, for those that the predictions name.
    pub(crate) fn all(predictions: &Predictions, options: &ScoreOptions) -> Result<Vec<Self>> {
        let listed = list(options)?;
        let paths: BTreeSet<_> = listed.iter().filter_map(|file| file.path.to_str().map(String::from)).collect();
        let folders = [&options.negatives, &options.positives];
        let named = predictions.answers.keys().filter(|id| !paths.contains(*id)).filter_map(|id| RealFile::named(id));
        let named = named.filter(|file| folders[usize::from(file.is_positive)].is_none());
        let verdict = |file: RealFile| {
            let path = file.path.to_string_lossy().to_string();
            // Predictions that were made elsewhere know a file by its path.
            let id = if predictions.answers.contains_key(&path) { path.clone() } else { file.id.clone() };
            let format = file.format();
            let answer = options.answer(predictions, &id, format);
            let score = answer.as_ref().ok().map(|prediction| prediction.score);
            let flagged = score.map(|score| score >= options.threshold);
            Self { path, positive: file.is_positive, score, flagged, failure: answer.err(), format, id }
        };
        Ok(listed.into_iter().chain(named).map(verdict).collect())
    }

    pub(crate) fn is_unsupported(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.kind == FailureKind::Unsupported)
    }

    pub(crate) fn failed(&self) -> Option<FailedFile> {
        self.failure.as_ref().filter(|_| !self.is_unsupported()).map(|failure| FailedFile::own(&self.path, failure))
    }

    pub(crate) fn is_wrong(&self) -> bool {
        self.flagged == Some(!self.positive)
    }
}
