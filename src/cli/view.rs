//! `undertext view`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use undertext::{Dataset, ViewOptions};

use super::Result;
use super::output::{Output, count, with_progress};
use super::running::Splits;

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// The folder to write; an earlier gallery there is replaced [default: DIR-gallery]
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    /// train, validation, test or all
    #[arg(long, default_value = "all")]
    split: Splits,
    /// The most groups to show for each technique and set of parameters
    #[arg(long, default_value = "5", value_name = "N")]
    groups: NonZeroUsize,
    /// Show only this group, or the group of this file; repeat it for more
    #[arg(long, value_name = "ID", conflicts_with = "groups")]
    only: Vec<String>,
    /// Link to the dataset's files in place of copying them; the gallery then needs the dataset beside it
    #[arg(long)]
    link: bool,
}

pub fn run(args: Args) -> Result<Output> {
    let dataset = Dataset::open(&args.dir)?;
    let mut beside = dunce::canonicalize(&args.dir)?.into_os_string();
    beside.push("-gallery");
    let out = args.out.unwrap_or(beside.into());
    let gallery = with_progress("Drawing", |progress| {
        let mut options = ViewOptions::default();
        (options.split, options.groups, options.progress) = (args.split.0, args.groups.get(), Some(progress));
        (options.only, options.link) = (&args.only, args.link);
        undertext::view(&dataset, &out, &options)
    })?;
    let (index, mut json) = (out.join("index.html"), serde_json::to_value(&gallery)?);
    json["path"] = index.to_string_lossy().into();
    let groups = count(gallery.groups as u64, "group");
    Output::new(format!("Open {} in a browser to see {} of {groups}.", index.display(), gallery.shown), &json)
}
