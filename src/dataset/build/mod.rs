//! Writes a recipe's dataset, or one shard of it.

mod estimate;
mod log;
mod room;
mod seal;
mod shards;
mod spool;

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

pub use self::estimate::{Estimate, estimate};
use self::log::Log;
use self::room::Room;
pub(super) use self::shards::is_shard;
pub use self::shards::merge;
use super::generate::generate;
use super::staging::{Replace, Staging};
use super::writer::write_file;
use super::{Dataset, Meter, Progress, Row};
use crate::error::{Context, Result, bail};
use crate::key::Key;
use crate::plan::Plan;
use crate::recipe::{About, Outcome, Recipe};
use crate::shard::Shard;
use crate::terms::{Label, Role, Split};

/// The version, and a fingerprint of the sources.
const GENERATOR: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("UNDERTEXT_SOURCES"));

/// How [`build`] behaves. Start from `default()` and set fields.
#[derive(Default, Clone, Copy)]
#[non_exhaustive]
pub struct BuildOptions<'a> {
    /// Replace the target if it is an Undertext dataset.
    pub force: bool,
    /// Called as files are made.
    pub progress: Option<Progress<'a>>,
    /// Write only this part of the groups, as a folder for [`merge`].
    pub shard: Option<Shard>,
}

/// What a build wrote.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The SHA-256 of `manifest-sha256.txt`, which identifies the dataset. For a shard, that of its log.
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
    /// The groups that an interrupted build had already made.
    pub resumed_groups: u64,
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
/// The folder appears complete or not at all, and a dataset already there survives a failure. If the process is
/// killed, the same call goes on from where it was. A dataset that the disk cannot hold is refused.
pub fn build(recipe: &Recipe, out: impl AsRef<Path>, options: &BuildOptions) -> Result<Summary> {
    let out = out.as_ref();
    // On one of the pool's threads, a batch of work starts without waking another.
    rayon::scope(|_| build_in(recipe, out, options))
}

fn build_in(recipe: &Recipe, out: &Path, options: &BuildOptions) -> Result<Summary> {
    let (plan, shard) = (Plan::new(recipe)?, options.shard.unwrap_or(Shard::WHOLE));
    let (record, roles) = (recipe.to_record(&plan.deal()), recipe.roles.len() as u64);
    let groups = shard.share_of(recipe.files() / roles);
    let replace = match options.shard {
        Some(_) => Replace { noun: "shard", is_at: is_shard, force: options.force },
        None => refuse_same_version(&recipe.about, out, options).map(|()| replace_dataset(options))?,
    };
    let admit = |groups| Room::at(out).admit(estimate::need(&plan, groups)?, out);
    // What a killed build left is either used or removed, so the room can be judged only after that.
    let has_remains = Staging::has_remains(out);
    if !has_remains {
        admit(groups)?;
    }
    let work = Key::new(GENERATOR).with(record.to_string()).with(format!("{:?}", options.shard));
    let staging = Staging::resume(out, replace, &work)?;
    let root = staging.root();
    let mut log = Log::resume(&staging.progress(), &root)?;
    let resumed_groups = log.steps.saturating_sub(1);
    if has_remains && resumed_groups == 0 {
        admit(groups)?;
    }
    if log.steps == 0 {
        log.add(vec![(Vec::new(), Outcome::of_reading(recipe))])?;
    }
    let meter = Meter::new(options.progress, groups * roles);
    meter.advance((resumed_groups * roles) as usize);
    generate(
        recipe,
        shard.take((1..).zip(plan.groups())).skip(resumed_groups as usize),
        &meter,
        |row, bytes| write_file(&root.join(&row.path), bytes).on("write", out).map(|()| row.to_line()),
        |batch| log.add(batch),
    )?;
    drop(log);
    let mut summary = match options.shard {
        Some(shard) => shards::pack(&staging, shard, recipe, record)?,
        None => seal::seal(&staging, &[&staging.progress()], record, &recipe.inputs.files)?,
    };
    summary.warnings.splice(..0, recipe.warnings.iter().cloned());
    staging.commit().map(|()| Summary { resumed_groups, ..summary })
}

fn replace_dataset(options: &BuildOptions) -> Replace {
    Replace { noun: "dataset", is_at: Dataset::is_at, force: options.force }
}

fn refuse_same_version(about: &About, out: &Path, options: &BuildOptions) -> Result<()> {
    let title = format!("{} {}", about.name, about.version);
    if !options.force && Dataset::open(out).is_ok_and(|earlier| earlier.title() == title) {
        bail!(
            "{} already holds a dataset of the same name and version, {title}", out.display();
            "one version should name one content: raise `version` and choose another `--out`, or pass `--force` to replace it"
        );
    }
    Ok(())
}
