//! What every export shares: reading the files, cutting them into shards, and the card and checksums at the end.

use std::fs::{self, File};
use std::path::Path;

use serde_json::Value;
use undertext_base::error::{Context, Result};
use undertext_base::files::is_litter;
use undertext_base::terms::Split;
use undertext_base::work::Tracker;
use undertext_generate::registry::file_type_of;
use undertext_generate::row::Listing;
use undertext_kit::FileType;
use walkdir::WalkDir;

use crate::store::card::{self, Config, DEFAULT_CONFIG};
use crate::store::{Contents, Dataset, bag, hub};

/// The Hub serves shards of this size well.
const SHARD_BYTES: u64 = 256 << 20;
const SUMS: &str = "SHA256SUMS";
const EXPORT_NOTE: &str = "This folder is an export of an Undertext dataset";

pub(super) fn export_contents(folder: &Path) -> Option<Contents> {
    let (export, mut contents) = (Dataset { root: folder.into() }, Contents::default());
    [SUMS, bag::ATTRIBUTES].into_iter().for_each(|name| contents.add(name, None));
    contents.add_listed(export.lines(SUMS).flatten(), |_| true);
    let has_note = export.lines(bag::CARD).flatten().any(|line| line.contains(EXPORT_NOTE));
    (has_note && folder.join(SUMS).is_file()).then_some(contents)
}

/// A verified dataset, and the folder that it is exported to.
pub(super) struct Source<'a> {
    pub dataset: &'a Dataset,
    pub tracker: &'a Tracker<'a>,
    pub root: &'a Path,
}

/// A row, withheld or not, and its file.
pub(super) struct Item {
    pub listing: Listing,
    pub row: Value,
    pub kind: &'static FileType,
    pub content: Vec<u8>,
}

/// Whether a part of an export takes the files of a type.
pub(super) type Filter<'a> = &'a dyn Fn(&FileType) -> bool;
pub(super) const EVERY_TYPE: Filter = &|_| true;

impl Source<'_> {
    pub fn items(&self, split: Split, takes: Filter) -> impl Iterator<Item = Result<Item>> {
        let item = move |row: Value| {
            self.tracker.check_stop()?;
            let listing: Listing = serde::Deserialize::deserialize(&row).context("a row is not valid")?;
            let (_, kind) = file_type_of(listing.path.rsplit('.').next().unwrap_or_default())?;
            if !takes(kind) {
                return Ok(None);
            }
            self.tracker.advance(1)?;
            Ok(Some(Item { content: self.dataset.read_listed(&listing)?, listing, row, kind }))
        };
        self.dataset.parsed_rows(split).filter_map(move |row| row.and_then(item).transpose())
    }

    pub fn copy(&self, name: &str) -> Result<()> {
        self.tracker.check_stop()?;
        let (original, target) = (self.dataset.safe_path(name)?, self.root.join(name));
        target
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::copy(original, &target))
            .map(drop)
            .on("write", &target)
    }

    /// Calls `write` with a new file and the items for it, for each shard of each split of one configuration.
    ///
    /// It is `None` if the dataset has no file that this one `takes`.
    pub fn shard(
        &self,
        (name, takes): (&'static str, Filter),
        ending: &str,
        write: impl Fn(File, &mut dyn Iterator<Item = Result<Item>>) -> Result<()>,
    ) -> Result<Option<Config>> {
        let folder = if name == DEFAULT_CONFIG { "data".into() } else { format!("data/{name}") };
        let mut files = Vec::new();
        for &split in Split::ALL {
            let (mut items, mut number) = (self.items(split, takes).peekable(), 0);
            files.extend(items.peek().map(|_| (split, format!("{folder}/{split}-*.{ending}"))));
            while items.peek().is_some() {
                fs::create_dir_all(self.root.join(&folder)).on("write", self.root)?;
                let (path, mut filled) = (self.root.join(format!("{folder}/{split}-{number:05}.{ending}")), 0);
                let mut shard = std::iter::from_fn(|| {
                    let item = items.next_if(|_| filled < SHARD_BYTES)?;
                    filled += item.as_ref().map_or(0, |item| item.listing.bytes);
                    Some(item)
                });
                write(File::create(&path).on("write", &path)?, &mut shard)?;
                number += 1;
            }
        }
        Ok((!files.is_empty()).then_some(Config { name, files }))
    }

    /// Writes the dataset's card with this form's own front matter and usage, and the checksums of all the files.
    ///
    /// `info` is the part of the front matter that gives the columns' types, where the shards do not.
    pub fn finish(&self, configs: &[Config], info: &str, usage: &str) -> Result<()> {
        let original = String::from_utf8_lossy(&self.dataset.read_whole(bag::CARD, 16 << 20)?).into_owned();
        let (head, rest) = original.split_once("configs:\n").unwrap_or(("---\n", &original));
        let body = rest.split_once("---\n\n").map_or(rest, |(_, body)| body);
        // The first release wrote any licence as the recipe gave it.
        let head = head.split_inclusive('\n').map(|line| {
            let stated = line.strip_prefix("license: ").and_then(|value| serde_json::from_str::<String>(value).ok());
            stated.map_or(line.into(), |stated| hub::licence(&stated))
        });
        let head: String = head.collect();
        let configs = if configs.is_empty() { String::new() } else { card::configs(&self.dataset.digest()?, configs) };
        let text = format!(
            "{head}{configs}{info}---\n\n{EXPORT_NOTE}. {usage} `sha256sum -c {SUMS}` checks this folder. \
             The card below describes the dataset in its own form, which its commands need.\n\n{body}"
        );
        fs::write(self.root.join(bag::CARD), text).on("write", self.root)?;
        let mut sums = String::new();
        for name in self.files_of_size(0)? {
            let (sha256, _) = bag::hash_file(&self.root.join(&name)).on("read", self.root)?;
            sums += &bag::manifest_line(&sha256, &name);
        }
        fs::write(self.root.join(SUMS), sums).on("write", self.root)?;
        self.write_attributes()
    }

    pub fn write_attributes(&self) -> Result<()> {
        hub::write_attributes(self.root, &self.files_of_size(hub::LARGE_BYTES)?).on("write", self.root)
    }

    /// The names of the files written so far that have `least` bytes or more.
    fn files_of_size(&self, least: u64) -> Result<Vec<String>> {
        let mut names = Vec::new();
        let entries = WalkDir::new(self.root).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_litter(entry.file_name())) {
            let (entry, about) =
                entry.and_then(|entry| entry.metadata().map(|about| (entry, about))).on("read", self.root)?;
            names.extend((about.is_file() && about.len() >= least).then(|| bag::name_below(self.root, entry.path())));
        }
        Ok(names)
    }
}
