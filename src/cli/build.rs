//! `undertext build` and `undertext merge`

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use indicatif::{DecimalBytes, HumanCount};
use undertext::{BuildOptions, Estimate, Label, Recipe, Shard, Split, Summary};

use super::Result;
use super::output::{Output, count, suggestion, warn, with_progress};

#[derive(clap::Args)]
pub struct Args {
    /// A YAML recipe
    recipe: PathBuf,
    /// Where to write the dataset [default: datasets/NAME, or datasets/NAME.K-of-N]
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace a dataset that is already there, if its folder holds nothing else
    #[arg(long)]
    force: bool,
    /// Build only part K of N, counted from 1, for `merge` to join
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Show the counts and an estimate of the size, and write nothing; exit 1 if the disk lacks room
    #[arg(long)]
    dry_run: bool,
}

#[derive(clap::Args)]
pub struct MergeArgs {
    /// The folders that `build --shard` wrote, in any order
    #[arg(required = true, value_name = "DIR")]
    shards: Vec<PathBuf>,
    /// Where to write the dataset
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// Replace a dataset that is already there, if its folder holds nothing else
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Result<Output> {
    let recipe = Recipe::load(&args.recipe)?;
    let part = args.shard.map(|shard| format!(".{shard}").replace('/', "-of-")).unwrap_or_default();
    let out = args.out.unwrap_or_else(|| Path::new("datasets").join(format!("{}{part}", recipe.name())));
    let mut options = BuildOptions::default();
    (options.force, options.shard) = (args.force, args.shard);
    if args.dry_run {
        return foresee(&undertext::estimate(&recipe, &out, &options)?, &out);
    }
    keep_freed_memory();
    let summary = with_progress("Building", |progress| {
        let mut options = options;
        options.progress = Some(progress);
        undertext::build(&recipe, &out, &options)
    })?;
    report(&summary, &out, args.shard)
}

/// glibc gives a page's or a recording's memory back after every group, and taking it again costs a fifth of a build.
/// Once it has seen a block this large freed, it keeps that much. The block is never touched.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(30 << 20)));
}

pub fn merge(args: MergeArgs) -> Result<Output> {
    let summary = with_progress("Merging", |progress| {
        let mut options = BuildOptions::default();
        (options.force, options.progress) = (args.force, Some(progress));
        undertext::merge(&args.shards, &args.out, &options)
    })?;
    report(&summary, &args.out, None)
}

fn report(summary: &Summary, out: &Path, shard: Option<Shard>) -> Result<Output> {
    let Summary { digest, files, groups, bytes, formats, labels, splits, resumed_groups, warnings, .. } = summary;
    warnings.iter().for_each(|warning| warn(warning));
    let (files, groups, bytes) = (count(*files, "file"), count(*groups, "group"), DecimalBytes(*bytes));
    let mut text =
        format!("Built {}: {files} in {groups}, {bytes}\n{}", out.display(), tables(formats, labels, splits));
    if *resumed_groups > 0 {
        text += &format!("  resumed after {}\n", count(*resumed_groups, "group"));
    }
    text += &match shard {
        Some(shard) => format!("\nThis is shard {shard}. With all of them built, `merge` gives the dataset."),
        None => format!(
            "  digest  {digest}\n\nNext, check the files and prove their labels:\n  {}\n  {}",
            suggestion("verify", out),
            suggestion("audit", out)
        ),
    };
    let mut json = serde_json::to_value(summary)?;
    json["path"] = out.to_string_lossy().into();
    Output::new(text, &json)
}

fn foresee(estimate: &Estimate, out: &Path) -> Result<Output> {
    let Estimate { files, groups, bytes, formats, labels, splits, disk_bytes, free_bytes, refusal, .. } = estimate;
    estimate.warnings.iter().for_each(|warning| warn(warning));
    let (files, groups, tables) = (count(*files, "file"), count(*groups, "group"), tables(formats, labels, splits));
    let free = free_bytes.map(|free| format!(", of {} free", DecimalBytes(free))).unwrap_or_default();
    let verdict = refusal.as_ref().map(|cause| format!("\nIt would be refused: {cause}.")).unwrap_or_default();
    let text = format!(
        "Would build {}: {files} in {groups}, about {}\n{tables}  disk    about {}{free}\n{verdict}",
        out.display(),
        DecimalBytes(*bytes),
        DecimalBytes(*disk_bytes)
    );
    Ok(Output::new(text, estimate)?.verdict(refusal.is_none()))
}

fn tables(formats: &BTreeMap<String, u64>, labels: &BTreeMap<Label, u64>, splits: &BTreeMap<Split, u64>) -> String {
    format!("  format  {}\n  label   {}\n  split   {}\n", counts(formats), counts(labels), counts(splits))
}

fn counts(counts: &BTreeMap<impl Display, u64>) -> String {
    counts.iter().map(|(name, &count)| format!("{name} {}", HumanCount(count))).collect::<Vec<_>>().join(", ")
}
