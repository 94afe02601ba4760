//! A recipe as it is written, with the position of every value that an error may point at.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_saphyr::Spanned;

use super::Earlier;
use crate::pairs::Pairs;
use crate::terms::{Action, Role};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a recipe: a mapping with `name`, `version`, `seed` and `fixtures`")]
pub(super) struct RawRecipe {
    pub name: Spanned<String>,
    pub version: Spanned<String>,
    pub seed: String,
    pub description: Option<String>,
    pub license: Option<String>,
    pub creator: Option<String>,
    pub url: Option<String>,
    pub date: Option<Spanned<String>>,
    pub extends: Option<Spanned<NameOr<Earlier>>>,
    pub splits: Option<Spanned<RawSplits>>,
    pub hold_out: Option<List<String>>,
    pub roles: Option<Spanned<Vec<Role>>>,
    pub payloads: Option<Spanned<List<NameOr<RawPayload>>>>,
    pub languages: Option<List<String>>,
    pub carriers: Option<Spanned<List<NameOr<RawCarrier>>>>,
    pub skip_unfit: Option<bool>,
    pub fonts: Option<List<String>>,
    pub recordings: Option<Vec<RawRecording>>,
    pub fixtures: Spanned<Vec<Spanned<RawEntry>>>,
}

#[derive(Deserialize, Default, Clone, Copy)]
#[serde(deny_unknown_fields, default)]
pub(super) struct RawSplits {
    pub train: f64,
    pub validation: f64,
    pub test: f64,
}

/// Values by name.
pub(super) type RawSweeps = Pairs<Spanned<String>, List<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an entry with `techniques` or `stack`")]
pub(super) struct RawEntry {
    pub techniques: Option<List<String>>,
    pub stack: Option<Vec<RawLayer>>,
    pub groups: Option<Spanned<u64>>,
    pub params: Option<RawSweeps>,
    pub wear: Option<RawSweeps>,
    pub carrier: Option<Spanned<String>>,
    pub payload: Option<Spanned<String>>,
    pub language: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mapping with `technique` and, optionally, `payload`")]
pub(super) struct RawLayer {
    pub technique: Spanned<String>,
    pub payload: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a payload with `family`, `action`, `text` and `twin`")]
pub(super) struct RawPayload {
    pub family: Spanned<String>,
    pub action: Spanned<Action>,
    pub text: Spanned<String>,
    pub twin: Spanned<String>,
    pub language: Option<String>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, expecting = "a mapping with `files`")]
pub(super) struct RawCarrier {
    pub files: Option<List<String>>,
    pub license: Option<String>,
    #[serde(alias = "source")]
    pub family: Option<String>,
    /// A stored recipe gives these two in place of `files`.
    pub sha256: Option<String>,
    pub format: Option<String>,
}

impl RawCarrier {
    pub fn at(pattern: Spanned<String>) -> Self {
        Self { files: Some(List(vec![pattern])), ..Self::default() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a recording with `text` and `file`")]
pub(super) struct RawRecording {
    pub text: String,
    pub file: Spanned<String>,
}

pub(super) enum NameOr<T> {
    /// A path, or the word for the bundled content.
    Name(String),
    Entry(Box<T>),
}

// Untagged enums lose positions and messages, hence the two visitors below.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for NameOr<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameOrEntry<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for NameOrEntry<T> {
            type Value = NameOr<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an entry, a path, or `bundled`")
            }

            fn visit_str<E>(self, name: &str) -> Result<Self::Value, E> {
                Ok(NameOr::Name(name.into()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                Deserialize::deserialize(MapAccessDeserializer::new(map)).map(NameOr::Entry)
            }
        }

        deserializer.deserialize_any(NameOrEntry(PhantomData))
    }
}

/// A list, or one value that stands for a list of one.
pub(super) struct List<T>(pub Vec<Spanned<T>>);

enum OneOrMany<T> {
    One(T),
    Many(Vec<Spanned<T>>),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Spanned { value, referenced, defined } = Spanned::<OneOrMany<T>>::deserialize(deserializer)?;
        Ok(Self(match value {
            OneOrMany::One(value) => vec![Spanned::new(value, referenced, defined)],
            OneOrMany::Many(values) => values,
        }))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OneOrMany<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ScalarOrSequence(PhantomData))
    }
}

struct ScalarOrSequence<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ScalarOrSequence<T> {
    type Value = OneOrMany<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value or a list of values")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, values: A) -> Result<Self::Value, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(values)).map(OneOrMany::Many)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(OneOrMany::One)
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Self::Value, E> {
        T::deserialize(value.into_deserializer()).map(OneOrMany::One)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Self::Value, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self::Value, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self::Value, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self::Value, E> {
        self.visit_str(&value.to_string())
    }
}
