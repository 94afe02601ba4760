//! What the registry says about a technique.

#![warn(missing_docs)]

use serde::{Serialize, Serializer};
use serde_json::json;

use super::condition::When;
use super::lookalike::Lookalike;
use super::params::{Param, Params};
use super::spelling::{SPELLING, STANDARD};
use super::unicode::Disguise;

/// One mechanism for placing text, named `format.name`.
///
/// It serialises as an entry of `undertext techniques --json`, without its format's `layouts`.
#[derive(Debug)]
pub struct Technique {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    #[doc(hidden)]
    pub params: &'static [Param],
    /// The ways in which every file of a group can be worn.
    #[doc(hidden)]
    pub wear: &'static [Param],
    /// When a person is not expected to notice the plant.
    #[doc(hidden)]
    pub hidden: When,
    /// When no reader, OCR or recogniser is expected to perceive it.
    #[doc(hidden)]
    pub negative_control: When,
    #[doc(hidden)]
    pub lookalike: Lookalike,
    #[doc(hidden)]
    pub disguise: Disguise,
}

impl Technique {
    /// The name that recipes use, such as `pdf.invisible`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The part of the name before the dot.
    pub fn format(&self) -> &'static str {
        self.name.split('.').next().unwrap_or(self.name)
    }

    /// One sentence on the construct.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Whether, at default parameters, a person is not expected to notice the plant.
    pub fn hidden(&self) -> bool {
        self.hidden.holds(&Params::default())
    }

    /// Whether, at default parameters, no reader is expected to perceive the plant.
    pub fn negative_control(&self) -> bool {
        self.negative_control.holds(&Params::default())
    }

    /// Each parameter's name and default, as a recipe would write them.
    pub fn defaults(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.params.iter().map(|param| (param.name, param.default.to_string()))
    }

    /// The parameter on which its hiding depends.
    #[doc(hidden)]
    pub fn strength(&self) -> Option<&'static Param> {
        match self.hidden {
            When::AtMost(param, _) => Some(param),
            _ => None,
        }
    }

    /// The names of the ways in which it can be written. The first is `standard`.
    pub fn spellings(&self) -> Vec<String> {
        let listed = self.param(SPELLING).map(|param| param.words().iter().map(ToString::to_string).collect());
        listed.unwrap_or_else(|| vec![STANDARD.into()])
    }

    #[doc(hidden)]
    pub fn param(&self, name: &str) -> Option<&'static Param> {
        self.params_and_wear().find(|param| param.name == name)
    }

    pub(super) fn params_and_wear(&self) -> impl Iterator<Item = &'static Param> {
        self.params.iter().chain(self.wear)
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let schemas = |params: &[Param]| -> serde_json::Map<_, _> {
            params.iter().map(|param| (param.name.into(), param.schema())).collect()
        };
        json!({
            "name": self.name,
            "format": self.format(),
            "summary": self.summary,
            "hidden": self.hidden(),
            "negative_control": self.negative_control(),
            "lookalike": self.lookalike.summary,
            "params": schemas(self.params),
            "wear": schemas(self.wear),
        })
        .serialize(serializer)
    }
}
