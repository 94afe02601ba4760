//! The other ways in which real files write a technique, and the hidings that they add to it.

use super::params::{Param, Params, Range, Value};

/// The names of the two parameters.
pub const SPELLING: &str = "spelling";
pub const ALSO: &str = "also";
/// The spelling that every technique has.
pub const STANDARD: &str = "standard";

/// A word that a parameter can be, with its meaning.
#[derive(Debug, Clone, Copy)]
pub struct Spelled {
    pub name: &'static str,
    pub summary: &'static str,
}

impl Param {
    /// A technique's spellings beside the standard one.
    pub const fn spelling(spellings: &'static [Spelled]) -> Self {
        let summary = "How the construct is written";
        Self { name: SPELLING, summary, range: Range::Spellings(spellings), default: Value::Word(STANDARD) }
    }

    /// The techniques of the same format, without its prefix, whose hiding can be added to a text.
    pub const fn also(techniques: &'static [Value]) -> Self {
        let summary = "A second hiding of the same text, as the technique of that name gives";
        Self { name: ALSO, summary, range: Range::OneOf(techniques), default: Value::NONE }
    }

    /// Each word that it can be, the default first. A number has none.
    pub fn words(&self) -> Vec<Value> {
        let listed = match self.range {
            Range::Whole(..) | Range::Decimal(..) => return Vec::new(),
            Range::OneOf(values) => values.to_vec(),
            Range::Spellings(spellings) => spellings.iter().map(|spelled| Value::Word(spelled.name)).collect(),
        };
        [self.default].into_iter().chain(listed.into_iter().filter(|&value| value != self.default)).collect()
    }
}

impl Params {
    pub fn spelling(&self) -> &'static str {
        if let Some(Value::Word(name)) = self.0.get(SPELLING) { name } else { STANDARD }
    }

    /// The name of the second hiding, without its format.
    pub fn also(&self) -> Option<&'static str> {
        match self.0.get(ALSO) {
            Some(&value @ Value::Word(name)) if value != Value::NONE => Some(name),
            _ => None,
        }
    }
}

/// Defines a format's `enum Spelling`, which also has `Standard`. Each line is `Variant = "name": "summary",`.
///
/// A technique lists its own as `Param::spelling(&[Spelling::Variant.entry()])`.
#[macro_export]
macro_rules! spellings {
    ($visibility:vis enum Spelling { $($variant:ident = $name:literal: $summary:literal,)+ }) => {
        #[derive(Debug, Clone, Copy, PartialEq)]
        $visibility enum Spelling {
            Standard,
            $(#[doc = $summary] $variant,)+
        }

        impl Spelling {
            pub fn of(params: &$crate::Params) -> Self {
                match params.spelling() {
                    $($name => Self::$variant,)+
                    _ => Self::Standard,
                }
            }

            pub const fn entry(self) -> $crate::Spelled {
                match self {
                    Self::Standard => $crate::Spelled { name: $crate::STANDARD, summary: "" },
                    $(Self::$variant => $crate::Spelled { name: $name, summary: $summary },)+
                }
            }
        }
    };
}
