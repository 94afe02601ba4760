//! A user's command line, split into words and started without a shell.

use std::path::{Path, PathBuf};
use std::process::Command;

use undertext_base::error::{Context, Result, bail};
use undertext_base::hash::Key;
use undertext_base::work::process::{self, Ending, MAX_OUTPUT_BYTES, Output};

use super::{Failure, FailureKind, RunOptions, interruption};

pub(super) const FILE_SLOT: &str = "{}";
pub(crate) const OUT_SLOT: &str = "{out}";

#[derive(Debug, Clone)]
pub(crate) struct Program {
    words: Vec<String>,
    /// Windows finds only `.exe` files by itself, and many tools are installed as `.cmd` files.
    launcher: Option<PathBuf>,
    /// Changes with the command, the working folder, the program's own file and any file that the command names.
    pub identity: String,
    /// Whether it stays alive, and reads its requests as lines.
    pub(super) is_worker: bool,
}

impl Program {
    pub fn parse(line: &str) -> Result<Self> {
        let Some(words) = split(line, cfg!(windows)).filter(|words| !words.is_empty()) else {
            bail!("the command {line:?} is empty, or has an unclosed quote")
        };
        if let Some(operator) = words.iter().find(|word| ["|", "||", "&&", "<", ">", "2>&1"].contains(&word.as_str())) {
            bail!(
                "commands run without a shell, so `{operator}` would be a plain argument";
                "start one yourself: sh -c 'tool \"$0\" {operator} ...' {FILE_SLOT}"
            );
        }
        let own = which::which(&words[0]).ok();
        let values = words.iter().filter_map(|word| option_value(word));
        let paths = words.iter().map(String::as_str).chain(values).map(PathBuf::from).chain(own.clone());
        let files = paths.filter_map(|path| Some((path.metadata().ok().filter(|file| file.is_file())?, path)));
        let files: Vec<_> = files.map(|(file, path)| (path, file.len(), file.modified().ok())).collect();
        let identity = Key::new(&format!("{:?}", (&words, files, std::env::current_dir().ok()))).id();
        Ok(Self { words, launcher: own.filter(|_| cfg!(windows)), identity, is_worker: false })
    }

    /// For a program that learns of the file in no other way.
    pub fn parse_with_file(line: &str) -> Result<Self> {
        let program = Self::parse(line)?;
        if !program.mentions(FILE_SLOT) {
            bail!(
                "the command {line:?} has no `{FILE_SLOT}`";
                "put `{FILE_SLOT}` where the file's path should go, or give it as a worker if it reads lines of JSON"
            );
        }
        Ok(program)
    }

    pub fn parse_worker(line: &str) -> Result<Self> {
        let program = Self::parse(line)?;
        // Code that is written on the command line may hold braces of its own.
        if program.words.iter().any(|word| word == FILE_SLOT) {
            bail!("the worker {line:?} has a `{FILE_SLOT}`"; "take it out: a worker reads each request as a line of JSON");
        }
        Ok(Self { is_worker: true, ..program })
    }

    /// Makes the files that it names absolute, so that it can run in another folder.
    pub fn anchored(mut self) -> Self {
        for (index, word) in self.words.iter_mut().enumerate() {
            let (option, path) = word.split_at(word.len() - option_value(word).unwrap_or(word).len());
            // A program's bare name is looked up on the PATH, whatever the folder holds.
            let is_path = Path::new(path).is_file() && (index > 0 || path.contains(std::path::is_separator));
            if let Some(absolute) = std::path::absolute(path).ok().filter(|_| is_path) {
                *word = format!("{option}{}", absolute.display());
            }
        }
        self
    }

    /// The names of the program, and of the files and the module that it is given. Any other argument may hold a key.
    pub fn name(&self) -> String {
        let is_named = |at: usize| at == 0 || self.words[at - 1] == "-m" || Path::new(&self.words[at]).is_file();
        let named =
            (0..self.words.len()).filter(|&at| is_named(at)).filter_map(|at| Path::new(&self.words[at]).file_name());
        Vec::from_iter(named.map(|name| name.to_string_lossy())).join(" ")
    }

    pub fn mentions(&self, slot: &str) -> bool {
        self.words[1..].iter().any(|word| word.contains(slot))
    }

    pub fn command(&self, slots: &[(&str, &str)]) -> Command {
        let mut command = Command::new(self.launcher.as_deref().unwrap_or(Path::new(&self.words[0])));
        command.args(self.words[1..].iter().map(|word| filled(word, slots)));
        command
    }

    /// The outer error ends the whole run, and the inner one concerns this call alone.
    pub fn run(&self, command: &mut Command, input: &[u8], options: &RunOptions) -> Result<Result<Output, Failure>> {
        let ending = match process::is_set(options.stop) {
            true => Ending::Stopped,
            false => self.started(process::run(command, input, options.timeout, options.stop))?,
        };
        Self::outcome(ending, options)
    }

    pub(super) fn started<T>(&self, result: std::io::Result<T>) -> Result<T> {
        result.io(format_args!("cannot run `{}`", self.words[0]))
    }

    pub(super) fn outcome(ending: Ending, options: &RunOptions) -> Result<Result<Output, Failure>> {
        Ok(match ending {
            Ending::Exited(output) => Ok(output),
            Ending::TimedOut => Err(FailureKind::Timeout.because(format!("no answer within {:?}", options.timeout))),
            Ending::Flooded => {
                Err(FailureKind::BadOutput.because(format!("it printed over {} MiB", MAX_OUTPUT_BYTES >> 20)))
            }
            Ending::Stopped => return Err(interruption()),
        })
    }
}

/// An option may name its file as `--model=FILE`.
fn option_value(word: &str) -> Option<&str> {
    Some(word.strip_prefix('-')?.split_once('=')?.1)
}

/// As a POSIX shell would, but that a backslash may be an ordinary character, as it is in the paths of Windows.
fn split(line: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    if !keeps_backslashes {
        return shlex::split(line);
    }
    // No argument can hold a NUL.
    Some(shlex::split(&line.replace('\\', "\0"))?.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// In one pass, so that a value which looks like a slot stays text.
fn filled(word: &str, slots: &[(&str, &str)]) -> String {
    match slots.iter().filter_map(|&(slot, value)| Some((word.find(slot)?, slot, value))).min() {
        Some((at, slot, value)) => [&word[..at], value, &filled(&word[at + slot.len()..], slots)].concat(),
        None => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_paths_of_windows_keep_their_backslashes() {
        let line = r#""C:\Program Files\scan.exe" --rules \\server\rules\ '.\my model' {}"#;
        let words = [r"C:\Program Files\scan.exe", "--rules", r"\\server\rules\", r".\my model", "{}"];
        assert_eq!(split(line, true).unwrap(), words);
        assert_eq!(split(r"my\ scan {}", false).unwrap(), ["my scan", "{}"]);
    }
}
