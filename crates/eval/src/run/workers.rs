//! The workers of one program: one for each job, started when first needed and again after a failure.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::{Value, json};
use undertext_base::work::Worker;
use undertext_base::work::process::{Ending, excerpt};

use super::{Attempt, Failure, FailureKind, Program, RunOptions};

/// A worker that cannot load its model would otherwise be started again for every file.
const MAX_FAILURES_BEFORE_AN_ANSWER: u32 = 20;

#[derive(Default)]
pub(super) struct Workers(Mutex<State>);

#[derive(Default)]
struct State {
    idle: Vec<Worker>,
    /// The number of a request is its id, which therefore cannot be looked up in the dataset.
    requests: u64,
    has_answered: bool,
    failures: u32,
    last_failure: Option<Failure>,
}

impl Workers {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds an id to the request, and gives the object that answers it.
    pub fn ask(&self, program: &Program, mut request: Value, options: &RunOptions) -> Attempt<Value> {
        let (id, mut idle) = {
            let mut state = self.state();
            state.refusal().map_or(Ok(()), Err)?;
            state.requests += 1;
            (json!(state.requests.to_string()), state.idle.pop())
        };
        request["id"] = id.clone();
        let request = request.to_string();
        let failure = loop {
            let was_idle = idle.is_some();
            let started = idle.take().map_or_else(|| Worker::start(&mut program.command(&[])), Ok);
            let mut worker = program.started(started)?;
            let reply = worker.ask(&request, options.timeout, options.stop, |line| answer_in(line, &id));
            match program.started(reply)? {
                Ok(Ok(answer)) => {
                    let mut state = self.state();
                    state.idle.push(worker);
                    state.has_answered = true;
                    return Ok(declined(&answer).map_or(Ok(answer), Err)?);
                }
                Ok(Err(failure)) => break failure,
                // Some workers retire after so many files, which is no fault of the next.
                Err(Ending::Exited(output)) if was_idle && output.status.success() => {}
                Err(ending) => break explained(ending, worker.last_line(), options)?,
            }
        };
        let mut state = self.state();
        (state.failures, state.last_failure) = (state.failures + 1, Some(failure.clone()));
        Err(failure.into())
    }
}

impl State {
    fn refusal(&self) -> Option<Failure> {
        let is_hopeless = !self.has_answered && self.failures >= MAX_FAILURES_BEFORE_AN_ANSWER;
        let Failure { kind, detail } = self.last_failure.as_ref().filter(|_| is_hopeless)?;
        Some(kind.because(format!(
            "not tried, since the worker answered none of its first {MAX_FAILURES_BEFORE_AN_ANSWER} files: {detail}"
        )))
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        Worker::dismiss(std::mem::take(&mut self.state().idle));
    }
}

/// It is `None` for logging, which libraries print at any time. What is meant as an answer, and is none, is a failure.
fn answer_in(line: &str, id: &Value) -> Option<Result<Value, Failure>> {
    let fault = match serde_json::from_str::<Value>(line) {
        Ok(answer) if answer["id"] == *id => return Some(Ok(answer)),
        Ok(Value::Object(keys)) if !["id", "score", "text"].iter().any(|&key| keys.contains_key(key)) => return None,
        Ok(_) => format!("is no object with the id {id}"),
        Err(_) if line.trim_start().starts_with('{') => "is not JSON on one line".into(),
        Err(_) => return None,
    };
    Some(Err(FailureKind::BadOutput.because(format!("the worker's answer {fault}: {}", excerpt(line)))))
}

/// A worker may say that it has no verdict on a file, and live on.
fn declined(answer: &Value) -> Option<Failure> {
    if answer["unsupported"] == true {
        return Some(FailureKind::Unsupported.because("the worker does not read such files"));
    }
    let error = answer["error"].as_str().filter(|error| !error.is_empty())?;
    Some(FailureKind::Crash.because(excerpt(error)))
}

fn explained(ending: Ending, last_line: &str, options: &RunOptions) -> Attempt<Failure> {
    Ok(match Program::outcome(ending, options)? {
        Ok(output) => FailureKind::Crash.because(format!("the worker ended with {}", output.complaint())),
        Err(Failure { kind: kind @ FailureKind::Timeout, detail }) => kind.because(match excerpt(last_line) {
            line if line.is_empty() => format!("{detail}; a worker must flush each line that it prints"),
            line => format!("{detail}; it last printed: {line}"),
        }),
        Err(failure) => failure,
    })
}
