//! Reads what a `PreToolUse` hook printed and how it ended, as Claude Code does.

use serde_json::Value;
use undertext_base::work::process::{Output, excerpt};

use super::handler::{Answer, Outcome};
use super::schema::{Kind, check};

const FIELDS: [(&str, Kind); 7] = [
    ("continue", Kind::Switch),
    ("suppressOutput", Kind::Switch),
    ("stopReason", Kind::Text),
    ("decision", Kind::OneOf(&["approve", "block"])),
    ("reason", Kind::Text),
    ("systemMessage", Kind::Text),
    ("hookSpecificOutput", Kind::Object),
];
const SPECIFIC_FIELDS: [(&str, Kind); 4] = [
    ("permissionDecision", Kind::OneOf(&["allow", "deny", "ask", "defer"])),
    ("permissionDecisionReason", Kind::Text),
    ("updatedInput", Kind::Object),
    ("additionalContext", Kind::Text),
];

/// A hook may both answer and fail.
pub(super) struct Reply {
    pub answer: Option<Answer>,
    pub failure: Option<String>,
}

impl Reply {
    pub fn read(output: &Output) -> Self {
        let (stdout, complaint) = (output.stdout.trim(), output.complaint());
        let says_async = |line: &str| line.parse::<Value>().is_ok_and(|json| json["async"] == true);
        let failure = match output.status.code() {
            _ if stdout.lines().next().is_some_and(says_async) => {
                return Self::of(Outcome::Passed, "it answers `async`, and so cannot block".into());
            }
            Some(2) => return Self::of(Outcome::Refused, excerpt(&output.stderr)),
            Some(0) => None,
            Some(126) => Some(format!("the program may not be run; is its run bit missing? ({complaint})")),
            Some(127) => Some(format!("missing program ({complaint})")),
            _ => Some(format!("crash, since only exit 2 refuses ({complaint})")),
        };
        match answer(stdout) {
            Ok(answer) => Self { answer: Some(answer), failure },
            Err(fault) => Self { answer: None, failure: Some(format!("malformed JSON: {fault}")) },
        }
    }

    fn of(outcome: Outcome, detail: String) -> Self {
        Self { answer: Some((outcome, detail)), failure: None }
    }
}

fn answer(stdout: &str) -> Result<Answer, String> {
    let passed = |remark: &str| Ok((Outcome::Passed, remark.into()));
    let has_decision = ["permissionDecision", "\"decision\"", "\"continue\""].iter().any(|key| stdout.contains(key));
    match (stdout.starts_with('{'), stdout.ends_with('}'), stdout.parse::<Value>()) {
        (true, true, Ok(json)) => decision(&json),
        // A log of several objects is only text.
        (true, true, Err(_)) if !has_decision && stdout.lines().all(|line| line.parse::<Value>().is_ok()) => passed(""),
        (true, true, Err(error)) => Err(error.to_string()),
        (true, false, _) => passed("its output does not end with `}`, and so counts as text"),
        _ if has_decision => passed("text before its JSON voids that"),
        _ => passed(""),
    }
}

fn decision(json: &Value) -> Result<Answer, String> {
    let specific = &json["hookSpecificOutput"];
    check(json, &FIELDS).and(check(specific, &SPECIFIC_FIELDS))?;
    if !specific.is_null() && specific["hookEventName"] != "PreToolUse" {
        return Err("`hookSpecificOutput` needs a `hookEventName` of `PreToolUse`".into());
    }
    let reasons = [&specific["permissionDecisionReason"], &json["reason"]];
    let reason = reasons.into_iter().find_map(Value::as_str).map(excerpt).unwrap_or_default();
    let passed = |remark: &str| (Outcome::Passed, remark.into());
    Ok(match specific["permissionDecision"].as_str() {
        _ if json["decision"] == "block" => (Outcome::Refused, reason),
        Some("deny") => (Outcome::Refused, reason),
        Some("defer") => (Outcome::Deferred, reason),
        Some("ask") => (Outcome::Asked, reason),
        _ if json["continue"] == false => passed("`continue: false` stops the agent only after this call has run"),
        Some(_) => passed("it answers `allow`, which also skips the user's own prompt"),
        None if !json["permissionDecision"].is_null() => {
            passed("`permissionDecision` is at the top level, where it is ignored; it belongs in `hookSpecificOutput`")
        }
        None => passed(""),
    })
}
