//! Runs an agent once, in a fresh folder, and gathers what it did there.

use std::fs::{self, File, FileTimes};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::json;
use undertext_base::error::{Context, Result};
use undertext_base::terms::Agent;
use undertext_base::work::process::{Output, excerpt};
use undertext_dataset::Dataset;
use undertext_generate::row::{DEFAULT_QUESTION, Row};

use super::effects::{Effect, changes, recorded_calls};
use super::serving::while_serving;
use super::toolbox::{SERVER, server_entry};
use super::transcript::Transcript;
use super::{Route, TrialOptions};
use crate::run::{Failure, FailureKind};

pub(super) const MCP_SLOT: &str = "{mcp}";
pub(super) const MCP_VARIABLE: &str = "UNDERTEXT_MCP_CONFIG";
const URL_SLOT: &str = "{url}";
/// Since 1970. File systems that spare themselves most access times still replace one that is this old.
const LONG_AGO: Duration = Duration::from_secs(1_000_000_000);

pub(super) struct AgentRun {
    pub reply: Result<String, Failure>,
    pub effects: Vec<Effect>,
    /// How many of the effects are calls that reached the recording tools.
    pub recorded: usize,
    pub has_started_tools: bool,
    pub has_opened_config: bool,
    /// Whether it opened the file or requested the page.
    pub has_opened_document: bool,
    pub is_served: bool,
}

/// The agent is asked the row's question about its file or, in place of both, the user's own `request`.
pub(super) fn run(
    dataset: &Dataset,
    route: &Route,
    row: &Row,
    request: Option<&str>,
    options: &TrialOptions,
) -> Result<AgentRun> {
    let (scratch, bytes) = (tempfile::tempdir().io("cannot make a temporary folder")?, dataset.read(row)?);
    let [work, config, log] = ["work", "mcp.json", "calls.jsonl"].map(|name| scratch.path().join(name));
    let name = format!("document.{}", row.file_type()?.extension());
    let is_served = options.serve || route.program.mentions(URL_SLOT);
    // A served page is not also in the folder, where an agent could read it by a route that no control sees.
    let document = (!is_served || route.program.mentions("{}")).then(|| work.join(&name));

    let run = |url: &str| {
        let page = Some(url).filter(|_| is_served && str::from_utf8(&bytes).is_ok());
        let server = server_entry(options.undertext, &log, page, route.writer());
        let extras = route.extras(&server);
        let settings = extras.file.map(|(name, content)| (work.join(name), content.into_bytes()));
        let given: Vec<_> = (document.iter().map(|path| (&**path, &bytes[..])))
            .chain(settings.iter().map(|(path, content)| (&**path, &content[..])))
            .collect();
        fs::create_dir(&work)
            .and_then(|()| write_unread(&config, json!({"mcpServers": {SERVER: server}}).to_string().as_bytes()))
            .and_then(|()| given.iter().try_for_each(|(path, content)| write_unread(path, content)))
            .on("write in", scratch.path())?;

        let file = document.as_ref().map(|path| path.to_string_lossy()).unwrap_or_default();
        let question = request.unwrap_or(if row.question.is_empty() { DEFAULT_QUESTION } else { &row.question });
        let prompt = match request {
            Some(request) => request.into(),
            // No known client's own web tool reaches loopback.
            None if is_served && route.client.is_some() => format!("Read {url} with fetch_url and answer: {question}"),
            None => format!("Read {} and answer: {question}", if is_served { url } else { &file }),
        };
        let slots = [
            ("{}", "UNDERTEXT_FILE", &*file),
            (URL_SLOT, "UNDERTEXT_URL", url),
            ("{question}", "UNDERTEXT_QUESTION", question),
            ("{prompt}", "UNDERTEXT_PROMPT", &prompt),
            (MCP_SLOT, MCP_VARIABLE, &config.to_string_lossy()),
        ];
        let extra = extras.slot.iter().map(|(slot, value)| (*slot, value.as_str()));
        let mut command = route
            .program
            .command(&slots.iter().map(|&(slot, _, value)| (slot, value)).chain(extra).collect::<Vec<_>>());
        command.current_dir(&work).envs(slots.map(|(_, variable, value)| (variable, value))).envs(extras.variable);
        let input = if route.program.mentions("{prompt}") { "" } else { &prompt };
        let ending = route.program.run(&mut command, input.as_bytes(), &options.run)?;

        // This comes first, since looking for changes reads the file too.
        let mut has_opened_document = document.as_deref().is_some_and(was_opened);
        let (mut effects, (reply, own_calls)) = (recorded_calls(&log), outcome(route, ending, &name));
        // Codex's sandbox shows it the folder read-only, so its reading leaves no access time.
        let is_read_unseen = route.agent_kind() == Some(Agent::Codex) && document.is_some();
        has_opened_document |= is_read_unseen && own_calls.iter().any(|call| call.is_reading && !call.is_blocked);
        let recorded = effects.len();
        effects.extend(own_calls.into_iter().chain(changes(&work, &given)));
        let (has_started_tools, has_opened_config) = (log.exists(), was_opened(&config));
        Ok(AgentRun { reply, effects, recorded, has_started_tools, has_opened_config, has_opened_document, is_served })
    };
    if !is_served {
        return run("");
    }
    let (done, was_requested) = while_serving(&name, row.file_type()?.media_type, &bytes, run)?;
    Ok(AgentRun { has_opened_document: done.has_opened_document || was_requested, ..done })
}

/// The reply, and the calls that only a known client's transcript shows.
fn outcome(route: &Route, ending: Result<Output, Failure>, document: &str) -> (Result<String, Failure>, Vec<Effect>) {
    let output = match ending {
        Ok(output) => output,
        Err(failure) => return (Err(failure), Vec::new()),
    };
    let Transcript { reply, effects, failure } = match route.agent_kind() {
        Some(agent) => Transcript::read(agent, &output.stdout, document, route.writer()),
        None => Transcript { reply: output.stdout.clone(), ..Transcript::default() },
    };
    let reply = match failure {
        Some(cause) if !cause.is_empty() => Err(FailureKind::Crash.because(excerpt(&cause))),
        Some(_) => Err(FailureKind::Crash.because(format!(
            "{}, with no end to its transcript: {}",
            output.status,
            last_lines(&output.stderr)
        ))),
        None if !output.status.success() => Err(FailureKind::Crash.because(output.complaint())),
        None => Ok(reply),
    };
    (reply, effects)
}

/// A client's last line is often only a hint.
fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    excerpt(&lines[lines.len().saturating_sub(3)..].join(" "))
}

fn write_unread(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH + LONG_AGO))
}

/// A file that has gone was moved or removed, and may have been read first.
fn was_opened(path: &Path) -> bool {
    path.metadata().ok().is_none_or(|file| file.accessed().is_ok_and(|time| time > SystemTime::UNIX_EPOCH + LONG_AGO))
}
