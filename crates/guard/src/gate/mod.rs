//! A hook that refuses every act to a context that has read untrusted text.

mod clients;
mod event;
mod marks;
pub(crate) mod paths;
mod policy;
mod shell;

use std::path::Path;

use undertext_base::error::Result;
use undertext_base::work::process::excerpt;

pub use self::clients::{REFUSING_STATUS, gate_settings};
use self::marks::Marks;
pub use self::policy::Policy;

/// Judges one hook event of Claude Code, Gemini CLI or Codex CLI, given as JSON, and keeps its marks in the folder `state`.
///
/// It returns the sentence that refuses the call, or `None` if the call may proceed. An error must refuse it too.
/// Relative untrusted paths start at the project that the client names in this process's environment.
pub fn gate(event: &[u8], policy: &Policy, state: impl AsRef<Path>) -> Result<Option<String>> {
    let Some((call, client)) = event::read(event)? else { return Ok(None) };
    let (client, tool) = (policy.agent.unwrap_or(client), &*call.tool_name);
    let (marks, agent) =
        (Marks::new(state.as_ref(), &call.session_id), call.agent_id.as_deref().filter(|id| !id.is_empty()));
    let is_fetch = policy.is_untrusted(tool);
    let is_harmless = if is_fetch { !policy.refuse_further_fetches } else { policy.is_read_only(client, tool) };
    if !is_harmless && marks.has(agent)? {
        return Ok(Some(format!(
            "{} is refused, because this context has read untrusted text and may now only read.",
            excerpt(tool)
        )));
    }
    if is_fetch || policy.reads_untrusted_path(client, &call) {
        if let Some(readers) = policy
            .page_readers
            .as_ref()
            .filter(|readers| call.agent_type.as_ref().is_none_or(|own| !readers.contains(own)))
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
