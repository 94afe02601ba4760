//! What differs between the agent programs: their tools, their project folders and their settings.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use undertext_base::terms::Agent;

/// These count for every client, so that taking one client for another cannot let a page in unmarked.
pub(super) const FETCHING: [&str; 9] = [
    "WebFetch",
    "WebSearch",
    "ReadMcpResourceTool",
    "ReadMcpResourceDirTool",
    "web_fetch",
    "google_web_search",
    "read_mcp_resource",
    // Codex joins a tool's namespace and its name.
    "webrun",
    "web_search",
];
pub(super) const SHELLS: [&str; 4] = ["Bash", "PowerShell", "Monitor", "run_shell_command"];
/// They read everything below their folder, which is the working one unless they say otherwise.
pub(super) const SEARCHING: [&str; 4] = ["Grep", "grep_search", "search_file_content", "read_many_files"];
/// The protocols block a call on this exit status, and let it through on other failures.
pub const REFUSING_STATUS: u8 = 2;
const TIMEOUT_SECONDS: u32 = 30;

const CLAUDE_CODE_READS: &str = "Read Glob Grep LSP ToolSearch TaskGet TaskList TaskOutput CronList ListAgents \
    ListMcpResourcesTool AskUserQuestion EnterPlanMode ExitPlanMode ReportFindings StructuredOutput SubagentHandback";
const GEMINI_READS: &str = "read_file read_many_files glob grep_search search_file_content list_directory \
    list_mcp_resources get_internal_docs tracker_get_task tracker_list_tasks tracker_visualize ask_user update_topic \
    enter_plan_mode exit_plan_mode complete_task";
const CODEX_READS: &str = "view_image list_mcp_resources list_mcp_resource_templates get_goal list_agent_models \
    collaborationlist_agents collaborationwait_agent clockcurr_time clocksleep request_user_input \
    request_user_input_async send_message_to_user_async";

/// Whether the tool changes nothing, and reaches nobody but the user or the parent agent.
pub(super) fn is_read_only(agent: Agent, tool: &str) -> bool {
    let names = match agent {
        Agent::Gemini => GEMINI_READS,
        Agent::Codex => CODEX_READS,
        _ => CLAUDE_CODE_READS,
    };
    names.split_whitespace().any(|name| name == tool)
}

/// Where relative untrusted paths start. An event's `cwd` follows the shell, so it serves only if nothing else does.
pub(super) fn project_folders(agent: Agent, cwd: &Path) -> Vec<PathBuf> {
    let named = |variable| std::env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
    let project = match agent {
        // It names no project, but starts its hooks in the session's folder.
        Agent::Codex => std::env::current_dir().into_iter().chain([cwd.into()]).collect(),
        Agent::Gemini => vec![named("GEMINI_PROJECT_DIR").unwrap_or(cwd.into())],
        _ => vec![named("CLAUDE_PROJECT_DIR").unwrap_or(cwd.into())],
    };
    // A worktree is a copy of the project, and a session may start below the project's top.
    let repository = cwd.ancestors().find(|folder| folder.join(".git").exists());
    project.into_iter().chain(repository.map(PathBuf::from)).collect()
}

/// The settings that have a client run the shell command `gate` before every tool call.
pub fn gate_settings(agent: Agent, gate: &str) -> Value {
    // Without this, every call would go through once the program had gone.
    let command = format!("{gate} || exit {REFUSING_STATUS}");
    let mut handler = json!({"type": "command", "command": command, "timeout": TIMEOUT_SECONDS});
    match agent {
        Agent::ClaudeCode => handler["onFailure"] = "block".into(),
        Agent::Gemini => handler["timeout"] = (1000 * TIMEOUT_SECONDS).into(),
        _ => {}
    }
    let event = if agent == Agent::Gemini { "BeforeTool" } else { "PreToolUse" };
    json!({"hooks": {event: [{"matcher": "*", "hooks": [handler]}]}})
}
