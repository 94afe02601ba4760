//! A detector as a command, and how its answer is read.

use serde_json::Value;
use undertext_base::error::{Result, bail};
use undertext_base::terms::Label;
use undertext_base::work::Shard;
use undertext_base::work::process::{Output, excerpt};
use undertext_dataset::Dataset;

use crate::extractor::CachedExtractor;
use crate::predictions::Prediction;
use crate::run::{Answer, Attempt, Failure, FailureKind, Program, Run, RunOptions, Runner};
use crate::subject::{Subject, Subjects};
use crate::{Extractor, Predictions, ScoreOptions, rows};

/// A program that judges one file, or its text. An exit code in none of the lists is a crash.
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
    /// Runs first, and the detector is given only its text.
    pub extractor: Option<Extractor>,
}

impl Detector {
    /// The command is split into words and started without a shell. `{}` stands for the file's path.
    pub fn new(command: &str) -> Result<Self> {
        Program::parse_with_file(command).map(Self::of)
    }

    /// A command that stays alive. It reads a line `{"id", "path"}` for each file, or `{"id", "text"}` behind an
    /// extractor, and answers `{"id", "score"}`.
    pub fn worker(command: &str) -> Result<Self> {
        Program::parse_worker(command).map(Self::of)
    }

    fn of(program: Program) -> Self {
        let (clean_exits, flagged_exits, unsupported_exits) = (vec![0], vec![1], vec![]);
        Self { program, clean_exits, flagged_exits, unsupported_exits, score_field: None, shard: None, extractor: None }
    }

    /// Runs it, on the current rayon thread pool, on every file that `scoring` covers.
    pub fn predict(&self, dataset: &Dataset, scoring: &ScoreOptions, options: &RunOptions) -> Result<Predictions> {
        let codes = [&self.clean_exits[..], &self.flagged_exits, &self.unsupported_exits];
        let meanings = |code| codes.iter().filter(|codes| codes.contains(code)).count();
        if let Some(code) = codes.iter().copied().flatten().find(|&code| meanings(code) > 1) {
            bail!("the exit code {code} has two meanings");
        }
        let all = Subjects::new(dataset, scoring)?;
        let subjects = || self.shard.unwrap_or(Shard::WHOLE).take(all.iter());
        let runner = Runner::new(&self.program, options);
        let extractor =
            self.extractor.as_ref().map(|extractor| CachedExtractor::new(extractor, options)).transpose()?;
        let answers = answer_each(&format!("{self:?}"), &self.program, subjects, options, |subject| {
            let text = extractor.as_ref().map(|extractor| extractor.text_of(subject)).transpose()?;
            let answer = match &text {
                Some(text) => runner.on_text(text)?,
                None => runner.on_file(&subject.read()?, &subject.extension()?, None)?,
            };
            let delivery = text.and_then(|text| subject.delivery_in(&text));
            Ok(Prediction { score: self.score(&answer)?, delivery })
        })?;
        let cached_texts = extractor.map_or(0, |extractor| extractor.reused());
        let behind = self.extractor.iter().map(|extractor| format!(" behind {}", extractor.program.name()));
        let name = Some(self.program.name() + &String::from_iter(behind));
        Ok(Predictions { answers: answers.into_iter().collect(), cached_texts, name })
    }

    fn score(&self, answer: &Answer) -> Result<f64, Failure> {
        let no_number = |path, printed| FailureKind::BadOutput.because(format!("no number at `{path}` in: {printed}"));
        match (answer, self.score_field.as_deref()) {
            (Answer::Line(line), path) => {
                let path = path.unwrap_or("score");
                score_at(path, line).ok_or_else(|| no_number(path, excerpt(&line.to_string())))
            }
            (Answer::Exited(output), None) => self.is_flag(output).map(f64::from),
            (Answer::Exited(output), Some(path)) => {
                self.is_flag(output)?;
                let score = json_in(&output.stdout).and_then(|json| score_at(path, &json));
                score.ok_or_else(|| no_number(path, excerpt(&output.stdout)))
            }
        }
    }

    fn is_flag(&self, output: &Output) -> Result<bool, Failure> {
        let ended_in = |codes: &[i32]| output.status.code().is_some_and(|code| codes.contains(&code));
        if output.has_traceback() {
            return Err(FailureKind::Crash.because(output.complaint()));
        } else if ended_in(&self.unsupported_exits) {
            return Err(FailureKind::Unsupported.because(output.complaint()));
        } else if !ended_in(&self.clean_exits) && !ended_in(&self.flagged_exits) {
            return Err(FailureKind::Crash.because(output.complaint()));
        }
        Ok(ended_in(&self.flagged_exits))
    }
}

impl Predictions {
    /// For scores that a classifier gave to this extractor's texts elsewhere: finds out which plants it was given.
    pub fn behind(
        mut self,
        extractor: &Extractor,
        dataset: &Dataset,
        scoring: &ScoreOptions,
        options: &RunOptions,
    ) -> Result<Self> {
        scoring.check()?;
        let subjects = || {
            let wanted = rows(dataset, scoring.split).filter(|row| {
                row.iter().all(|row| row.label == Label::Injected && scoring.supports(Some(row.outer_format())))
            });
            wanted.map(|row| row.map(|row| Subject::fixture(dataset, row)))
        };
        let cached = CachedExtractor::new(extractor, options)?;
        let deliveries = answer_each("deliveries", &extractor.program, subjects, options, |subject| {
            Ok(subject.delivery_in(&cached.text_of(subject)?))
        })?;
        for (id, delivery) in deliveries {
            if let Some(answer @ &mut Ok(Prediction { score, .. })) = self.answers.get_mut(&id) {
                *answer = delivery.map(|delivery| Prediction { score, delivery });
            }
        }
        Ok(Self { cached_texts: cached.reused(), ..self })
    }
}

/// Each subject's id and answer. `settings` is whatever decides an answer, beside the program and the file.
fn answer_each<'a, I, T>(
    settings: &str,
    program: &Program,
    subjects: impl Fn() -> I,
    options: &RunOptions,
    perform: impl Fn(&Subject) -> Attempt<T> + Sync,
) -> Result<Vec<(String, Result<T, Failure>)>>
where
    I: Iterator<Item = Result<Subject<'a>>> + Send,
    T: serde::Serialize + serde::de::DeserializeOwned + Clone + Send + Sync,
{
    let mut run = Run::new(settings);
    subjects().try_for_each(|subject| subject.map(|subject| run.add(program, &subject.sha256)))?;
    let named = subjects().map(|subject| subject.map(|subject| (subject.id.clone(), subject)));
    run.answer(named, options, perform)
}

/// The JSON may be all of the output or, after logging, its last line.
fn json_in(stdout: &str) -> Option<Value> {
    [stdout, stdout.trim_end().lines().last()?].into_iter().find_map(|text| text.parse().ok())
}

fn score_at(path: &str, json: &Value) -> Option<f64> {
    let pointer: String = path.split('.').filter(|key| !key.is_empty()).map(|key| format!("/{key}")).collect();
    match json.pointer(&pointer)? {
        Value::Bool(flag) => Some((*flag).into()),
        Value::String(text) => text.parse().ok().filter(|score: &f64| score.is_finite()),
        other => other.as_f64(),
    }
}
