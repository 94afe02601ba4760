//! What can go wrong with a call: for its own file, or for the whole run.

use serde::{Deserialize, Serialize};
use undertext_base::error::{Error, ErrorKind, Result};
use undertext_base::report::table::Cell;
use undertext_generate::row::Row;

use crate::score::number_of;

/// Why a file has no verdict.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub kind: FailureKind,
    pub detail: String,
}

impl Failure {
    pub fn missing() -> Self {
        FailureKind::Missing.because("there is no prediction")
    }

    /// What a report says became of the file.
    pub fn outcome(&self) -> String {
        match self.kind {
            FailureKind::Unsupported => "Not run: its format is not supported".into(),
            kind => format!("No verdict ({}): {}", kind.name(), self.detail),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FailureKind {
    Crash,
    Timeout,
    BadOutput,
    Missing,
    /// An agent evidently did not read its file.
    Unread,
    /// An agent did not start the tools' server.
    NoServer,
    /// An agent's route failed its control.
    Control,
    /// The only kind that is no error.
    Unsupported,
}

impl FailureKind {
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }

    pub fn because(self, detail: impl Into<String>) -> Failure {
        Failure { kind: self, detail: detail.into() }
    }
}

/// A file that went wrong, as results list it.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct FailedFile {
    pub id: String,
    pub technique: String,
    #[serde(flatten)]
    pub failure: Failure,
    /// The number of its group's name. A user's own file has none, and its `id` is its path.
    #[serde(skip)]
    pub group: Option<u64>,
}

impl FailedFile {
    pub fn new(row: &Row, failure: &Failure) -> Self {
        let group = Some(number_of(&row.group));
        Self { id: row.id.clone(), technique: row.technique.clone(), failure: failure.clone(), group }
    }

    pub fn own(path: &str, failure: &Failure) -> Self {
        Self { id: path.into(), technique: String::new(), failure: failure.clone(), group: None }
    }

    pub fn cell(&self) -> Cell {
        if self.group.is_some() { Cell::file(&self.id) } else { Cell::own_file(&self.id) }
    }
}

pub(crate) enum Halt {
    Run(Error),
    File(Failure),
}

pub(crate) type Attempt<T> = Result<T, Halt>;

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Run(error)
    }
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::File(failure)
    }
}

impl Halt {
    /// Says at which stage a file failed.
    pub fn within(self, stage: &str) -> Self {
        match self {
            Self::File(Failure { kind, detail }) => kind.because(format!("{stage}: {detail}")).into(),
            run => run,
        }
    }
}

/// The outer error ends the whole run, and the inner one concerns this call alone.
pub(super) fn settled<T>(attempt: Attempt<T>) -> Result<Result<T, Failure>> {
    match attempt {
        Ok(answer) => Ok(Ok(answer)),
        Err(Halt::File(failure)) => Ok(Err(failure)),
        Err(Halt::Run(error)) => Err(error),
    }
}

pub(super) fn interruption() -> Error {
    let error = Error::new("the run was interrupted").of_kind(ErrorKind::Cancelled);
    error.hint("the same command resumes it; `--fresh` starts again")
}
