//! Where a recipe came from: how it names files, and how errors point into it.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_saphyr::Spanned;
use undertext_base::error::{Error, Result, bail};
use undertext_base::files::{read_limited, yaml};

/// A stored recipe names a file by this and its hash.
pub(super) const BY_HASH: &str = "sha256:";

/// A carrier, a font or a recording that a recipe uses.
#[derive(Clone)]
pub enum Input {
    /// It is read again whenever it is needed, so that memory does not grow with the number of files.
    File(PathBuf),
    /// The name is only for messages.
    Bytes { name: String, bytes: Arc<[u8]> },
}

impl Input {
    pub(super) fn read(&self, limit: u64) -> Result<Cow<'_, [u8]>> {
        match self {
            Self::File(path) => read_limited(path, limit).map(Cow::Owned),
            Self::Bytes { bytes, .. } if bytes.len() as u64 <= limit => Ok(Cow::Borrowed(bytes)),
            Self::Bytes { name, .. } => bail!("{name} is larger than the limit of {} MiB", limit >> 20),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Bytes { name, .. } => name.fmt(f),
        }
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub(super) struct Source {
    pub name: String,
    /// Paths start here. A dataset's own recipe is untrusted, so it has no folder and may name no path.
    pub folder: Option<PathBuf>,
    /// The files that it may name by their hashes.
    pub by_hash: BTreeMap<String, Input>,
    /// Lines and columns mean nothing in a recipe that was built in code.
    pub has_positions: bool,
    /// The files that have been named so far.
    pub paths: RefCell<Vec<PathBuf>>,
}

impl Source {
    /// A text whose paths start in the working folder.
    pub fn text(name: &str) -> Self {
        let (folder, paths) = (Some(PathBuf::new()), RefCell::default());
        Self { name: name.into(), folder, by_hash: BTreeMap::new(), has_positions: true, paths }
    }

    pub fn file(path: &Path) -> Self {
        let (folder, paths) = (Some(path.parent().unwrap_or(Path::new("")).into()), vec![path.into()].into());
        Self { folder, paths, ..Self::text(&path.to_string_lossy()) }
    }

    /// Notes a file that the recipe reads.
    pub fn using(&self, path: PathBuf) -> PathBuf {
        self.paths.borrow_mut().push(path.clone());
        path
    }

    /// The file or folder that the recipe names by a path.
    pub fn locate(&self, name: &str) -> Result<PathBuf> {
        match (&self.folder, name.starts_with(BY_HASH)) {
            (Some(folder), false) => Ok(folder.join(name)),
            (Some(_), true) => bail!("only a dataset's own recipe names files by hash"; "give the file's path"),
            (None, _) => bail!("a stored recipe may not name the file `{name}`"),
        }
    }

    /// The file that the recipe names by a path or by its hash.
    pub fn input(&self, name: &str) -> Result<Input> {
        match name.strip_prefix(BY_HASH).and_then(|hash| self.by_hash.get(hash)) {
            Some(input) => Ok(input.clone()),
            None => self.locate(name).map(|path| Input::File(self.using(path))),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T> {
        yaml::parse(bytes, &|location| self.place(location))
    }

    fn place(&self, location: Option<serde_saphyr::Location>) -> String {
        yaml::place(&self.name, location.filter(|_| self.has_positions))
    }

    /// `file:line:column` of a value.
    pub fn place_of<T>(&self, value: &Spanned<T>) -> String {
        self.place(Some(value.referenced))
    }

    pub fn at<T>(&self, value: &Spanned<T>, error: Error) -> Error {
        error.within(self.place_of(value))
    }
}
