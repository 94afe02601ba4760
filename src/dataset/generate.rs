//! Turns planned groups into bytes and rows, in parallel and a batch at a time.

use rayon::prelude::*;

use super::group::{File, make};
use super::{Meter, Progress, Row};
use crate::error::{Error, Result};
use crate::plan::{Group, Plan};
use crate::recipe::{Carrier, Omissions, OwnFile, Recipe};

/// Only rows outlive a group, so a batch of them bounds the memory.
const BATCH: usize = 1024;

/// Calls `on_file` on worker threads, and then `on_row` on this one in the plan's order.
pub(super) fn generate(
    plan: &Plan,
    progress: Option<Progress>,
    on_file: impl Fn(&Row, &[u8]) -> Result<()> + Sync,
    mut on_row: impl FnMut(Row) -> Result<()>,
) -> Result<Omissions> {
    let (meter, mut omissions) = (Meter::new(progress, plan.recipe.files()), Omissions::of(plan.recipe));
    let mut groups = plan.groups().peekable();
    while groups.peek().is_some() {
        let batch: Vec<_> = groups.by_ref().take(BATCH).collect();
        let outcomes = batch.par_iter().with_max_len(1).map(|group| {
            let mut unfit = Vec::new();
            let files = first_that_fits(plan.recipe, group, &mut unfit)?;
            meter.advance(plan.recipe.roles.len());
            let rows = files.into_iter().map(|(row, bytes)| on_file(&row, &bytes).map(|()| row));
            Ok((rows.collect::<Result<Vec<_>>>()?, unfit))
        });
        for (group, (rows, unfit)) in batch.iter().zip(outcomes.collect::<Result<Vec<_>>>()?) {
            unfit.into_iter().for_each(|(file, cause)| omissions.skip(file, group.series.technique(), &cause));
            if rows.is_empty() {
                *omissions.lost_groups.entry(group.series.technique()).or_default() += 1;
            }
            rows.into_iter().try_for_each(&mut on_row)?;
        }
    }
    Ok(omissions)
}

/// No files if the recipe skips unfit carriers and every one in the group's split is unfit.
fn first_that_fits<'a>(recipe: &Recipe, group: &Group<'a>, unfit: &mut Vec<(&'a OwnFile, Error)>) -> Result<Vec<File>> {
    let families: Vec<_> = group.payloads.iter().map(|payload| payload.family.as_str()).collect();
    let task =
        format!("{}: cannot plant `{}` by `{}`", group.series.place, families.join("`, `"), group.series.technique());
    for (family, carrier) in group.carriers() {
        match (make(recipe, group, family, carrier)?, carrier) {
            (Ok(files), _) => return Ok(files),
            (Err(cause), Carrier::Template(_)) => return Err(cause.within(task)),
            (Err(cause), Carrier::Own(file)) if recipe.skip_unfit => unfit.push((file, cause)),
            (Err(cause), Carrier::Own(file)) => {
                return Err(Omissions::suggested(cause).within(format_args!("{task} in {}", file.path.display())));
            }
        }
    }
    Ok(Vec::new())
}
