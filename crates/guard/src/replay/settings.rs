//! Reads settings files and merges the hooks that they declare.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use undertext_base::error::Result;
use undertext_base::files::read_limited;
use undertext_base::report::Problem;

const MAX_BYTES: u64 = 16 << 20;
/// The events that a replay sends.
pub(super) const EVENTS: [&str; 3] = ["SessionStart", "PreToolUse", "PostToolUse"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    #[serde(default)]
    hooks: BTreeMap<String, Vec<Group>>,
    disable_all_hooks: Option<bool>,
}

#[derive(Deserialize)]
struct Group {
    #[serde(default)]
    matcher: String,
    hooks: Vec<Handler>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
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
    pub is_disabled: bool,
    pub problems: Vec<Problem>,
}

impl Settings {
    /// A later file takes precedence. A broken one is skipped, as Claude Code skips it, but not silently.
    pub fn merge(files: &[PathBuf]) -> Result<Self> {
        let (mut settings, mut switch) = (Self::default(), None);
        for path in files {
            match parse(&read_limited(path, MAX_BYTES)?, path) {
                Ok((hooks, disables)) => {
                    settings.hooks.extend(hooks);
                    switch = disables.map(|disables| (disables, path)).or(switch);
                }
                Err(cause) => settings.problems.push(Problem::new(
                    "broken",
                    path.display(),
                    format!("{cause}; none of its hooks run"),
                )),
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

fn parse(bytes: &[u8], path: &Path) -> Result<(Vec<Hook>, Option<bool>), String> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if !serde_json::from_str::<Value>(&text).map_err(|error| format!("it is not valid JSON: {error}"))?.is_object() {
        return Err("it is not a JSON object".into());
    }
    let file: File = serde_json::from_str(&text).map_err(|error| format!("its hooks have the wrong shape: {error}"))?;
    let mut hooks = Vec::new();
    for (event, groups) in file.hooks {
        for Group { matcher, hooks: handlers } in groups {
            if handlers.iter().any(|handler| handler.kind == "command" && handler.command.is_none()) {
                return Err(format!("a hook of `{event}` has no `command`"));
            }
            hooks.extend(handlers.into_iter().map(|handler| Hook {
                file: path.into(),
                event: event.clone(),
                matcher: matcher.clone(),
                handler,
            }));
        }
    }
    Ok((hooks, file.disable_all_hooks))
}
