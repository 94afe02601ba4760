//! `undertext extract`

use std::path::PathBuf;

use undertext::{Dataset, Extraction, Extractor, Findings, Shard};

use super::Result;
use super::out_file::{self, Kind, write};
use super::output::Output;
use super::running::{Running, Splits, files_in, saved_shard};

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// An extractor that prints a file's text, run without a shell; {} is the file's path. Repeat it to compare
    #[arg(long, value_name = "NAME=COMMAND", required_unless_present = "findings", num_args = 1.., value_parser = named)]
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
    /// Only save the findings of part K of N of the run, counted from 1
    #[arg(long, value_name = "K/N", requires = "save", conflicts_with = "report")]
    shard: Option<Shard>,
    /// Where to save a shard's findings
    #[arg(long, value_name = "FILE", requires = "shard")]
    save: Option<PathBuf>,
    /// Count the saved findings of all shards: repeat it, or name their folder
    #[arg(long, value_name = "FILE", conflicts_with_all = ["with", "only", "split", "shard"])]
    findings: Vec<PathBuf>,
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
    let (files, outputs) =
        (files_in(&args.findings)?, [(args.report.as_ref(), Kind::Report), (args.save.as_ref(), Kind::Findings)]);
    out_file::check(&outputs, &files, Some(&dataset))?;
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
    let extraction = if let Some((shard, file)) = args.shard.zip(args.save) {
        args.running
            .run(|running| Findings::gather(&dataset, &extractors, args.split.0, shard, running))?
            .save(&file)?;
        return saved_shard(shard, &file, "--findings");
    } else if args.findings.is_empty() {
        args.running.run(|running| undertext::extract(&dataset, &extractors, args.split.0, running))?
    } else {
        let shards = files.iter().map(Findings::read).collect::<undertext::Result<Vec<_>>>()?;
        Extraction::merge(&dataset, &shards)?
    };
    write(args.report.as_ref(), || extraction.to_html())?;
    Output::new(extraction.to_string(), &extraction)
}
