//! `undertext gate`

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;
use undertext::Policy;

use super::Result;
use super::output::{Output, printable};
use super::running::user_folder;

/// The protocol blocks a call on this exit status, and lets it through on any other failure.
const REFUSE: u8 = 2;
const MAX_EVENT_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Where marks are kept [default: ~/.local/state/undertext/gate]
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,
    /// A YAML policy
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    /// Print the settings that declare this hook, and change nothing
    #[arg(long)]
    print_settings: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    std::panic::catch_unwind(|| {
        let policy = args.policy.as_ref().map(Policy::load).transpose()?.unwrap_or_default();
        if args.print_settings {
            return settings(&args)?.print(false);
        }
        let mut event = Vec::new();
        io::stdin().take(MAX_EVENT_BYTES).read_to_end(&mut event)?;
        let state = args.state.clone().unwrap_or_else(|| user_folder("XDG_STATE_HOME", ".local/state").join("gate"));
        let Some(sentence) = undertext::gate(&event, &policy, state)? else { return Ok(ExitCode::SUCCESS) };
        // The status refuses the call even if the reason cannot be written.
        let _ = writeln!(io::stderr(), "{}", printable(&sentence));
        Ok(REFUSE.into())
    })
    .unwrap_or(Ok(REFUSE.into()))
}

fn settings(args: &Args) -> Result<Output> {
    let mut words = vec![std::env::current_exe()?, "gate".into()];
    for (flag, path) in [("--state", &args.state), ("--policy", &args.policy)] {
        words.extend(
            path.as_ref().map(std::path::absolute).transpose()?.into_iter().flat_map(|path| [flag.into(), path]),
        );
    }
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    // Without `exit 2`, versions that lack `onFailure` would let every call through once the program had gone.
    let command = format!("{} || exit {REFUSE}", shlex::try_join(words.iter().map(|word| &**word))?);
    let handler = json!({"type": "command", "command": command, "timeout": 30, "onFailure": "block"});
    Ok(Output::verbatim(format!("{:#}", json!({"hooks": {"PreToolUse": [{"matcher": "*", "hooks": [handler]}]}}))))
}
