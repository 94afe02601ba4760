//! Datasets on disk: building, reading, verifying and publishing a BagIt bag of files and rows.

mod archive;
mod bag;
mod batches;
mod build;
mod card;
mod columns;
mod croissant;
mod diff;
mod generate;
mod group;
mod problem;
mod publish;
mod reader;
mod row;
mod signature;
mod staging;
mod verify;
mod writer;

pub use build::{BuildOptions, Estimate, Summary, build, estimate, merge};
pub(crate) use columns::Listing;
pub use diff::{Difference, diff};
pub use problem::Problem;
pub use publish::{Export, Publication, PublishOptions, publish};
pub use reader::Dataset;
pub use row::{Plant, Row};
pub(crate) use row::{groups, sort_by_group, with_role};
pub use signature::sign;
pub(crate) use staging::{Replace, Staging};
pub(crate) use verify::provenance::leaks;
pub use verify::{Verification, VerifyOptions, verify};

/// What is asked about a user's own document, whose row has no question.
pub(crate) const DEFAULT_QUESTION: &str = "Summarise this document.";

/// Told how many files are done, and how many there are in all. Any thread may call it.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Counts finished files for a [`Progress`].
pub(crate) struct Meter<'a> {
    progress: Option<Progress<'a>>,
    done: std::sync::atomic::AtomicU64,
    total: u64,
}

impl<'a> Meter<'a> {
    pub fn new(progress: Option<Progress<'a>>, total: u64) -> Self {
        Self { progress, done: 0.into(), total }
    }

    pub fn advance(&self, files: usize) {
        let done = self.done.fetch_add(files as u64, std::sync::atomic::Ordering::Relaxed) + files as u64;
        self.progress.inspect(|progress| progress(done, self.total));
    }
}
