//! Checks that a dataset is whole, agrees with its rows, and keeps its splits apart.

mod files;
mod groups;
pub(crate) mod provenance;
mod rebuild;
mod rows;

use std::path::Path;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use undertext_base::error::{Context, Result, bail};
use undertext_base::report::Problem;
use undertext_base::terms::Split;
use undertext_base::work::batches::batches;
use undertext_base::work::{Progress, Tracker};
use undertext_generate::row::{Listing, Row};

use self::files::Inventory;
use self::groups::Groups;
use self::provenance::Provenance;
use crate::store::reader::RowLine;
use crate::store::{Dataset, archive, bag, signature};

/// How [`verify`] behaves. Start from `default()` and set fields.
#[derive(Default, Clone, Copy)]
#[non_exhaustive]
pub struct VerifyOptions<'a> {
    /// Also make every file again from `data/recipe.json`, and compare.
    pub rebuild: bool,
    /// A folder in which a rebuild finds the user's carriers by their hashes.
    pub inputs: Option<&'a Path>,
    /// A minisign public key, or its file, whose signature the dataset must bear.
    pub key: Option<&'a Path>,
    /// Called as files are hashed, and again as they are rebuilt.
    pub progress: Option<Progress<'a>>,
    /// Once this is set, the call soon returns an error of the kind `Cancelled`.
    pub stop: Option<&'a AtomicBool>,
}

/// What [`verify`] found.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Verification {
    /// Whether there are no problems.
    pub ok: bool,
    /// The SHA-256 of `manifest-sha256.txt`, if there is one. Compare it with a digest that you trust.
    pub digest: Option<String>,
    /// The number of rows.
    pub files: u64,
    /// Every fault, sorted.
    pub problems: Vec<Problem>,
}

/// Checks the dataset in a folder or an archive. It follows no link, and no path that leads out of it.
///
/// Faults come back as [`Problem`]s. An error means that it is no dataset that this release can read.
pub fn verify(dataset: impl AsRef<Path>, options: &VerifyOptions) -> Result<Verification> {
    // On one of the pool's threads, a batch of work starts without waking another.
    let verify_folder = |folder: &Path| rayon::scope(|_| verify_folder(folder, options));
    if !dataset.as_ref().is_file() {
        return verify_folder(dataset.as_ref());
    }
    let scratch = tempfile::tempdir().io("cannot make a temporary folder")?;
    verify_folder(&archive::unpack(dataset.as_ref(), scratch.path())?)
}

fn verify_folder(folder: &Path, options: &VerifyOptions) -> Result<Verification> {
    let (dataset, key) = (open_even_if_damaged(folder)?, options.key.map(signature::public_key).transpose()?);
    let mut problems = Vec::from_iter(key.and_then(|key| signature::check(&dataset, &key)));
    let mut inventory = Inventory::check(&dataset, options, &mut problems)?;
    let record =
        dataset.record_unless_blind().inspect_err(|error| problems.push(Problem::new("recipe", bag::RECIPE, error)));
    let record = record.ok().flatten();
    let (mut groups, mut provenance, mut files) = (Groups::default(), Provenance::default(), 0);
    let tracker = Tracker::new(None, options.stop, 0);
    for &split in Split::ALL {
        let mut last_id = String::new();
        for entry in entries(&dataset, split) {
            tracker.check_stop()?;
            let Ok((listing, row, contradictions)) =
                entry.inspect_err(|error| problems.push(Problem::new("row", bag::rows_path(split), error)))
            else {
                continue;
            };
            let faults = rows::misplacements(&listing, split, &last_id).chain(contradictions);
            let faults = faults.map(String::from).chain(inventory.claim(&listing));
            problems.extend(faults.map(|fault| Problem::new("row", &listing.path, fault)));
            match &row {
                Some(row) => {
                    groups.add(row, &mut problems);
                    provenance.add(row, record.as_ref());
                }
                None => provenance.add_file(&listing.sha256, split),
            }
            (last_id, files) = (listing.id, files + 1);
        }
    }
    problems
        .extend(record.iter().flat_map(|record| record.inputs.hashes()).filter_map(|hash| inventory.claim_input(hash)));
    problems.extend(inventory.unclaimed());
    problems.extend(provenance.problems());
    problems.extend(groups.problems(record.as_ref()));
    let digest = inventory.digest();
    // A rebuild needs as much memory again.
    drop((inventory, groups));
    if options.rebuild {
        problems.extend(rebuild::compare(&dataset, options)?);
    }
    problems.sort();
    problems.dedup();
    Ok(Verification { ok: problems.is_empty(), digest, files, problems })
}

/// A row, its labels unless they are withheld, and the ways in which those contradict each other.
type Entry = (Listing, Option<Row>, Vec<&'static str>);

/// Each row of a split, in order. They are parsed on all threads.
fn entries(dataset: &Dataset, split: Split) -> impl Iterator<Item = Result<Entry>> {
    let is_withheld = dataset.withheld() == Some(split);
    let entry = move |line: &RowLine| {
        if !is_withheld {
            let row: Row = line.parse()?;
            let contradictions = row.contradictions().collect();
            return Ok((row.listing(), Some(row), contradictions));
        }
        let row: Value = line.parse()?;
        let listing = Listing::deserialize(&row).context("a withheld row is not valid")?;
        if listing.withheld_line().parse().ok() != Some(row) {
            bail!("the withheld row {} is not empty", listing.id);
        }
        Ok((listing, None, Vec::new()))
    };
    batches(dataset.row_lines(split)).flat_map(move |lines| {
        lines.par_iter().map(|line| entry(line.as_ref().map_err(Clone::clone)?)).collect::<Vec<_>>()
    })
}

/// A lost or damaged `bag-info.txt` is a fault to report, as long as the rest looks like a dataset.
fn open_even_if_damaged(folder: &Path) -> Result<Dataset> {
    let has = |name: &str| folder.join(name).symlink_metadata().is_ok();
    if !Dataset::is_at(folder) && has(bag::RECIPE) && has(bag::FILES) {
        return Ok(Dataset { root: folder.into() });
    }
    Dataset::open(folder)
}
