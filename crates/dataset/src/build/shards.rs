//! A shard on disk, and joining shards into a dataset.
//!
//! A shard is a folder with its part of `data/files`, all of `data/inputs`, its log, and a label that vouches for the log.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use undertext_base::error::ErrorKind::InvalidDataset;
use undertext_base::error::{Context, Result, bail};
use undertext_base::hash::sha256;
use undertext_base::work::batches::batches;
use undertext_base::work::{Shard, Tracker};
use undertext_generate::plan::Plan;
use undertext_generate::recipe::{MAX_INPUT_BYTES, Omissions, Record};
use undertext_generate::row::{Listing, Row};

use super::disk_space::{DiskSpace, Need};
use super::seal::seal;
use super::{BuildOptions, Summary, log, refuse_same_version, replace_dataset};
use crate::store::bag::SHARD_LABEL;
use crate::store::writer::write_file;
use crate::store::{Contents, Dataset, Staging, bag};

#[derive(Serialize, Deserialize)]
struct Label {
    generator: String,
    shard: Shard,
    /// The log's hash.
    digest: String,
    files: u64,
    bytes: u64,
    record: Value,
    /// Those of the recipe as a whole, which `merge` has no recipe to work out.
    warnings: Vec<String>,
}

/// Makes a shard of the files that are in place.
pub(super) fn pack(staging: &Staging, shard: Shard, plan: &Plan, record: Value, generator: &str) -> Result<Summary> {
    let (root, out) = (staging.root(), staging.target());
    let (mut summary, mut omissions) = (Summary::default(), Omissions::default());
    for entry in log::entries(&staging.progress()) {
        let entry = entry?;
        for row in &entry.rows {
            summary.count(&serde_json::from_str(row).context(log::NAME)?);
        }
        omissions.add(entry.outcome);
    }
    for (hash, bytes) in &plan.recipe.inputs.files {
        write_file(&root.join(bag::INPUTS).join(hash), bytes).on("write", out)?;
    }
    fs::rename(staging.progress().join(log::NAME), root.join(log::NAME)).on("write", out)?;
    (summary.digest, summary.warnings) =
        (bag::hash_file(&root.join(log::NAME)).on("read", out)?.0, omissions.warnings());
    let (generator, digest) = (generator.into(), summary.digest.clone());
    let label = Label {
        generator,
        shard,
        digest,
        files: summary.files,
        bytes: summary.bytes,
        record,
        warnings: plan.warnings(),
    };
    fs::write(root.join(SHARD_LABEL), serde_json::json!(label).to_string()).on("write", out)?;
    Ok(summary)
}

/// The files of the shard in a folder, if it is one.
pub(super) fn contents(folder: &Path) -> Option<Contents> {
    let label = Dataset { root: folder.into() }.read_whole(SHARD_LABEL, Record::MAX_BYTES).ok()?;
    let (label, mut contents) = (serde_json::from_slice::<Label>(&label).ok()?, Contents::default());
    contents.add(SHARD_LABEL, None);
    contents.add(log::NAME, Some(&label.digest));
    for hash in Record::deserialize(&label.record).ok()?.inputs.hashes() {
        contents.add(&format!("{}{hash}", bag::INPUTS), Some(hash));
    }
    let rows = log::entries(folder).flatten().flat_map(|entry| entry.rows);
    rows.flat_map(|row| serde_json::from_str::<Listing>(&row))
        .for_each(|row| contents.add(&row.path, Some(&row.sha256)));
    Some(contents)
}

