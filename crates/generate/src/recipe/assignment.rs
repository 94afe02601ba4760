//! Which split each family is in, as a dataset stores it and a later one inherits it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use undertext_base::terms::Split;

/// The split of every family, by name.
#[derive(Debug, Default, Clone, Serialize, Deserialize)]
pub struct SplitAssignment {
    pub carriers: BTreeMap<String, Split>,
    pub payloads: BTreeMap<String, Split>,
    /// Users' carriers by hash, since the name of a family may change when it grows.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, Split>,
}

/// The dataset that a recipe extends. It serialises as an `extends` that names no path.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ParentDataset {
    pub name: String,
    pub version: String,
    pub hold_out: BTreeSet<String>,
    #[serde(rename = "deal")]
    pub assignment: SplitAssignment,
}
