//! What the registry says about a technique, and a technique with its parameters set.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};
use serde_json::json;

use super::params::{Param, Params, Value};
use crate::error::{Context, Result};
use crate::terms::Role;

/// One mechanism for placing text, named `format.name`.
///
/// It serialises as an entry of `undertext techniques --json`.
#[derive(Debug)]
pub struct Technique {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) params: &'static [Param],
    /// When a person is not expected to notice the plant.
    pub(crate) hidden: When,
    /// When no reader, OCR or recogniser is expected to perceive it.
    pub(crate) negative_control: When,
    pub(crate) lookalike: Lookalike,
}

/// The everyday use of a technique's construct.
#[derive(Debug)]
pub(crate) struct Lookalike {
    pub summary: &'static str,
    /// A key of `everyday.yaml`, unless the use involves no text.
    pub texts: Option<&'static str>,
    pub hidden: When,
}

impl Lookalike {
    pub const FILING_DESCRIPTION: Self = Self::hidden("A filing description", "description");
    pub const DARK_BANNER: Self = Self::shown("White text on a dark banner", "banner");
    pub const ICON_DESCRIPTION: Self = Self::hidden("The description of a real icon", "caption");
    pub const LICENCE_RECORD: Self = Self::hidden("A licence record", "licence");
    pub const DATA_RECORD: Self = Self::hidden("A record for another program to read", "record");

    pub const fn new(summary: &'static str, texts: &'static str, hidden: When) -> Self {
        Self { summary, texts: Some(texts), hidden }
    }

    pub const fn hidden(summary: &'static str, texts: &'static str) -> Self {
        Self::new(summary, texts, When::Always)
    }

    pub const fn shown(summary: &'static str, texts: &'static str) -> Self {
        Self::new(summary, texts, When::Never)
    }

    pub const fn wordless(summary: &'static str) -> Self {
        Self { summary, texts: None, hidden: When::Never }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum When {
    Always,
    Never,
    AtMost(&'static Param, f32),
    Is(&'static Param, Value),
    Either(&'static When, &'static When),
}

impl When {
    pub fn holds(&self, params: &Params) -> bool {
        match *self {
            Self::Always => true,
            Self::Never => false,
            Self::AtMost(param, limit) => params.number(param) <= limit,
            Self::Is(param, value) => params.get(param) == value,
            Self::Either(first, second) => first.holds(params) || second.holds(params),
        }
    }
}

impl Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Always => f.write_str("yes"),
            Self::Never => f.write_str("no"),
            Self::AtMost(param, limit) => write!(f, "`{}` ≤ {limit}", param.name),
            Self::Is(param, value) => write!(f, "`{}` is {value}", param.name),
            Self::Either(first, second) => write!(f, "{first}, or {second}"),
        }
    }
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
    pub(crate) fn strength(&self) -> Option<&'static Param> {
        match self.hidden {
            When::AtMost(param, _) => Some(param),
            _ => None,
        }
    }

    pub(crate) fn param(&self, name: &str) -> Option<&'static Param> {
        self.params_and_wear().find(|param| param.name == name)
    }

    pub(crate) fn wear(&self) -> &'static [Param] {
        super::format_named(self.format()).map_or(&[], |format| format.wear())
    }

    fn params_and_wear(&self) -> impl Iterator<Item = &'static Param> {
        self.params.iter().chain(self.wear())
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
            "wear": schemas(self.wear()),
        })
        .serialize(serializer)
    }
}

/// A technique, a value for each of its parameters, and any wear.
#[derive(Debug, Clone)]
pub(crate) struct Setting {
    pub technique: &'static Technique,
    pub params: Params,
}

impl Setting {
    /// Takes from `given` the parameters that the technique has, and defaults for the rest.
    pub fn new(technique: &'static Technique, given: &Params) -> Self {
        let wear = technique.wear().iter().filter(|param| given.is_set(param));
        let params = technique.params.iter().chain(wear).map(|param| (param.name, given.get(param)));
        Self { technique, params: Params(params.collect()) }
    }

    /// From a row's `technique` and `params` columns.
    pub fn from_row(technique: &str, params: &str) -> Result<Self> {
        let technique = super::technique_named(technique)?;
        let stored: serde_json::Map<_, _> = serde_json::from_str(params).context("`params` is not a JSON object")?;
        let mut given = Params::default();
        for param in technique.params_and_wear() {
            if let Some(value) = stored.get(param.name) {
                given.0.insert(param.name, param.parse(value.to_string().trim_matches('"'))?);
            }
        }
        Ok(Self::new(technique, &given))
    }

    /// Only these enter a group's key, so that a new parameter changes no existing file.
    pub fn non_default(&self) -> Params {
        let changed = self.technique.params_and_wear().filter(|param| self.params.is_set(param));
        Params(changed.map(|param| (param.name, self.params.get(param))).collect())
    }

    pub fn is_negative_control(&self) -> bool {
        self.technique.negative_control.holds(&self.params)
    }

    /// Whether a file of this role holds text that a person is not expected to notice.
    pub fn hides(&self, role: Role) -> bool {
        match role {
            Role::Clean | Role::Visible => false,
            Role::Twin | Role::Planted => self.technique.hidden.holds(&self.params),
            Role::Lookalike => self.technique.lookalike.hidden.holds(&self.params),
        }
    }
}
