//! Checks a dataset and writes it in the forms that other people's tools load.

mod blind;
mod inspect;
#[cfg(feature = "parquet")]
mod parquet;
mod webdataset;

use std::fs::{self, File};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use serde_json::Value;
use undertext_base::error::{Context, Result, bail};
use undertext_base::files::is_litter;
use undertext_base::report::Problem;
use undertext_base::terms::Split;
use undertext_base::work::{Progress, Tracker};
use undertext_generate::row::Listing;
use walkdir::WalkDir;

use crate::audit::{AuditOptions, audit};
use crate::store::{Contents, Dataset, Replace, Staging, archive, bag, card, hub};
use crate::verify::{VerifyOptions, verify};

/// The Hub serves shards of this size well.
const SHARD_BYTES: u64 = 256 << 20;
const SUMS: &str = "SHA256SUMS";
const EXPORT_NOTE: &str = "This folder is an export of an Undertext dataset";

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
        #[cfg(not(feature = "parquet"))]
        Export::Parquet => unreachable!("it is refused before any work is done"),
        Export::WebDataset => webdataset::write(&source)?,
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
        Export::Parquet if !cfg!(feature = "parquet") => {
            bail!(FeatureDisabled: "this build cannot write Parquet"; "switch on the `parquet` feature of `undertext`")
        }
        Export::Archive => Replace { noun: "archive", contents: archive::contents, force },
        Export::Folder => Replace { noun: "dataset", contents: Contents::of_dataset, force },
        _ => Replace { noun: "export", contents: export_contents, force },
    })
}

fn export_contents(folder: &Path) -> Option<Contents> {
    let (export, mut contents) = (Dataset { root: folder.into() }, Contents::default());
    [SUMS, bag::ATTRIBUTES].into_iter().for_each(|name| contents.add(name, None));
    contents.add_listed(export.lines(SUMS).flatten(), |_| true);
    let has_note = export.lines(bag::CARD).flatten().any(|line| line.contains(EXPORT_NOTE));
    (has_note && folder.join(SUMS).is_file()).then_some(contents)
}

/// A verified dataset, and the folder that it is exported to.
struct Source<'a> {
    dataset: &'a Dataset,
    tracker: &'a Tracker<'a>,
    root: &'a Path,
}

/// A row, withheld or not, and its file.
struct Item {
    listing: Listing,
    row: Value,
    content: Vec<u8>,
}

impl Source<'_> {
    fn items(&self, split: Split) -> impl Iterator<Item = Result<Item>> {
        self.dataset.parsed_rows::<Value>(split).map(|row| {
            let row = row?;
            let listing: Listing = serde::Deserialize::deserialize(&row).context("a row is not valid")?;
            self.tracker.advance(1)?;
            Ok(Item { content: self.dataset.read_listed(&listing)?, listing, row })
        })
    }

    fn copy(&self, name: &str) -> Result<()> {
        self.tracker.check_stop()?;
        let (original, target) = (self.dataset.safe_path(name)?, self.root.join(name));
        target
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::copy(original, &target))
            .map(drop)
            .on("write", &target)
    }

    /// Calls `write` with a new file and the items for it, for each shard of each split. It returns the splits' patterns.
    fn shard(
        &self,
        ending: &str,
        write: impl Fn(File, &mut dyn Iterator<Item = Result<Item>>) -> Result<()>,
    ) -> Result<Vec<(Split, String)>> {
        fs::create_dir(self.root.join("data")).on("write", self.root)?;
        let mut patterns = Vec::new();
        for &split in Split::ALL {
            let (mut items, mut number) = (self.items(split).peekable(), 0);
            patterns.extend(items.peek().map(|_| (split, format!("data/{split}-*.{ending}"))));
            while items.peek().is_some() {
                let (path, mut filled) = (self.root.join(format!("data/{split}-{number:05}.{ending}")), 0);
                let mut shard = std::iter::from_fn(|| {
                    let item = items.next_if(|_| filled < SHARD_BYTES)?;
                    filled += item.as_ref().map_or(0, |item| item.listing.bytes);
                    Some(item)
                });
                write(File::create(&path).on("write", &path)?, &mut shard)?;
                number += 1;
            }
        }
        Ok(patterns)
    }

    /// Writes the dataset's card with this form's own front matter and usage, and the checksums of all the files.
    fn finish(&self, patterns: Vec<(Split, String)>, usage: &str) -> Result<()> {
        let original = String::from_utf8_lossy(&self.dataset.read_whole(bag::CARD, 16 << 20)?).into_owned();
        let (head, rest) = original.split_once("configs:\n").unwrap_or(("---\n", &original));
        let body = rest.split_once("---\n\n").map_or(rest, |(_, body)| body);
        // The first release wrote any licence as the recipe gave it.
        let head = head.split_inclusive('\n').map(|line| {
            let stated = line.strip_prefix("license: ").and_then(|value| serde_json::from_str::<String>(value).ok());
            stated.map_or(line.into(), |stated| hub::licence(&stated))
        });
        let head: String = head.collect();
        let configs =
            if patterns.is_empty() { String::new() } else { card::configs(&self.dataset.digest()?, patterns) };
        let text = format!(
            "{head}{configs}---\n\n{EXPORT_NOTE}. {usage} `sha256sum -c {SUMS}` checks this folder. \
             The card below describes the dataset in its own form, which its commands need.\n\n{body}"
        );
        fs::write(self.root.join(bag::CARD), text).on("write", self.root)?;
        let mut sums = String::new();
        for name in self.files_of_size(0)? {
            let (sha256, _) = bag::hash_file(&self.root.join(&name)).on("read", self.root)?;
            sums += &bag::manifest_line(&sha256, &name);
        }
        fs::write(self.root.join(SUMS), sums).on("write", self.root)?;
        self.write_attributes()
    }

    fn write_attributes(&self) -> Result<()> {
        hub::write_attributes(self.root, &self.files_of_size(hub::LARGE_BYTES)?).on("write", self.root)
    }

    /// The names of the files written so far that have `least` bytes or more.
    fn files_of_size(&self, least: u64) -> Result<Vec<String>> {
        let mut names = Vec::new();
        let entries = WalkDir::new(self.root).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_litter(entry.file_name())) {
            let (entry, about) =
                entry.and_then(|entry| entry.metadata().map(|about| (entry, about))).on("read", self.root)?;
            names.extend((about.is_file() && about.len() >= least).then(|| bag::name_below(self.root, entry.path())));
        }
        Ok(names)
    }
}
