//! The rows that a result keeps, so that its report can lead from a file to that file's group.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use undertext_base::error::Result;
use undertext_base::terms::Split;
use undertext_generate::row::{Row, sort_by_group};

use crate::score::number_of;
use crate::{FileSet, rows};

/// A list in a report has at most so many files.
pub(crate) const MOST_LISTED: usize = 1000;

#[derive(Debug, Clone, Default)]
pub(crate) struct Listed {
    /// It is `None` for files that are only in memory.
    pub folder: Option<PathBuf>,
    /// Whole groups, each one's rows together.
    pub rows: Vec<Row>,
}

impl Listed {
    /// The rows must be sorted by group.
    pub fn new(dataset: &dyn FileSet, rows: Vec<Row>) -> Self {
        Self { folder: dataset.folder().and_then(|folder| std::path::absolute(folder).ok()), rows }
    }

    /// Reads the rows again, for the groups whose names have these numbers.
    pub fn read(dataset: &dyn FileSet, split: Option<Split>, groups: &BTreeSet<u64>) -> Result<Self> {
        let all = (!groups.is_empty()).then(|| rows(dataset, split)).into_iter().flatten();
        let wanted = all.filter(|row| row.iter().all(|row| groups.contains(&number_of(&row.group))));
        let mut rows = wanted.collect::<Result<Vec<_>>>()?;
        sort_by_group(&mut rows);
        Ok(Self::new(dataset, rows))
    }

    /// A row is untrusted, and may not lead out of its dataset.
    pub fn path_of(&self, row: &Row) -> Option<PathBuf> {
        let is_below = Path::new(&row.path).components().all(|part| matches!(part, Component::Normal(_)));
        self.folder.as_ref().filter(|_| is_below).map(|folder| folder.join(&row.path))
    }
}
