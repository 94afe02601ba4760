//! Checks that every group is there, has each role once, and agrees with itself.

use std::collections::BTreeMap;

use undertext_base::hash::fingerprint;
use undertext_base::report::Problem;
use undertext_base::terms::Role;
use undertext_generate::recipe::Record;
use undertext_generate::row::Row;

#[derive(Default)]
pub(super) struct Groups {
    groups: BTreeMap<Box<str>, Group>,
    by_technique: BTreeMap<String, u64>,
}

struct Group {
    /// A hash of the columns that all its rows share.
    shared: u64,
    roles: Vec<Role>,
}

impl Groups {
    pub fn add(&mut self, row: &Row, problems: &mut Vec<Problem>) {
        let Row { split, technique, params, negative_control, carrier, carrier_family, question, answer, .. } = row;
        let carrier = (carrier, carrier_family, &row.layout, &row.clutter, &row.inside);
        let shared = fingerprint((split.name(), technique, params, negative_control, carrier, question, answer));
        let group = self.groups.entry(row.group.as_str().into()).or_insert_with(|| {
            *self.by_technique.entry(technique.clone()).or_default() += 1;
            Group { shared, roles: Vec::new() }
        });
        group.roles.push(row.role);
        if group.shared != shared {
            let detail = format!("{} differs from its other rows in split, technique, carrier or question", row.id);
            problems.push(Problem::new("group", &row.group, detail));
        }
    }

    /// Without a record, a group is judged against the others.
    pub fn problems(&self, record: Option<&Record>) -> Vec<Problem> {
        let seen = || self.groups.values().flat_map(|group| group.roles.iter().copied()).collect();
        let (roles, mut problems) = (record.map_or_else(seen, |record| record.roles.clone()), Vec::new());
        for (name, group) in &self.groups {
            for role in Role::ALL {
                let (found, wanted) = (group.roles.iter().filter(|other| *other == role).count(), roles.contains(role));
                if found != usize::from(wanted) {
                    let state = if found == 0 { "is incomplete" } else { "has a file too many" };
                    problems.push(Problem::new("group", name, format!("it {state}: {found} of role `{role}`")));
                }
            }
        }
        let Some(wanted) = record.map(Record::groups_by_technique) else { return problems };
        for technique in wanted.keys().chain(self.by_technique.keys()) {
            let [wanted, found] =
                [&wanted, &self.by_technique].map(|counts| counts.get(technique).copied().unwrap_or(0));
            if wanted != found {
                problems.push(Problem::new(
                    "group",
                    technique,
                    format!("the recipe gives it {wanted} groups, and the rows {found}"),
                ));
            }
        }
        problems
    }
}
