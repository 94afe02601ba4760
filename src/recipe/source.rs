//! Reading a YAML file, and pointing errors at a place in it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_saphyr::{Location, Spanned};

use crate::error::{Error, Result, bail};
use crate::records::read_limited;

pub(super) const MAX_BYTES: u64 = 32 << 20;
/// Enough for the most payloads that fit in `MAX_BYTES`.
const MAX_NODES: usize = 4_000_000;

/// A stored recipe names a file by this and its hash.
pub(super) const BY_HASH: &str = "sha256:";

pub(crate) struct Source {
    path: PathBuf,
    /// A dataset's own recipe is untrusted, so it may name only these files, by their hashes.
    at_hand: Option<BTreeMap<String, PathBuf>>,
}

impl Source {
    pub fn file(path: &Path) -> Self {
        Self { path: path.into(), at_hand: None }
    }

    pub fn stored(name: &str, at_hand: BTreeMap<String, PathBuf>) -> Self {
        Self { path: name.into(), at_hand: Some(at_hand) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The path of a file that the recipe names.
    pub fn locate(&self, name: &str) -> Result<PathBuf> {
        match (&self.at_hand, name.strip_prefix(BY_HASH)) {
            (None, None) => Ok(self.path.parent().unwrap_or(Path::new("")).join(name)),
            (None, Some(_)) => bail!("only a dataset's own recipe names files by hash"; "give the file's path"),
            (Some(at_hand), hash) => match hash.and_then(|hash| at_hand.get(hash)) {
                Some(path) => Ok(path.clone()),
                None => bail!("a stored recipe may not name the file `{name}`"),
            },
        }
    }

    /// A file of entries that the recipe names.
    pub fn beside(&self, name: &str) -> Result<Self> {
        self.locate(name).map(|path| Self::file(&path))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        self.parse(&read_limited(&self.path, MAX_BYTES)?)
    }

    pub fn parse<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T> {
        let options = serde_saphyr::options! {
            with_snippet: false,
            strict_booleans: true,
            budget: serde_saphyr::budget! { max_nodes: MAX_NODES, max_events: 2 * MAX_NODES },
        };
        serde_saphyr::from_reader_with_options(bytes, options).map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &serde_saphyr::Error) -> Error {
        use serde_saphyr::Error::{InvalidScalar, SerdeMissingField, SerdeUnknownField, SerdeUnknownVariant};
        use serde_saphyr::MessageFormatter;
        let explained = match error.original_error() {
            SerdeUnknownField { field, expected, .. } => Error::unknown("key", field, expected.iter().copied()),
            SerdeUnknownVariant { variant, expected, .. } => Error::unknown("value", variant, expected.iter().copied()),
            SerdeMissingField { field, .. } => Error::new(format!("the key `{field}` is missing")),
            InvalidScalar { ty: "u64" | "u32", .. } => Error::new("this must be a whole number, without quotes"),
            other => Error::new(serde_saphyr::UserMessageFormatter.format_message(other)),
        };
        explained.within(self.place(error.location()))
    }

    fn place(&self, location: Option<Location>) -> String {
        match location.filter(|location| location.line() > 0) {
            Some(location) => format!("{}:{}:{}", self.path.display(), location.line(), location.column()),
            None => self.path.display().to_string(),
        }
    }

    /// `file:line:column` of a value.
    pub fn place_of<T>(&self, value: &Spanned<T>) -> String {
        self.place(Some(value.referenced))
    }

    pub fn at<T>(&self, value: &Spanned<T>, error: Error) -> Error {
        error.within(self.place_of(value))
    }
}
