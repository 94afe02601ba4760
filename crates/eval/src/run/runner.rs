//! Gives files and texts to a user's program, whether it is started for each or stays alive as a worker.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;
use undertext_base::error::{Context, Result};
use undertext_base::work::process::Output;

use super::program::{FILE_SLOT, OUT_SLOT};
use super::workers::Workers;
use super::{Attempt, FailureKind, Program, RunOptions};

/// A program, for the length of one run.
pub(crate) struct Runner<'a> {
    program: &'a Program,
    options: &'a RunOptions<'a>,
    workers: Workers,
}

pub(crate) enum Answer {
    /// How a program that was started for this one call ended.
    Exited(Output),
    /// A worker's line.
    Line(Value),
}

impl Answer {
    /// For a program to which every exit code but 0 is a crash.
    pub fn successful(self) -> Attempt<Self> {
        match self {
            Self::Exited(output) if !output.status.success() => Err(FailureKind::Crash.because(output.complaint()))?,
            answer => Ok(answer),
        }
    }
}

/// A path alone in a new folder, so that no name or neighbour tells a label, and the original is safe.
pub(crate) struct LoneFile {
    _folder: TempDir,
    pub path: PathBuf,
}

impl LoneFile {
    pub fn unwritten(extension: &str) -> Result<Self> {
        let folder = tempfile::tempdir().io("cannot make a temporary folder")?;
        Ok(Self { path: folder.path().join("document").with_extension(extension), _folder: folder })
    }

    fn holding(bytes: &[u8], extension: &str) -> Result<Self> {
        let file = Self::unwritten(extension)?;
        std::fs::write(&file.path, bytes).on("write", &file.path).map(|()| file)
    }
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, options: &'a RunOptions<'a>) -> Self {
        Self { program, options, workers: Workers::default() }
    }

    /// The program gets a copy. `out` is where it should write its own file.
    pub fn on_file(&self, bytes: &[u8], extension: &str, out: Option<&Path>) -> Attempt<Answer> {
        let copy = LoneFile::holding(bytes, extension)?;
        let (path, out) = (copy.path.to_string_lossy(), out.map(Path::to_string_lossy));
        if self.program.is_worker {
            return self.ask(out.map_or_else(|| json!({"path": path}), |out| json!({"path": path, "out": out})));
        }
        let slots: Vec<_> =
            [(FILE_SLOT, &*path)].into_iter().chain(out.as_deref().map(|out| (OUT_SLOT, out))).collect();
        Ok(Answer::Exited(self.program.run(&mut self.program.command(&slots), b"", self.options)??))
    }

    pub fn on_text(&self, text: &str) -> Attempt<Answer> {
        if self.program.is_worker {
            self.ask(json!({"text": text}))
        } else {
            self.on_file(text.as_bytes(), "txt", None)
        }
    }

    fn ask(&self, request: Value) -> Attempt<Answer> {
        self.workers.ask(self.program, request, self.options).map(Answer::Line)
    }
}
