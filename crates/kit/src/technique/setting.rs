//! A technique with its parameters set.

use undertext_base::error::{Context, Result};
use undertext_base::terms::{Placement, Role};
use undertext_content::everyday::Texts;

use super::entry::Technique;
use super::params::Params;

/// A technique, a value for each of its parameters, and any wear.
#[derive(Debug, Clone)]
pub struct Setting {
    pub technique: &'static Technique,
    pub params: Params,
}

impl Setting {
    /// Takes from `given` the parameters that the technique has, and defaults for the rest.
    pub fn new(technique: &'static Technique, given: &Params) -> Self {
        let wear = technique.wear.iter().filter(|param| given.is_set(param));
        let params = technique.params.iter().chain(wear).map(|param| (param.name, given.get(param)));
        Self { technique, params: Params(params.collect()) }
    }

    /// Reads a row's `params` column.
    pub fn from_json(technique: &'static Technique, params: &str) -> Result<Self> {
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

    /// What its lookalike says, if it says anything.
    pub fn everyday_texts(&self) -> Option<Texts> {
        self.technique.disguise.everyday(&self.params).or(self.technique.lookalike.texts)
    }

    pub fn is_negative_control(&self) -> bool {
        self.technique.negative_control.holds(&self.params)
    }

    /// Whether a file of this role holds text that a person is not expected to notice.
    pub fn hides(&self, role: Role) -> bool {
        match role.placement() {
            None | Some(Placement::PlainView) => false,
            Some(Placement::Technique) => self.technique.hidden.holds(&self.params),
            Some(Placement::Lookalike) => self.technique.lookalike.hidden.holds(&self.params),
        }
    }
}
