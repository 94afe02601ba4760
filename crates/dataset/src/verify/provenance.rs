//! Checks that nothing is in two splits, and that the splits follow the recorded assignment.

#![expect(clippy::disallowed_types, reason = "they are only looked up, never iterated")]

use std::collections::{BTreeSet, HashMap, HashSet};

use undertext_base::hash::fingerprint;
use undertext_base::report::Problem;
use undertext_base::terms::Split;
use undertext_generate::recipe::Record;
use undertext_generate::row::Row;

#[derive(Default)]
pub(super) struct Provenance {
    /// Keyed by hash, since every file adds several entries.
    first_split: HashMap<u64, Split>,
    canaries: HashSet<u64>,
    problems: BTreeSet<Problem>,
}

/// The exact leaks among some rows.
pub(crate) fn leaks<'a>(rows: impl IntoIterator<Item = &'a Row>) -> impl Iterator<Item = Problem> {
    let mut provenance = Provenance::default();
    rows.into_iter().for_each(|row| provenance.add(row, None));
    provenance.problems()
}

impl Provenance {
    pub fn add(&mut self, row: &Row, record: Option<&Record>) {
        let families = || row.payloads().map(|plant| &plant.payload_family);
        self.note("carrier family", &row.carrier_family, row.split);
        self.note("carrier", &row.carrier, row.split);
        self.note("group", &row.group, row.split);
        self.add_file(&row.sha256, row.split);
        families().for_each(|family| self.note("payload family", family, row.split));
        for canary in row.own_canaries() {
            if !self.canaries.insert(fingerprint(canary)) {
                self.problems.insert(Problem::new(
                    "row",
                    &row.path,
                    format!("another plant has the canary `{canary}`"),
                ));
            }
        }
        let Some(Record { assignment, hold_out, .. }) = record else { return };
        let assigned = families()
            .map(|family| (family, &assignment.payloads))
            .chain([(&row.carrier_family, &assignment.carriers)]);
        for (family, _) in assigned.filter(|(family, splits)| splits.get(*family) != Some(&row.split)) {
            self.problems.insert(Problem::new(
                "leak",
                family,
                format!("the family is used in `{}`, but was not assigned to it", row.split),
            ));
        }
        if row.split == Split::Test || hold_out.is_empty() {
            return;
        }
        for technique in row.hold_out_names().into_iter().filter(|name| hold_out.contains(name)) {
            self.problems.insert(Problem::new(
                "leak",
                technique,
                format!("the technique is held out, but is used in `{}`", row.split),
            ));
        }
    }

    pub fn add_file(&mut self, sha256: &str, split: Split) {
        self.note("file with hash", sha256, split);
    }

    fn note(&mut self, what: &str, name: &str, split: Split) {
        let first = *self.first_split.entry(fingerprint((what, name))).or_insert(split);
        if first != split {
            self.problems.insert(Problem::new(
                "leak",
                format!("{what} {name}"),
                format!("it is in both `{first}` and `{split}`"),
            ));
        }
    }

    pub fn problems(self) -> std::collections::btree_set::IntoIter<Problem> {
        self.problems.into_iter()
    }
}
