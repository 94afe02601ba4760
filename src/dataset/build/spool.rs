//! Sorts rows by id in bounded memory, by parking them in buckets on disk.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use rayon::prelude::*;

use super::log::ROW_START;
use crate::dataset::Row;

/// Ids are uniform, so each bucket holds an equal part. This many stay under every open-file limit.
const BUCKETS: usize = 128;
const PARSED_AT_ONCE: usize = 1024;

pub(super) struct Spool {
    folder: PathBuf,
    /// Each is made when it is first needed.
    buckets: Vec<Option<BufWriter<File>>>,
}

impl Spool {
    /// The folder must be empty.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, buckets: (0..BUCKETS).map(|_| None).collect() }
    }

    pub fn add(&mut self, line: &str) -> io::Result<()> {
        let digits = line.get(ROW_START.len()..ROW_START.len() + 2).unwrap_or_default();
        let index = usize::from(u8::from_str_radix(digits, 16).map_err(io::Error::other)?) * BUCKETS / 256;
        let bucket = match &mut self.buckets[index] {
            Some(bucket) => bucket,
            unmade => unmade.insert(BufWriter::new(File::create(self.folder.join(index.to_string()))?)),
        };
        writeln!(bucket, "{line}")
    }

    /// Passes on every row, with its line, in order of id.
    pub fn drain(self, mut on_row: impl FnMut(&Row, &str) -> io::Result<()>) -> io::Result<()> {
        for (index, bucket) in self.buckets.into_iter().enumerate() {
            let Some(bucket) = bucket else { continue };
            bucket.into_inner()?;
            let path = self.folder.join(index.to_string());
            let text = fs::read_to_string(&path)?;
            fs::remove_file(path)?;
            // A line starts with its id.
            let mut lines: Vec<_> = text.split_inclusive('\n').collect();
            lines.sort_unstable();
            for lines in lines.chunks(PARSED_AT_ONCE) {
                let rows = lines.par_iter().with_min_len(16).map(|line| serde_json::from_str(line));
                let rows = rows.collect::<serde_json::Result<Vec<Row>>>()?;
                rows.iter().zip(lines).try_for_each(|(row, line)| on_row(row, line))?;
            }
        }
        Ok(())
    }
}
