//! Reads a dataset that may come from anywhere, without ever leaving its folder.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use serde::de::DeserializeOwned;
use undertext_base::error::ErrorKind::InvalidDataset;
use undertext_base::error::{Context, Error, Result, bail};
use undertext_base::hash::sha256;
use undertext_base::terms::Split;
use undertext_generate::recipe::{MAX_INPUT_BYTES, Record};
use undertext_generate::row::{Listing, Row};
use undertext_kit::Assets;

use super::bag;

const MAX_INFO_BYTES: u64 = 1 << 20;
const MAX_LINE_BYTES: u64 = 8 << 20;
const MAX_FILE_BYTES: u64 = 1 << 30;

/// A dataset on disk. Opening one does not [`verify`](crate::verify) it.
#[derive(Debug, Clone)]
pub struct Dataset {
    pub(crate) root: PathBuf,
}

/// A row that is yet to be parsed, and its place.
pub(crate) struct RowLine {
    text: String,
    split: Split,
    number: u64,
}

impl RowLine {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let parsed = serde_json::from_str(&self.text);
        parsed.map_err(|cause| {
            Error::new(format!("{}:{}: {cause}", bag::rows_path(self.split), self.number)).of_kind(InvalidDataset)
        })
    }
}

impl Dataset {
    /// Opens the dataset in a folder.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        let dataset = Self { root: folder.as_ref().into() };
        fs::read_dir(&dataset.root).on("open", &dataset.root)?;
        match dataset.info(bag::FORMAT_KEY) {
            None if bag::is_shard(&dataset.root) => {
                bail!(InvalidDataset: "{} is a shard, not a dataset", dataset.root.display(); "`merge` joins the shards")
            }
            None => {
                bail!(InvalidDataset: "{} is not an Undertext dataset: no {} there says so", dataset.root.display(), bag::INFO)
            }
            Some(version) if version != bag::FORMAT_VERSION.to_string() => bail!(
                InvalidDataset: "the dataset has format {version:?}, and this release reads format {}", bag::FORMAT_VERSION;
                "install a newer Undertext"
            ),
            Some(_) => Ok(dataset),
        }
    }

    pub(crate) fn is_at(folder: &Path) -> bool {
        Self { root: folder.into() }.info(bag::FORMAT_KEY).is_some()
    }

    /// Streams every row, split by split, but for those of a [`withheld`](Self::withheld) split.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row>> {
        Split::ALL.iter().flat_map(|&split| self.labelled_rows_of(split))
    }

    /// The bytes of a row's file. It is an error if they do not have the row's hash.
    pub fn read(&self, row: &Row) -> Result<Vec<u8>> {
        self.read_listed(&row.listing())
    }

    /// This is for proofs, which judge whatever bytes are there and leave hashes to `verify`.
    pub(crate) fn read_unchecked(&self, row: &Row) -> Result<Vec<u8>> {
        self.read_whole(&row.path, MAX_FILE_BYTES)
    }

    pub(crate) fn read_listed(&self, row: &Listing) -> Result<Vec<u8>> {
        let bytes = self.read_whole(&row.path, MAX_FILE_BYTES)?;
        if sha256(&bytes) != row.sha256 {
            bail!(InvalidDataset: "{} is not the file that its row describes", row.path; "`verify` names every changed file");
        }
        Ok(bytes)
    }

    /// The SHA-256 of `manifest-sha256.txt`, which identifies the dataset.
    pub fn digest(&self) -> Result<String> {
        bag::hash(self.file(bag::MANIFEST)?).map(|(sha256, _)| hex::encode(sha256)).io(bag::MANIFEST)
    }

    #[doc(hidden)]
    pub fn folder(&self) -> &Path {
        &self.root
    }

    /// Its name and version.
    #[doc(hidden)]
    pub fn title(&self) -> String {
        self.info(bag::TITLE_KEY).unwrap_or_default()
    }

    #[doc(hidden)]
    pub fn assets(&self) -> Result<Assets> {
        let read = |hash: &str| self.read_whole(&format!("{}{hash}", bag::INPUTS), MAX_INPUT_BYTES);
        self.record_unless_blind()?.map_or(Ok(Assets::default()), |record| record.inputs.load(read))
    }

    #[doc(hidden)]
    pub fn held_out(&self) -> Result<BTreeSet<String>> {
        Ok(self.record_unless_blind()?.map(|record| record.hold_out).unwrap_or_default())
    }

    pub(crate) fn record_unless_blind(&self) -> Result<Option<Record>> {
        self.withheld().is_none().then(|| self.record()).transpose()
    }

    /// An error if `path` lies inside the dataset, where one more file would fail verification.
    pub fn refuse_inside(&self, path: &Path) -> Result<()> {
        let absolute = std::path::absolute(path).on("find", path)?;
        let existing = absolute.ancestors().find_map(|ancestor| ancestor.canonicalize().ok()).unwrap_or_default();
        if existing.starts_with(self.root.canonicalize().on("find", &self.root)?) {
            bail!("{} is inside the dataset, which would no longer verify", path.display());
        }
        Ok(())
    }

    /// The split whose labels a blind release leaves out.
    pub fn withheld(&self) -> Option<Split> {
        let name = self.info(bag::WITHHELD_KEY)?;
        Split::ALL.iter().copied().find(|split| split.name() == name)
    }

    /// It is an error if the split is withheld.
    #[doc(hidden)]
    pub fn rows_of(&self, split: Split) -> impl Iterator<Item = Result<Row>> {
        let refusal = (self.withheld() == Some(split)).then(|| {
            Error::new(format!("this is a blind release, and the labels of `{split}` are withheld"))
                .hint("its owner can score predictions against the full dataset")
        });
        refusal.map(Err).into_iter().chain(self.labelled_rows_of(split))
    }

    pub(crate) fn labelled_rows_of(&self, split: Split) -> impl Iterator<Item = Result<Row>> {
        (self.withheld() != Some(split)).then(|| self.parsed_rows(split)).into_iter().flatten()
    }

    /// Every file, withheld or not.
    #[doc(hidden)]
    pub fn listings(&self) -> impl Iterator<Item = Result<Listing>> {
        Split::ALL.iter().flat_map(|&split| self.parsed_rows(split))
    }

    /// The name of every file of a verified dataset, tag files first.
    pub(crate) fn members(&self) -> impl Iterator<Item = Result<String>> {
        let unlisted = bag::UNLISTED.into_iter().filter(|name| self.root.join(name).is_file());
        let listed =
            self.lines(bag::MANIFEST).map(|line| Ok(bag::parse_manifest_line(&line?).unwrap_or_default().1.into()));
        bag::TAG_FILES.into_iter().chain(unlisted).map(|name| Ok(name.into())).chain(listed)
    }

    pub(crate) fn parsed_rows<T: DeserializeOwned>(&self, split: Split) -> impl Iterator<Item = Result<T>> {
        self.row_lines(split).map(|line| line?.parse())
    }

    /// A split without a file has no rows.
    pub(crate) fn row_lines(&self, split: Split) -> impl Iterator<Item = Result<RowLine>> {
        let name = bag::rows_path(split);
        let lines = self.root.join(&name).symlink_metadata().is_ok().then(|| self.lines(&name));
        lines.into_iter().flatten().zip(1..).map(move |(text, number)| Ok(RowLine { text: text?, split, number }))
    }

    pub(crate) fn info(&self, key: &str) -> Option<String> {
        let info = self.read_whole(bag::INFO, MAX_INFO_BYTES).ok()?;
        bag::info_value(&String::from_utf8_lossy(&info), key).map(String::from)
    }

    pub(crate) fn record_bytes(&self) -> Result<Vec<u8>> {
        self.read_whole(bag::RECIPE, Record::MAX_BYTES)
    }

    pub(crate) fn record(&self) -> Result<Record> {
        serde_json::from_slice(&self.record_bytes()?).context_as(InvalidDataset, bag::RECIPE)
    }

    /// Ends after the first error.
    pub(crate) fn lines(&self, name: &str) -> impl Iterator<Item = Result<String>> + use<> {
        let (mut state, name) = (Some(self.file(name).map(BufReader::new)), name.to_string());
        std::iter::from_fn(move || {
            let line = state.take()?.and_then(|mut reader| {
                let mut line = String::new();
                if reader.by_ref().take(MAX_LINE_BYTES).read_line(&mut line).context_as(InvalidDataset, &name)? as u64
                    == MAX_LINE_BYTES
                {
                    bail!(InvalidDataset: "{name} has a line of more than {} MiB", MAX_LINE_BYTES >> 20);
                }
                state = Some(Ok(reader));
                Ok(line)
            });
            line.map(|line| (!line.is_empty()).then(|| line.trim_end_matches(['\r', '\n']).into())).transpose()
        })
    }

    pub(crate) fn read_whole(&self, name: &str, limit: u64) -> Result<Vec<u8>> {
        let (mut file, mut bytes) = (self.file(name)?, Vec::new());
        if file.metadata().io(name)?.len() > limit {
            bail!(InvalidDataset: "{name} is larger than the limit of {} MiB", limit >> 20);
        }
        file.read_to_end(&mut bytes).io(name)?;
        Ok(bytes)
    }

    pub(crate) fn file(&self, name: &str) -> Result<File> {
        File::open(self.safe_path(name)?).io(format_args!("cannot read {name:?}"))
    }

    /// Follows a relative path that has no link, special file or `..` on the way.
    pub(crate) fn safe_path(&self, name: &str) -> Result<PathBuf> {
        let mut path = self.root.clone();
        for component in Path::new(name).components() {
            let Component::Normal(component) = component else {
                bail!(InvalidDataset: "the path {name:?} leads out of the dataset")
            };
            path.push(component);
            let kind = path.symlink_metadata().io(format_args!("cannot read {name:?}"))?.file_type();
            if !kind.is_dir() && !kind.is_file() {
                bail!(InvalidDataset: "the path {name:?} goes through a link or a special file");
            }
        }
        Ok(path)
    }
}
