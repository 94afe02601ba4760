//! Turns planned groups into bytes and rows, in parallel and a batch at a time. Only rows outlive a group.

use rayon::prelude::*;

use super::batches::batches;
use super::group::{File, make};
use super::{Meter, Row};
use crate::error::Result;
use crate::plan::Group;
use crate::recipe::{Carrier, Omissions, Outcome, Recipe, Skip};

/// Calls `on_file` on worker threads, and then `on_batch` on this one, in order. Each group comes with its step.
pub(super) fn generate<'a, T: Send>(
    recipe: &Recipe,
    groups: impl Iterator<Item = (u64, Group<'a>)>,
    meter: &Meter,
    on_file: impl Fn(Row, &[u8]) -> Result<T> + Sync,
    mut on_batch: impl FnMut(Vec<(Vec<T>, Outcome)>) -> Result<()>,
) -> Result<()> {
    for batch in batches(groups) {
        let made = batch.par_iter().with_max_len(1).map(|(step, group)| {
            let mut skips = Vec::new();
            let files = first_that_fits(recipe, group, &mut skips)?;
            meter.advance(recipe.roles.len());
            let outcome = Outcome { step: *step, skips, lost: files.is_empty().then(|| group.series.technique()) };
            Ok((files.into_iter().map(|(row, bytes)| on_file(row, &bytes)).collect::<Result<_>>()?, outcome))
        });
        on_batch(made.collect::<Result<_>>()?)?;
    }
    Ok(())
}

/// No files if the recipe skips unfit carriers and every one in the group's split is unfit.
fn first_that_fits(recipe: &Recipe, group: &Group, skips: &mut Vec<Skip>) -> Result<Vec<File>> {
    let task = || {
        let families: Vec<_> = group.payloads.iter().map(|payload| payload.family.as_str()).collect();
        format!("{}: cannot plant `{}` by `{}`", group.series.place, families.join("`, `"), group.series.technique())
    };
    for (family, carrier) in group.carriers() {
        match (make(recipe, group, family, carrier)?, carrier) {
            (Ok(files), _) => return Ok(files),
            (Err(cause), Carrier::Template(_)) => return Err(cause.within(task())),
            (Err(cause), Carrier::Own(file)) if recipe.skip_unfit => {
                skips.push(Skip::new(file, group.series.technique(), &cause))
            }
            (Err(cause), Carrier::Own(file)) => {
                return Err(Omissions::suggested(cause).within(format_args!("{} in {}", task(), file.path.display())));
            }
        }
    }
    Ok(Vec::new())
}
