//! Runs one hook on one event.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use undertext_base::error::{Result, bail};
use undertext_base::work::process::{self, Ending};

use super::reply::Reply;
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

/// Where hooks run.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub project: &'a Path,
    /// The settings' `env`.
    pub variables: &'a BTreeMap<String, String>,
}

impl Handler {
    pub fn answer(&self, event: &Value, place: &Place, stop: Option<&AtomicBool>) -> Result<Answer> {
        if let Some(reason) = self.why_not_run() {
            return Ok((Outcome::NotEvaluated, reason));
        }
        let limit =
            self.timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or(DEFAULT_TIMEOUT);
        let failure = |cause: String| Reply { answer: None, failure: Some(cause) };
        let reply = match process::run(&mut self.program(place), format!("{event}\n").as_bytes(), limit, stop) {
            Ok(Ending::Exited(output)) => Reply::read(&output),
            Ok(Ending::TimedOut) => failure(format!("time-out: no answer within {limit:?}")),
            Ok(Ending::Flooded) => failure("crash: it printed without end".into()),
            Ok(Ending::Stopped) => bail!(Cancelled: "the replay was interrupted"),
            Err(error) => failure(format!("missing program, or one that may not be run: {error}")),
        };
        let failed =
            if self.on_failure.as_deref() == Some("block") { Outcome::FailedClosed } else { Outcome::FailedOpen };
        Ok(match reply.answer.into_iter().chain(reply.failure.map(|cause| (failed, cause))).max() {
            _ if self.is_async || self.async_rewake => (Outcome::Passed, "an `async` hook cannot block".into()),
            answer => answer.unwrap_or((Outcome::Passed, String::new())),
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

    fn program(&self, Place { project, variables }: &Place) -> Command {
        let line = self.command.as_deref().unwrap_or_default();
        let substituted = |word: &str| word.replace(&format!("${{{PROJECT}}}"), &project.to_string_lossy());
        let (program, arguments) = match &self.args {
            Some(arguments) => (substituted(line), arguments.iter().map(|word| substituted(word)).collect()),
            // Claude Code starts `sh` even for `"shell": "bash"`.
            None => ("sh".into(), vec!["-c".into(), line.to_string()]),
        };
        let mut command = Command::new(program);
        command.args(arguments).current_dir(project).envs(*variables).env(PROJECT, project);
        command
    }
}
