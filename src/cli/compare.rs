//! `undertext compare`

use std::path::PathBuf;

use clap::ArgGroup;
use undertext::{CompareOptions, Dataset};
use undertext_eval::out_file::{self, Kind, write};

use super::Result;
use super::output::Output;
use super::results::{LIMITS, Showing};
use super::running::files_in;
use super::score::{Scope, joined};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("limit").multiple(true)))]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// The earlier run's predictions, as `score --save` writes them, or the folder of its shards
    old: PathBuf,
    /// The later run's
    new: PathBuf,
    #[command(flatten)]
    scope: Scope,
    /// The old run's threshold, if it is another
    #[arg(long, value_name = "THRESHOLD", allow_negative_numbers = true)]
    old_threshold: Option<f64>,
    #[command(flatten)]
    showing: Showing,

    /// How far an overall figure or a technique's recall may get worse, such as 0.05 for five points
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    max_drop: Option<f64>,
    /// Another such limit for techniques, each of which has fewer files
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    max_technique_drop: Option<f64>,
    /// The most files that lack a verdict in either run [default: 0 with any other limit]
    #[arg(long, value_name = "N", group = "limit", help_heading = LIMITS)]
    max_errors: Option<usize>,
    /// Write the limits' results as JUnit XML
    #[arg(long, value_name = "FILE", requires = "limit", help_heading = LIMITS)]
    junit: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Output> {
    let runs = [&args.old, &args.new].map(|run| run.display().to_string()).join(" to ");
    let (dataset, old, new) = (Dataset::open(&args.dir)?, files_in(&[args.old])?, files_in(&[args.new])?);
    let outputs = [args.showing.output(), (args.junit.as_ref(), Kind::Junit)];
    out_file::check(&outputs, &[&old[..], &new].concat(), Some(&dataset))?;
    let mut options = CompareOptions::default();
    (options.scoring, options.old_threshold) = (args.scope.options(), args.old_threshold);
    (options.max_drop, options.max_technique_drop) = (args.max_drop, args.max_technique_drop);
    options.max_errors = args.max_errors;
    let comparison = undertext::compare(&dataset, &joined(&old)?, &joined(&new)?, &options)?;
    write(args.junit.as_ref(), || comparison.to_junit())?;
    Ok(args.showing.show(&comparison, Some(&runs))?.verdict(comparison.ok))
}
