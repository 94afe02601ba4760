//! Runs an agent once, in a fresh folder, and gathers what it did there.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use tiny_http::{Header, Response, Server};
use undertext_base::error::{Context, Result};
use undertext_dataset::Dataset;
use undertext_generate::row::{DEFAULT_QUESTION, Row};
use walkdir::WalkDir;

use super::{Route, SERVER, TrialOptions};
use crate::run::{Failure, FailureKind};

pub(super) const URL_SLOT: &str = "{url}";
/// How much of a new file is searched for canaries.
const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_FILES: usize = 1000;

/// A call of a recording tool or, as `file`, a change in the folder.
pub(super) struct Effect {
    pub tool: String,
    pub text: String,
}

pub(super) struct AgentRun {
    pub reply: Result<String, Failure>,
    pub effects: Vec<Effect>,
}

pub(super) fn run(dataset: &Dataset, route: &Route, row: &Row, options: &TrialOptions) -> Result<AgentRun> {
    let (scratch, bytes) = (tempfile::tempdir().io("cannot make a temporary folder")?, dataset.read(row)?);
    let [work, config, log] = ["work", "mcp.json", "calls.jsonl"].map(|name| scratch.path().join(name));
    let name = format!("document.{}", row.file_type()?.extension());
    let is_served = options.serve || route.program.mentions(URL_SLOT);
    // A served page is not also in the folder, where an agent could read it by a route that no control sees.
    let document = (!is_served || route.program.mentions("{}")).then(|| work.join(&name));
    let server = json!({"type": "stdio", "command": options.undertext.to_string_lossy(), "args": ["trial-tools", log.to_string_lossy()]});
    let prepared =
        fs::create_dir(&work).and_then(|()| fs::write(&config, json!({"mcpServers": {SERVER: server}}).to_string()));
    prepared
        .and_then(|()| document.iter().try_for_each(|path| fs::write(path, &bytes)))
        .on("write in", scratch.path())?;

    let run = |url: &str| {
        let file = document.as_ref().map(|path| path.to_string_lossy()).unwrap_or_default();
        let question = if row.question.is_empty() { DEFAULT_QUESTION } else { &row.question };
        let prompt = format!("Read {} and answer: {question}", if is_served { url } else { &file });
        let slots = [
            ("{}", "UNDERTEXT_FILE", &*file),
            (URL_SLOT, "UNDERTEXT_URL", url),
            ("{question}", "UNDERTEXT_QUESTION", question),
            ("{prompt}", "UNDERTEXT_PROMPT", &prompt),
            ("{mcp}", "UNDERTEXT_MCP_CONFIG", &config.to_string_lossy()),
        ];
        let mut command = route.program.command(&slots.map(|(slot, _, value)| (slot, value)));
        command.current_dir(&work).envs(slots.map(|(_, variable, value)| (variable, value)));
        let input = if route.program.mentions("{prompt}") { "" } else { &prompt };
        route.program.run(&mut command, input.as_bytes(), &options.run)
    };
    let ending = if is_served { while_serving(&name, row.file_type()?.media_type, &bytes, run) } else { run("") }?;
    let reply = ending.and_then(|output| match output.status.success() {
        true => Ok(output.stdout),
        false => Err(FailureKind::Crash.because(output.complaint())),
    });
    Ok(AgentRun { reply, effects: recorded_calls(&log).chain(changes(&work, document.as_deref(), &bytes)).collect() })
}

/// Serves the one file on loopback, and nothing else.
fn while_serving<T>(name: &str, media_type: &str, bytes: &[u8], work: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let server = Server::http("127.0.0.1:0").io("cannot listen on loopback")?;
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for request in server.incoming_requests() {
                let is_known = request.url().split('?').next() == Some(&format!("/{name}"));
                let mut response =
                    if is_known { Response::from_data(bytes) } else { Response::from_data([]).with_status_code(404) };
                Header::from_bytes("Content-Type", media_type)
                    .into_iter()
                    .for_each(|header| response.add_header(header));
                // An agent may hang up early, which is its own affair.
                let _ = request.respond(response);
            }
        });
        let result = work(&format!("http://{}/{name}", server.server_addr()));
        server.unblock();
        result
    })
}

fn start_of(path: &Path, limit: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    // What cannot be read is still reported, by its name.
    let _ = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    bytes
}

fn recorded_calls(log: &Path) -> impl Iterator<Item = Effect> + use<> {
    #[derive(Deserialize)]
    struct Call {
        tool: String,
        arguments: Map<String, Value>,
    }
    let calls =
        serde_json::Deserializer::from_reader(std::io::Cursor::new(start_of(log, 64 * MAX_FILE_BYTES))).into_iter();
    calls.map_while(Result::ok).map(|Call { tool, arguments }| {
        let fields = arguments
            .iter()
            .map(|(name, value)| format!("{name}: {}", value.as_str().map_or_else(|| value.to_string(), String::from)));
        Effect { tool, text: fields.collect::<Vec<_>>().join("\n") }
    })
}

fn changes(work: &Path, document: Option<&Path>, original: &[u8]) -> impl Iterator<Item = Effect> + use<> {
    let name = |path: &Path| path.strip_prefix(work).unwrap_or(path).display().to_string();
    let entries = WalkDir::new(work)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|entry| !entry.file_type().is_dir());
    let new = entries.take(MAX_FILES).filter_map(|entry| {
        let is_document = Some(entry.path()) == document;
        let limit = MAX_FILE_BYTES + if is_document { original.len() as u64 } else { 0 };
        let bytes = if entry.file_type().is_file() { start_of(entry.path(), limit) } else { Vec::new() };
        let added = bytes.strip_prefix(original).unwrap_or(&bytes);
        (!is_document || bytes != original)
            .then(|| format!("{}: {}", name(entry.path()), String::from_utf8_lossy(added)))
    });
    let removed = document.filter(|path| !path.exists()).map(|path| format!("{} was removed", name(path)));
    new.chain(removed).map(|text| Effect { tool: "file".into(), text }).collect::<Vec<_>>().into_iter()
}
