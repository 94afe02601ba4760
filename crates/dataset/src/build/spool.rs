//! Sorts rows by id in bounded memory, by parking them in buckets on disk.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use undertext_base::work::batches::{batches, overlapped};
use undertext_generate::row::Row;

use super::log::ROW_START;

/// Ids are uniform, so each bucket holds an equal part. This many stay under every open-file limit.
const BUCKETS: usize = 128;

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
    pub fn drain(self, mut on_row: impl FnMut(&Row, &str) -> io::Result<()> + Send) -> io::Result<()> {
        let buckets = self.buckets.into_iter().enumerate().filter_map(|(index, bucket)| Some((index, bucket?)));
        let lines =
            buckets.flat_map(|(index, bucket)| match take_sorted(bucket, &self.folder.join(index.to_string())) {
                Ok(lines) => lines.into_iter().map(Ok).collect(),
                Err(error) => vec![Err(error)],
            });
        let parse = |line: io::Result<String>| line.and_then(|line| Ok((serde_json::from_str(&line)?, line + "\n")));
        let parsed = batches(lines).map(|lines| lines.into_par_iter().with_min_len(16).map(parse).collect());
        overlapped(parsed, |rows: Vec<(Row, String)>| rows.iter().try_for_each(|(row, line)| on_row(row, line)))
    }
}

/// Removes a bucket's file, and returns its lines.
fn take_sorted(bucket: BufWriter<File>, path: &Path) -> io::Result<Vec<String>> {
    bucket.into_inner()?;
    let mut lines = BufReader::with_capacity(1 << 16, File::open(path)?).lines().collect::<io::Result<Vec<_>>>()?;
    fs::remove_file(path)?;
    // A line starts with its id.
    lines.sort_unstable();
    Ok(lines)
}
