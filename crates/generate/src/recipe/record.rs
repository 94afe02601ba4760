//! `data/recipe.json`: the resolved recipe and the split of each family, written by a build and read by checks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use undertext_base::error::{Context, Result};
use undertext_base::files::yaml;
use undertext_base::terms::Role;
use undertext_kit::Params;

use super::assignment::SplitAssignment;
use super::inputs::InputNames;
use super::source::{Input, Source};
use super::{Recipe, Series};

/// The keys that a build works out, and that a recipe does not have.
const DERIVED: [&str; 6] = ["deal", "skipped", "skipped_payloads", "lost_groups", "hidden_text", "carrier_texts"];

#[derive(Debug, Serialize, Deserialize)]
pub struct About {
    pub name: String,
    pub version: String,
    pub description: Option<String>,
    pub license: Option<String>,
    pub creator: Option<String>,
    pub url: Option<String>,
    pub date: Option<String>,
}

/// What checks need from the record. It names techniques as text, so any release can read it.
#[derive(Debug, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    pub about: About,
    pub seed: String,
    #[serde(default)]
    pub skipped: Vec<IgnoredAny>,
    #[serde(default)]
    pub hidden_text: BTreeMap<String, String>,
    pub roles: BTreeSet<Role>,
    pub hold_out: BTreeSet<String>,
    #[serde(rename = "deal")]
    pub assignment: SplitAssignment,
    #[serde(flatten)]
    pub inputs: InputNames,
    #[serde(default)]
    carriers: Vec<StoredSource>,
    #[serde(default)]
    lost_groups: BTreeMap<String, u64>,
    fixtures: Vec<StoredEntry>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum StoredSource {
    Own(StoredCarrier),
    Bundled(IgnoredAny),
}

#[derive(Debug, Deserialize)]
pub struct StoredCarrier {
    pub sha256: String,
    pub format: String,
    pub license: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredEntry {
    stack: Vec<StoredLayer>,
    groups: u64,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    params: Map<String, Value>,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    wear: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clutter: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    carrier: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    inside: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    optional: bool,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredLayer {
    technique: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    payload: Option<String>,
}

impl Record {
    pub const PATH: &str = "data/recipe.json";
    pub const MAX_BYTES: u64 = 4 * yaml::MAX_BYTES;

    /// How many groups the recipe gives each value of the `technique` column.
    pub fn groups_by_technique(&self) -> BTreeMap<String, u64> {
        let mut counts = BTreeMap::<_, u64>::new();
        for entry in &self.fixtures {
            let names: Vec<_> = entry.stack.iter().map(|layer| layer.technique.as_str()).collect();
            let count = counts.entry(names.join("+")).or_default();
            *count = count.saturating_add(entry.groups);
        }
        for (technique, lost) in &self.lost_groups {
            counts.entry(technique.clone()).and_modify(|count| *count = count.saturating_sub(*lost));
        }
        counts
    }

    pub fn own_carriers(&self) -> impl Iterator<Item = &StoredCarrier> {
        self.carriers
            .iter()
            .filter_map(|source| if let StoredSource::Own(carrier) = source { Some(carrier) } else { None })
    }
}

impl Recipe {
    /// Without its derived keys, the record is itself a recipe that builds the same dataset.
    #[doc(hidden)]
    pub fn to_record(&self, assignment: &SplitAssignment) -> Value {
        let doubts = self.carriers.own.iter().filter_map(|file| Some((&file.sha256, file.hidden_text.as_ref()?)));
        let mut record = json!({
            "seed": self.seed,
            "splits": self.splits.iter().copied().collect::<BTreeMap<_, _>>(),
            "hold_out": self.hold_out,
            "roles": self.roles,
            "payloads": self.payloads,
            "fixtures": self.series.iter().map(|series| self.stored(series)).collect::<Vec<_>>(),
            "languages": self.payloads.languages,
            "carriers": self.carriers.listed(),
            "skip_unfit": self.skip_unfit,
            "deal": assignment,
            "hidden_text": doubts.collect::<BTreeMap<_, _>>(),
        });
        let optional = [
            as_map(&self.about),
            as_map(&self.payloads.other_keys()),
            as_map(&self.inputs.names),
            as_map(&json!({"extends": self.parent, "clutter": self.has_clutter.then_some(true)})),
        ];
        for (key, value) in optional.into_iter().flatten().filter(|(_, value)| !value.is_null()) {
            record[key] = value;
        }
        record
    }

    fn stored(&self, series: &Series) -> StoredEntry {
        let layers = series.layers.iter().map(|layer| StoredLayer {
            technique: layer.setting.technique.name().into(),
            payload: layer.payload.map(|index| self.payloads.families[index].name.clone()),
        });
        let is_wear = |name| series.layers[0].setting.technique.wear.iter().any(|param| param.name == name);
        let given = series.layers.iter().flat_map(|layer| layer.setting.non_default().0);
        let (wear, params) = given.partition(|&(name, _)| is_wear(name));
        let carrier = series.carrier.map(|index| self.carriers.families[index].name.clone());
        StoredEntry {
            stack: layers.collect(),
            groups: series.groups,
            params: as_map(&Params(params)),
            wear: as_map(&Params(wear)),
            layout: series.layout.map(|layout| layout.name.into()),
            clutter: series.clutter,
            carrier,
            language: series.language.clone(),
            inside: series.inside.clone(),
            optional: series.is_optional,
        }
    }

    /// Checks a stored record as strictly as any other recipe.
    #[doc(hidden)]
    pub fn from_record(name: &str, record: &[u8], at_hand: BTreeMap<String, PathBuf>) -> Result<Self> {
        let mut record: Map<String, Value> = serde_json::from_slice(record).context(name)?;
        record.retain(|key, _| !DERIVED.contains(&key.as_str()));
        let by_hash = at_hand.into_iter().map(|(hash, path)| (hash, Input::File(path))).collect();
        let source = Source { folder: None, by_hash, ..Source::text(name) };
        Self::parse(format!("{:#}", Value::from(record)).as_bytes(), &source)
    }
}

fn as_map(value: &impl Serialize) -> Map<String, Value> {
    match json!(value) {
        Value::Object(map) => map,
        _ => Map::new(),
    }
}
