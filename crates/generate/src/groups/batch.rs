//! Makes several groups at once.

use rayon::prelude::*;
use undertext_base::error::Result;
use undertext_base::work::Tracker;

use super::fit::first_that_fits;
use super::make::Purpose;
use crate::plan::Group;
use crate::recipe::{Outcome, Recipe};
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
        let files = first_that_fits(recipe, group, Purpose::Use, &mut skips)?;
        tracker.advance(recipe.roles.len())?;
        let outcome = Outcome { step: *step, skips, lost: files.is_none().then(|| group.series.technique()) };
        Ok((files.into_iter().flatten().map(|(row, bytes)| on_file(row, bytes)).collect::<Result<_>>()?, outcome))
    });
    made.collect()
}

/// The bytes that a group takes.
#[derive(Default)]
pub struct GroupSize {
    pub files: u64,
    pub rows: u64,
}

/// The size of each group. It costs less than making them, since no label is proved.
pub fn measure_batch(recipe: &Recipe, batch: &[Group]) -> Result<Vec<GroupSize>> {
    let sizes = batch.par_iter().with_max_len(1).map(|group| {
        let files = first_that_fits(recipe, group, Purpose::Measure, &mut Vec::new())?;
        Ok(files.into_iter().flatten().fold(GroupSize::default(), |size, (row, _)| GroupSize {
            files: size.files + row.bytes,
            rows: size.rows + row.to_line().len() as u64,
        }))
    });
    sizes.collect()
}
