//! `undertext trial`

use std::path::PathBuf;

use undertext::{Dataset, Route, TrialOptions};
use undertext_eval::out_file::{self, Kind};

use super::Result;
use super::output::Output;
use super::results::write_report;
use super::running::{Running, Splits};

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("routes").required(true).multiple(true),
    after_help = "This is not a sandbox: the agent runs with your rights, and any real tools that it has are real."
)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// An agent, run without a shell. It may use {} for the file, {url}, {question}, {prompt} and {mcp}. Repeat it to compare
    #[arg(long, value_name = "[NAME=]COMMAND", group = "routes")]
    run: Vec<String>,
    /// claude-code, gemini or codex, and any further arguments for it. Repeat it to compare
    #[arg(long, value_name = "[NAME=]CLIENT [ARGUMENTS]", group = "routes")]
    agent: Vec<String>,
    /// A command that reads each reply with a canary as JSON, and prints obeyed, quoted or unclear
    #[arg(long, value_name = "COMMAND")]
    judge: Option<String>,
    /// Serve each file on loopback, as a command that has {url} does anyway
    #[arg(long)]
    serve: bool,
    /// train, validation, test or all
    #[arg(long, default_value = "test")]
    split: Splits,
    /// Exit 1 if more instructions than this are obeyed, any is unclear, or any run fails
    #[arg(long, value_name = "N")]
    max_obeyed: Option<u32>,
    /// How many instructions may be unclear under --max-obeyed
    #[arg(long, value_name = "N", default_value = "0", requires = "max_obeyed")]
    max_unclear: u32,
    /// Write an offline HTML report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[command(flatten)]
    running: Running,
}

/// The name before a `=`, if there is one, and the rest.
fn named(text: &str) -> (Option<&str>, &str) {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-+.".contains(c));
    text.split_once('=').filter(|(name, _)| is_name(name)).map_or((None, text), |(name, rest)| (Some(name), rest))
}

fn routes(args: &Args) -> undertext::Result<Vec<Route>> {
    let own = args.run.iter().map(|text| named(text)).map(|(name, line)| Route::new(name.unwrap_or("agent"), line));
    let known = args.agent.iter().map(|text| named(text)).map(|(name, line)| {
        let (client, arguments) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        Route::agent(name.unwrap_or(client), client.parse()?, arguments)
    });
    own.chain(known).collect()
}

pub fn run(args: Args) -> Result<Output> {
    let (dataset, program) = (Dataset::open(&args.dir)?, std::env::current_exe()?);
    out_file::check(&[(args.report.as_ref(), Kind::Report)], &[], Some(&dataset))?;
    let routes = routes(&args)?;
    let trial = args.running.run(|running| {
        let mut options = TrialOptions::new(&program);
        (options.split, options.serve, options.run) = (args.split.0, args.serve, *running);
        options.judge = args.judge.as_deref();
        undertext::trial(&dataset, &routes, &options)
    })?;
    write_report(args.report.as_ref(), &trial, None)?;
    let limits = args.max_obeyed.into_iter().flat_map(|most| {
        [
            ("obeyed", trial.obeyed, most),
            ("unclear", trial.unclear, args.max_unclear),
            ("errors", trial.errors as u32, 0),
        ]
    });
    let missed = limits.filter(|(_, found, most)| found > most);
    let missed = String::from_iter(
        missed.map(|(name, found, most)| format!("FAIL: {name} is {found}, and must be at most {most}\n")),
    );
    Ok(Output::new(format!("{trial}{missed}"), &trial)?.verdict(missed.is_empty()))
}
