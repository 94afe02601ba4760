//! A user's program that stays alive, and answers one line after another.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::group::Group;
use super::process::{Ending, LONGEST_NAP, MAX_OUTPUT_BYTES, Output, decoded, is_set};

/// How long a worker may take to end once its input is closed, and its streams to close once it has ended.
const GRACE: Duration = Duration::from_secs(2);
const QUEUED_LINES: usize = 16;

/// Threads move its lines, so a worker that stops reading or floods a stream cannot block the caller.
pub struct Worker {
    group: Group,
    requests: Sender<String>,
    lines: Receiver<Line>,
    /// What it last printed that was no answer, on its output and on its error stream.
    last_words: [String; 2],
}

struct Line {
    is_stderr: bool,
    bytes: Vec<u8>,
}

impl Worker {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // Python holds back what it prints to a pipe, so an answer would never come.
        command.env("PYTHONUNBUFFERED", "1").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::start(command)?;
        let child = &mut group.leader;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let ((requests, queue), (sender, lines)) = (mpsc::channel::<String>(), mpsc::sync_channel(QUEUED_LINES));
        thread::Builder::new().spawn(move || queue.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        forward(stdout, false, sender.clone())?;
        forward(stderr, true, sender)?;
        Ok(Self { group, requests, lines, last_words: Default::default() })
    }

    /// Sends one line, and waits for the line in which `answer_in` finds something. After an [`Ending`], drop the worker.
    pub fn ask<T>(
        &mut self,
        request: &str,
        limit: Duration,
        stop: Option<&AtomicBool>,
        answer_in: impl Fn(&str) -> Option<T>,
    ) -> io::Result<Result<T, Ending>> {
        // This fails only if the worker has closed its input, and the wait below shows how it ended.
        let _ = self.requests.send(format!("{request}\n"));
        let (start, mut printed, mut exit) = (Instant::now(), 0, None::<(ExitStatus, Instant)>);
        loop {
            let is_drained = match self.lines.recv_timeout(LONGEST_NAP) {
                Ok(Line { is_stderr, bytes }) => {
                    printed += bytes.len() as u64;
                    if printed > MAX_OUTPUT_BYTES {
                        return Ok(Err(Ending::Flooded));
                    }
                    let line = decoded(&bytes);
                    if !is_stderr && let Some(answer) = answer_in(&line) {
                        self.last_words = Default::default();
                        return Ok(Ok(answer));
                    } else if !line.trim().is_empty() {
                        self.last_words[usize::from(is_stderr)] = line;
                    }
                    false
                }
                Err(cause) => {
                    exit = exit.or(self.group.leader.try_wait()?.map(|status| (status, Instant::now())));
                    cause == RecvTimeoutError::Disconnected
                }
            };
            match exit {
                Some((status, since)) if is_drained || since.elapsed() > GRACE => {
                    let [stdout, stderr] = std::mem::take(&mut self.last_words);
                    return Ok(Err(Ending::Exited(Output { status, stdout, stderr })));
                }
                _ if is_set(stop) => return Ok(Err(Ending::Stopped)),
                None if start.elapsed() > limit => return Ok(Err(Ending::TimedOut)),
                _ if is_drained => thread::sleep(LONGEST_NAP / 20),
                _ => {}
            }
        }
    }

    /// What it last printed on its output, since its last answer.
    pub fn last_line(&self) -> &str {
        &self.last_words[0]
    }

    /// Closes each one's input, and gives them a moment to finish their own files before they are ended.
    pub fn dismiss(workers: Vec<Self>) {
        let leaving: Vec<_> = workers.into_iter().map(|worker| (worker.group, worker.lines)).collect();
        let start = Instant::now();
        for (mut group, lines) in leaving {
            while start.elapsed() < GRACE && matches!(group.leader.try_wait(), Ok(None)) {
                if lines.try_recv().is_err() {
                    thread::sleep(LONGEST_NAP / 20);
                }
            }
        }
    }
}

fn forward(stream: impl Read + Send + 'static, is_stderr: bool, sender: SyncSender<Line>) -> io::Result<()> {
    let mut reader = BufReader::new(stream);
    let lines = std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let length = reader.by_ref().take(MAX_OUTPUT_BYTES + 1).read_until(b'\n', &mut bytes).ok()?;
        (length > 0).then_some(Line { is_stderr, bytes })
    });
    thread::Builder::new().spawn(move || lines.into_iter().try_for_each(|line| sender.send(line))).map(drop)
}
