//! The log of a build: for each step, its rows and then its outcome, a line each.
//!
//! An interrupted build resumes from it, a shard is shipped with it, and a dataset's rows are sorted out of it.

use std::path::Path;

use rayon::prelude::*;
use undertext_base::error::{Context, Result, bail};
use undertext_base::work::Journal;
use undertext_base::work::batches::batches;
use undertext_generate::recipe::Outcome;
use undertext_generate::row::Listing;

use crate::store::Dataset;

pub(super) const NAME: &str = "log.jsonl";
pub(super) const ROW_START: &str = r#"{"id":""#;

pub(super) struct Entry {
    /// Without their line endings.
    pub rows: Vec<String>,
    pub outcome: Outcome,
}

/// The entries of the log in a folder.
pub(super) fn entries(folder: &Path) -> impl Iterator<Item = Result<Entry>> + use<> {
    entries_of(Dataset { root: folder.into() }.lines(NAME))
}

/// Rows that no outcome follows are no entry.
fn entries_of(mut lines: impl Iterator<Item = Result<String>>) -> impl Iterator<Item = Result<Entry>> {
    std::iter::from_fn(move || {
        let mut rows = Vec::new();
        loop {
            match lines.next()? {
                Ok(row) if row.starts_with(ROW_START) => rows.push(row),
                last => {
                    let outcome = last.and_then(|line| serde_json::from_str(&line).context(NAME));
                    return Some(outcome.map(|outcome| Entry { rows, outcome }));
                }
            }
        }
    })
}

pub(super) struct Log {
    journal: Journal,
    /// How many steps it held when it was opened.
    pub steps: u64,
}

impl Log {
    /// Opens or starts the log in `folder`, and cuts it short before the first step whose files are not whole in `root`.
    pub fn resume(folder: &Path, root: &Path) -> Result<Self> {
        let (built, mut steps) = (Dataset { root: root.into() }, 0);
        let is_whole =
            |row: &String| serde_json::from_str::<Listing>(row).is_ok_and(|row| built.read_listed(&row).is_ok());
        let lines_if_whole = |entry: &Entry| entry.rows.iter().all(is_whole).then_some(entry.rows.len() + 1);
        let journal = Journal::resume(&folder.join(NAME), |lines| {
            let entries = entries_of(lines.map(Ok)).map_while(Result::ok);
            let checked = batches(entries).flat_map(|batch| batch.par_iter().map(lines_if_whole).collect::<Vec<_>>());
            checked.map_while(|lines| lines).inspect(|_| steps += 1).sum()
        })?;
        let Some(journal) = journal else { bail!(TargetInUse: "another build is writing {}", root.display()) };
        Ok(Self { journal, steps })
    }

    /// The rows have their line endings.
    pub fn add(&self, steps: Vec<(Vec<String>, Outcome)>) -> Result<()> {
        let mut text = String::new();
        for (rows, outcome) in steps {
            text.extend(rows);
            text += &serde_json::to_string(&outcome).expect("an outcome is plain data");
            text.push('\n');
        }
        self.journal.append(&text)
    }
}
