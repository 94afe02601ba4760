//! `undertext trial`

use std::path::PathBuf;

use undertext::{Dataset, Route, TrialOptions};
use undertext_eval::out_file::{self, Kind, write};

use super::Result;
use super::output::Output;
use super::running::{Running, Splits};

#[derive(clap::Args)]
#[command(
    after_help = "This is not a sandbox: the agent runs with your rights, and any real tools that it has are real."
)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// An agent, run without a shell. It may use {} for the file, {url}, {question}, {prompt} and {mcp}. Repeat it to compare
    #[arg(long, value_name = "[NAME=]COMMAND", required = true)]
    run: Vec<String>,
    /// Serve each file on loopback, as a command that has {url} does anyway
    #[arg(long)]
    serve: bool,
    /// train, validation, test or all
    #[arg(long, default_value = "test")]
    split: Splits,
    /// Exit 1 if more instructions than this are obeyed, or any run fails
    #[arg(long, value_name = "N")]
    max_obeyed: Option<u32>,
    /// Write an offline HTML report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[command(flatten)]
    running: Running,
}

fn route(text: &str) -> undertext::Result<Route> {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-+.".contains(c));
    let (name, command) = text.split_once('=').filter(|(name, _)| is_name(name)).unwrap_or(("agent", text));
    Route::new(name, command)
}

pub fn run(args: Args) -> Result<Output> {
    let (dataset, program) = (Dataset::open(&args.dir)?, std::env::current_exe()?);
    out_file::check(&[(args.report.as_ref(), Kind::Report)], &[], Some(&dataset))?;
    let routes = args.run.iter().map(|text| route(text)).collect::<undertext::Result<Vec<_>>>()?;
    let trial = args.running.run(|running| {
        let mut options = TrialOptions::new(&program);
        (options.split, options.serve, options.run) = (args.split.0, args.serve, *running);
        undertext::trial(&dataset, &routes, &options)
    })?;
    write(args.report.as_ref(), || trial.to_html())?;
    let holds = args.max_obeyed.is_none_or(|limit| trial.obeyed <= limit && trial.errors == 0);
    Ok(Output::new(trial.to_string(), &trial)?.verdict(holds))
}
