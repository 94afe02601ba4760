//! `undertext sanitizer`

use std::path::PathBuf;

use undertext::{Dataset, Sanitizer};
use undertext_eval::out_file::{self, Kind, write};
use undertext_generate::registry::format_names;

use super::Result;
use super::output::Output;
use super::results::{Keeping, Showing};
use super::running::{Running, Splits};

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// A cleaner to run on each file, without a shell; {} is the file's path, and {out} is where it writes the clean copy
    #[arg(long, value_name = "COMMAND", required_unless_present = "worker")]
    run: Option<String>,
    /// A cleaner that stays alive, reads a line {"id", "path", "out"}, and answers {"id"} when it has written the copy
    #[arg(long, value_name = "COMMAND", conflicts_with = "run")]
    worker: Option<String>,
    /// Formats that the cleaner does not read, such as image,audio
    #[arg(long, value_name = "FORMATS", value_delimiter = ',')]
    unsupported: Vec<String>,
    /// train, validation, test or all
    #[arg(long, default_value = "all")]
    split: Splits,
    #[command(flatten)]
    showing: Showing,
    /// What the report calls the cleaner [default: the name of its program]
    #[arg(long, requires = "report")]
    name: Option<String>,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    keeping: Keeping,
}

pub fn run(args: Args) -> Result<Output> {
    let (dataset, limits, junit) = (Dataset::open(&args.dir)?, args.keeping.limits()?, args.keeping.junit.as_ref());
    out_file::check(&[args.showing.output(), (junit, Kind::Junit)], &[], Some(&dataset))?;
    let mut sanitizer = match &args.run {
        Some(command) => Sanitizer::new(command)?,
        None => Sanitizer::worker(&args.worker.unwrap_or_default())?,
    };
    sanitizer.unsupported = format_names(&args.unsupported);
    let result = args.running.run(|running| undertext::sanitize(&dataset, &sanitizer, args.split.0, running))?;
    let result = result.with_limits(&limits)?;
    write(junit, || result.to_junit())?;
    Ok(args.showing.show(&result, args.name.as_deref())?.verdict(result.ok))
}
