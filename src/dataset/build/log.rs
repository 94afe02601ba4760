//! The log of a build: for each step, its rows and then its outcome, a line each.
//!
//! An interrupted build resumes from it, a shard is shipped with it, and a dataset's rows are sorted out of it.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::dataset::batches::batches;
use crate::dataset::{Dataset, Listing};
use crate::error::{Context, Result};
use crate::recipe::Outcome;

pub(super) const NAME: &str = "log.jsonl";
pub(super) const ROW_START: &str = r#"{"id":""#;

pub(super) struct Entry {
    /// Without their line endings.
    pub rows: Vec<String>,
    pub outcome: Outcome,
    /// In bytes.
    length: u64,
}

/// The entries of the log in a folder. Rows that no outcome follows are no entry.
pub(super) fn entries(folder: &Path) -> impl Iterator<Item = Result<Entry>> + use<> {
    let mut lines = Dataset { root: folder.into() }.lines(NAME);
    std::iter::from_fn(move || {
        let (mut rows, mut length) = (Vec::new(), 0);
        loop {
            let line = match lines.next()? {
                Ok(line) => line,
                Err(error) => return Some(Err(error)),
            };
            length += line.len() as u64 + 1;
            if !line.starts_with(ROW_START) {
                return Some(serde_json::from_str(&line).context(NAME).map(|outcome| Entry { rows, outcome, length }));
            }
            rows.push(line);
        }
    })
}

pub(super) struct Log {
    file: File,
    path: PathBuf,
    /// How many steps it held when it was opened.
    pub steps: u64,
}

impl Log {
    /// Opens or starts the log in `folder`, and cuts it short before the first step whose files are not whole in `root`.
    pub fn resume(folder: &Path, root: &Path) -> Result<Self> {
        let (path, built) = (folder.join(NAME), Dataset { root: root.into() });
        let file = File::options().append(true).create(true).open(&path).on("open", &path)?;
        let size = file.metadata().on("read", &path)?.len();
        let is_whole =
            |row: &String| serde_json::from_str::<Listing>(row).is_ok_and(|row| built.read_listed(&row).is_ok());
        let checked = batches(entries(folder).map_while(Result::ok)).flat_map(|batch| {
            batch.par_iter().map(|entry| entry.rows.iter().all(is_whole).then_some(entry.length)).collect::<Vec<_>>()
        });
        let (mut steps, mut end) = (0, 0);
        for length in checked.map_while(|length| length) {
            // A kill may have come just before the last line's ending.
            if end + length <= size {
                (steps, end) = (steps + 1, end + length);
            }
        }
        file.set_len(end).on("write", &path)?;
        Ok(Self { file, path, steps })
    }

    /// The rows have their line endings.
    pub fn add(&mut self, steps: Vec<(Vec<String>, Outcome)>) -> Result<()> {
        let mut text = Vec::new();
        for (rows, outcome) in steps {
            rows.iter().for_each(|row| text.extend(row.as_bytes()));
            serde_json::to_writer(&mut text, &outcome).expect("an outcome is plain data");
            text.push(b'\n');
        }
        self.file.write_all(&text).on("write", &self.path)
    }
}
