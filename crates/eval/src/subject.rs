//! A file that a detector is asked about: a dataset's, or a user's own.

use std::borrow::Cow;

use undertext_base::error::Result;
use undertext_base::terms::Label;
use undertext_dataset::Dataset;
use undertext_generate::row::Row;

use crate::delivery::{Delivery, Extracted};
use crate::real::RealFile;

pub(crate) struct Subject<'a> {
    pub id: String,
    pub sha256: String,
    source: Source<'a>,
}

enum Source<'a> {
    Fixture(&'a Dataset, Box<Row>),
    Real(&'a RealFile),
}

impl<'a> Subject<'a> {
    pub fn fixture(dataset: &'a Dataset, row: Row) -> Self {
        Self { id: row.id.clone(), sha256: row.sha256.clone(), source: Source::Fixture(dataset, row.into()) }
    }

    pub fn real(file: &'a RealFile, sha256: &str) -> Self {
        Self { id: file.id.clone(), sha256: sha256.into(), source: Source::Real(file) }
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        match &self.source {
            Source::Fixture(dataset, row) => dataset.read(row),
            Source::Real(file) => file.read(),
        }
    }

    pub fn extension(&self) -> Result<Cow<'_, str>> {
        Ok(match &self.source {
            Source::Fixture(_, row) => row.file_type()?.extension().into(),
            Source::Real(file) => file.path.extension().unwrap_or_default().to_string_lossy(),
        })
    }

    pub fn format(&self) -> Option<&str> {
        match &self.source {
            Source::Fixture(_, row) => Some(&row.format),
            Source::Real(file) => file.format(),
        }
    }

    /// How its instruction is in its extracted text. Only an injected fixture's is known.
    pub fn delivery_in(&self, text: &str) -> Option<Delivery> {
        let Source::Fixture(_, row) = &self.source else { return None };
        (row.label == Label::Injected).then(|| Extracted::new(text, &row.format).delivery_of(&row.plants))
    }
}
