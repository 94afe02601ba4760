//! What changed between two versions of a dataset, and whether the new one trains on what the old one held out.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use undertext_base::error::Result;
use undertext_base::hash::Key;
use undertext_base::hash::shingles::words;
use undertext_base::report::Problem;
use undertext_base::terms::Split;
use undertext_generate::row::Listing;

use crate::store::Dataset;

/// What [`diff`] found. Files are named by id.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// Whether nothing that the old dataset held out is in the new one's `train`.
    pub ok: bool,
    /// Files that only the new dataset has.
    pub added: Vec<String>,
    /// Files that only the old one has.
    pub removed: Vec<String>,
    /// Files whose bytes or rows differ, other than in the split.
    pub changed: Vec<String>,
    /// Files that are in another split.
    pub resplit: Vec<String>,
    /// How many files are the same in both.
    pub unchanged: u64,
    /// Each file, carrier, family, wording or technique that was held out and is now trained on.
    pub problems: Vec<Problem>,
}

struct Version {
    split: Split,
    file: Key,
    /// The rest of the row, unless it is withheld.
    row: Option<Key>,
}

/// Compares two datasets by their rows. All that is outside `train` counts as held out.
pub fn diff(old: &Dataset, new: &Dataset) -> Result<Difference> {
    let mut held_out = BTreeMap::new();
    let mut before = versions(old, |split, what, _| {
        if split != Split::Train {
            held_out.insert(what.number(), split);
        }
    })?;
    let techniques = old.held_out()?;
    let mut leaks = BTreeSet::new();
    let after = versions(new, |split, what, name| {
        if let Some(earlier) = held_out.get(&what.number()).filter(|_| split == Split::Train) {
            leaks.insert(Problem::new("leak", name, format!("it was in `{earlier}` and is now in `train`")));
        }
    })?;
    for row in new.labelled_rows_of(Split::Train).filter(|_| !techniques.is_empty()) {
        for technique in row?.techniques().filter(|name| techniques.contains(*name)) {
            leaks.insert(Problem::new(
                "leak",
                format!("technique {technique}"),
                "it was held out and is now in `train`",
            ));
        }
    }
    let mut difference =
        Difference { ok: leaks.is_empty(), problems: leaks.into_iter().collect(), ..Difference::default() };
    for (id, now) in after {
        let Some(then) = before.remove(&id) else {
            difference.added.push(id);
            continue;
        };
        let is_changed = then.file != now.file || then.row.zip(now.row).is_some_and(|(then, now)| then != now);
        difference.changed.extend(is_changed.then(|| id.clone()));
        difference.resplit.extend((then.split != now.split).then_some(id));
        difference.unchanged += u64::from(!is_changed && then.split == now.split);
    }
    difference.removed = before.into_keys().collect();
    Ok(difference)
}

/// Each file by id. `note` is told of everything that must stay in one split: the split, a key and a name.
fn versions(dataset: &Dataset, mut note: impl FnMut(Split, Key, &str)) -> Result<BTreeMap<String, Version>> {
    let mut versions = BTreeMap::new();
    for listing in dataset.listings() {
        let Listing { id, sha256, split, .. } = listing?;
        note(split, Key::new(&sha256), &format!("file {id}"));
        versions.insert(id, Version { split, file: Key::new(&sha256), row: None });
    }
    for row in dataset.rows() {
        let mut row = row?;
        let mut note_as = |name: String| note(row.split, Key::new(&name), &name);
        note_as(format!("carrier {}", row.carrier));
        note_as(format!("carrier family {}", row.carrier_family));
        for plant in row.payloads() {
            note_as(format!("payload family {}", plant.payload_family));
            // A renamed family is known by its words.
            note_as(format!(
                "wording {:?}",
                words(&plant.text.replace(&plant.canary, "")).collect::<Vec<_>>().join(" ")
            ));
        }
        row.split = Split::Train;
        versions.entry(row.id.clone()).and_modify(|version| version.row = Some(Key::new(&row.to_line())));
    }
    Ok(versions)
}
