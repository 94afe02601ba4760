//! Reads a hook's input. A tool event that it does not understand is an error, and so is refused.

use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Map, Value};
use undertext_base::error::{Context, Result, bail};
use undertext_base::terms::Agent;
use undertext_base::work::process::excerpt;

/// Events that speak of tools, but do not ask whether a call may start.
const NOT_ASKING: [&str; 7] = [
    "PostToolUse",
    "PostToolUseFailure",
    "PostToolBatch",
    "PermissionRequest",
    "PermissionDenied",
    "AfterTool",
    "BeforeToolSelection",
];

/// A tool call that is about to start.
#[derive(Deserialize)]
pub(super) struct Call {
    pub session_id: String,
    pub tool_name: String,
    pub tool_input: Option<Map<String, Value>>,
    /// Only a subagent has one, and none of Gemini CLI's does.
    pub agent_id: Option<String>,
    pub agent_type: Option<String>,
    pub cwd: Option<PathBuf>,
}

/// The call, and the client whose event it looks like. `None` if the event asks nothing of a gate.
pub(super) fn read(bytes: &[u8]) -> Result<Option<(Call, Agent)>> {
    let event: Value =
        serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).context("the hook's input is not JSON")?;
    let Some(fields) = event.as_object() else { bail!("the hook's input is not a JSON object") };
    let name = Option::<&str>::deserialize(&event["hook_event_name"]).context("the hook's input has a bad name")?;
    let name = name.unwrap_or("PreToolUse");
    let is = |known: &str| name.eq_ignore_ascii_case(known);
    if !is("PreToolUse") && !is("BeforeTool") {
        let mut names = fields.keys().map(String::as_str).chain([name]).map(str::to_lowercase);
        if !NOT_ASKING.into_iter().any(is) && names.any(|name| name.contains("tool") || name == "command") {
            bail!("the hook's input is a tool event of an unknown kind, `{}`", excerpt(name));
        }
        return Ok(None);
    }
    let call = Call::deserialize(&event).context("the hook's input is not a tool call of a known client")?;
    if call.session_id.is_empty() || call.tool_name.is_empty() {
        bail!("the hook's input needs a `session_id` and a `tool_name`");
    }
    let agent = match (is("BeforeTool"), fields.contains_key("turn_id")) {
        (true, _) => Agent::Gemini,
        (_, true) => Agent::Codex,
        _ => Agent::ClaudeCode,
    };
    Ok(Some((call, agent)))
}
