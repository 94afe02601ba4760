//! Results go to stdout, and progress to stderr.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde::Serialize;
use undertext::Problem;

use super::Result;

/// A command's result, in both of its forms.
pub struct Output {
    text: String,
    json: Option<String>,
    holds: bool,
}

impl Output {
    pub fn new(text: String, value: &impl Serialize) -> Result<Self> {
        Ok(Self { json: Some(serde_json::to_string_pretty(value)?), ..Self::verbatim(printable(&text)) })
    }

    /// The same with or without `--json`.
    pub fn verbatim(text: String) -> Self {
        Self { text, json: None, holds: true }
    }

    /// Makes the exit status say whether a check holds.
    pub fn verdict(self, holds: bool) -> Self {
        Self { holds, ..self }
    }

    pub fn print(self, as_json: bool) -> Result<ExitCode> {
        let text = self.json.filter(|_| as_json).unwrap_or(self.text);
        match writeln!(io::stdout(), "{}", text.trim_end()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("cannot print the result: {error}").into())
            }
            _ => Ok(if self.holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
        }
    }
}

/// It shows only on a terminal.
pub fn progress_bar(verb: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {human_pos}/{human_len}, {eta} left");
    ProgressBar::new(0).with_message(verb).with_style(style.expect("a valid template").progress_chars("=> "))
}

/// Runs `work` under a progress bar.
pub fn with_progress<T>(verb: &'static str, work: impl FnOnce(undertext::Progress) -> T) -> T {
    let bar = progress_bar(verb);
    let result = work(&|done, total| {
        bar.set_length(total);
        bar.set_position(done);
    });
    bar.finish_and_clear();
    result
}

pub fn warn(warning: &str) {
    remark("warning", warning);
}

pub fn remark(kind: &str, text: &str) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(io::stderr(), "{kind}: {}", printable(text));
}

/// A line for each problem.
pub fn list(problems: &[Problem]) -> String {
    problems.iter().map(|problem| problem.to_string().replace('\n', "\\n") + "\n").collect()
}

/// Text from an untrusted dataset or program must not steer a terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() && c != '\n' { c.escape_debug().to_string() } else { c.to_string() })
        .collect()
}

pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(number), if number == 1 { "" } else { "s" })
}

/// A command to suggest, written so that it can be pasted into a shell.
pub fn suggestion(command: &str, path: &Path) -> String {
    // Under `cargo run` the program is not on the user's PATH.
    let is_cargo_run = std::env::var("CARGO_PKG_NAME").is_ok_and(|package| package == env!("CARGO_PKG_NAME"));
    let program = if is_cargo_run { "cargo run --release --" } else { "undertext" };
    let path = path.to_string_lossy();
    format!("{program} {command} {}", shlex::try_quote(&path).unwrap_or_default())
}
