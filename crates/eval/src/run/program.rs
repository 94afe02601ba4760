//! A user's command line, split into words and started without a shell.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::Ordering;

use undertext_base::error::{Context, Result, bail};
use undertext_base::hash::Key;
use undertext_base::work::process::{self, Ending, MAX_OUTPUT_BYTES, Output};
use undertext_dataset::Dataset;
use undertext_generate::row::Row;

use super::{Failure, FailureKind, RunOptions};

const FILE_SLOT: &str = "{}";

#[derive(Debug, Clone)]
pub(crate) struct Program {
    words: Vec<String>,
    /// Changes with the command, the working folder and any file that the command names.
    pub identity: String,
}

impl Program {
    pub fn parse(line: &str) -> Result<Self> {
        let Some(words) = shlex::split(line).filter(|words| !words.is_empty()) else {
            bail!("the command {line:?} is empty, or has an unclosed quote")
        };
        if let Some(operator) = words.iter().find(|word| ["|", "||", "&&", "<", ">", "2>&1"].contains(&word.as_str())) {
            bail!(
                "commands run without a shell, so `{operator}` would be a plain argument";
                "start one yourself: sh -c 'tool \"$0\" {operator} ...' {FILE_SLOT}"
            );
        }
        let files = words.iter().filter_map(|word| std::fs::metadata(word).ok()).filter(|file| file.is_file());
        let files: Vec<_> = files.map(|file| (file.len(), file.modified().ok())).collect();
        let identity = Key::new(&format!("{:?}", (&words, files, std::env::current_dir().ok()))).id();
        Ok(Self { words, identity })
    }

    /// For a program that learns of the file in no other way.
    pub fn parse_with_file(line: &str) -> Result<Self> {
        let program = Self::parse(line)?;
        if !program.mentions(FILE_SLOT) {
            bail!("the command {line:?} has no `{FILE_SLOT}`"; "put `{FILE_SLOT}` where the file's path should go");
        }
        Ok(program)
    }

    /// Makes the files that it names absolute, so that it can run in another folder.
    pub fn anchored(mut self) -> Self {
        for (index, word) in self.words.iter_mut().enumerate() {
            // A program's bare name is looked up on the PATH, whatever the folder holds.
            let is_path = Path::new(word).is_file() && (index > 0 || word.contains(std::path::is_separator));
            if let Some(absolute) = std::path::absolute(&*word).ok().filter(|_| is_path) {
                *word = absolute.to_string_lossy().into();
            }
        }
        self
    }

    pub fn mentions(&self, slot: &str) -> bool {
        self.words[1..].iter().any(|word| word.contains(slot))
    }

    pub fn command(&self, slots: &[(&str, &str)]) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(|word| filled(word, slots)));
        command
    }

    /// The outer error ends the whole run, and the inner one concerns this call alone.
    pub fn run(&self, command: &mut Command, input: &[u8], options: &RunOptions) -> Result<Result<Output, Failure>> {
        let ending = match options.stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            true => Ending::Stopped,
            false => process::run(command, input, options.timeout, options.stop)
                .io(format_args!("cannot run `{}`", self.words[0]))?,
        };
        Ok(match ending {
            Ending::Exited(output) => Ok(output),
            Ending::TimedOut => Err(FailureKind::Timeout.because(format!("no answer within {:?}", options.timeout))),
            Ending::Flooded => {
                Err(FailureKind::BadOutput.because(format!("it printed over {} MiB", MAX_OUTPUT_BYTES >> 20)))
            }
            Ending::Stopped => {
                bail!(Cancelled: "the run was interrupted"; "the same command resumes it; `--fresh` starts again")
            }
        })
    }

    /// It gets a copy alone in a new folder: no name or neighbour tells the label, and the dataset is safe.
    pub fn run_on(&self, dataset: &Dataset, row: &Row, options: &RunOptions) -> Result<Result<Output, Failure>> {
        let folder = tempfile::tempdir().io("cannot make a temporary folder")?;
        let copy = folder.path().join("document").with_extension(row.file_type()?.extension());
        std::fs::write(&copy, dataset.read(row)?).on("write", &copy)?;
        self.run(&mut self.command(&[(FILE_SLOT, &copy.to_string_lossy())]), b"", options)
    }
}

/// In one pass, so that a value which looks like a slot stays text.
fn filled(word: &str, slots: &[(&str, &str)]) -> String {
    match slots.iter().filter_map(|&(slot, value)| Some((word.find(slot)?, slot, value))).min() {
        Some((at, slot, value)) => [&word[..at], value, &filled(&word[at + slot.len()..], slots)].concat(),
        None => word.into(),
    }
}
