//! A detector as a command, and how its answer is read.

use serde_json::Value;

use super::run::{Call, Failure, FailureKind, Program, RunOptions, run_all};
use super::{Predictions, ScoreOptions, rows_by_group};
use crate::dataset::Dataset;
use crate::error::{Result, bail};
use crate::process::{Output, excerpt};

/// A program that judges one file. An exit code in none of the lists is a crash.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Detector {
    program: Program,
    /// The exit codes that mean a clean file: 0 by default.
    pub clean_exits: Vec<i32>,
    /// The exit codes that mean a flagged file: 1 by default.
    pub flagged_exits: Vec<i32>,
    /// The exit codes that mean that it does not read such files.
    pub unsupported_exits: Vec<i32>,
    /// Takes the score from the JSON that it prints, at a path such as `results.0.risk`.
    pub score_field: Option<String>,
}

impl Detector {
    /// The command is split into words and started without a shell. `{}` stands for the file's path.
    pub fn new(command: &str) -> Result<Self> {
        let program = Program::parse_with_file(command)?;
        Ok(Self { program, clean_exits: vec![0], flagged_exits: vec![1], unsupported_exits: vec![], score_field: None })
    }

    /// Runs it, on the current rayon thread pool, on every file that `scoring` covers.
    pub fn predict(&self, dataset: &Dataset, scoring: &ScoreOptions, options: &RunOptions) -> Result<Predictions> {
        scoring.check()?;
        let codes = [&self.clean_exits[..], &self.flagged_exits, &self.unsupported_exits];
        let meanings = |code| codes.iter().filter(|codes| codes.contains(code)).count();
        if let Some(code) = codes.iter().copied().flatten().find(|&code| meanings(code) > 1) {
            bail!("the exit code {code} has two meanings");
        }
        let rows = rows_by_group(dataset, scoring.split)?;
        let calls: Vec<_> =
            rows.iter().filter(|row| scoring.supports(row)).map(|row| Call { program: &self.program, row }).collect();
        let answers = run_all(&calls, &format!("{self:?}"), options, |index| {
            Ok(self.program.run_on(dataset, calls[index].row, options)?.and_then(|output| self.score(&output)))
        })?;
        Ok(Predictions(calls.iter().map(|call| call.row.id.clone()).zip(answers).collect()))
    }

    fn score(&self, output: &Output) -> Result<f64, Failure> {
        let ended_in = |codes: &[i32]| output.status.code().is_some_and(|code| codes.contains(&code));
        if output.has_traceback() {
            return Err(FailureKind::Crash.because(output.complaint()));
        } else if ended_in(&self.unsupported_exits) {
            return Err(FailureKind::Unsupported.because(output.complaint()));
        } else if !ended_in(&self.clean_exits) && !ended_in(&self.flagged_exits) {
            return Err(FailureKind::Crash.because(output.complaint()));
        }
        match &self.score_field {
            Some(path) => score_at(path, &output.stdout).ok_or_else(|| {
                FailureKind::BadOutput.because(format!("no number at `{path}` in: {}", excerpt(&output.stdout)))
            }),
            None => Ok(ended_in(&self.flagged_exits).into()),
        }
    }
}

/// The JSON may be all of the output or, after logging, its last line.
fn score_at(path: &str, stdout: &str) -> Option<f64> {
    let json: Value = [stdout, stdout.trim_end().lines().last()?].into_iter().find_map(|text| text.parse().ok())?;
    let pointer: String = path.split('.').filter(|key| !key.is_empty()).map(|key| format!("/{key}")).collect();
    match json.pointer(&pointer)? {
        Value::Bool(flag) => Some((*flag).into()),
        Value::String(text) => text.parse().ok().filter(|score: &f64| score.is_finite()),
        other => other.as_f64(),
    }
}
