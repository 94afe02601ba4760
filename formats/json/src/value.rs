//! JSON to be written, whose members keep their order.

use serde::{Serialize, Serializer};
use serde_json::ser::PrettyFormatter;

#[derive(Clone)]
pub(crate) enum Json {
    Plain(serde_json::Value),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

/// An object with these members, in this order.
macro_rules! object {
    ($($name:literal: $value:expr),* $(,)?) => {
        $crate::value::Json::Object(vec![$(($name.into(), $crate::value::Json::from($value))),*])
    };
}
pub(crate) use object;

macro_rules! plain {
    ($($kind:ty),+) => {
        $(impl From<$kind> for Json {
            fn from(value: $kind) -> Self {
                Self::Plain(serde_json::json!(value))
            }
        })+
    };
}
plain!(&str, String, &String, bool, usize, i64, (), serde_json::Value);

impl<T: Into<Json>> FromIterator<T> for Json {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl<const N: usize> From<[Json; N]> for Json {
    fn from(items: [Json; N]) -> Self {
        Self::List(items.into())
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Plain(value) => value.serialize(serializer),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(members) => serializer.collect_map(members.iter().map(|(name, value)| (name, value))),
        }
    }
}

impl Json {
    /// An object with one more member, if there is a value for it.
    pub fn with(mut self, name: &str, value: Option<impl Into<Self>>) -> Self {
        if let (Self::Object(members), Some(value)) = (&mut self, value) {
            members.push((name.into(), value.into()));
        }
        self
    }

    /// With no `indent`, it is all on one line.
    pub fn written(&self, indent: &str) -> String {
        let mut bytes = Vec::new();
        let formatter = PrettyFormatter::with_indent(indent.as_bytes());
        match indent {
            "" => serde_json::to_writer(&mut bytes, self),
            _ => self.serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, formatter)),
        }
        .expect("its names are text, and it goes to memory");
        String::from_utf8(bytes).expect("JSON is UTF-8")
    }
}
