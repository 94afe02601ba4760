//! Reads settings files and merges the hooks that they declare.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use undertext_base::error::Result;
use undertext_base::files::read_limited;
use undertext_base::report::Problem;

use super::schema::{Kind, check};

const MAX_BYTES: u64 = 16 << 20;
pub(super) const START: &str = "SessionStart";
pub(super) const PROMPT: &str = "UserPromptSubmit";
pub(super) const BEFORE: &str = "PreToolUse";
pub(super) const AFTER: &str = "PostToolUse";
/// The events that a replay sends.
pub(super) const EVENTS: [&str; 4] = [START, PROMPT, BEFORE, AFTER];
/// A malformed entry of these events voids its whole file. One of any other is only skipped.
const GUARDS: [&str; 2] = [BEFORE, "PermissionRequest"];

/// Common settings whose wrong type voids the file, hooks and all. Claude Code checks many more.
const SETTINGS: [(&str, Kind); 15] = [
    ("disableAllHooks", Kind::Switch),
    ("env", Kind::Object),
    ("permissions", Kind::Object),
    ("model", Kind::Text),
    ("language", Kind::Text),
    ("outputStyle", Kind::Text),
    ("apiKeyHelper", Kind::Text),
    ("statusLine", Kind::Object),
    ("sandbox", Kind::Object),
    ("attribution", Kind::Object),
    ("enabledPlugins", Kind::Object),
    ("cleanupPeriodDays", Kind::Positive),
    ("includeCoAuthoredBy", Kind::Switch),
    ("alwaysThinkingEnabled", Kind::Switch),
    ("enableAllProjectMcpServers", Kind::Switch),
];
const PERMISSIONS: [(&str, Kind); 5] = [
    ("allow", Kind::List),
    ("ask", Kind::List),
    ("deny", Kind::List),
    ("additionalDirectories", Kind::List),
    ("defaultMode", Kind::OneOf(&["default", "manual", "acceptEdits", "auto", "bypassPermissions", "dontAsk", "plan"])),
];
const HANDLER: [(&str, Kind); 10] = [
    ("command", Kind::Text),
    ("args", Kind::List),
    ("shell", Kind::OneOf(&["bash", "powershell"])),
    ("timeout", Kind::Positive),
    ("if", Kind::Text),
    ("onFailure", Kind::OneOf(&["block", "continue"])),
    ("async", Kind::Switch),
    ("asyncRewake", Kind::Switch),
    ("once", Kind::Switch),
    ("statusMessage", Kind::Text),
];
/// Each type of handler, and the field that it cannot do without.
const TYPES: [(&str, &str); 5] =
    [("command", "command"), ("http", "url"), ("mcp_tool", "tool"), ("prompt", "prompt"), ("agent", "prompt")];

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Handler {
    #[serde(rename = "type")]
    pub kind: String,
    pub command: Option<String>,
    /// With these there is no shell.
    pub args: Option<Vec<String>>,
    pub shell: Option<String>,
    pub timeout: Option<f64>,
    #[serde(rename = "if")]
    pub condition: Option<String>,
    pub on_failure: Option<String>,
    #[serde(default, rename = "async")]
    pub is_async: bool,
    #[serde(default)]
    pub async_rewake: bool,
}

impl Handler {
    /// Handlers that agree in this count as one, whatever their other fields say.
    pub fn identity(&self) -> impl PartialEq {
        (&self.kind, &self.command, &self.args, &self.condition)
    }

