//! `undertext verify`

use std::path::PathBuf;

use undertext::VerifyOptions;

use super::Result;
use super::output::{Output, count, list, with_progress};

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder, or its archive
    dir: PathBuf,
    /// Also make every file again from data/recipe.json, and compare
    #[arg(long)]
    rebuild: bool,
    /// A folder in which to find the recipe's own carriers, by their hashes
    #[arg(long, value_name = "DIR", requires = "rebuild")]
    inputs: Option<PathBuf>,
    /// Also require a signature by this minisign public key: its file, or the key itself
    #[arg(long, value_name = "PUBLIC")]
    key: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Output> {
    let report = with_progress("Verifying", |progress| {
        let mut options = VerifyOptions::default();
        (options.rebuild, options.progress) = (args.rebuild, Some(progress));
        (options.inputs, options.key) = (args.inputs.as_deref(), args.key.as_deref());
        undertext::verify(&args.dir, &options)
    })?;
    let dir = args.dir.display();
    let text = match report.digest.as_ref().filter(|_| report.ok) {
        Some(digest) => {
            let rebuilt = if args.rebuild { ", and its recipe rebuilds it exactly" } else { "" };
            let signed = if args.key.is_some() { " with that key's signature" } else { "" };
            format!("{dir} verifies{signed}{rebuilt}: {}\n  digest  {digest}", count(report.files, "file"))
        }
        None => format!(
            "{}{dir} fails verification: {}",
            list(&report.problems),
            count(report.problems.len() as u64, "problem")
        ),
    };
    Ok(Output::new(text, &report)?.verdict(report.ok))
}
