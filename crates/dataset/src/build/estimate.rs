//! Says what a build would write, from a few groups that are made in memory.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use undertext_base::error::Result;
use undertext_base::terms::{Label, Split};
use undertext_base::work::Shard;
use undertext_generate::groups::measure_batch;
use undertext_generate::plan::Plan;
use undertext_generate::recipe::Recipe;

use super::BuildOptions;
use super::disk_space::{DiskSpace, Need};

/// One group in this many is sampled, so that the estimate costs little beside the build.
const GROUPS_PER_SAMPLE: u64 = 64;
const MAX_SAMPLES: u64 = 24;

/// What [`build`](crate::build) would write. The counts are exact, unless it skips unfit carriers.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The number of labelled files.
    pub files: u64,
    /// The number of groups.
    pub groups: u64,
    /// Files by format.
    pub formats: BTreeMap<String, u64>,
    /// Files by label.
    pub labels: BTreeMap<Label, u64>,
    /// Files by split.
    pub splits: BTreeMap<Split, u64>,
    /// About how large the files are in all.
    pub bytes: u64,
    /// About how much disk the build takes, with rows and partly filled blocks.
    pub disk_bytes: u64,
    /// How much is free there, if the system says.
    pub free_bytes: Option<u64>,
    /// Why the build would be refused for want of room.
    pub refusal: Option<String>,
    /// What the build would warn of before it makes any file, such as a split that lacks a format.
    pub warnings: Vec<String>,
}

/// Counts and sizes a build of the recipe in `out`, and writes nothing.
pub fn estimate(recipe: &Recipe, out: impl AsRef<Path>, options: &BuildOptions) -> Result<Estimate> {
    let (plan, shard, out) = (Plan::new(recipe)?, options.shard.unwrap_or(Shard::WHOLE), out.as_ref());
    let (mut estimate, roles) = (Estimate::default(), recipe.roles.len() as u64);
    for group in shard.take(plan.groups()) {
        estimate.groups += 1;
        *estimate.formats.entry(group.series.format_name().into()).or_default() += roles;
        *estimate.splits.entry(group.split).or_default() += roles;
    }
    recipe.roles.iter().for_each(|role| *estimate.labels.entry(role.label()).or_default() += estimate.groups);
    let (need, space) = (need(&plan, estimate.groups)?, DiskSpace::at(out));
    Ok(Estimate {
        files: need.files,
        bytes: need.bytes,
        disk_bytes: space.taken_by(need),
        free_bytes: space.bytes,
        refusal: space.admit(need, out).err().map(|error| error.fact().into()),
        warnings: plan.warnings(),
        ..estimate
    })
}

/// What this many of the plan's groups take, if they are like the whole.
pub(super) fn need(plan: &Plan, groups: u64) -> Result<Need> {
    let recipe = plan.recipe;
    // Short series of one format and the same parameters give files of about one size, and share a sample.
    let mut kinds = BTreeMap::<_, (usize, u64)>::new();
    for (index, series) in recipe.series.iter().enumerate() {
        let own = (series.groups >= GROUPS_PER_SAMPLE).then_some(index);
        kinds.entry((series.format_name(), series.params().to_json(), own)).or_insert((index, 0)).1 += series.groups;
    }
    let share = groups as f64 / kinds.values().map(|&(_, groups)| groups).sum::<u64>().max(1) as f64;
    let (mut samples, mut weights) = (Vec::new(), Vec::new());
    for (series, groups) in kinds.into_values() {
        let count = (groups / GROUPS_PER_SAMPLE).clamp(1, MAX_SAMPLES).min(recipe.series[series].groups);
        samples.extend(plan.groups_of(series).take(count as usize));
        weights.resize(samples.len(), share * groups as f64 / count as f64);
    }
    let (mut bytes, mut row_bytes) = (0.0, 0.0);
    for (size, weight) in measure_batch(recipe, &samples)?.into_iter().zip(weights) {
        (bytes, row_bytes) = (bytes + weight * size.files as f64, row_bytes + weight * size.rows as f64);
    }
    Ok(Need { files: groups * recipe.roles.len() as u64, bytes: bytes as u64, row_bytes: row_bytes as u64 })
}
