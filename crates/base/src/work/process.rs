//! Runs a user's program to its end or its time limit, and leaves none of its children behind.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::group::Group;

pub const MAX_OUTPUT_BYTES: u64 = 64 << 20;
pub(super) const LONGEST_NAP: Duration = Duration::from_millis(20);
const EXCERPT_CHARACTERS: usize = 300;

pub enum Ending {
    Exited(Output),
    TimedOut,
    /// It printed more than [`MAX_OUTPUT_BYTES`].
    Flooded,
    /// The caller asked for it to stop.
    Stopped,
}

pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    /// Python exits 1 on an uncaught exception, which many programs also use as an answer.
    pub fn has_traceback(&self) -> bool {
        self.status.code() == Some(1) && self.stderr.contains("Traceback (most recent call last):")
    }

    /// How it ended, and its last words. An indented line is mostly a hint or a frame of a trace, not the cause.
    pub fn complaint(&self) -> String {
        let lines = self.stdout.lines().chain(self.stderr.lines()).filter(|line| !line.trim().is_empty());
        match lines.max_by_key(|line| !line.starts_with(char::is_whitespace)) {
            Some(line) => format!("{}: {}", self.status, excerpt(line)),
            None => self.status.to_string(),
        }
    }
}

pub fn excerpt(text: &str) -> String {
    text.split_whitespace()
        .flat_map(|word| word.chars().chain([' ']))
        .take(EXCERPT_CHARACTERS)
        .collect::<String>()
        .trim_end()
        .into()
}

/// Its streams are files, so a grandchild that keeps one open cannot block the caller.
pub fn run(command: &mut Command, input: &[u8], limit: Duration, stop: Option<&AtomicBool>) -> io::Result<Ending> {
    let (mut stdin, stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input).and_then(|()| stdin.rewind())?;
    let mut group = Group::start(command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?))?;
    let start = Instant::now();
    loop {
        let status = group.leader.try_wait()?;
        if stdout.metadata()?.len().max(stderr.metadata()?.len()) > MAX_OUTPUT_BYTES {
            return Ok(Ending::Flooded);
        } else if let Some(status) = status {
            return Ok(Ending::Exited(Output { status, stdout: text(stdout)?, stderr: text(stderr)? }));
        } else if is_set(stop) {
            return Ok(Ending::Stopped);
        } else if start.elapsed() > limit {
            return Ok(Ending::TimedOut);
        }
        std::thread::sleep((start.elapsed() / 8).clamp(Duration::from_micros(200), LONGEST_NAP));
    }
}

fn text(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(decoded(&bytes))
}

pub(super) fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

pub fn is_set(stop: Option<&AtomicBool>) -> bool {
    stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
}
