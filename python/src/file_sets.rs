//! The files that Python scores on: a stored dataset, or a list of its own.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde_json::json;
use undertext::{Dataset, Result, Row, Split};
use undertext_base::bail;
use undertext_base::hash::sha256;
use undertext_eval::{FileSet, Stream as Items};

use crate::errors::{Outcome, from_json};
use crate::stream::Stream;
use crate::work::compute;

#[pyclass(frozen)]
pub struct Files(pub Arc<dyn FileSet>);

#[pymethods]
impl Files {
    #[staticmethod]
    fn open(py: Python, folder: PathBuf) -> Outcome<Self> {
        compute(py, move || Ok(Self(Arc::new(Dataset::open(folder)?))))
    }

    /// Each file is its row, as JSON, and its bytes.
    #[staticmethod]
    fn in_memory(py: Python, files: Vec<(String, PyBackedBytes)>, held_out: BTreeSet<String>) -> Outcome<Self> {
        compute(py, move || Ok(Self(Arc::new(InMemory::new(files, held_out)?))))
    }

    fn title(&self) -> String {
        self.0.title()
    }

    fn digest(&self, py: Python) -> Outcome<String> {
        let files = Arc::clone(&self.0);
        compute(py, move || files.digest())
    }

    fn stream(&self, split: &str) -> Outcome<Stream> {
        let (files, split) = (Arc::clone(&self.0), split_named(split)?);
        Ok(Stream::start(move |outbox| {
            outbox.remark(&json!({"held_out": files.held_out()?}))?;
            for row in files.rows_in(split) {
                outbox.file(row.and_then(|row| files.read(&row).map(|content| (row, content)))?)?;
            }
            outbox.remark(&json!({"warnings": []}))
        })?)
    }
}

pub fn split_named(name: &str) -> Result<Option<Split>> {
    match Split::or_all(name) {
        Ok(split) => Ok(split),
        Err(hint) => bail!("unknown split `{name}`"; "{hint}"),
    }
}

struct InMemory {
    /// Sorted by their random ids, as a dataset's rows are.
    files: Vec<(Row, PyBackedBytes)>,
    held_out: BTreeSet<String>,
}

impl InMemory {
    fn new(files: Vec<(String, PyBackedBytes)>, held_out: BTreeSet<String>) -> Result<Self> {
        let parsed = files.into_iter().map(|(row, content)| Ok((from_json::<Row>(&row, "a fixture")?, content)));
        let mut files = parsed.collect::<Result<Vec<_>>>()?;
        files.sort_by(|(a, _), (b, _)| a.id.cmp(&b.id));
        if files.is_empty() {
            bail!("there are no files to score"; "an iterator is empty once it has been used, so keep the files in a list");
        } else if let Some(pair) = files.windows(2).find(|pair| pair[0].0.id == pair[1].0.id) {
            bail!("the file `{}` is given twice", pair[0].0.id; "give each call of `fixtures` its own `seed`");
        } else if let Some((row, _)) = files.iter().find(|(row, content)| sha256(content) != row.sha256) {
            bail!("the content of `{}` has changed, so its label may be false", row.id; "change it inside the detector");
        }
        Ok(Self { files, held_out })
    }
}

impl FileSet for InMemory {
    fn rows_in(&self, split: Option<Split>) -> Items<'_, Row> {
        let rows = self.files.iter().map(|(row, _)| row);
        Box::new(rows.filter(move |row| split.is_none_or(|split| row.split == split)).cloned().map(Ok))
    }

    fn ids(&self) -> Option<Items<'_, String>> {
        None
    }

    fn read(&self, row: &Row) -> Result<Vec<u8>> {
        match self.files.binary_search_by_key(&&row.id, |(row, _)| &row.id) {
            Ok(index) => Ok(self.files[index].1.to_vec()),
            Err(_) => bail!("no file has the id `{}`", row.id),
        }
    }

    fn title(&self) -> String {
        format!("{} files in memory", self.files.len())
    }

    fn digest(&self) -> Result<String> {
        Ok(String::new())
    }

    fn held_out(&self) -> Result<BTreeSet<String>> {
        Ok(self.held_out.clone())
    }
}
