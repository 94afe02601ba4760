//! Runs a user's program on many files: in parallel, each under a time limit, and resumably.

mod journal;
mod program;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::journal::Journal;
pub(super) use self::program::Program;
use crate::dataset::{Dataset, Meter, Progress, Row};
use crate::error::{Context, Result, bail};
use crate::key::Key;
use crate::process::{self, Ending, MAX_OUTPUT_BYTES, Output};

/// How a user's program is run on a dataset's files. Start from `default()` and set fields.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct RunOptions<'a> {
    /// How long one call may take. The default is two minutes.
    pub timeout: Duration,
    /// A folder in which answers wait until the run is complete, so that an interrupted one resumes.
    pub journal: Option<&'a Path>,
    /// Discard the answers of an interrupted run.
    pub fresh: bool,
    /// Once this is set, running calls are ended and the run returns an error.
    pub stop: Option<&'a AtomicBool>,
    /// Called as files are done.
    pub progress: Option<Progress<'a>>,
}

impl Default for RunOptions<'_> {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(120), journal: None, fresh: false, stop: None, progress: None }
    }
}

/// Why a file has no verdict.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(super) struct Failure {
    pub kind: FailureKind,
    pub detail: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum FailureKind {
    Crash,
    Timeout,
    BadOutput,
    Missing,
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
pub(super) struct FailedFile {
    pub id: String,
    pub technique: String,
    #[serde(flatten)]
    pub failure: Failure,
}

impl FailedFile {
    pub fn new(row: &Row, failure: &Failure) -> Self {
        Self { id: row.id.clone(), technique: row.technique.clone(), failure: failure.clone() }
    }
}

/// One program on one file.
pub(super) struct Call<'a> {
    pub program: &'a Program,
    pub row: &'a Row,
}

/// Each call's answer, in order. `settings` is whatever else decides an answer, so that a change of it starts afresh.
pub(super) fn run_all<T: Serialize + DeserializeOwned + Clone + Send + Sync>(
    dataset: &Dataset,
    calls: &[Call],
    settings: &str,
    options: &RunOptions,
    judge: impl Fn(usize, Output) -> Result<T, Failure> + Sync,
) -> Result<Vec<Result<T, Failure>>> {
    let key =
        calls.iter().fold(Key::new(settings), |key, call| key.with(&call.program.identity).with(&call.row.sha256));
    let (journal, kept) = Journal::open(options.journal, &key, options.fresh)?;
    let meter = Meter::new(options.progress, calls.len() as u64);
    meter.advance(kept.len());
    let answer = |index: usize| {
        if let Some(answer) = kept.get(&index) {
            return Ok(Ok(T::clone(answer)));
        }
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let answer = call(dataset, &calls[index], folder.path(), options)?;
        let answer = answer.and_then(|output| judge(index, output));
        // Failures are not kept, so a resumed run tries them again.
        answer.iter().try_for_each(|answer| journal.keep(index, answer))?;
        meter.advance(1);
        Ok(answer)
    };
    // Ids are random, so in their order no call hints at the label of the next.
    let mut order: Vec<_> = (0..calls.len()).collect();
    order.sort_by_key(|&index| &calls[index].row.id);
    let answers = order.into_iter().par_bridge().map(|index| Ok((index, answer(index)?)));
    let mut answers = answers.collect::<Result<Vec<_>>>()?;
    answers.sort_by_key(|&(index, _)| index);
    journal.close()?;
    Ok(answers.into_iter().map(|(_, answer)| answer).collect())
}

/// The program gets a copy alone in a new folder: no name or neighbour tells the label, and the dataset is safe.
fn call(
    dataset: &Dataset,
    Call { program, row }: &Call,
    folder: &Path,
    options: &RunOptions,
) -> Result<Result<Output, Failure>> {
    let copy = folder.join("document").with_extension(row.extension()?);
    std::fs::write(&copy, dataset.read_checked(row)?).on("write", &copy)?;
    let ending = match options.stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) {
        true => Ending::Stopped,
        false => process::run(&mut program.command(&copy), b"", options.timeout, options.stop)
            .context(format_args!("cannot run `{}`", program.name()))?,
    };
    Ok(match ending {
        Ending::Exited(output) => Ok(output),
        Ending::TimedOut => Err(FailureKind::Timeout.because(format!("no answer within {:?}", options.timeout))),
        Ending::Flooded => {
            Err(FailureKind::BadOutput.because(format!("it printed over {} MiB", MAX_OUTPUT_BYTES >> 20)))
        }
        Ending::Stopped => bail!("the run was interrupted"; "the same command resumes it; `--fresh` starts again"),
    })
}
