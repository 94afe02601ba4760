//! `undertext extract`

use std::path::PathBuf;

use undertext::{Dataset, Extraction, Extractor, Findings, Shard};
use undertext_eval::out_file::{self, Kind, write};
use undertext_generate::registry::format_names;

use super::Result;
use super::output::Output;
use super::results::{Keeping, Showing};
use super::running::{Running, Splits, files_in, saved_shard};

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// An extractor that prints a file's text, run without a shell; {} is the file's path. Repeat it to compare
    #[arg(long, value_name = "NAME=COMMAND", required_unless_present_any = ["findings", "worker"], num_args = 1.., value_parser = named)]
    with: Vec<(String, String)>,
    /// The same as a worker, which stays alive, reads a line {"id", "path"} and answers {"id", "text"}
    #[arg(long, value_name = "NAME=COMMAND", value_parser = named)]
    worker: Vec<(String, String)>,
    /// Give an extractor only these formats, as in pypdf=pdf or markitdown=html,docx
    #[arg(long, value_name = "NAME=FORMATS", value_parser = named)]
    only: Vec<(String, String)>,
    /// train, validation, test or all
    #[arg(long, default_value = "all")]
    split: Splits,
    #[command(flatten)]
    showing: Showing,
    /// Only save the findings of part K of N of the run, counted from 1
    #[arg(long, value_name = "K/N", requires = "save", conflicts_with_all = ["report", "limit"])]
    shard: Option<Shard>,
    /// Keep the findings, with a row for each file, for `--findings` to count again
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Count saved findings; for shards, repeat it or name their folder
    #[arg(long, value_name = "FILE", conflicts_with_all = ["with", "worker", "only", "split", "shard", "save"])]
    findings: Vec<PathBuf>,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    keeping: Keeping,
}

fn named(text: &str) -> std::result::Result<(String, String), &'static str> {
    let parts = text
        .split_once('=')
        .filter(|(name, _)| !name.trim().is_empty() && !name.contains("{}") && !name.contains(" -"));
    parts.map(|(name, value)| (name.trim().into(), value.into())).ok_or("start with a name and `=`")
}

impl Args {
    fn extractors(&self) -> Result<Vec<Extractor>> {
        let is_known = |name| self.with.iter().chain(&self.worker).any(|(known, _)| known == name);
        if let Some((name, _)) = self.only.iter().find(|(name, _)| !is_known(name)) {
            return Err(format!("`--only` names `{name}`, but no `--with` or `--worker` does").into());
        }
        let with = self.with.iter().map(|(name, command)| (name, Extractor::new(name, command)));
        let workers = self.worker.iter().map(|(name, command)| (name, Extractor::worker(name, command)));
        let extractors = with.chain(workers).map(|(name, extractor)| {
            let (mut extractor, own) = (extractor?, self.only.iter().filter(|(only, _)| only == name));
            extractor.formats = format_names(own.flat_map(|(_, formats)| formats.split(',')));
            Ok(extractor)
        });
        extractors.collect()
    }
}

pub fn run(args: Args) -> Result<Output> {
    let (dataset, limits, files) = (Dataset::open(&args.dir)?, args.keeping.limits()?, files_in(&args.findings)?);
    let (junit, save) = (args.keeping.junit.as_ref(), args.save.as_ref());
    out_file::check(&[args.showing.output(), (junit, Kind::Junit), (save, Kind::Findings)], &files, Some(&dataset))?;
    let mut shards = files.iter().map(Findings::read).collect::<undertext::Result<Vec<_>>>()?;
    if shards.is_empty() {
        let (extractors, shard) = (args.extractors()?, args.shard.unwrap_or(Shard::WHOLE));
        shards.push(args.running.run(|running| Findings::gather(&dataset, &extractors, args.split.0, shard, running))?);
        save.iter().try_for_each(|file| shards[0].save(file))?;
    }
    if let Some((shard, file)) = args.shard.zip(save) {
        return saved_shard(shard, file, "--findings");
    }
    let extraction = Extraction::merge(&dataset, &shards)?.with_limits(&limits)?;
    write(junit, || extraction.to_junit())?;
    Ok(args.showing.show(&extraction, None)?.verdict(extraction.ok))
}
