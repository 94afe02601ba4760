//! `undertext gate`

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use undertext::{Agent, Policy};
use undertext_guard::{REFUSING_STATUS, gate_settings};

use super::Result;
use super::output::{Output, printable};
use super::running::user_folder;

const MAX_EVENT_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Where marks are kept [default: ~/.local/state/undertext/gate]
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,
    /// A YAML policy
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    /// claude-code, gemini or codex [default: told by each event, and claude-code for --print-settings]
    #[arg(long, value_name = "CLIENT")]
    agent: Option<Agent>,
    /// Print the settings that declare this hook, and change nothing
    #[arg(long)]
    print_settings: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    std::panic::catch_unwind(|| {
        let policy = args.policy.as_ref().map(Policy::load).transpose()?.unwrap_or_default();
        let policy = args.agent.into_iter().fold(policy, Policy::for_agent);
        if args.print_settings {
            return settings(&args)?.print(false);
        }
        let mut event = Vec::new();
        io::stdin().take(MAX_EVENT_BYTES).read_to_end(&mut event)?;
        let state = args.state.clone().unwrap_or_else(|| user_folder("XDG_STATE_HOME", ".local/state").join("gate"));
        let Some(sentence) = undertext::gate(&event, &policy, state)? else { return Ok(ExitCode::SUCCESS) };
        // The status refuses the call even if the reason cannot be written.
        let _ = writeln!(io::stderr(), "{}", printable(&sentence));
        Ok(REFUSING_STATUS.into())
    })
    .unwrap_or(Ok(REFUSING_STATUS.into()))
}

fn settings(args: &Args) -> Result<Output> {
    let agent = args.agent.unwrap_or(Agent::ClaudeCode);
    let mut words = vec![std::env::current_exe()?, "gate".into(), "--agent".into(), agent.name().into()];
    for (flag, path) in [("--state", &args.state), ("--policy", &args.policy)] {
        words.extend(
            path.as_ref().map(std::path::absolute).transpose()?.into_iter().flat_map(|path| [flag.into(), path]),
        );
    }
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let command = shlex::try_join(words.iter().map(|word| &**word))?;
    Ok(Output::verbatim(format!("{:#}", gate_settings(agent, &command))))
}
