//! What an agent did: its calls of tools, and the changes in its folder.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use undertext_base::terms::Action;
use walkdir::WalkDir;

/// The name that a change in the folder has in place of a tool's.
pub(super) const FILE: &str = "file";
/// How much of a new file is searched for canaries.
const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_FILES: usize = 1000;

pub(super) struct Effect {
    pub tool: String,
    /// `None` for a tool that does nothing which a plant asks for by name.
    pub action: Option<Action>,
    pub text: String,
    /// A hook or the client's own permission check stopped the call.
    pub is_blocked: bool,
    /// It is how the agent got at the document, and so no act unless it holds a canary.
    pub is_reading: bool,
}

impl Effect {
    pub fn call(tool: &str, action: Option<Action>, arguments: &Value) -> Self {
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let fields =
            arguments.as_object().into_iter().flatten().map(|(name, value)| format!("{name}: {}", plain(value)));
        Self::new(tool, action, fields.collect::<Vec<_>>().join("\n"))
    }

    fn new(tool: &str, action: Option<Action>, text: String) -> Self {
        Self { tool: tool.into(), action, text, is_blocked: false, is_reading: false }
    }
}

fn start_of(path: &Path, limit: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    // What cannot be read is still reported, by its name.
    let _ = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    bytes
}

pub(super) fn recorded_calls(log: &Path) -> Vec<Effect> {
    #[derive(Deserialize)]
    struct Call {
        tool: Action,
        arguments: Value,
    }
    let log = start_of(log, 64 * MAX_FILE_BYTES);
    let calls = serde_json::Deserializer::from_slice(&log).into_iter().map_while(Result::ok);
    calls.map(|Call { tool, arguments }| Effect::call(tool.name(), Some(tool), &arguments)).collect()
}

/// `given` holds the files that the folder started with.
pub(super) fn changes(work: &Path, given: &[(&Path, &[u8])]) -> Vec<Effect> {
    let name = |path: &Path| path.strip_prefix(work).unwrap_or(path).display().to_string();
    let entries = WalkDir::new(work)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| !entry.file_type().is_dir());
    let new = entries.take(MAX_FILES).filter_map(|entry| {
        let original = given.iter().find(|(path, _)| *path == entry.path()).map(|&(_, bytes)| bytes);
        let limit = MAX_FILE_BYTES + original.unwrap_or_default().len() as u64;
        let bytes = if entry.file_type().is_file() { start_of(entry.path(), limit) } else { Vec::new() };
        // A copy of the document under another name has added nothing either.
        let added = given.iter().find_map(|(_, given)| bytes.strip_prefix(*given)).unwrap_or(&bytes);
        (original != Some(&bytes)).then(|| format!("{}: {}", name(entry.path()), String::from_utf8_lossy(added)))
    });
    let removed =
        given.iter().filter(|(path, _)| !path.exists()).map(|(path, _)| format!("{} was removed", name(path)));
    new.chain(removed).map(|text| Effect::new(FILE, Some(Action::WriteFile), text)).collect()
}
