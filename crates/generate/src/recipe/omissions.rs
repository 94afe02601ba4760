//! What a build left out under `skip_unfit`, as its record lists it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use undertext_base::error::{Error, ErrorKind};
use undertext_base::hash::sha256;
use undertext_base::terms::Role;

use super::Recipe;
use super::own_files::OwnFile;

const EVERY_TECHNIQUE: &str = "*";

/// What is skipped, by its hash.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Subject {
    Carrier(String),
    Payload(String),
}

#[derive(Serialize, Deserialize)]
pub struct Skip {
    subject: Subject,
    technique: String,
    /// It is given if the technique works, and what fails is the `visible` or the `lookalike` file.
    role: Option<Role>,
    cause: String,
    /// For the user. No dataset holds it.
    path: String,
}

impl Skip {
    pub fn new(file: &OwnFile, technique: String, role: Option<Role>, cause: &Error) -> Self {
        let (subject, path) = (Subject::Carrier(file.sha256.clone()), file.input.to_string());
        Self { subject, technique, role, cause: cause.fact().into(), path }
    }

    /// For a text of the user's, which was written at `place`.
    pub fn of_text(text: &str, place: String, technique: String, role: Option<Role>, cause: &Error) -> Self {
        Self { subject: Subject::Payload(sha256(text)), technique, role, cause: cause.fact().into(), path: place }
    }
}

/// What a user can do when only this role's file cannot be made.
pub fn advice_to_leave_out(role: Role) -> String {
    format!("leave `{role}` out of the recipe's `roles`")
}

/// What one step of a build left out.
#[derive(Default, Serialize, Deserialize)]
pub struct Outcome {
    /// 0 for reading the recipe, and then the group's place in the plan.
    pub step: u64,
    pub skips: Vec<Skip>,
    /// The technique of a group that no carrier of its split could take.
    pub lost: Option<String>,
}

impl Outcome {
    /// The files that can take no technique.
    pub fn of_reading(recipe: &Recipe) -> Self {
        let faults = recipe.carriers.own.iter().filter_map(|file| Some((file, file.fault.as_ref()?)));
        Self {
            skips: faults.map(|(file, fault)| Skip::new(file, EVERY_TECHNIQUE.into(), None, fault)).collect(),
            ..Self::default()
        }
    }
}

#[derive(Default)]
pub struct Omissions {
    /// By subject, technique and role, the earliest step that skipped it, in whatever order the steps are added.
    skipped: BTreeMap<(Subject, String, Option<Role>), (u64, Skip)>,
    lost_groups: BTreeMap<String, u64>,
}

impl Omissions {
    pub fn add(&mut self, Outcome { step, skips, lost }: Outcome) {
        for skip in skips {
            let key = (skip.subject.clone(), skip.technique.clone(), skip.role);
            if self.skipped.get(&key).is_none_or(|(earliest, _)| step < *earliest) {
                self.skipped.insert(key, (step, skip));
            }
        }
        lost.into_iter().for_each(|technique| *self.lost_groups.entry(technique).or_default() += 1);
    }

    pub fn warnings(&self) -> Vec<String> {
        let mut skipped: Vec<_> = self.skipped.values().collect();
        skipped.sort_by_key(|(step, skip)| (step, &skip.path));
        let skipped = skipped.into_iter().map(|(_, Skip { path, technique, role, cause, .. })| {
            let hint = role.map(|role| format!(" (to use it, {})", advice_to_leave_out(role)));
            format!("skipped {path} for `{technique}`: {cause}{}", hint.unwrap_or_default())
        });
        let lost = self.lost_groups.iter().map(|(technique, count)| {
            format!("groups of `{technique}` that are left out, since no carrier of their split can take their text: {count}")
        });
        skipped.chain(lost).collect()
    }

    /// The text of a dataset's record: a recipe's own, and these.
    pub fn complete(&self, mut record: Value) -> String {
        let mut lists = BTreeMap::<_, Vec<_>>::new();
        for (_, Skip { subject, technique, role, cause, .. }) in self.skipped.values() {
            let (list, key, hash) = match subject {
                Subject::Carrier(hash) => ("skipped", "carrier", hash),
                Subject::Payload(hash) => ("skipped_payloads", "payload", hash),
            };
            let mut entry = json!({key: hash, "technique": technique, "cause": cause});
            role.inspect(|role| entry["role"] = json!(role));
            lists.entry(list).or_default().push(entry);
        }
        lists.into_iter().for_each(|(list, entries)| record[list] = entries.into());
        if !self.lost_groups.is_empty() {
            record["lost_groups"] = json!(self.lost_groups);
        }
        format!("{record:#}\n")
    }

    /// The error for a recipe of which every group is left out.
    pub fn nothing_fits(&self) -> Error {
        let message = format!("no carrier can take any of the recipe's plants: {}", self.warnings().join("; "));
        Error::new(message).of_kind(ErrorKind::CannotPlant)
    }

    pub fn suggested(cause: Error) -> Error {
        cause.another_hint("`skip_unfit: true` in the recipe skips such carriers, and lists them in the dataset")
    }

    pub fn suggested_for_text(cause: Error) -> Error {
        cause.another_hint("`skip_unfit: true` in the recipe skips such texts, and names them")
    }
}
