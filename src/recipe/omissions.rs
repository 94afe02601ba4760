//! What a build left out under `skip_unfit`, as its record lists it.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{OwnFile, Recipe};
use crate::error::Error;

const EVERY_TECHNIQUE: &str = "*";

#[derive(Default, Serialize)]
pub(crate) struct Omissions {
    /// The first cause for each carrier's hash and technique.
    #[serde(serialize_with = "as_list", skip_serializing_if = "BTreeMap::is_empty")]
    skipped: BTreeMap<(String, String), String>,
    /// By technique, the groups that no carrier of their split could take.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub lost_groups: BTreeMap<String, u64>,
    /// The same skips for the user, with their paths.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

impl Omissions {
    /// It starts with the files that can take no technique.
    pub fn of(recipe: &Recipe) -> Self {
        let mut omissions = Self::default();
        for file in &recipe.carriers.own {
            file.fault.iter().for_each(|fault| omissions.skip(file, EVERY_TECHNIQUE.into(), fault));
        }
        omissions
    }

    pub fn skip(&mut self, file: &OwnFile, technique: String, cause: &Error) {
        self.skipped.entry((file.sha256.clone(), technique)).or_insert_with_key(|(_, technique)| {
            self.warnings.push(format!("skipped {} for `{technique}`: {}", file.path.display(), cause.fact()));
            cause.fact().into()
        });
    }

    pub fn suggested(cause: Error) -> Error {
        cause.another_hint("`skip_unfit: true` in the recipe skips such carriers, and lists them in the dataset")
    }
}

fn as_list<S: Serializer>(skipped: &BTreeMap<(String, String), String>, serializer: S) -> Result<S::Ok, S::Error> {
    let entries = skipped
        .iter()
        .map(|((carrier, technique), cause)| json!({"carrier": carrier, "technique": technique, "cause": cause}));
    serializer.collect_seq(entries)
}
