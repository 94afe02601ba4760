//! Writes a recipe's dataset, or one shard of it.

mod disk_space;
mod estimate;
mod log;
mod seal;
mod shards;
mod spool;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use undertext_base::error::{Context, ErrorKind, Result, bail};
use undertext_base::hash::Key;
use undertext_base::terms::{Label, Role, Split};
use undertext_base::work::batches::batches;
use undertext_base::work::{Progress, Shard, Tracker};
use undertext_generate::groups::make_batch;
use undertext_generate::plan::Plan;
use undertext_generate::recipe::{About, Outcome, Recipe};
use undertext_generate::row::Row;

use self::disk_space::DiskSpace;
pub use self::estimate::{Estimate, estimate};
use self::log::Log;
pub use self::shards::merge;
use crate::store::writer::write_file;
use crate::store::{Contents, Dataset, Replace, Staging};

/// How [`build`] behaves. Start from `default()` and set fields.
#[derive(Default, Clone, Copy)]
#[non_exhaustive]
pub struct BuildOptions<'a> {
    /// Replace the target if it is an Undertext dataset and holds nothing else.
    pub force: bool,
    /// Called as files are made.
    pub progress: Option<Progress<'a>>,
    /// Once this is set, the call soon returns an error of the kind `Cancelled`. The same build resumes from there.
    pub stop: Option<&'a AtomicBool>,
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

/// The work of `undertext::build`. `generator` names this build of the program, so that no other's work is resumed.
pub fn build(recipe: &Recipe, out: &Path, options: &BuildOptions, generator: &str) -> Result<Summary> {
    // On one of the pool's threads, a batch of work starts without waking another.
    rayon::scope(|_| build_in(recipe, out, options, generator))
}

fn build_in(recipe: &Recipe, out: &Path, options: &BuildOptions, generator: &str) -> Result<Summary> {
    let (plan, shard) = (Plan::new(recipe)?, options.shard.unwrap_or(Shard::WHOLE));
    let (record, roles) = (recipe.to_record(&plan.assignment()), recipe.roles.len() as u64);
    let groups = shard.share_of(recipe.files() / roles);
    refuse_own_inputs(recipe, out)?;
    let replace = match options.shard {
        Some(_) => Replace { noun: "shard", contents: shards::contents, force: options.force },
        None => refuse_same_version(&recipe.about, out, options).map(|()| replace_dataset(options))?,
    };
    let admit = |groups| DiskSpace::at(out).admit(estimate::need(&plan, groups)?, out);
    // What a killed build left is either used or removed, so the room can be judged only after that.
    let has_remains = Staging::has_remains(out);
    if !has_remains {
        admit(groups)?;
    }
    let work = Key::new(generator).with(record.to_string()).with(format!("{:?}", options.shard));
    let staging = Staging::resume(out, replace, &work)?;
    let root = staging.root();
    let log = Log::resume(&staging.progress(), &root)?;
    let resumed_groups = log.steps.saturating_sub(1);
    if has_remains && resumed_groups == 0 {
        admit(groups)?;
    }
    if log.steps == 0 {
        log.add(vec![(Vec::new(), Outcome::of_reading(recipe))])?;
    }
    let tracker = Tracker::new(options.progress, options.stop, groups * roles);
    let store =
        |row: Row, bytes: Vec<u8>| write_file(&root.join(&row.path), &bytes).on("write", out).map(|()| row.to_line());
    let left = shard.take((1..).zip(plan.groups())).skip(resumed_groups as usize);
    let stored = tracker
        .advance((resumed_groups * roles) as usize)
        .and_then(|()| batches(left).try_for_each(|batch| log.add(make_batch(recipe, &batch, &tracker, store)?)));
    drop(log);
    if let Err(error) = stored {
        if error.kind() == ErrorKind::Cancelled {
            staging.keep();
        }
        return Err(error);
    }

    let mut summary = match options.shard {
        Some(shard) => shards::pack(&staging, shard, &plan, record, generator)?,
        None => seal::seal(&staging, &[&staging.progress()], record, &recipe.inputs.files)?,
    };
    summary.warnings.splice(..0, plan.warnings());
    staging.commit().map(|()| Summary { resumed_groups, ..summary })
}

fn refuse_own_inputs(recipe: &Recipe, out: &Path) -> Result<()> {
    let Ok(target) = out.canonicalize() else { return Ok(()) };
    match recipe.paths.iter().find(|path| path.canonicalize().is_ok_and(|path| path.starts_with(&target))) {
        Some(input) => bail!(
            TargetInUse: "{} is left alone, since it holds {}, an input of this build", out.display(), input.display();
            "choose another `--out`"
        ),
        None => Ok(()),
    }
}

fn replace_dataset(options: &BuildOptions) -> Replace {
    Replace { noun: "dataset", contents: Contents::of_dataset, force: options.force }
}

fn refuse_same_version(about: &About, out: &Path, options: &BuildOptions) -> Result<()> {
    let title = format!("{} {}", about.name, about.version);
    if !options.force && Dataset::open(out).is_ok_and(|earlier| earlier.title() == title) {
        bail!(
            TargetInUse: "{} already holds a dataset of the same name and version, {title}", out.display();
            "one version should name one content: raise `version` and choose another `--out`, or pass `--force` to replace it"
        );
    }
    Ok(())
}
