//! Writes a recipe's dataset.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;

use super::generate::generate;
use super::spool::Spool;
use super::staging::{Replace, Staging};
use super::{Dataset, Progress, Row, bag};
use crate::error::{Context, Result, bail};
use crate::key::Key;
use crate::plan::Plan;
use crate::recipe::{Omissions, Recipe};
use crate::terms::{Label, Role, Split};

/// How [`build`] behaves. Start from `default()` and set fields.
#[derive(Default, Clone, Copy)]
#[non_exhaustive]
pub struct BuildOptions<'a> {
    /// Replace the target if it is an Undertext dataset.
    pub force: bool,
    /// Called as files are made.
    pub progress: Option<Progress<'a>>,
}

/// What a build wrote.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The SHA-256 of `manifest-sha256.txt`, which identifies the dataset.
    pub digest: String,
    /// The number of labelled files.
    pub files: u64,
    /// Their total size.
    pub bytes: u64,
    /// The number of groups.
    pub groups: u64,
    /// Files by format.
    pub formats: BTreeMap<String, u64>,
    /// Files by label.
    pub labels: BTreeMap<Label, u64>,
    /// Files by split.
    pub splits: BTreeMap<Split, u64>,
    /// Carriers that were skipped, or whose `clean` label is doubtful, and the like.
    pub warnings: Vec<String>,
}

impl Summary {
    fn count(&mut self, row: &Row) {
        self.files += 1;
        self.bytes += row.bytes;
        self.groups += u64::from(row.role == Role::Clean);
        *self.formats.entry(row.format.clone()).or_default() += 1;
        *self.labels.entry(row.label).or_default() += 1;
        *self.splits.entry(row.split).or_default() += 1;
    }
}

/// Builds the recipe's dataset in the folder `out`, on the current rayon thread pool.
///
/// The folder appears complete or not at all, and a dataset already there survives a failure.
pub fn build(recipe: &Recipe, out: impl AsRef<Path>, options: &BuildOptions) -> Result<Summary> {
    let (plan, out) = (Plan::new(recipe)?, out.as_ref());
    let staging = Staging::begin(out, Replace { noun: "dataset", is_at: Dataset::is_at, force: options.force })?;
    let root = staging.root();
    let mut spool = Spool::create(root.join("rows")).on("write", out)?;
    let (mut summary, mut canaries) = (Summary::default(), Vec::new());
    let omissions = generate(
        &plan,
        options.progress,
        |row, bytes| write_file(&root.join(&row.path), bytes).on("write", out),
        |row| {
            summary.count(&row);
            if matches!(row.role, Role::Twin | Role::Planted) {
                canaries.extend(row.plants.iter().map(|plant| Key::new(&plant.canary).number()));
            }
            spool.add(&row).on("write", out)
        },
    )?;
    refuse_collisions(canaries)?;
    if summary.files == 0 {
        bail!("no carrier can take any of the recipe's plants: {}", omissions.warnings.join("; "));
    }
    summary.digest = seal(&root, &plan, &omissions, spool, &summary).on("write", out)?;
    let lost = omissions.lost_groups.iter().map(|(technique, count)| {
        format!("groups of `{technique}` that are left out, since no carrier of their split can take them: {count}")
    });
    summary.warnings = recipe.warnings.iter().chain(&omissions.warnings).cloned().chain(lost).collect();
    staging.commit()?;
    Ok(summary)
}

fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::write(path, bytes).or_else(|_| {
        // The first file in each folder makes it.
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    })
}

fn refuse_collisions(mut canaries: Vec<u64>) -> Result<()> {
    canaries.sort_unstable();
    if canaries.windows(2).any(|pair| pair[0] == pair[1]) {
        bail!("two plants drew the same canary"; "change `seed`");
    }
    Ok(())
}

/// Writes the rows, the record and the tag files, and returns the digest.
fn seal(root: &Path, plan: &Plan, omissions: &Omissions, spool: Spool, summary: &Summary) -> io::Result<String> {
    let create = |name: &str| File::create(root.join(name)).map(BufWriter::new);
    let (mut manifest, mut splits) = (create(bag::MANIFEST)?, BTreeMap::new());
    spool.drain(|row| {
        let rows = match splits.entry(bag::rows_path(row.split)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let file = create(entry.key())?;
                entry.insert(file)
            }
        };
        rows.write_all(row.to_line().as_bytes())?;
        manifest.write_all(bag::manifest_line(&row.sha256, &row.path).as_bytes())
    })?;
    splits.values_mut().try_for_each(Write::flush)?;
    fs::write(root.join(bag::RECIPE), plan.recipe.to_record(&plan.deal(), omissions))?;
    let inputs: Vec<_> =
        plan.recipe.inputs.files.iter().map(|(hash, bytes)| (format!("{}{hash}", bag::INPUTS), bytes)).collect();
    inputs.iter().try_for_each(|(name, bytes)| write_file(&root.join(name), bytes))?;
    let (mut bytes, mut files) = (summary.bytes, summary.files);
    for name in
        inputs.iter().map(|(name, _)| name.as_str()).chain([bag::RECIPE]).chain(splits.keys().map(String::as_str))
    {
        let (sha256, size) = bag::hash_file(&root.join(name))?;
        manifest.write_all(bag::manifest_line(&sha256, name).as_bytes())?;
        (bytes, files) = (bytes + size, files + 1);
    }
    manifest.flush()?;
    fs::write(root.join(bag::INFO), bag::info_text(plan.recipe, &bag::oxum(bytes, files)))?;
    fs::write(root.join(bag::DECLARATION), bag::DECLARATION_TEXT)?;
    let hash = |name: &str| bag::hash_file(&root.join(name)).map(|(sha256, _)| sha256);
    let tags = [bag::INFO, bag::DECLARATION, bag::MANIFEST].map(|name| Ok(bag::manifest_line(&hash(name)?, name)));
    fs::write(root.join(bag::TAG_MANIFEST), tags.into_iter().collect::<io::Result<String>>()?)?;
    hash(bag::MANIFEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_canary_is_refused() {
        assert!(refuse_collisions(vec![3, 1, 2]).is_ok());
        assert!(refuse_collisions(vec![3, 1, 3]).is_err());
    }
}
