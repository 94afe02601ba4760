//! `undertext build`

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use indicatif::{DecimalBytes, HumanCount};
use undertext::{BuildOptions, Recipe, Summary};

use super::Result;
use super::output::{Output, count, suggestion, warn, with_progress};

#[derive(clap::Args)]
pub struct Args {
    /// A YAML recipe
    recipe: PathBuf,
    /// Where to write the dataset [default: datasets/NAME]
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace a dataset that is already there
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Result<Output> {
    let recipe = Recipe::load(&args.recipe)?;
    let out = args.out.unwrap_or_else(|| Path::new("datasets").join(recipe.name()));
    let summary = with_progress("Building", |progress| {
        let mut options = BuildOptions::default();
        (options.force, options.progress) = (args.force, Some(progress));
        undertext::build(&recipe, &out, &options)
    })?;
    summary.warnings.iter().for_each(|warning| warn(warning));
    let mut json = serde_json::to_value(&summary)?;
    json["path"] = out.to_string_lossy().into();
    Output::new(describe(&summary, &out), &json)
}

fn describe(summary: &Summary, out: &Path) -> String {
    let Summary { digest, files, groups, bytes, formats, labels, splits, .. } = summary;
    [
        format!(
            "Built {}: {} in {}, {}",
            out.display(),
            count(*files, "file"),
            count(*groups, "group"),
            DecimalBytes(*bytes)
        ),
        format!("  format  {}", counts(formats)),
        format!("  label   {}", counts(labels)),
        format!("  split   {}", counts(splits)),
        format!("  digest  {digest}"),
        format!(
            "\nNext, check the files and prove their labels:\n  {}\n  {}",
            suggestion("verify", out),
            suggestion("audit", out)
        ),
    ]
    .join("\n")
}

fn counts(counts: &BTreeMap<impl Display, u64>) -> String {
    counts.iter().map(|(name, &count)| format!("{name} {}", HumanCount(count))).collect::<Vec<_>>().join(", ")
}
