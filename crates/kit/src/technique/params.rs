//! Techniques' parameters and their values.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::{Serialize, Serializer};
use serde_json::json;
use undertext_base::error::{Error, Result};

use super::spelling::{STANDARD, Spelled};

#[derive(Debug, Clone, Copy)]
pub struct Param {
    pub name: &'static str,
    pub summary: &'static str,
    pub range: Range,
    pub default: Value,
}

#[derive(Debug, Clone, Copy)]
pub enum Range {
    Whole(i32, i32),
    Decimal(f64, f64),
    OneOf(&'static [Value]),
    Spellings(&'static [Spelled]),
}

impl Range {
    pub const FLAG: Self = Self::OneOf(&[Value::Flag(false), Value::Flag(true)]);
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    Number(f64),
    Word(&'static str),
    Flag(bool),
}

impl Value {
    /// The default of a number that need not be given.
    pub const NONE: Self = Self::Word("none");
}

impl Param {
    pub fn parse(&self, text: &str) -> Result<Value> {
        let number = text.parse::<f64>().ok();
        let value = match self.range {
            Range::Whole(low, high) => {
                number.filter(|n| n.fract() == 0.0 && (f64::from(low)..=f64::from(high)).contains(n)).map(Value::Number)
            }
            Range::Decimal(low, high) => number.filter(|n| (low..=high).contains(n)).map(Value::Number),
            Range::OneOf(_) | Range::Spellings(_) => {
                self.words().into_iter().find(|value| value.to_string().eq_ignore_ascii_case(text))
            }
        };
        let value = value.or(Some(self.default).filter(|default| default.to_string().eq_ignore_ascii_case(text)));
        value.ok_or_else(|| {
            Error::new(format!("`{}` cannot be `{text}`", self.name)).hint(format!("use {}", self.range))
        })
    }

    /// The JSON Schema of one value.
    pub fn schema(&self) -> serde_json::Value {
        let mut schema = match self.range {
            Range::Whole(low, high) => json!({"type": "integer", "minimum": low, "maximum": high}),
            Range::Decimal(low, high) => json!({"type": "number", "minimum": low, "maximum": high}),
            Range::OneOf(values) => json!({"enum": values}),
            Range::Spellings(_) => json!({"enum": self.words()}),
        };
        if self.default == Value::NONE {
            schema = json!({"anyOf": [schema, {"const": Value::NONE}]});
        }
        schema["default"] = json!(self.default);
        schema["description"] = json!(self.summary);
        schema
    }
}

impl Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(low, high) => write!(f, "a whole number from {low} to {high}"),
            Self::Decimal(low, high) => write!(f, "a number from {low} to {high}"),
            Self::OneOf(values) => {
                write!(f, "one of {}", values.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Spellings(others) => {
                write!(f, "one of {STANDARD}, {}", Vec::from_iter(others.iter().map(|other| other.name)).join(", "))
            }
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Number(number) if number.fract() == 0.0 => serializer.serialize_i64(number as i64),
            Self::Number(number) => serializer.serialize_f64(number),
            Self::Word(word) => serializer.serialize_str(word),
            Self::Flag(flag) => serializer.serialize_bool(flag),
        }
    }
}

/// Values by parameter name.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Params(pub BTreeMap<&'static str, Value>);

impl Params {
    pub fn get(&self, param: &Param) -> Value {
        self.0.get(param.name).copied().unwrap_or(param.default)
    }

    /// Whether it differs from its default.
    pub fn is_set(&self, param: &Param) -> bool {
        self.get(param) != param.default
    }

    pub fn number_if_set(&self, param: &Param) -> Option<f32> {
        self.is_set(param).then(|| self.number(param))
    }

    pub fn number(&self, param: &Param) -> f32 {
        self.exact_number(param) as f32
    }

    pub fn exact_number(&self, param: &Param) -> f64 {
        match self.get(param) {
            Value::Number(number) => number,
            _ => unreachable!("`{}` is defined as a number", param.name),
        }
    }

    pub fn to_json(&self) -> String {
        json!(self).to_string()
    }
}
