//! Tells what Undertext wrote at a target from whatever else is there.

use std::collections::BTreeMap;
use std::fs::File;
use std::ops::Bound;
use std::path::Path;
use std::time::SystemTime;

use rayon::prelude::*;
use undertext_base::error::{Context, Result};
use undertext_base::files::is_litter;
use walkdir::{DirEntry, WalkDir};

use super::{Dataset, bag};

/// The files that Undertext wrote at a target, each with its hash if it recorded one.
#[derive(Default)]
pub struct Contents(BTreeMap<Box<str>, Option<[u8; 32]>>);

impl Contents {
    /// A name that ends in a slash is a folder's, which may be empty.
    pub fn add(&mut self, name: &str, sha256: Option<&str>) {
        self.0.insert(name.into(), sha256.and_then(bag::parse_hash));
    }

    pub(crate) fn add_listed(&mut self, manifest: impl Iterator<Item = String>, is_own: impl Fn(&str) -> bool) {
        for line in manifest {
            if let Some((sha256, name)) = bag::parse_manifest_line(&line).filter(|(_, name)| is_own(name)) {
                self.add(name, Some(sha256));
            }
        }
    }

    /// A bag before its manifests are read.
    pub(crate) fn of_any_bag() -> Self {
        Self(bag::TAG_FILES.into_iter().chain(bag::UNLISTED).map(|name| (name.into(), None)).collect())
    }

    pub(crate) fn of_dataset(folder: &Path) -> Option<Self> {
        let (dataset, mut contents) = (Dataset { root: folder.into() }, Self::of_any_bag());
        for manifest in [bag::TAG_MANIFEST, bag::MANIFEST] {
            contents.add_listed(dataset.lines(manifest).flatten(), bag::is_own_name);
        }
        Dataset::is_at(folder).then_some(contents)
    }

    /// Says how a file is not one that Undertext wrote. `hash` is called only if that must be known.
    pub(crate) fn objection(&self, name: &str, hash: impl FnOnce() -> Option<[u8; 32]>) -> Option<String> {
        match self.0.get(name) {
            None => Some(format!("{name}, which Undertext did not write")),
            Some(Some(listed)) if hash().is_some_and(|found| found != *listed) => {
                Some(format!("{name}, which has changed since Undertext wrote it"))
            }
            Some(_) => None,
        }
    }

    fn has_folder(&self, name: &str) -> bool {
        let start = format!("{name}/");
        let next = self.0.range::<str, _>((Bound::Included(start.as_str()), Bound::Unbounded)).next();
        next.is_some_and(|(name, _)| name.starts_with(&start))
    }

    /// All else that the folder holds, in order. Files that have not been touched `since` are not hashed again.
    pub(super) fn strangers(&self, folder: &Path, since: Option<SystemTime>) -> Result<Vec<String>> {
        let (mut entries, mut files, mut strangers) = (WalkDir::new(folder).min_depth(1).into_iter(), vec![], vec![]);
        while let Some(entry) = entries.next() {
            let entry = entry.on("read", folder)?;
            let (name, kind) = (bag::name_below(folder, entry.path()), entry.file_type());
            if kind.is_dir() && self.has_folder(&name) {
                continue;
            } else if kind.is_dir() {
                entries.skip_current_dir();
            }
            match kind.is_file() {
                _ if is_passed_over(&entry) => {}
                true => files.push(name),
                false => strangers.push(format!("{name}, which Undertext did not write")),
            }
        }
        let hash = |name: &str| {
            let file = File::open(folder.join(name)).ok()?;
            let is_untouched = since.is_some() && file.metadata().ok()?.modified().ok() < since;
            (!is_untouched).then(|| bag::hash(file).ok())?.map(|(hash, _)| hash)
        };
        strangers.par_extend(files.par_iter().filter_map(|name| self.objection(name, || hash(name))));
        strangers.sort();
        Ok(strangers)
    }
}

/// Litter and other tools' records are no part of a dataset, and no fault in one.
pub(crate) fn is_passed_over(entry: &DirEntry) -> bool {
    is_litter(entry.file_name())
        || entry.depth() == 1 && bag::TOOL_FOLDERS.iter().any(|name| entry.file_name() == *name)
}
