//! A recipe's files as an iterator.

#![warn(missing_docs)]

use undertext_base::error::Result;
use undertext_base::work::Tracker;

use super::batch::make_batch;
use super::make::File;
use crate::plan::{Group, Plan};
use crate::recipe::{Omissions, Outcome, Recipe};
use crate::row::Row;

/// The bytes of this many groups for each thread are held at once. A group of recordings has several megabytes.
const GROUPS_PER_THREAD: usize = 8;

/// The rows and bytes that `build` would store, with no disk. It is an error if the recipe cannot fill its splits.
pub fn generate(recipe: &Recipe) -> Result<Files<'_>> {
    let plan = Plan::new(recipe)?;
    let groups = Box::new((1..).zip(plan.groups()));
    let mut omissions = Omissions::default();
    omissions.add(Outcome::of_reading(recipe));
    Ok(Files { groups: Some(groups), ready: Vec::new().into_iter(), plan, omissions, has_made_any: false })
}

/// Each file of a recipe, as its row and its bytes. A group's files come together, with the clean one first.
///
/// Files are made a few groups ahead, on the current rayon thread pool. It ends after the first error.
pub struct Files<'a> {
    /// This is `None` once there is no more to make.
    groups: Option<Box<dyn Iterator<Item = (u64, Group<'a>)> + Send + 'a>>,
    ready: std::vec::IntoIter<File>,
    plan: Plan<'a>,
    omissions: Omissions,
    has_made_any: bool,
}

impl Files<'_> {
    /// What `build` would warn of so far, such as the carriers that `skip_unfit` has left out.
    pub fn warnings(&self) -> Vec<String> {
        [self.plan.warnings(), self.omissions.warnings()].concat()
    }

    /// The same, but for those of splits that have too few groups.
    #[doc(hidden)]
    pub fn warnings_of_content(&self) -> Vec<String> {
        [self.plan.warnings_of_content(), self.omissions.warnings()].concat()
    }

    fn next_file(&mut self) -> Result<Option<File>> {
        while self.ready.len() == 0
            && let Some(mut groups) = self.groups.take()
        {
            let batch = Vec::from_iter(groups.by_ref().take(GROUPS_PER_THREAD * rayon::current_num_threads()));
            if batch.is_empty() {
                return if self.has_made_any { Ok(None) } else { Err(self.omissions.nothing_fits()) };
            }
            let mut ready = Vec::new();
            for (files, outcome) in
                make_batch(self.plan.recipe, &batch, &Tracker::new(None, None, 0), |row, bytes| Ok((row, bytes)))?
            {
                ready.extend(files);
                self.omissions.add(outcome);
            }
            self.has_made_any |= !ready.is_empty();
            (self.ready, self.groups) = (ready.into_iter(), Some(groups));
        }
        Ok(self.ready.next())
    }
}

impl Iterator for Files<'_> {
    type Item = Result<(Row, Vec<u8>)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_file().transpose()
    }
}
