//! A detector as a command, and how its answer is read.

use serde_json::Value;
use undertext_base::error::{Result, bail};
use undertext_base::work::Shard;
use undertext_base::work::process::{Output, excerpt};
use undertext_dataset::Dataset;
use undertext_generate::row::Row;

use super::run::{Call, Failure, FailureKind, Program, Run, RunOptions};
use super::{Predictions, ScoreOptions, rows};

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
    /// Judges only this part of the files. [`Predictions::join`] puts the parts together.
    pub shard: Option<Shard>,
}

impl Detector {
    /// The command is split into words and started without a shell. `{}` stands for the file's path.
    pub fn new(command: &str) -> Result<Self> {
        let program = Program::parse_with_file(command)?;
        Ok(Self {
            program,
            clean_exits: vec![0],
            flagged_exits: vec![1],
            unsupported_exits: vec![],
            score_field: None,
            shard: None,
        })
    }

    /// Runs it, on the current rayon thread pool, on every file that `scoring` covers.
    pub fn predict(&self, dataset: &Dataset, scoring: &ScoreOptions, options: &RunOptions) -> Result<Predictions> {
        scoring.check()?;
        let codes = [&self.clean_exits[..], &self.flagged_exits, &self.unsupported_exits];
        let meanings = |code| codes.iter().filter(|codes| codes.contains(code)).count();
        if let Some(code) = codes.iter().copied().flatten().find(|&code| meanings(code) > 1) {
            bail!("the exit code {code} has two meanings");
        }
        // Rows are read twice rather than kept. They come by id, so no call hints at the label of the next.
        let subjects = || {
            let supported = rows(dataset, scoring.split).filter(|row| row.iter().all(|row| scoring.supports(row)));
            self.shard.unwrap_or(Shard::WHOLE).take(supported)
        };
        let mut run = Run::new(&format!("{self:?}"));
        subjects().try_for_each(|row| row.map(|row| run.add(&Call { program: &self.program, row: &row })))?;
        let answers =
            run.answer(subjects().map(|row| row.map(|row| (row.id.clone(), row))), options, |row: &Row| {
                Ok(self.program.run_on(dataset, row, options)?.and_then(|output| self.score(&output)))
            })?;
        Ok(Predictions(answers.into_iter().collect()))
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
