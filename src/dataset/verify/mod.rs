//! Checks that a dataset is whole, agrees with its rows, and keeps its splits apart.

mod files;
mod groups;
pub(super) mod provenance;
mod rebuild;
mod rows;

use std::path::Path;

use serde::Serialize;

use self::files::Inventory;
use self::groups::Groups;
use self::provenance::Provenance;
use super::{Dataset, Problem, Progress, bag};
use crate::error::Result;
use crate::terms::Split;

/// How [`verify`] behaves. Start from `default()` and set fields.
#[derive(Default, Clone, Copy)]
#[non_exhaustive]
pub struct VerifyOptions<'a> {
    /// Also make every file again from `data/recipe.json`, and compare.
    pub rebuild: bool,
    /// A folder in which a rebuild finds the user's carriers by their hashes.
    pub inputs: Option<&'a Path>,
    /// Called as files are hashed, and again as they are rebuilt.
    pub progress: Option<Progress<'a>>,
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

/// Checks the dataset in a folder. It follows no link, and no path that leads out of the folder.
///
/// Faults come back as [`Problem`]s. An error means that the folder is no dataset that this release can read.
pub fn verify(folder: impl AsRef<Path>, options: &VerifyOptions) -> Result<Verification> {
    let dataset = open_even_if_damaged(folder.as_ref())?;
    let mut problems = Vec::new();
    let mut inventory = Inventory::check(&dataset, options.progress, &mut problems)?;
    let record = dataset.record().inspect_err(|error| problems.push(Problem::new("recipe", bag::RECIPE, error))).ok();
    let (mut groups, mut provenance, mut files) = (Groups::default(), Provenance::default(), 0);
    for &split in Split::ALL {
        let mut last_id = String::new();
        for row in dataset.rows_of(split) {
            let Ok(row) = row.inspect_err(|error| problems.push(Problem::new("row", bag::rows_path(split), error)))
            else {
                continue;
            };
            let faults = rows::faults(&row, split, &last_id).chain(inventory.claim(&row));
            problems.extend(faults.map(|fault| Problem::new("row", &row.path, fault)));
            groups.add(&row, &mut problems);
            provenance.add(&row, record.as_ref());
            (last_id, files) = (row.id, files + 1);
        }
    }
    problems
        .extend(record.iter().flat_map(|record| record.inputs.hashes()).filter_map(|hash| inventory.claim_input(hash)));
    problems.extend(inventory.unclaimed());
    problems.extend(provenance.problems());
    problems.extend(record.iter().flat_map(|record| groups.problems(record)));
    if options.rebuild {
        problems.extend(rebuild::compare(&dataset, options)?);
    }
    problems.sort();
    problems.dedup();
    Ok(Verification { ok: problems.is_empty(), digest: inventory.digest(), files, problems })
}

/// A lost or damaged `bag-info.txt` is a fault to report, as long as the rest looks like a dataset.
fn open_even_if_damaged(folder: &Path) -> Result<Dataset> {
    let has = |name: &str| folder.join(name).symlink_metadata().is_ok();
    if !Dataset::is_at(folder) && has(bag::RECIPE) && has(bag::FILES) {
        return Ok(Dataset { root: folder.into() });
    }
    Dataset::open(folder)
}
