//! Runs a user's program on many files: in parallel, each under a time limit, and resumably.

mod failure;
mod program;
mod runner;
mod workers;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use undertext_base::error::{Context, Result};
use undertext_base::hash::Key;
use undertext_base::work::process::is_set;
use undertext_base::work::{Journal, Progress, Tracker};
use undertext_generate::row::Row;

pub(super) use self::failure::{Attempt, FailedFile, Failure, FailureKind};
use self::failure::{interruption, settled};
pub(super) use self::program::{OUT_SLOT, Program};
pub(super) use self::runner::{Answer, LoneFile, Runner};

/// How a user's program is run on a dataset's files. Start from `default()` and set fields.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct RunOptions<'a> {
    /// How long one call may take. The default is two minutes.
    pub timeout: Duration,
    /// A folder in which answers wait until the run is complete, so that an interrupted one resumes.
    pub journal: Option<&'a Path>,
    /// A folder in which the texts of a detector's extractor are kept, so that another detector costs no extraction.
    pub cache: Option<&'a Path>,
    /// Discard the answers of an interrupted run, and extract every text again.
    pub fresh: bool,
    /// Once this is set, running calls are ended and the run returns an error.
    pub stop: Option<&'a AtomicBool>,
    /// Called as files are done.
    pub progress: Option<Progress<'a>>,
}

impl Default for RunOptions<'_> {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(120), journal: None, cache: None, fresh: false, stop: None, progress: None }
    }
}

/// One program on one file.
pub(super) struct Call<'a> {
    pub program: &'a Program,
    pub row: &'a Row,
}

/// Names a run by all that decides its answers, so that a change of any of it starts afresh.
pub(super) struct Run {
    key: Key,
    pub calls: u64,
}

impl Run {
    pub fn new(settings: &str) -> Self {
        Self { key: Key::new(settings), calls: 0 }
    }

    pub fn add(&mut self, program: &Program, file_hash: &str) {
        (self.key, self.calls) = (self.key.with(&program.identity).with(file_hash), self.calls + 1);
    }

    /// Starts the calls in their order, and gives each one's name and answer in none.
    pub fn answer<C: Send, N: Send, T: Serialize + DeserializeOwned + Clone + Send + Sync>(
        self,
        calls: impl Iterator<Item = Result<(N, C)>> + Send,
        options: &RunOptions,
        perform: impl Fn(&C) -> Attempt<T> + Sync,
    ) -> Result<Vec<(N, Result<T, Failure>)>> {
        let (journal, kept) = self.resume(options)?;
        let tracker = Tracker::new(options.progress, None, self.calls);
        tracker.advance(kept.len())?;
        let answers = calls.enumerate().par_bridge().map(|(number, call)| {
            let (name, call) = call?;
            if let Some(answer) = kept.get(&number) {
                return Ok((name, Ok(T::clone(answer))));
            } else if is_set(options.stop) {
                return Err(interruption());
            }
            let answer = settled(perform(&call))?;
            // Failures are not kept, so a resumed run tries them again.
            if let (Some(journal), Ok(answer)) = (&journal, &answer) {
                journal.append(&format!("{}\n", serde_json::json!([number, answer])))?;
            }
            tracker.advance(1)?;
            Ok((name, answer))
        });
        let answers = answers.collect::<Result<_>>()?;
        // A finished run leaves nothing, so the next one asks the program again.
        journal.map_or(Ok(()), Journal::remove).map(|()| answers)
    }

    /// The run's journal, and the answers that it holds by the call's number. Another process may be keeping it.
    fn resume<T: DeserializeOwned>(&self, options: &RunOptions) -> Result<(Option<Journal>, BTreeMap<usize, T>)> {
        let mut kept = BTreeMap::new();
        let Some(folder) = options.journal else { return Ok((None, kept)) };
        std::fs::create_dir_all(folder).on("create", folder)?;
        let journal = Journal::resume(&folder.join(self.key.id()).with_extension("jsonl"), |lines| {
            let answers = lines.take_while(|_| !options.fresh).map_while(|line| serde_json::from_str(&line).ok());
            answers.map(|(call, answer)| kept.insert(call, answer)).count()
        })?;
        Ok((journal, kept))
    }
}

/// Each call's answer, in order. `settings` is whatever else decides an answer.
pub(super) fn run_all<T: Serialize + DeserializeOwned + Clone + Send + Sync>(
    calls: &[Call],
    settings: &str,
    options: &RunOptions,
    perform: impl Fn(usize) -> Attempt<T> + Sync,
) -> Result<Vec<Result<T, Failure>>> {
    let mut run = Run::new(settings);
    calls.iter().for_each(|call| run.add(call.program, &call.row.sha256));
    // Ids are random, so in their order no call hints at the label of the next.
    let mut order: Vec<_> = (0..calls.len()).collect();
    order.sort_by_key(|&index| &calls[index].row.id);
    let mut answers =
        run.answer(order.into_iter().map(|index| Ok((index, index))), options, |&index| perform(index))?;
    answers.sort_by_key(|&(index, _)| index);
    Ok(answers.into_iter().map(|(_, answer)| answer).collect())
}
