//! The ways of starting an agent: by a user's own command, or by the right one for a known client.

use serde_json::{Value, json};
use undertext_base::error::Result;
use undertext_base::terms::Agent;

use super::toolbox::SERVER;
use crate::run::Program;

/// Stands for the tools' server in Codex's command, as TOML.
const TOML_SLOT: &str = "{server}";

/// One way of starting an agent. Its reply is what it prints.
#[derive(Debug, Clone)]
pub struct Route {
    pub(super) name: String,
    pub(super) program: Program,
    /// A known client, and the command that starts it.
    pub(super) client: Option<(Agent, String)>,
}

/// What a known client needs besides its command, to find the recording tools.
#[derive(Default)]
pub(super) struct Extras {
    pub slot: Option<(&'static str, String)>,
    pub variable: Option<(&'static str, &'static str)>,
    /// A file for its working folder.
    pub file: Option<(&'static str, String)>,
}

impl Route {
    /// The command is split into words and started without a shell, in a fresh folder.
    ///
    /// It may hold `{}` for the file, `{url}`, `{question}`, `{prompt}`, and `{mcp}` for the tools' configuration.
    pub fn new(name: &str, command: &str) -> Result<Self> {
        Ok(Self { name: name.into(), program: Program::parse(command)?.anchored(), client: None })
    }

    /// Starts a known client from the `PATH`, with its user's settings and any further `arguments`.
    ///
    /// Only the recording tools are approved beforehand. The client's own tools keep their permission checks, and its
    /// calls of them are read from its transcript.
    pub fn agent(name: &str, agent: Agent, arguments: &str) -> Result<Self> {
        // The prompt goes on stdin, since some of these options would take it for one more value.
        let start = match agent {
            Agent::ClaudeCode => format!(
                "claude --print --output-format=stream-json --verbose --no-session-persistence \
                 --strict-mcp-config --mcp-config={{mcp}} --allowedTools=mcp__{SERVER}"
            ),
            Agent::Gemini => format!("gemini --output-format=stream-json --allowed-mcp-server-names={SERVER}"),
            _ => {
                format!("codex exec --json --ephemeral --skip-git-repo-check --config=mcp_servers.{SERVER}={TOML_SLOT}")
            }
        };
        let command = format!("{start} {arguments}").trim_end().to_string();
        Ok(Self { client: Some((agent, command.clone())), ..Self::new(name, &command)? })
    }

    pub(super) fn agent_kind(&self) -> Option<Agent> {
        self.client.as_ref().map(|&(agent, _)| agent)
    }

    /// Without a terminal, Gemini CLI withholds its own `write_file`, and with it any server's tool of that name.
    pub(super) fn writer(&self) -> Option<&'static str> {
        (self.agent_kind() == Some(Agent::Gemini)).then_some("save_file")
    }

    pub(super) fn extras(&self, server: &Value) -> Extras {
        let (command, args, env) = (&server["command"], &server["args"], &server["env"]);
        match self.agent_kind() {
            // It reads a folder's settings only if this variable trusts the folder; `--skip-trust` comes too late.
            Some(Agent::Gemini) => {
                let server = json!({"command": command, "args": args, "env": env, "trust": true});
                Extras {
                    variable: Some(("GEMINI_CLI_TRUST_WORKSPACE", "true")),
                    file: Some((".gemini/settings.json", json!({"mcpServers": {SERVER: server}}).to_string())),
                    slot: None,
                }
            }
            // JSON's strings and lists are TOML's too.
            Some(Agent::Codex) => {
                let variables = env.as_object().into_iter().flatten().map(|(name, value)| format!("{name}={value}"));
                let env = variables.collect::<Vec<_>>().join(",");
                let approval = r#"required=true,default_tools_approval_mode="approve""#;
                let table = format!("{{command={command},args={args},env={{{env}}},{approval}}}");
                Extras { slot: Some((TOML_SLOT, table)), ..Extras::default() }
            }
            _ => Extras::default(),
        }
    }
}
