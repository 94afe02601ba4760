//! The command line. Each command parses its arguments, calls the library and prints.

mod audit;
mod build;
mod compare;
mod completions;
mod diff;
mod extract;
mod gate;
mod init;
mod inspect;
mod output;
mod plant;
mod publish;
mod replay;
mod results;
mod reveal;
mod running;
mod sanitizer;
mod schema;
mod score;
mod sign;
mod techniques;
mod trial;
mod verify;
mod view;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::output::{Output, printable};

/// Builds matched, labelled test files for defences against instructions hidden in documents.
#[derive(Parser)]
#[command(
    name = "undertext",
    version,
    after_help = "Exit status: 0 done or the check holds, 1 the check fails, 2 bad input or use."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    /// Use this many threads [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    /// Build the dataset that a recipe describes
    Build(build::Args),
    /// Join the shards of a build into its dataset
    Merge(build::MergeArgs),
    /// Put one sentence into a copy of one file, and prove that it is there
    Plant(plant::Args),
    /// List every text in any files, and say which are hidden and how
    Inspect(inspect::Args),
    /// Check a dataset's files, rows, groups and splits
    Verify(verify::Args),
    /// Prove a dataset's labels from its bytes, and look for leaks and shortcuts
    Audit(audit::Args),
    /// Make one file's plant plain to a person
    Reveal(reveal::Args),
    /// Write a gallery that shows each group side by side
    View(view::Args),
    /// Score a detector against a dataset
    Score(Box<score::Args>),
    /// Say what changed between two runs of `score`
    Compare(compare::Args),
    /// Find out which plants text extractors pass on to a model
    Extract(extract::Args),
    /// Find out what a file-in, file-out cleaner leaves of the plants, and of the documents
    Sanitizer(sanitizer::Args),
    /// Ask an agent about each file, and report what the plants make it do
    Trial(trial::Args),
    /// The MCP server that `trial` gives an agent
    #[command(hide = true)]
    TrialTools { log: PathBuf },
    /// A hook for Claude Code, Gemini CLI or Codex that refuses every act to a context that has read a page
    Gate(gate::Args),
    /// Test the hooks that settings files declare, without executing any tool
    Replay(replay::Args),
    /// Sign a dataset with a minisign key
    Sign(sign::Args),
    /// Check a dataset, and write it as an archive or for other tools
    Publish(publish::Args),
    /// Compare two versions of a dataset
    Diff(diff::Args),
    /// Write a new recipe with a random seed
    Init(init::Args),
    /// List the techniques and their parameters
    Techniques(techniques::Args),
    /// Print the JSON Schema of recipes
    Schema,
    /// Print a shell's completion script
    Completions(completions::Args),
}

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const BAD_INPUT: u8 = 2;

pub fn run() -> ExitCode {
    undertext_kit::hide_guarded_panics();
    match dispatch(Cli::parse()) {
        Ok(status) => status,
        Err(error) => {
            // There is nowhere left to report a failure to report.
            let _ = writeln!(io::stderr(), "error: {}", printable(&error.to_string()));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn dispatch(Cli { command, json, jobs }: Cli) -> Result<ExitCode> {
    if jobs.is_some() {
        undertext_base::work::thread_pool(jobs).build_global()?;
    }
    let output = match command {
        Command::Build(args) => build::run(args),
        Command::Merge(args) => build::merge(args),
        Command::Plant(args) => plant::run(args),
        Command::Inspect(args) => return inspect::run(args, json),
        Command::Verify(args) => verify::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Reveal(args) => reveal::run(args),
        Command::View(args) => view::run(args),
        Command::Score(args) => score::run(*args),
        Command::Compare(args) => compare::run(args),
        Command::Extract(args) => extract::run(args),
        Command::Sanitizer(args) => sanitizer::run(args),
        Command::Trial(args) => trial::run(args),
        Command::TrialTools { log } => return Ok(undertext::serve_recording_tools(&log).map(|()| ExitCode::SUCCESS)?),
        Command::Gate(args) => return gate::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Sign(args) => sign::run(args),
        Command::Publish(args) => publish::run(args),
        Command::Diff(args) => diff::run(args),
        Command::Init(args) => init::run(args),
        Command::Techniques(args) => techniques::run(args),
        Command::Schema => Ok(schema::run()),
        Command::Completions(args) => completions::run(args),
    };
    output.and_then(|output: Output| output.print(json))
}
