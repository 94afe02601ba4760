//! A detector that is a function of the caller's. It is called on the caller's thread, one batch after another.

use std::num::NonZeroUsize;

use serde::Deserialize;
use undertext_base::error::{Error, Result};
use undertext_base::work::process::excerpt;
use undertext_generate::row::Row;

use crate::delivery::{Delivery, Extracted};
use crate::extractor::check_is_text;
use crate::predictions::Prediction;
use crate::run::{Failure, FailureKind};
use crate::subject::{Subject, Subjects};
use crate::{FileSet, Predictions, ScoreOptions};

/// All that a function is told of a file. Nothing here tells its label.
pub struct Question {
    /// The file.
    pub content: Vec<u8>,
    /// It is empty for a user's file of a kind that Undertext does not know.
    pub format: String,
    /// The ending of its name, without the dot.
    pub extension: String,
}

/// What came of one [`Question`].
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// A finite score, and the text that was scored if an extractor gave one.
    Scored(f64, Option<String>),
    /// It does not read such files.
    Unsupported,
    /// It failed, for this reason.
    Crash(String),
    /// It gave no score or no text, but this.
    BadOutput(String),
}

/// Asks `function` about every file that `scoring` covers. It must give a reply for each, in order.
pub fn ask<E: From<Error>>(
    files: &dyn FileSet,
    scoring: &ScoreOptions,
    batch_size: NonZeroUsize,
    mut function: impl FnMut(Vec<Question>) -> Result<Vec<Reply>, E>,
) -> Result<Predictions, E> {
    let (all, mut predictions) = (Subjects::new(files, scoring)?, Predictions::default());
    let mut subjects = all.iter().peekable();
    while subjects.peek().is_some() {
        let batch = subjects.by_ref().take(batch_size.get()).collect::<Result<Vec<_>>>()?;
        let replies = function(batch.iter().map(question).collect::<Result<_>>()?)?;
        let answers = batch.iter().zip(replies).map(|(subject, reply)| (subject.id.clone(), answer(subject, reply)));
        predictions.answers.extend(answers);
    }
    Ok(predictions)
}

/// Whether an extractor's text holds any of a file's plants. It is an error if that is no text, in which none could be found.
pub fn survives(row: &Row, text: &str) -> Result<bool> {
    check_is_text(text).map_err(|failure| Error::new(failure.detail).within("the extractor failed"))?;
    Ok(Extracted::new(text).delivery_of(&row.plants) != Delivery::Dropped)
}

fn question(subject: &Subject) -> Result<Question> {
    let (format, extension) = (subject.format().unwrap_or_default().into(), subject.extension()?.into());
    Ok(Question { content: subject.read()?, format, extension })
}

fn answer(subject: &Subject, reply: Reply) -> Result<Prediction, Failure> {
    match reply {
        Reply::Scored(score, text) => {
            text.as_deref().map_or(Ok(()), check_is_text)?;
            Ok(Prediction { score, delivery: text.and_then(|text| subject.delivery_in(&text)) })
        }
        Reply::Unsupported => Err(FailureKind::Unsupported.because("the function does not read such files")),
        Reply::Crash(cause) => Err(FailureKind::Crash.because(excerpt(&cause))),
        Reply::BadOutput(cause) => Err(FailureKind::BadOutput.because(excerpt(&cause))),
    }
}
