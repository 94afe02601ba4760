//! Makes several groups at once, each from the first of its carriers that fits.

use rayon::prelude::*;
use undertext_base::error::Result;
use undertext_base::work::Tracker;

use super::make::{File, make};
use crate::plan::Group;
use crate::recipe::{Carrier, Omissions, Outcome, Recipe, Skip};
use crate::row::Row;

/// What `on_file` makes of each file, by group and in order. Each group comes with its step.
///
/// `on_file` runs on the thread that made the file, so a consumer that stores it need not keep its bytes.
pub fn make_batch<T: Send>(
    recipe: &Recipe,
    batch: &[(u64, Group)],
    tracker: &Tracker,
    on_file: impl Fn(Row, Vec<u8>) -> Result<T> + Sync,
) -> Result<Vec<(Vec<T>, Outcome)>> {
    let made = batch.par_iter().with_max_len(1).map(|(step, group)| {
        let mut skips = Vec::new();
        let files = first_that_fits(recipe, group, &mut skips)?;
        tracker.advance(recipe.roles.len())?;
        let outcome = Outcome { step: *step, skips, lost: files.is_empty().then(|| group.series.technique()) };
        Ok((files.into_iter().map(|(row, bytes)| on_file(row, bytes)).collect::<Result<_>>()?, outcome))
    });
    made.collect()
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
                return Err(Omissions::suggested(cause).within(format_args!("{} in {}", task(), file.input)));
            }
        }
    }
    Ok(Vec::new())
}
