//! Declares a mapping's keys once, for both the YAML reader and the JSON Schema.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use undertext_kit::{Param, SPELLING};

use super::EVERY_SPELLING;

/// Defines a struct that reads a mapping, and its `schema()`. Each key is `name: Type = schema`.
macro_rules! mapping {
    (
        $name:ident, $expecting:literal,
        required { $($required:ident: $required_type:ty = $required_schema:expr,)* }
        optional { $($optional:ident: $optional_type:ty = $optional_schema:expr,)* }
    ) => {
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields, expecting = $expecting)]
        pub(super) struct $name {
            $(pub $required: $required_type,)*
            $(pub $optional: Option<$optional_type>,)*
        }

        impl $name {
            fn schema() -> serde_json::Value {
                let keys = [$((stringify!($required), $required_schema),)* $((stringify!($optional), $optional_schema),)*];
                schema::object(&[$(stringify!($required)),*], keys)
            }
        }
    };
}
pub(super) use mapping;

/// The schema of a key that only a dataset's stored recipe has, and that editors should not offer.
pub(super) const STORED_ONLY: Value = Value::Null;

pub(super) fn object(required: &[&str], keys: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    let properties: BTreeMap<_, _> = keys.into_iter().filter(|(_, schema)| *schema != STORED_ONLY).collect();
    json!({"type": "object", "additionalProperties": false, "required": required, "properties": properties})
}

pub(super) fn text(description: &str) -> Value {
    json!({"type": "string", "description": description})
}

pub(super) fn word_or_number(description: &str) -> Value {
    json!({"type": ["string", "number"], "description": description})
}

pub(super) fn one_or_many(item: Value) -> Value {
    json!({"anyOf": [item, {"type": "array", "items": item}]})
}

pub(super) fn sweeps(params: impl Iterator<Item = &'static Param>) -> Value {
    // Techniques may give one name different ranges.
    let mut ranges = BTreeMap::<_, Vec<_>>::new();
    for param in params {
        let known = ranges.entry(param.name).or_default();
        if !known.contains(&param.schema()) {
            known.push(param.schema());
        }
    }
    ranges.entry(SPELLING).and_modify(|ranges| ranges.push(json!({"const": EVERY_SPELLING})));
    object(&[], ranges.into_iter().map(|(name, ranges)| (name, one_or_many(json!({"anyOf": ranges})))))
}
