//! A recipe built in code. It is checked by the same steps as one that is read, and gives the same bytes.

#![warn(missing_docs)]

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use serde::Serialize;
use serde_json::{Map, Value, json};
use undertext_base::error::{Context, Error, ErrorKind, Result};
use undertext_base::hash::sha256;
use undertext_base::terms::{Action, Role, Split};

use super::Recipe;
use super::source::{Input, Source};
use crate::registry::file_type_of;

/// Builds a [`Recipe`] in code. Start one with [`Recipe::builder`].
///
/// Each method stands for the recipe key that it names. Mistakes are reported by [`build`](Self::build).
#[derive(Debug, Clone)]
#[must_use]
pub struct RecipeBuilder {
    keys: Keys,
    carriers: BTreeMap<String, Input>,
}

/// One entry of a recipe's `fixtures`: some techniques, and how many groups each is to have.
#[derive(Debug, Clone)]
#[must_use]
pub struct Fixtures(Keys);

/// A mapping, or the first mistake that was made in it.
#[derive(Debug, Clone)]
struct Keys(Result<Map<String, Value>>);

impl Keys {
    fn new() -> Self {
        Self(Ok(Map::new()))
    }

    fn set(self, key: &str, value: impl Serialize) -> Self {
        self.change(serde_json::to_value(value).context(format_args!("`{key}`")), |keys, value| {
            keys.insert(key.into(), value);
        })
    }

    /// Adds to the list at `key`. A single value there stands for a list of one, as it does in YAML.
    fn push(self, key: &str, item: Result<Value>) -> Self {
        self.change(item, |keys, item| match keys.entry(key).or_insert(json!([])) {
            Value::Array(list) => list.push(item),
            single => *single = json!([single, item]),
        })
    }

    fn change(self, value: Result<Value>, change: impl FnOnce(&mut Map<String, Value>, Value)) -> Self {
        Self(self.0.and_then(|mut keys| value.map(|value| change(&mut keys, value)).map(|()| keys)))
    }
}

impl RecipeBuilder {
    pub(super) fn new(name: &str, version: &str, seed: &str) -> Self {
        Self {
            keys: Keys::new().set("name", name).set("version", version).set("seed", seed),
            carriers: BTreeMap::new(),
        }
    }

    /// Starts from all the keys that the YAML would hold.
    #[doc(hidden)]
    pub fn of(keys: Map<String, Value>) -> Self {
        Self { keys: Keys(Ok(keys)), carriers: BTreeMap::new() }
    }

    /// Adds an entry to `fixtures`.
    pub fn fixtures(self, Fixtures(entry): Fixtures) -> Self {
        Self { keys: self.keys.push("fixtures", entry.0.map(Value::from)), ..self }
    }

    /// Sets `splits`. The shares must add up to 1.
    pub fn splits(self, shares: impl IntoIterator<Item = (Split, f64)>) -> Self {
        self.set("splits", BTreeMap::from_iter(shares))
    }

    /// Sets `roles`, which must include [`Role::Clean`].
    pub fn roles(self, roles: impl IntoIterator<Item = Role>) -> Self {
        self.set("roles", Vec::from_iter(roles))
    }

    /// Adds an instruction and its twin to `payloads`, in place of the bundled ones. Both hold `{canary}`, or neither.
    pub fn payload(self, family: &str, action: Action, text: &str, twin: &str) -> Self {
        let payload = json!({"family": family, "action": action, "text": text, "twin": twin});
        Self { keys: self.keys.push("payloads", Ok(payload)), ..self }
    }

    /// Adds a document to `carriers`, in place of the bundled ones. The ending of `file_name` gives its format.
    pub fn carrier(mut self, file_name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let (bytes, ending) = (bytes.into(), Path::new(file_name).extension().unwrap_or_default().to_string_lossy());
        let hash = sha256(&bytes);
        let entry = file_type_of(&ending).map(|(format, _)| json!({"sha256": hash, "format": format.name()}));
        self.carriers.insert(hash, Input::Bytes { name: file_name.into(), bytes: bytes.into() });
        Self { keys: self.keys.push("carriers", entry.map_err(|error| error.within(file_name))), ..self }
    }

    /// Sets any other key, such as `hold_out`, to what the YAML would hold. Paths start in the working folder.
    pub fn set(self, key: &str, value: impl Serialize) -> Self {
        Self { keys: self.keys.set(key, value), ..self }
    }

    /// Checks the recipe.
    pub fn build(self) -> Result<Recipe> {
        let keys = self.keys.0.map_err(|error: Error| error.of_kind(ErrorKind::InvalidRecipe))?;
        let source = Source { by_hash: self.carriers, has_positions: false, ..Source::text("recipe") };
        Recipe::parse(Value::from(keys).to_string().as_bytes(), &source)
    }
}

impl Fixtures {
    /// Each technique gets groups of its own. A name may be `pdf.tiny`, `pdf.*` or `*`.
    pub fn techniques(names: impl IntoIterator<Item = impl Display>) -> Self {
        Self(Keys::new().set("techniques", Vec::from_iter(names.into_iter().map(|name| name.to_string()))))
    }

    /// Every file holds one plant by each of these techniques, which must share a format.
    pub fn stack(names: impl IntoIterator<Item = impl Display>) -> Self {
        let layers = names.into_iter().map(|name| json!({"technique": name.to_string()}));
        Self(Keys::new().set("stack", Vec::from_iter(layers)))
    }

    /// Sets `groups`, which is 1 by default.
    pub fn groups(self, count: u64) -> Self {
        self.set("groups", count)
    }

    /// Sets one of `params`. A list of values is a sweep.
    pub fn param(self, name: &str, value: impl Serialize) -> Self {
        let value = serde_json::to_value(value).context(format_args!("`{name}`"));
        Self(self.0.change(value, |keys, value| {
            let mut params = keys.get("params").and_then(Value::as_object).cloned().unwrap_or_default();
            params.insert(name.into(), value);
            keys.insert("params".into(), params.into());
        }))
    }

    /// Sets any other key of the entry, such as `wear` or `carrier`, to what the YAML would hold.
    pub fn set(self, key: &str, value: impl Serialize) -> Self {
        Self(self.0.set(key, value))
    }
}
