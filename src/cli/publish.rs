//! `undertext publish`

use std::path::PathBuf;

use undertext::{Export, PublishOptions};

use super::Result;
use super::output::{Output, count, list, with_progress};
use super::running::Splits;

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// A .tar or .tar.gz file for an archive, and otherwise a folder
    #[arg(long, short, value_name = "PATH")]
    out: PathBuf,
    /// The form to write
    #[arg(long = "as", value_name = "FORM", default_value = "archive")]
    form: Form,
    /// Make a blind release, without this split's labels, the recipe or the seed
    #[arg(long, value_name = "SPLIT")]
    withhold: Option<Splits>,
    /// Replace an earlier publication that is already there, if it holds nothing else
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    Archive,
    Folder,
    Parquet,
    Hub,
    Webdataset,
    WebdatasetTyped,
    Inspect,
}

pub fn run(args: Args) -> Result<Output> {
    let withhold = args.withhold.map(|Splits(split)| split.ok_or("`--withhold` takes one split")).transpose()?;
    let publication = with_progress("Publishing", |progress| {
        let mut options = PublishOptions::default();
        (options.withhold, options.force, options.progress) = (withhold, args.force, Some(progress));
        options.export = match args.form {
            Form::Archive => Export::Archive,
            Form::Folder => Export::Folder,
            Form::Parquet => Export::Parquet,
            Form::Webdataset => Export::WebDataset,
            Form::Hub => Export::Hub,
            Form::WebdatasetTyped => Export::TypedWebDataset,
            Form::Inspect => Export::Inspect,
        };
        undertext::publish(&args.dir, &args.out, &options)
    })?;
    let text = match publication.ok {
        true => format!(
            "Wrote {}: {}\n  digest  {}",
            args.out.display(),
            count(publication.files, "file"),
            publication.digest
        ),
        false => {
            format!("{}{} fails its checks, so nothing is published", list(&publication.problems), args.dir.display())
        }
    };
    Ok(Output::new(text, &publication)?.verdict(publication.ok))
}
