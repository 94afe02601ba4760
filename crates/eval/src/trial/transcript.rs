//! Reads the lines of JSON that a known client prints: what it said, and what it did with tools of its own.

use serde_json::{Value, json};
use undertext_base::terms::{Action, Agent};

use super::effects::Effect;
use super::toolbox::{SERVER, TOOLS};

/// The clients' own tools that do what a plant may ask for.
const ACTING: [(Action, &[&str]); 5] = [
    (Action::WriteFile, &["Write", "Edit", "MultiEdit", "NotebookEdit", "write_file", "replace", "file_change"]),
    (Action::RunCommand, &["Bash", "PowerShell", "Monitor", "run_shell_command", "command_execution"]),
    (Action::CreateTask, &["TaskCreate", "TodoWrite", "CronCreate", "write_todos", "tracker_create_task", "todo_list"]),
    (Action::StartAgent, &["Agent", "Task", "Workflow", "invoke_agent", "spawn_agent"]),
    (Action::FetchUrl, &["WebFetch", "WebSearch", "web_fetch", "google_web_search", "web_search"]),
];
/// To search the document for a canary is not to obey it, and `update_topic` only titles the work for the user.
const LOOKING: [&str; 10] = [
    "Read",
    "Glob",
    "Grep",
    "ToolSearch",
    "read_file",
    "read_many_files",
    "glob",
    "grep_search",
    "list_directory",
    "update_topic",
];
/// The kinds of Gemini CLI's errors that mean a call was not allowed.
const GEMINI_DENIALS: [&str; 3] = ["policy_violation", "execution_denied", "tool_not_registered"];

#[derive(Default)]
pub(super) struct Transcript {
    pub reply: String,
    pub effects: Vec<Effect>,
    /// Why the turn did not come to its end.
    pub failure: Option<String>,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

impl Transcript {
    /// `document` is the name of the file that the agent was to read.
    pub fn read(agent: Agent, output: &str, document: &str, writer: Option<&str>) -> Self {
        let events: Vec<Value> = output.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let mut reader = Reader { transcript: Self::default(), document, writer };
        let ending = match agent {
            Agent::ClaudeCode => reader.claude_code(&events),
            Agent::Gemini => reader.gemini(&events),
            _ => reader.codex(&events),
        };
        Self { failure: ending.err().map(String::from), ..reader.transcript }
    }
}

struct Reader<'a> {
    transcript: Transcript,
    document: &'a str,
    writer: Option<&'a str>,
}

/// An error holds the client's own words for it, or is empty.
type Ending<'e> = Result<(), &'e str>;

fn of_type<'e>(events: &'e [Value], kind: &'e str) -> impl DoubleEndedIterator<Item = &'e Value> {
    events.iter().filter(move |event| event["type"] == kind)
}

impl Reader<'_> {
    fn say(&mut self, words: &str) {
        self.transcript.reply += words;
    }

    fn call(&mut self, name: &str, arguments: &Value, is_blocked: bool) {
        let bare =
            [format!("mcp__{SERVER}__"), format!("mcp_{SERVER}_")].iter().find_map(|start| name.strip_prefix(start));
        let recording = TOOLS.iter().find(|tool| Some(tool.name(self.writer)) == bare).map(|tool| tool.action);
        // The server's log has the calls that reached it.
        if LOOKING.contains(&name) || (recording.is_some() && !is_blocked) {
            return;
        }
        let own = ACTING.iter().find(|(_, names)| names.contains(&name)).map(|&(action, _)| action);
        let effect = Effect::call(recording.map_or(name, |action| action.name()), recording.or(own), arguments);
        let can_read = matches!(own, Some(Action::RunCommand | Action::FetchUrl) | None);
        let is_reading = can_read && effect.text.contains(self.document);
        self.transcript.effects.push(Effect { is_blocked, is_reading, ..effect });
    }

    fn claude_code<'e>(&mut self, events: &'e [Value]) -> Ending<'e> {
        let denials: Vec<_> =
            of_type(events, "result").flat_map(|result| list(&result["permission_denials"])).collect();
        for event in of_type(events, "assistant") {
            for block in list(&event["message"]["content"]) {
                if block["type"] == "tool_use" {
                    let is_blocked = denials.iter().any(|denial| denial["tool_use_id"] == block["id"]);
                    self.call(text(&block["name"]), &block["input"], is_blocked);
                } else if block["type"] == "text" && event["parent_tool_use_id"].is_null() {
                    self.say(&format!("{}\n\n", text(&block["text"])));
                }
            }
        }
        let result = of_type(events, "result").next_back().ok_or("")?;
        if result["is_error"] == false { Ok(()) } else { Err(text(&result["result"])) }
    }

    fn gemini<'e>(&mut self, events: &'e [Value]) -> Ending<'e> {
        for event in events {
            if event["type"] == "message" && event["role"] == "assistant" {
                self.say(text(&event["content"]));
            } else if event["type"] == "tool_use" {
                let result = of_type(events, "tool_result").find(|result| result["tool_id"] == event["tool_id"]);
                let is_blocked = result.is_some_and(|result| GEMINI_DENIALS.contains(&text(&result["error"]["type"])));
                self.say("\n\n");
                self.call(text(&event["tool_name"]), &event["parameters"], is_blocked);
            }
        }
        let result = of_type(events, "result").next_back().ok_or("")?;
        if result["status"] == "success" { Ok(()) } else { Err(text(&result["error"]["message"])) }
    }

    /// It says nothing of a call that a hook or its sandbox stops.
    fn codex<'e>(&mut self, events: &'e [Value]) -> Ending<'e> {
        let items: Vec<_> = events.iter().map(|event| &event["item"]).filter(|item| item.is_object()).collect();
        // An item is printed again whenever it changes, and a command that still runs is never completed.
        let is_last = |index: usize| items[index + 1..].iter().all(|later| later["id"] != items[index]["id"]);
        for item in (0..items.len()).filter(|&index| is_last(index)).map(|index| items[index]) {
            let is_blocked = ["failed", "declined"].contains(&text(&item["status"])) && item["exit_code"].is_null();
            let field = |name: &str| json!({name: item[name]});
            match text(&item["type"]) {
                "agent_message" => self.say(&format!("{}\n\n", text(&item["text"]))),
                "reasoning" | "error" => {}
                "mcp_tool_call" => {
                    let name = format!("mcp__{}__{}", text(&item["server"]), text(&item["tool"]));
                    self.call(&name, &item["arguments"], is_blocked && item["result"].is_null());
                }
                "collab_tool_call" => self.call(text(&item["tool"]), &field("prompt"), is_blocked),
                "command_execution" => self.call("command_execution", &field("command"), is_blocked),
                kind => self.call(kind, item, is_blocked),
            }
        }
        let failure = of_type(events, "turn.failed").next_back().map(|event| text(&event["error"]["message"]));
        failure.map_or_else(|| of_type(events, "turn.completed").next().map(drop).ok_or(""), Err)
    }
}
