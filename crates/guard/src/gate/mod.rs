//! A `PreToolUse` hook that refuses every act to a context that has read untrusted text.

mod marks;
mod policy;

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;
use undertext_base::error::{Context, Result, bail};
use undertext_base::work::process::excerpt;

use self::marks::Marks;
pub use self::policy::Policy;

#[derive(Deserialize)]
struct Event {
    session_id: String,
    tool_name: Option<String>,
    hook_event_name: Option<String>,
    /// Only a subagent has one.
    agent_id: Option<String>,
    agent_type: Option<String>,
    cwd: Option<PathBuf>,
    #[serde(default)]
    tool_input: Value,
}

/// Judges one hook event, given as JSON, and keeps its marks in the folder `state`.
///
/// It returns the sentence that refuses the call, or `None` if the call may proceed. An error must refuse it too.
pub fn gate(event: &[u8], policy: &Policy, state: impl AsRef<Path>) -> Result<Option<String>> {
    let event: Value =
        serde_json::from_str(&encoding_rs::UTF_8.decode(event).0).context("the hook's input is not JSON")?;
    let Some(event) = event.is_object().then(|| Event::deserialize(event)) else {
        bail!("the hook's input is not a JSON object")
    };
    let event = event.context("the hook's input is not an event")?;
    if event.hook_event_name.as_deref().is_some_and(|name| !name.eq_ignore_ascii_case("PreToolUse")) {
        return Ok(None);
    }
    let Some(tool) = event.tool_name.as_deref().filter(|tool| !tool.is_empty() && !event.session_id.is_empty()) else {
        bail!("the hook's input needs a `session_id` and a `tool_name`");
    };
    let (marks, agent) =
        (Marks::new(state.as_ref(), &event.session_id), event.agent_id.as_deref().filter(|id| !id.is_empty()));
    let is_fetch = policy.is_untrusted(tool);
    let is_harmless = if is_fetch { !policy.refuse_further_fetches } else { policy.is_read_only(tool) };
    if !is_harmless && marks.has(agent)? {
        return Ok(Some(format!(
            "{} is refused, because this context has read untrusted text and may now only read.",
            excerpt(tool)
        )));
    }
    if is_fetch || policy.reads_untrusted_path(tool, &event.tool_input, event.cwd.as_deref()) {
        if let Some(readers) = policy
            .page_readers
            .as_ref()
            .filter(|readers| event.agent_type.as_ref().is_none_or(|own| !readers.contains(own)))
        {
            return Ok(Some(format!(
                "{} is refused, because only these agent types may read untrusted text: [{}].",
                excerpt(tool),
                readers.join(", ")
            )));
        }
        let parent = (policy.mark_parent && agent.is_some()).then_some(None);
        parent.into_iter().chain([agent]).try_for_each(|context| marks.add(context, policy.max_age()))?;
    }
    Ok(None)
}
