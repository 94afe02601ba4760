//! What counts as reading untrusted text, and what is allowed after it.

use std::num::NonZeroU32;
use std::path::Path;
use std::time::Duration;

use glob::Pattern;
use serde::Deserialize;
use serde_json::{Map, Value};
use undertext_base::error::Result;
use undertext_base::files::yaml;
use undertext_base::terms::Agent;

use super::clients::{self, FETCHING, SHELLS, project_folders};
use super::event::Call;
use super::paths::{Area, read_by_tool};
use super::shell::read_by_command;

/// The rules of [`gate`](crate::gate). The default counts each client's web tools and MCP resources as reading a page.
#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Policy {
    untrusted_tools: Vec<Wildcard>,
    untrusted_paths: Vec<Wildcard>,
    /// `None` leaves each client its own.
    read_only_tools: Option<Vec<Wildcard>>,
    pub(super) page_readers: Option<Vec<String>>,
    pub(super) mark_parent: bool,
    pub(super) refuse_further_fetches: bool,
    max_age_days: NonZeroU32,
    #[serde(skip)]
    pub(super) agent: Option<Agent>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
struct Wildcard(Pattern);

impl TryFrom<String> for Wildcard {
    type Error = glob::PatternError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Pattern::new(&text).map(Self)
    }
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            untrusted_tools: FETCHING.into_iter().flat_map(Pattern::new).map(Wildcard).collect(),
            untrusted_paths: Vec::new(),
            read_only_tools: None,
            page_readers: None,
            mark_parent: false,
            refuse_further_fetches: false,
            max_age_days: const { NonZeroU32::new(90).unwrap() },
            agent: None,
        }
    }
}

impl Policy {
    /// Reads a YAML policy. Keys that it leaves out keep their defaults.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(path.as_ref())
    }

    /// Says which client sends the events. Otherwise each event's own fields decide.
    pub fn for_agent(self, agent: Agent) -> Self {
        Self { agent: Some(agent), ..self }
    }

    /// This is apart from `load`, which is generic and would have each caller compile the YAML reader again.
    fn read(path: &Path) -> Result<Self> {
        yaml::read::<Option<Self>>(path).map(Option::unwrap_or_default)
    }

    pub(super) fn is_untrusted(&self, tool: &str) -> bool {
        self.untrusted_tools.iter().any(|Wildcard(name)| name.matches(tool))
    }

    pub(super) fn is_read_only(&self, agent: Agent, tool: &str) -> bool {
        match &self.read_only_tools {
            Some(names) => names.iter().any(|Wildcard(name)| name.matches(tool)),
            None => clients::is_read_only(agent, tool),
        }
    }

    pub(super) fn max_age(&self) -> Duration {
        Duration::from_secs(u64::from(self.max_age_days.get()) * 24 * 60 * 60)
    }

    pub(super) fn reads_untrusted_path(&self, agent: Agent, call: &Call) -> bool {
        let (tool, is_shell) = (&*call.tool_name, SHELLS.contains(&&*call.tool_name));
        if self.untrusted_paths.is_empty() || !(is_shell || self.is_read_only(agent, tool)) {
            return false;
        }
        let cwd = call.cwd.clone().or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let (projects, no_input) = (project_folders(agent, &cwd), Map::new());
        let input = call.tool_input.as_ref().unwrap_or(&no_input);
        let field = |name: &str| input.get(name).and_then(Value::as_str);
        let readings = match is_shell {
            true => field("command").and_then(|command| {
                read_by_command(command, &cwd.join(field("dir_path").unwrap_or_default()), &projects[0])
            }),
            false => Some(read_by_tool(tool, input, &cwd)),
        };
        let areas: Vec<_> = self
            .untrusted_paths
            .iter()
            .flat_map(|Wildcard(pattern)| Area::all_of(pattern.as_str(), &projects))
            .collect();
        // A command that cannot be made out may read anything.
        readings.is_none_or(|readings| readings.iter().any(|reading| areas.iter().any(|area| area.is_read_by(reading))))
    }
}
