//! Writes a bag's rows, manifests and descriptions around files that are already in place.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use undertext_base::terms::Split;
use undertext_generate::recipe::Record;
use undertext_generate::row::{Listing, Row};

use super::card::{Card, Counts};
use super::{bag, croissant, hub};

pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::write(path, bytes).or_else(|_| {
        // The first file in each folder makes it.
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    })
}

pub(crate) struct BagWriter<'a> {
    root: &'a Path,
    manifest: BufWriter<File>,
    splits: BTreeMap<Split, BufWriter<File>>,
    counts: Counts,
    /// The size and count of what the manifest lists.
    oxum: (u64, u64),
    /// The files that Git must keep in large-file storage.
    large: Vec<String>,
}

impl<'a> BagWriter<'a> {
    pub fn new(root: &'a Path) -> io::Result<Self> {
        let manifest = BufWriter::new(File::create(root.join(bag::MANIFEST))?);
        Ok(Self { root, manifest, splits: BTreeMap::new(), counts: Counts::default(), oxum: (0, 0), large: Vec::new() })
    }

    /// Each split's rows must come in order of id.
    pub fn add_row(&mut self, row: &Row, line: &str) -> io::Result<()> {
        self.counts.add(row);
        self.add_line(&row.listing(), line)
    }

    pub fn add_withheld(&mut self, listing: &Listing) -> io::Result<()> {
        self.counts.add_withheld(listing);
        self.add_line(listing, &(listing.withheld_line() + "\n"))
    }

    fn add_line(&mut self, listing: &Listing, line: &str) -> io::Result<()> {
        let rows = match self.splits.entry(listing.split) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(BufWriter::new(File::create(self.root.join(bag::rows_path(listing.split)))?))
            }
        };
        rows.write_all(line.as_bytes())?;
        self.list(&listing.path, &listing.sha256, listing.bytes)
    }

    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_file(&self.root.join(name), bytes)?;
        self.list_written(name).map(drop)
    }

    fn list_written(&mut self, name: &str) -> io::Result<String> {
        let (sha256, size) = bag::hash_file(&self.root.join(name))?;
        self.list(name, &sha256, size).map(|()| sha256)
    }

    fn list(&mut self, name: &str, sha256: &str, size: u64) -> io::Result<()> {
        self.oxum = (self.oxum.0 + size, self.oxum.1 + 1);
        self.large.extend((size >= hub::LARGE_BYTES).then(|| name.into()));
        self.manifest.write_all(bag::manifest_line(sha256, name).as_bytes())
    }

    /// Writes the tag files, and returns the digest.
    pub fn seal(mut self, record: &Record) -> io::Result<String> {
        let mut row_hashes = BTreeMap::new();
        for (split, mut rows) in std::mem::take(&mut self.splits) {
            rows.flush()?;
            row_hashes.insert(split, self.list_written(&bag::rows_path(split))?);
        }
        self.manifest.flush()?;
        let manifest_bytes = self.manifest.get_ref().metadata()?.len();
        self.large.extend((manifest_bytes >= hub::LARGE_BYTES).then(|| bag::MANIFEST.into()));
        hub::write_attributes(self.root, &self.large)?;
        let hash = |name: &str| bag::hash_file(&self.root.join(name)).map(|(sha256, _)| sha256);
        let digest = hash(bag::MANIFEST)?;
        let files = [
            (bag::CARD, Card { record, counts: &self.counts, digest: &digest }.markdown()),
            (bag::CROISSANT, croissant::describe(&record.about, &digest, &row_hashes)),
            (bag::INFO, bag::info_text(&record.about, &bag::oxum(self.oxum.0, self.oxum.1), self.counts.withheld)),
            (bag::DECLARATION, bag::DECLARATION_TEXT.into()),
        ];
        files.into_iter().try_for_each(|(name, text)| fs::write(self.root.join(name), text))?;
        let tags = bag::TAG_FILES.map(|name| Ok(bag::manifest_line(&hash(name)?, name)));
        fs::write(self.root.join(bag::TAG_MANIFEST), tags.into_iter().collect::<io::Result<String>>()?)?;
        Ok(digest)
    }
}