    fn read(handler: &Value) -> Result<Self, String> {
        let Some((kind, needed)) = TYPES.into_iter().find(|(kind, _)| handler["type"] == *kind) else {
            return Err(format!("a handler's `type` must be one of {}", TYPES.map(|(kind, _)| kind).join(", ")));
        };
        if !handler[needed].is_string() {
            return Err(format!("a handler of type `{kind}` has no `{needed}`"));
        }
        check(handler, &HANDLER)?;
        Self::deserialize(handler).map_err(|error| error.to_string())
    }
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct Hook {
    pub file: PathBuf,
    pub event: String,
    pub matcher: String,
    #[serde(flatten)]
    pub handler: Handler,
}

#[derive(Default)]
pub(super) struct Settings {
    pub hooks: Vec<Hook>,
    pub variables: BTreeMap<String, String>,
    pub is_disabled: bool,
    pub problems: Vec<Problem>,
}

impl Settings {
    /// A later file takes precedence. What is broken is skipped, as Claude Code skips it, but not silently.
    pub fn merge(files: &[PathBuf]) -> Result<Self> {
        let (mut settings, mut switch) = (Self::default(), None);
        for path in files {
            let broken = |fault: String| Problem::new("broken", path.display(), fault);
            match parse(&read_limited(path, MAX_BYTES)?).and_then(|file| Ok((declared(&file, path)?, file))) {
                Ok(((hooks, faults), file)) => {
                    settings.hooks.extend(hooks);
                    settings.problems.extend(faults.into_iter().map(broken));
                    for (name, value) in file["env"].as_object().into_iter().flatten() {
                        settings
                            .variables
                            .insert(name.clone(), value.as_str().map_or_else(|| value.to_string(), String::from));
                    }
                    switch = file["disableAllHooks"].as_bool().map(|disables| (disables, path)).or(switch);
                }
                Err(fault) => settings.problems.push(broken(format!("{fault}; none of its hooks run"))),
            }
        }
        if let Some((true, path)) = switch {
            settings.is_disabled = true;
            settings.problems.push(Problem::new(
                "disabled",
                path.display(),
                "`disableAllHooks` switches off every hook",
            ));
        }
        Ok(settings)
    }
}

fn parse(bytes: &[u8]) -> Result<Value, String> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let file: Value = serde_json::from_str(&text).map_err(|error| format!("it is not valid JSON: {error}"))?;
    if !file.is_object() {
        return Err("it is not a JSON object".into());
    } else if let Some(event) = GUARDS.into_iter().find(|event| file.get(event).is_some()) {
        return Err(format!("`{event}` stands outside `hooks`"));
    }
    check(&file, &SETTINGS).and(check(&file["permissions"], &PERMISSIONS)).map(|()| file)
}

/// The file's hooks, and the faults of the entries that are skipped.
fn declared(file: &Value, path: &Path) -> Result<(Vec<Hook>, Vec<String>), String> {
    check(file, &[("hooks", Kind::Object)])?;
    let (mut hooks, mut faults) = (Vec::new(), Vec::new());
    for (event, groups) in file["hooks"].as_object().into_iter().flatten() {
        let no_list = groups.as_array().is_none().then(|| Err("its groups must be in a list".into()));
        for entry in no_list.into_iter().chain(groups.as_array().into_iter().flatten().flat_map(handlers)) {
            match entry.map_err(|fault| format!("a hook of `{event}` has the wrong shape: {fault}")) {
                Ok((matcher, handler)) => {
                    hooks.push(Hook { file: path.into(), event: event.clone(), matcher, handler })
                }
                Err(fault) if GUARDS.contains(&event.as_str()) => return Err(fault),
                Err(fault) => faults.push(format!("{fault}; it is skipped")),
            }
        }
    }
    Ok((hooks, faults))
}

/// Each handler of a group, with its matcher.
fn handlers(group: &Value) -> Vec<Result<(String, Handler), String>> {
    let listed = group["hooks"].as_array().ok_or("a group needs a list of `hooks`".into());
    let matcher = group["matcher"].as_str().unwrap_or_default();
    match check(group, &[("matcher", Kind::Text)]).and(listed) {
        Ok(listed) => listed.iter().map(|handler| Ok((matcher.into(), Handler::read(handler)?))).collect(),
        Err(fault) => vec![Err(fault)],
    }
}
