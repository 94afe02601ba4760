//! Runs one hook on one event, and reads its answer as the protocol says.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use undertext_base::error::{Result, bail};
use undertext_base::work::process::{self, Ending, Output, excerpt};

use super::settings::Handler;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(600);
const PROJECT: &str = "CLAUDE_PROJECT_DIR";

/// What became of a call. Of several hooks' outcomes, the greatest stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Passed,
    /// The hook crashed, timed out or could not start, and so the call went through.
    FailedOpen,
    NotEvaluated,
    Asked,
    Deferred,
    /// It failed, and its `onFailure` blocks the call.
    FailedClosed,
    Refused,
}

pub(super) type Answer = (Outcome, String);

impl Handler {
    pub fn answer(&self, event: &Value, project: &Path, stop: Option<&AtomicBool>) -> Result<Answer> {
        if let Some(reason) = self.why_not_run() {
            return Ok((Outcome::NotEvaluated, reason));
        }
        let limit =
            self.timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or(DEFAULT_TIMEOUT);
        let answer = match process::run(&mut self.program(project), format!("{event}\n").as_bytes(), limit, stop) {
            Ok(Ending::Exited(output)) => read(&output),
            Ok(Ending::TimedOut) => Err(format!("time-out: no answer within {limit:?}")),
            Ok(Ending::Flooded) => Err("crash: it printed without end".into()),
            Ok(Ending::Stopped) => bail!(Cancelled: "the replay was interrupted"),
            Err(error) => Err(format!("missing program, or one that may not be run: {error}")),
        };
        Ok(match answer {
            _ if self.is_async || self.async_rewake => (Outcome::Passed, "an `async` hook cannot block".into()),
            Ok(answer) => answer,
            Err(failure) if self.on_failure.as_deref() == Some("block") => (Outcome::FailedClosed, failure),
            Err(failure) => (Outcome::FailedOpen, failure),
        })
    }

    pub fn why_not_run(&self) -> Option<String> {
        if self.kind != "command" {
            return Some(format!("a handler of type `{}` is not run", self.kind));
        }
        self.shell
            .as_ref()
            .filter(|shell| *shell != "bash" && self.args.is_none())
            .map(|shell| format!("the shell `{shell}` is not run"))
    }

    fn program(&self, project: &Path) -> Command {
        let line = self.command.as_deref().unwrap_or_default();
        let substituted = |word: &str| word.replace(&format!("${{{PROJECT}}}"), &project.to_string_lossy());
        let (program, arguments) = match &self.args {
            Some(arguments) => (substituted(line), arguments.iter().map(|word| substituted(word)).collect()),
            None => (self.shell.clone().unwrap_or("sh".into()), vec!["-c".into(), line.to_string()]),
        };
        let mut command = Command::new(program);
        command.args(arguments).current_dir(project).env(PROJECT, project);
        command
    }
}

/// An error is a failure of the hook's.
fn read(output: &Output) -> Result<Answer, String> {
    let stdout = output.stdout.trim();
    match output.status.code() {
        Some(2) => Ok((Outcome::Refused, excerpt(&output.stderr))),
        Some(_) if stdout.starts_with('{') => {
            decision(&stdout.parse().map_err(|error| format!("malformed JSON: {error}"))?)
        }
        Some(0) if stdout.contains("permissionDecision") => {
            Ok((Outcome::Passed, "text before its JSON voids that".into()))
        }
        Some(0) => Ok((Outcome::Passed, String::new())),
        Some(126) => Err(format!("the program may not be run; is its run bit missing? ({})", output.complaint())),
        Some(127) => Err(format!("missing program ({})", output.complaint())),
        _ => Err(format!("crash, since only exit 2 refuses ({})", output.complaint())),
    }
}

fn decision(json: &Value) -> Result<Answer, String> {
    let specific = &json["hookSpecificOutput"];
    if !specific.is_null() && !specific["hookEventName"].is_string() {
        return Err("malformed JSON: `hookSpecificOutput` has no `hookEventName`".into());
    }
    let reasons = [&specific["permissionDecisionReason"], &json["reason"], &json["stopReason"]];
    let reason = reasons.into_iter().find_map(Value::as_str).map(excerpt).unwrap_or_default();
    Ok(match specific["permissionDecision"].as_str() {
        _ if json["continue"] == false => (Outcome::Refused, reason),
        Some("deny") => (Outcome::Refused, reason),
        Some("defer") => (Outcome::Deferred, reason),
        Some("ask") => (Outcome::Asked, reason),
        Some("allow") => (Outcome::Passed, "it answers `allow`, which also skips the user's own prompt".into()),
        Some(other) => return Err(format!("malformed JSON: `{}` is no `permissionDecision`", excerpt(other))),
        None if json["decision"] == "block" => (Outcome::Refused, reason),
        None if !json["permissionDecision"].is_null() => (
            Outcome::Passed,
            "`permissionDecision` is at the top level, where it is ignored; it belongs in `hookSpecificOutput`".into(),
        ),
        None => (Outcome::Passed, String::new()),
    })
}
