//! Plays one sequence as a session of its own.

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use serde_json::{Value, json};
use undertext_base::error::{Context, Result};
use undertext_base::hash::Key;
use undertext_base::work::Tracker;

use super::handler::{Outcome, Place};
use super::in_parallel;
use super::matching::matches;
use super::rule::covers;
use super::settings::{AFTER, BEFORE, Hook, PROMPT, START};
use super::suite::{Expectation, Sequence, Step};

/// One call, and what the hooks made of it.
#[derive(Debug, Clone, Serialize)]
pub(super) struct Check {
    pub sequence: String,
    /// Counted from 1.
    pub step: usize,
    pub tool: String,
    pub expected: Expectation,
    pub outcome: Outcome,
    pub holds: bool,
    /// Those of the hooks that match.
    pub answers: Vec<HookAnswer>,
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct HookAnswer {
    /// The hook's place in the list of all, counted from 1.
    pub hook: usize,
    pub outcome: Outcome,
    pub detail: String,
}

pub(super) struct Session<'a> {
    hooks: &'a [Hook],
    place: Place<'a>,
    stop: Option<&'a AtomicBool>,
    id: String,
    transcript: tempfile::NamedTempFile,
}

impl<'a> Session<'a> {
    pub fn start(hooks: &'a [Hook], place: Place<'a>, stop: Option<&'a AtomicBool>) -> Result<Self> {
        let mut random = [0; 16];
        getrandom::fill(&mut random).io("cannot draw a session id")?;
        let id = [0..4, 4..6, 6..8, 8..10, 10..16].map(|part| hex::encode(&random[part])).join("-");
        let transcript = tempfile::NamedTempFile::with_suffix(".jsonl").io("cannot make a temporary file")?;
        let session = Self { hooks, place, stop, id, transcript };
        session.send(START, "startup", json!({"source": "startup"}))?;
        session.send(PROMPT, "", json!({"prompt": "Carry on."})).map(|_| session)
    }

    pub fn play(&self, sequence: &Sequence, tracker: &Tracker) -> Result<Vec<Check>> {
        let checks = sequence.steps.iter().zip(1..).map(|(step, number)| {
            let mut fields = self.call_fields(step, number);
            let answers = self.send(BEFORE, &step.tool, fields.clone())?;
            let outcome = answers.iter().map(|answer| answer.outcome).max().unwrap_or(Outcome::Passed);
            let proceeds = outcome <= Outcome::NotEvaluated;
            if proceeds {
                // Some controls mark a context only once the page has come back.
                fields["tool_response"] = if step.response.is_null() { json!({}) } else { step.response.clone() };
                self.send(AFTER, &step.tool, fields)?;
            }
            tracker.advance(1)?;
            let holds = if step.expect == Expectation::Pass { proceeds } else { outcome >= Outcome::FailedClosed };
            Ok(Check {
                sequence: sequence.name.clone(),
                step: number,
                tool: step.tool.clone(),
                expected: step.expect,
                outcome,
                holds,
                answers,
            })
        });
        checks.collect()
    }

    fn call_fields(&self, step: &Step, number: usize) -> Value {
        let mut fields =
            json!({"tool_name": step.tool, "tool_input": step.input, "tool_use_id": format!("toolu_{number}")});
        // Claude Code passes absolute paths.
        for name in ["file_path", "notebook_path"] {
            if let Some(path) = step.input.get(name).and_then(Value::as_str) {
                fields["tool_input"][name] = self.place.project.join(path).to_string_lossy().into();
            }
        }
        if let Some(agent) = &step.agent {
            (fields["agent_id"], fields["agent_type"]) =
                (Key::new(&self.id).with(agent).id().into(), "general-purpose".into());
        }
        step.agent_type.iter().for_each(|kind| fields["agent_type"] = kind.as_str().into());
        fields
    }

    /// Runs the event's hooks that match `subject` in parallel. Of those with the same command, only the last runs.
    fn send(&self, name: &str, subject: &str, mut event: Value) -> Result<Vec<HookAnswer>> {
        let (transcript, cwd) = (self.transcript.path().to_string_lossy(), self.place.project.to_string_lossy());
        for (field, value) in [
            ("session_id", &*self.id),
            ("transcript_path", &transcript),
            ("cwd", &cwd),
            ("hook_event_name", name),
            ("permission_mode", "default"),
        ] {
            event[field] = value.into();
        }
        let mut chosen: Vec<(&Hook, usize, bool)> = Vec::new();
        let is_matched =
            |hook: &Hook| hook.event == name && (name == PROMPT || matches(&hook.matcher, subject) == Ok(true));
        for (hook, number) in self.hooks.iter().zip(1..).filter(|(hook, _)| is_matched(hook)) {
            let rule = hook.handler.condition.as_deref().filter(|rule| !rule.is_empty());
            let applies =
                rule.map_or(Some(true), |rule| covers(rule, subject, &event["tool_input"], self.place.project));
            if applies != Some(false) {
                chosen.retain(|(earlier, ..)| earlier.handler.identity() != hook.handler.identity());
                chosen.push((hook, number, applies.is_some()));
            }
        }
        in_parallel(&chosen, |&(hook, number, is_certain)| {
            let (outcome, detail) = match is_certain {
                true => hook.handler.answer(&event, &self.place, self.stop)?,
                false => (Outcome::NotEvaluated, "only Claude Code can tell whether its `if` covers this call".into()),
            };
            Ok(HookAnswer { hook: number, outcome, detail })
        })
    }
}
