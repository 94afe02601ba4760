//! The labelled files that a detector is scored on: a dataset, or files that the caller holds in memory.

use std::collections::BTreeSet;
use std::path::Path;

use undertext_base::error::Result;
use undertext_base::terms::Split;
use undertext_dataset::Dataset;
use undertext_generate::row::Row;

/// Items that are read as they are needed.
pub type Stream<'a, T> = Box<dyn Iterator<Item = Result<T>> + Send + 'a>;

/// What `score` and `compare` need of a dataset.
pub trait FileSet: Send + Sync {
    /// The rows of one split or of all, in an order that tells nothing of their labels.
    fn rows_in(&self, split: Option<Split>) -> Stream<'_, Row>;
    /// Every id that a prediction may have. It is `None` for a part of a dataset, which cannot know the others.
    fn ids(&self) -> Option<Stream<'_, String>>;
    /// A row's file.
    fn read(&self, row: &Row) -> Result<Vec<u8>>;
    /// What a report calls them.
    fn title(&self) -> String;
    /// It is empty for files that are no stored dataset.
    fn digest(&self) -> Result<String>;
    /// The techniques and spellings that only `test` has.
    fn held_out(&self) -> Result<BTreeSet<String>>;
    /// Where a report can find the files, if they are stored.
    fn folder(&self) -> Option<&Path> {
        None
    }
}

impl FileSet for Dataset {
    fn rows_in(&self, split: Option<Split>) -> Stream<'_, Row> {
        match split {
            Some(split) => Box::new(self.rows_of(split)),
            None => Box::new(self.rows()),
        }
    }

    fn ids(&self) -> Option<Stream<'_, String>> {
        Some(Box::new(self.listings().map(|listing| listing.map(|listing| listing.id))))
    }

    fn read(&self, row: &Row) -> Result<Vec<u8>> {
        self.read(row)
    }

    fn title(&self) -> String {
        self.title()
    }

    fn digest(&self) -> Result<String> {
        self.digest()
    }

    fn held_out(&self) -> Result<BTreeSet<String>> {
        self.held_out()
    }

    fn folder(&self) -> Option<&Path> {
        Some(self.folder())
    }
}
