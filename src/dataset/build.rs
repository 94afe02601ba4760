//! Writes a recipe's dataset.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::Serialize;

use super::generate::generate;
use super::spool::Spool;
use super::staging::{Replace, Staging};
use super::writer::{BagWriter, write_file};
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
    refuse_same_version(recipe, out, options)?;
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
    summary.digest = seal(&root, &plan, &omissions, spool).on("write", out)?;
    let lost = omissions.lost_groups.iter().map(|(technique, count)| {
        format!("groups of `{technique}` that are left out, since no carrier of their split can take them: {count}")
    });
    summary.warnings = recipe.warnings.iter().chain(&omissions.warnings).cloned().chain(lost).collect();
    staging.commit()?;
    Ok(summary)
}

fn refuse_same_version(recipe: &Recipe, out: &Path, options: &BuildOptions) -> Result<()> {
    let title = format!("{} {}", recipe.about.name, recipe.about.version);
    if !options.force && Dataset::open(out).is_ok_and(|earlier| earlier.title() == title) {
        bail!(
            "{} already holds a dataset of the same name and version, {title}", out.display();
            "one version should name one content: raise `version` and choose another `--out`, or pass `--force` to replace it"
        );
    }
    Ok(())
}

fn refuse_collisions(mut canaries: Vec<u64>) -> Result<()> {
    canaries.sort_unstable();
    if canaries.windows(2).any(|pair| pair[0] == pair[1]) {
        bail!("two plants drew the same canary"; "change `seed`");
    }
    Ok(())
}

/// Writes the rows, the record and the tag files, and returns the digest.
fn seal(root: &Path, plan: &Plan, omissions: &Omissions, spool: Spool) -> io::Result<String> {
    let mut writer = BagWriter::new(root)?;
    spool.drain(|row| writer.add_row(row))?;
    for (hash, bytes) in &plan.recipe.inputs.files {
        writer.add_file(&format!("{}{hash}", bag::INPUTS), bytes)?;
    }
    let record = plan.recipe.to_record(&plan.deal(), omissions);
    writer.add_file(bag::RECIPE, record.as_bytes())?;
    writer.seal(&serde_json::from_str(&record)?)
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
