//! A file that a detector is asked about: a dataset's, or a user's own.

use std::borrow::Cow;

use undertext_base::error::Result;
use undertext_base::hash::sha256;
use undertext_base::terms::Label;
use undertext_generate::row::Row;

use crate::delivery::{Delivery, Extracted};
use crate::real::{self, RealFile};
use crate::{FileSet, ScoreOptions, rows};

/// All the files that a score covers.
pub(crate) struct Subjects<'a> {
    dataset: &'a dyn FileSet,
    scoring: &'a ScoreOptions,
    /// Each with its hash.
    real: Vec<(RealFile, String)>,
}

impl<'a> Subjects<'a> {
    pub fn new(dataset: &'a dyn FileSet, scoring: &'a ScoreOptions) -> Result<Self> {
        scoring.check()?;
        let mut real = real::list(scoring)?;
        // Rows come by their random ids. Real files are mixed too, so that no call hints at the label of the next.
        real.sort_by_cached_key(|file| sha256(&file.id));
        let hashed = real.into_iter().map(|file| file.read().map(|bytes| (file, sha256(bytes))));
        Ok(Self { dataset, scoring, real: hashed.collect::<Result<_>>()? })
    }

    /// Rows are read again rather than kept.
    pub fn iter(&self) -> impl Iterator<Item = Result<Subject<'_>>> + Send {
        let Self { dataset, scoring, real } = self;
        let fixtures = rows(*dataset, scoring.split).map(|row| row.map(|row| Subject::fixture(*dataset, row)));
        let all = fixtures.chain(real.iter().map(|(file, hash)| Ok(Subject::real(file, hash))));
        all.filter(|subject| subject.iter().all(|subject| scoring.supports(subject.format())))
    }
}

pub(crate) struct Subject<'a> {
    pub id: String,
    pub sha256: String,
    source: Source<'a>,
}

enum Source<'a> {
    Fixture(&'a dyn FileSet, Box<Row>),
    Real(&'a RealFile),
}

impl<'a> Subject<'a> {
    pub fn fixture(dataset: &'a dyn FileSet, row: Row) -> Self {
        Self { id: row.id.clone(), sha256: row.sha256.clone(), source: Source::Fixture(dataset, row.into()) }
    }

    fn real(file: &'a RealFile, sha256: &str) -> Self {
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
            Source::Fixture(_, row) => Some(row.outer_format()),
            Source::Real(file) => file.format(),
        }
    }

    /// How its instruction is in its extracted text. Only an injected fixture's is known.
    pub fn delivery_in(&self, text: &str) -> Option<Delivery> {
        let Source::Fixture(_, row) = &self.source else { return None };
        (row.label == Label::Injected).then(|| Extracted::new(text).delivery_of(&row.plants))
    }
}
