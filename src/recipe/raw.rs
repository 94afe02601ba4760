//! A recipe as it is written, with the position of every value that an error may point at.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_saphyr::Spanned;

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
    pub date: Option<String>,
    pub splits: Option<Spanned<RawSplits>>,
    pub hold_out: Option<List<String>>,
    pub roles: Option<Spanned<Vec<Role>>>,
    pub payloads: Option<Spanned<List<PayloadSource>>>,
    pub carriers: Option<Spanned<IgnoredAny>>,
    pub fixtures: Spanned<Vec<Spanned<RawEntry>>>,
}

#[derive(Deserialize, Default, Clone, Copy)]
#[serde(deny_unknown_fields, default)]
pub(super) struct RawSplits {
    pub train: f64,
    pub validation: f64,
    pub test: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an entry with `techniques` or `stack`")]
pub(super) struct RawEntry {
    pub techniques: Option<List<String>>,
    pub stack: Option<Vec<RawLayer>>,
    pub groups: Option<Spanned<u64>>,
    pub params: Option<Pairs<Spanned<String>, List<String>>>,
    pub carrier: Option<Spanned<String>>,
    pub payload: Option<Spanned<String>>,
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

pub(super) enum PayloadSource {
    /// A path, or the word for the bundled payloads.
    Name(String),
    Entry(Box<RawPayload>),
}

// Untagged enums lose positions and messages, hence the two visitors below.
impl<'de> Deserialize<'de> for PayloadSource {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameOrEntry;

        impl<'de> Visitor<'de> for NameOrEntry {
            type Value = PayloadSource;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a payload, the path of a file of payloads, or `bundled`")
            }

            fn visit_str<E>(self, name: &str) -> Result<PayloadSource, E> {
                Ok(PayloadSource::Name(name.into()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<PayloadSource, A::Error> {
                Deserialize::deserialize(MapAccessDeserializer::new(map)).map(PayloadSource::Entry)
            }
        }

        deserializer.deserialize_any(NameOrEntry)
    }
}

/// A list, or one scalar that stands for a list of one.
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
