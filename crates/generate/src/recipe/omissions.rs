//! What a build left out under `skip_unfit`, as its record lists it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use undertext_base::error::{Error, ErrorKind};
use undertext_base::terms::Role;

use super::Recipe;
use super::own_files::OwnFile;

const EVERY_TECHNIQUE: &str = "*";

#[derive(Serialize, Deserialize)]
pub struct Skip {
    /// The file's hash.
    carrier: String,
    technique: String,
    /// It is given if the technique works, and what fails is the `visible` or the `lookalike` file.
    role: Option<Role>,
    cause: String,
    /// For the user. No dataset holds it.
    path: String,
}

impl Skip {
    pub fn new(file: &OwnFile, technique: String, role: Option<Role>, cause: &Error) -> Self {
        Self { carrier: file.sha256.clone(), technique, role, cause: cause.fact().into(), path: file.input.to_string() }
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
    /// By carrier, technique and role, the earliest step that skipped it, in whatever order the steps are added.
    skipped: BTreeMap<(String, String, Option<Role>), (u64, Skip)>,
    lost_groups: BTreeMap<String, u64>,
}

impl Omissions {
    pub fn add(&mut self, Outcome { step, skips, lost }: Outcome) {
        for skip in skips {
            let key = (skip.carrier.clone(), skip.technique.clone(), skip.role);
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
            format!("groups of `{technique}` that are left out, since no carrier of their split can take them: {count}")
        });
        skipped.chain(lost).collect()
    }

    /// The text of a dataset's record: a recipe's own, and these.
    pub fn complete(&self, mut record: Value) -> String {
        let skipped = self.skipped.values().map(|(_, Skip { carrier, technique, role, cause, .. })| {
            let mut entry = json!({"carrier": carrier, "technique": technique, "cause": cause});
            role.inspect(|role| entry["role"] = json!(role));
            entry
        });
        if !self.skipped.is_empty() {
            record["skipped"] = skipped.collect();
        }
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
}
