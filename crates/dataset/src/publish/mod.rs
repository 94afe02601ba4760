//! Checks a dataset and writes it in the forms that other people's tools load.

mod blind;
#[cfg(feature = "parquet")]
mod for_hub;
mod inspect;
#[cfg(feature = "parquet")]
mod parquet;
mod source;
mod webdataset;

use std::fs::{self, File};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use undertext_base::error::{Context, Result, bail};
use undertext_base::report::Problem;
use undertext_base::terms::Split;
use undertext_base::work::{Progress, Tracker};

use self::source::{Source, export_contents};
use crate::audit::{AuditOptions, audit};
use crate::store::{Contents, Dataset, Replace, Staging, archive, hub};
use crate::verify::{VerifyOptions, verify};

/// A form in which [`publish`] writes a dataset.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Export {
    /// One tar file, gzipped if its name ends in `gz`.
    #[default]
    Archive,
    /// The dataset's own form.
    Folder,
    /// Parquet shards that hold the files' bytes. It needs the `parquet` feature.
    Parquet,
    /// WebDataset shards.
    WebDataset,
    /// An Inspect dataset with a small task.
    Inspect,
    /// Parquet shards for the Hugging Face Hub, in which pictures and recordings decode. It needs the `parquet` feature.
    Hub,
    /// WebDataset shards in which each file has its own ending.
    TypedWebDataset,
}

/// How [`publish`] behaves. Start from `default()` and set fields.
#[derive(Default, Clone, Copy)]
#[non_exhaustive]
pub struct PublishOptions<'a> {
    /// The form to write.
    pub export: Export,
    /// Makes a blind release, without this split's labels, the recipe or the seed.
    pub withhold: Option<Split>,
    /// Replace an earlier publication at the target.
    pub force: bool,
    /// Called as files are verified, audited and written.
    pub progress: Option<Progress<'a>>,
    /// Once this is set, the call soon returns an error of the kind `Cancelled`.
    pub stop: Option<&'a AtomicBool>,
}

/// What [`publish`] did.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Publication {
    /// Whether the dataset passed its checks, and so was written.
    pub ok: bool,
    /// The digest of what was published. A blind release has its own.
    pub digest: String,
    /// The number of labelled files.
    pub files: u64,
    /// What `verify` or, after it, `audit` found.
    pub problems: Vec<Problem>,
}

/// Verifies and audits the dataset in a folder, and then writes it to `out`, which appears whole or not at all.
pub fn publish(folder: impl AsRef<Path>, out: impl AsRef<Path>, options: &PublishOptions) -> Result<Publication> {
    let (dataset, out, progress, stop) = (Dataset::open(&folder)?, out.as_ref(), options.progress, options.stop);
    dataset.refuse_inside(out)?;
    let staging = Staging::begin(out, replace(out, options)?)?;
    options.withhold.iter().try_for_each(|&split| blind::check(&dataset, split))?;
    let report = verify(&folder, &VerifyOptions { progress, stop, ..VerifyOptions::default() })?;
    let problems =
        if report.ok { audit(&dataset, &AuditOptions { progress, stop })?.problems } else { report.problems };
    if !problems.is_empty() {
        return Ok(Publication { ok: false, digest: report.digest.unwrap_or_default(), files: report.files, problems });
    }
    let dataset = match options.withhold {
        Some(split) => blind::write(&dataset, split, &staging.scratch()?)
            .map_err(|error| error.within("cannot make the blind release"))?,
        None => dataset,
    };
    let (root, tracker) = (staging.root(), Tracker::new(progress, stop, report.files));
    let source = Source { dataset: &dataset, tracker: &tracker, root: &root };
    match options.export {
        Export::Archive => {
            let file = fs::remove_dir(&root).and_then(|()| File::create(&root)).on("write", out)?;
            archive::pack(&dataset, &file, &tracker, has_ending(out, &["gz", "tgz"]))?;
        }
        Export::Folder => {
            dataset.members().try_for_each(|name| source.copy(&name?))?;
            source.write_attributes()?;
            hub::keep_attributes(&dataset.root, &root).on("write", out)?;
        }
        #[cfg(feature = "parquet")]
        Export::Parquet => parquet::write(&source)?,
        #[cfg(feature = "parquet")]
        Export::Hub => for_hub::write(&source)?,
        #[cfg(not(feature = "parquet"))]
        Export::Parquet | Export::Hub => unreachable!("it is refused before any work is done"),
        Export::WebDataset => webdataset::write(&source)?,
        Export::TypedWebDataset => webdataset::write_typed(&source)?,
        Export::Inspect => inspect::write(&source)?,
    }
    let digest = dataset.digest()?;
    staging.commit().map(|()| Publication { ok: true, digest, files: report.files, problems })
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

fn replace(out: &Path, options: &PublishOptions) -> Result<Replace> {
    let force = options.force;
    Ok(match options.export {
        Export::Archive if has_ending(out, &["zip", "xz", "zst", "bz2", "7z"]) => {
            bail!("an archive is a tar file, so it cannot be {}", out.display(); "end its name in .tar or .tar.gz")
        }
        Export::Parquet | Export::Hub if !cfg!(feature = "parquet") => {
            bail!(FeatureDisabled: "this build cannot write Parquet"; "switch on the `parquet` feature of `undertext`")
        }
        Export::Archive => Replace { noun: "archive", contents: archive::contents, force },
        Export::Folder => Replace { noun: "dataset", contents: Contents::of_dataset, force },
        _ => Replace { noun: "export", contents: export_contents, force },
    })
}
