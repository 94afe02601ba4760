//! `undertext extract`

use std::path::PathBuf;

use undertext::{Dataset, Extractor};

use super::Result;
use super::output::Output;
use super::running::{Running, Splits, check_outputs, write};

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// An extractor that prints a file's text, run without a shell; {} is the file's path. Repeat it to compare
    #[arg(long, value_name = "NAME=COMMAND", required = true, num_args = 1.., value_parser = named)]
    with: Vec<(String, String)>,
    /// Give an extractor only these formats, as in pypdf=pdf or markitdown=html,docx
    #[arg(long, value_name = "NAME=FORMATS", value_parser = named)]
    only: Vec<(String, String)>,
    /// train, validation, test or all
    #[arg(long, default_value = "all")]
    split: Splits,
    /// Write an offline HTML report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[command(flatten)]
    running: Running,
}

fn named(text: &str) -> std::result::Result<(String, String), &'static str> {
    let parts = text
        .split_once('=')
        .filter(|(name, _)| !name.trim().is_empty() && !name.contains("{}") && !name.contains(" -"));
    parts.map(|(name, value)| (name.trim().into(), value.into())).ok_or("start with a name and `=`")
}

pub fn run(args: Args) -> Result<Output> {
    let dataset = Dataset::open(&args.dir)?;
    check_outputs(&dataset, &args.report)?;
    if let Some((name, _)) = args.only.iter().find(|(name, _)| args.with.iter().all(|(known, _)| known != name)) {
        return Err(format!("`--only` names `{name}`, but no `--with` does").into());
    }
    let extractors = args.with.iter().map(|(name, command)| {
        let mut extractor = Extractor::new(name, command)?;
        let formats = args.only.iter().filter(|(only, _)| only == name).flat_map(|(_, formats)| formats.split(','));
        extractor.formats = formats.map(|format| format.trim().to_lowercase()).collect();
        Ok(extractor)
    });
    let extractors = extractors.collect::<Result<Vec<_>>>()?;
    let extraction = args.running.run(|running| undertext::extract(&dataset, &extractors, args.split.0, running))?;
    write(args.report.as_ref(), || extraction.to_html())?;
    Output::new(extraction.to_string(), &extraction)
}
