//! `undertext completions`

use clap::CommandFactory;
use clap_complete::Shell;

use super::output::Output;
use super::{Cli, Result};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete for
    shell: Shell,
}

pub fn run(args: Args) -> Result<Output> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "undertext", &mut script);
    Ok(Output::verbatim(String::from_utf8(script)?))
}
