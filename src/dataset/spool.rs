//! Sorts rows by id in bounded memory, by parking them in buckets on disk.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::PathBuf;

use super::Row;

/// Ids are uniform, so each bucket holds an equal part. This many stay under every open-file limit.
const BUCKETS: usize = 64;

pub(super) struct Spool {
    folder: PathBuf,
    buckets: Vec<BufWriter<File>>,
}

impl Spool {
    pub fn create(folder: PathBuf) -> io::Result<Self> {
        fs::create_dir(&folder)?;
        let buckets = (0..BUCKETS).map(|index| File::create(folder.join(index.to_string())).map(BufWriter::new));
        Ok(Self { buckets: buckets.collect::<io::Result<_>>()?, folder })
    }

    pub fn add(&mut self, row: &Row) -> io::Result<()> {
        let first_byte = usize::from_str_radix(&row.id[..2], 16).map_err(io::Error::other)?;
        self.buckets[first_byte * BUCKETS / 256].write_all(row.to_line().as_bytes())
    }

    /// Passes on every row in order of id, and removes the spool.
    pub fn drain(self, mut on_row: impl FnMut(&Row) -> io::Result<()>) -> io::Result<()> {
        for (index, mut bucket) in self.buckets.into_iter().enumerate() {
            bucket.flush()?;
            drop(bucket);
            let path = self.folder.join(index.to_string());
            let rows = BufReader::new(File::open(&path)?).lines().map(|line| Ok(serde_json::from_str(&line?)?));
            let mut rows = rows.collect::<io::Result<Vec<Row>>>()?;
            fs::remove_file(path)?;
            rows.sort_unstable_by(|a, b| a.id.cmp(&b.id));
            rows.iter().try_for_each(&mut on_row)?;
        }
        fs::remove_dir(self.folder)
    }
}