/// The work of `undertext::merge`. It refuses shards that another `generator` built.
pub fn merge(folders: &[&Path], out: &Path, options: &BuildOptions, generator: &str) -> Result<Summary> {
    if options.shard.is_some() {
        bail!("a merge gives the whole dataset, so it takes no shard");
    }
    let Label { record, files, bytes, warnings, .. } =
        totals(folders, generator).map_err(|error| error.of_kind(InvalidDataset))?;
    let parsed = Record::deserialize(&record).context(folders[0].join(SHARD_LABEL).display())?;
    refuse_same_version(&parsed.about, out, options)?;
    if !Staging::has_remains(out) {
        DiskSpace::at(out).admit(Need { files, bytes, row_bytes: 0 }, out)?;
    }
    let (staging, tracker) =
        (Staging::begin(out, replace_dataset(options))?, Tracker::new(options.progress, options.stop, files));
    folders.iter().try_for_each(|folder| copy_files(folder, &staging, &tracker))?;
    let inputs = parsed.inputs.hashes().map(|hash| {
        let bytes = Dataset { root: folders[0].into() }.read_whole(&format!("{}{hash}", bag::INPUTS), MAX_INPUT_BYTES);
        match bytes.map_err(|error| error.within(folders[0].display()))? {
            bytes if sha256(&bytes) == hash => Ok((hash.to_string(), bytes)),
            _ => bail!(InvalidDataset: "{} is damaged: its input {hash} has changed", folders[0].display()),
        }
    });
    let mut summary = seal(&staging, folders, record, &inputs.collect::<Result<BTreeMap<_, _>>>()?)?;
    summary.warnings.splice(..0, warnings);
    staging.commit().map(|()| summary)
}

/// The first shard's label, with the files and bytes of them all.
fn totals(folders: &[&Path], generator: &str) -> Result<Label> {
    let (mut first, mut shards, mut files, mut bytes) = (None::<Label>, Vec::new(), 0_u64, 0_u64);
    for folder in folders {
        let (label, place) = (read_label(folder)?, folder.display());
        if label.generator != generator {
            bail!(
                "{place} is foreign: Undertext {} built it, and this is {generator}", label.generator;
                "build and merge with one version"
            );
        } else if first.as_ref().is_some_and(|first| first.record != label.record) {
            bail!("{place} is foreign: it comes from another recipe than {}", folders[0].display());
        }
        (files, bytes) = (files.saturating_add(label.files), bytes.saturating_add(label.bytes));
        shards.push((label.shard, place));
        first.get_or_insert(label);
    }
    Shard::check_complete(&shards)?;
    let Some(first) = first else { bail!("there are no shards to merge") };
    Ok(Label { files, bytes, ..first })
}

fn read_label(folder: &Path) -> Result<Label> {
    fs::read_dir(folder).on("open", folder)?;
    if !bag::is_shard(folder) {
        bail!("{} is not a shard: it has no {SHARD_LABEL}", folder.display(); "`build --shard K/N` makes one");
    }
    let (shard, damaged) = (Dataset { root: folder.into() }, format!("{} is damaged", folder.display()));
    let label = shard.read_whole(SHARD_LABEL, Record::MAX_BYTES).context(&damaged)?;
    let label: Label = serde_json::from_slice(&label).context(format_args!("{damaged}: {SHARD_LABEL}"))?;
    if hex::encode(bag::hash(shard.file(log::NAME).context(&damaged)?).context(&damaged)?.0) != label.digest {
        bail!("{damaged}: {} has changed", log::NAME; "copy or build it again");
    }
    Ok(label)
}

fn copy_files(folder: &Path, staging: &Staging, tracker: &Tracker) -> Result<()> {
    let (shard, root) = (Dataset { root: folder.into() }, staging.root());
    let read = |line: &String| {
        let row: Row = serde_json::from_str(line).context(log::NAME)?;
        if hex::decode(&row.id).is_err() || row.path != Row::path_for(&row.id, row.file_type()?.extension()) {
            bail!("{:?} is not the path of a dataset's file", row.path);
        }
        shard.read(&row).map(|bytes| (row.path, bytes))
    };
    for batch in batches(log::entries(folder)) {
        batch.into_par_iter().try_for_each(|entry| {
            entry?.rows.iter().try_for_each(|line| {
                let (path, bytes) = read(line).map_err(|error| {
                    error.within(format_args!("{} is damaged", folder.display())).hint("copy or build it again")
                })?;
                tracker.advance(1)?;
                write_file(&root.join(path), &bytes).on("write", staging.target())
            })
        })?;
    }
    Ok(())
}
