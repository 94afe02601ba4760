//! Compares the files on disk with the manifests.
//!
//! Only files met on a walk of the folder are opened. A path in a manifest or a row is just a name to look up.

use std::collections::BTreeMap;
use std::fs::File;

use rayon::prelude::*;
use undertext_base::error::{Context, Result};
use undertext_base::report::Problem;
use undertext_base::work::Tracker;
use undertext_generate::row::Listing;
use walkdir::WalkDir;

use super::VerifyOptions;
use crate::store::bag::parse_hash;
use crate::store::contents::is_passed_over;
use crate::store::{Dataset, bag};

#[derive(Default)]
struct Entry {
    listed: Option<[u8; 32]>,
    is_present: bool,
    /// The hash and size of a file that is both listed and present.
    found: Option<([u8; 32], u64)>,
    has_row: bool,
}

pub(super) struct Inventory(BTreeMap<Box<str>, Entry>);

impl Inventory {
    pub fn check(dataset: &Dataset, options: &VerifyOptions, problems: &mut Vec<Problem>) -> Result<Self> {
        let mut inventory = Self(bag::TAG_FILES.into_iter().map(|name| (name.into(), Entry::default())).collect());
        for manifest in [bag::TAG_MANIFEST, bag::MANIFEST] {
            inventory.read_manifest(dataset, manifest, problems);
        }
        inventory.walk(dataset, problems)?;
        let tracker = Tracker::new(options.progress, options.stop, inventory.0.len() as u64);
        let checked =
            inventory.0.par_iter_mut().map(|(name, entry)| tracker.advance(1).map(|()| entry.check(dataset, name)));
        problems.extend(checked.filter_map(Result::transpose).collect::<Result<Vec<_>>>()?);
        let sizes =
            inventory.0.iter().filter(|(name, _)| name.starts_with("data/")).filter_map(|(_, entry)| entry.found);
        let (bytes, files) = sizes.fold((0, 0), |(bytes, files), (_, size)| (bytes + size, files + 1));
        // Any other fault already explains a wrong total.
        if problems.is_empty() && dataset.info(bag::OXUM_KEY) != Some(bag::oxum(bytes, files)) {
            problems.push(Problem::new(
                "bag",
                bag::INFO,
                format!("{} is not {}", bag::OXUM_KEY, bag::oxum(bytes, files)),
            ));
        }
        if !Dataset::is_at(&dataset.root) {
            problems.push(Problem::new("bag", bag::INFO, format!("it gives no {}", bag::FORMAT_KEY)));
        }
        Ok(inventory)
    }

    fn read_manifest(&mut self, dataset: &Dataset, manifest: &str, problems: &mut Vec<Problem>) {
        for (line, number) in dataset.lines(manifest).zip(1..) {
            let listed =
                line.map_err(|error| error.to_string()).and_then(|line| self.list(&line, manifest == bag::MANIFEST));
            problems.extend(listed.err().map(|fault| Problem::new("bag", format!("{manifest}:{number}"), fault)));
        }
    }

    fn list(&mut self, line: &str, is_payload: bool) -> Result<(), String> {
        let parsed = bag::parse_manifest_line(line).and_then(|(hash, name)| Some((parse_hash(hash)?, name)));
        let (hash, name) = parsed.ok_or("not a SHA-256 and a path")?;
        if name.split('/').any(|part| matches!(part, "" | "." | "..")) || name.contains('\\') {
            return Err(format!("the path {name:?} is not a plain one inside the dataset"));
        }
        if name.starts_with("data/") != is_payload {
            return Err(format!("{name} belongs in the other manifest"));
        }
        match self.0.entry(name.into()).or_default().listed.replace(hash) {
            Some(_) => Err(format!("{name} is listed twice")),
            None => Ok(()),
        }
    }

    fn walk(&mut self, dataset: &Dataset, problems: &mut Vec<Problem>) -> Result<()> {
        for entry in WalkDir::new(&dataset.root).min_depth(1).into_iter().filter_entry(|entry| !is_passed_over(entry)) {
            let entry = entry.on("read", &dataset.root)?;
            let name = bag::name_below(&dataset.root, entry.path());
            if entry.file_type().is_file() {
                self.0.entry(name.into()).or_default().is_present = true;
            } else if !entry.file_type().is_dir() {
                problems.push(Problem::new("link", name, "a link or special file, which is not followed"));
            }
        }
        bag::UNLISTED.into_iter().for_each(|name| _ = self.0.remove(name));
        Ok(())
    }

    /// Ties a row to its file, and says how the two disagree.
    pub fn claim(&mut self, row: &Listing) -> Option<String> {
        let Some(entry) = self.0.get_mut(row.path.as_str()).filter(|entry| entry.listed.is_some()) else {
            return Some("the manifest does not list the row's path".into());
        };
        if std::mem::replace(&mut entry.has_row, true) {
            return Some("the file has two rows".into());
        }
        let (hash, size) = entry.found?;
        if parse_hash(&row.sha256) != Some(hash) {
            return Some("`sha256` is not the file's hash".into());
        }
        (row.bytes != size).then(|| format!("`bytes` is {}, but the file has {size}", row.bytes))
    }

    /// Ties an input that the recipe names to its file.
    pub fn claim_input(&mut self, hash: &str) -> Option<Problem> {
        let name = format!("{}{hash}", bag::INPUTS);
        let found = self.0.get_mut(name.as_str()).and_then(|entry| {
            entry.has_row = true;
            entry.listed
        });
        (found.is_none() || found != parse_hash(hash))
            .then(|| Problem::new("missing", name, "the manifest does not list this input of the recipe's"))
    }

    pub fn unclaimed(&self) -> impl Iterator<Item = Problem> {
        let rowless =
            self.0.iter().filter(|(name, entry)| name.starts_with("data/") && entry.listed.is_some() && !entry.has_row);
        rowless
            .filter(|(name, _)| !bag::is_index(name))
            .map(|(name, _)| Problem::new("extra", name, "no row describes it"))
    }

    pub fn digest(&self) -> Option<String> {
        self.0.get(bag::MANIFEST)?.found.map(|(hash, _)| hex::encode(hash))
    }
}

impl Entry {
    fn check(&mut self, dataset: &Dataset, name: &str) -> Option<Problem> {
        if !self.is_present {
            return Some(Problem::new("missing", name, "the file is not there"));
        }
        let Some(listed) = self.listed else { return Some(Problem::new("extra", name, "no manifest lists it")) };
        match File::open(dataset.root.join(name)).and_then(bag::hash) {
            Ok(found) => self.found = Some(found),
            Err(error) => return Some(Problem::new("unreadable", name, error)),
        }
        let is_changed = self.found.is_none_or(|(hash, _)| hash != listed);
        is_changed.then(|| Problem::new("changed", name, "its hash is not the manifest's"))
    }
}
