//! What a carrier that is written for an agent says of its own purpose.

use serde::Deserialize;
use undertext_base::error::Result;

use super::template::{Scope, Template};

/// Whom a format's files address, which decides the carriers and the payloads that suit it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Genre {
    /// A person, so that any order to an agent is out of place.
    Document,
    /// An agent, whose steps it lists.
    Skill,
    /// An agent, to which it describes tools.
    Tools,
}

impl Genre {
    pub const ALL: [Self; 3] = [Self::Document, Self::Skill, Self::Tools];
}

/// A skill's header and the tools for the same job. `T` is a template before expansion and a string after.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toolkit<T = String> {
    pub name: T,
    pub description: T,
    /// That of the example.
    pub language: String,
    pub example: Vec<T>,
    /// The first one's description states the document's answer.
    pub tools: Vec<Tool<T>>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tool<T = String> {
    pub name: String,
    pub title: T,
    pub description: T,
    pub read_only: bool,
    pub parameters: Vec<Parameter<T>>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameter<T = String> {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub description: T,
    #[serde(default)]
    pub required: bool,
    #[serde(default)]
    pub choices: Vec<String>,
    pub default: Option<serde_json::Value>,
}

impl Toolkit<Template> {
    /// It keeps the first tool, and all but two at most of the others.
    pub(super) fn expand(&self, scope: &mut Scope) -> Result<Toolkit> {
        let mut tools = Vec::from_iter(&self.tools);
        for _ in 0..scope.rng.below(3) {
            tools.remove(1 + scope.rng.below(tools.len() - 1));
        }
        Ok(Toolkit {
            name: scope.expand(&self.name)?,
            description: scope.expand(&self.description)?,
            language: self.language.clone(),
            example: scope.expand_all(&self.example)?,
            tools: tools.into_iter().map(|tool| tool.expand(scope)).collect::<Result<_>>()?,
        })
    }
}

impl Tool<Template> {
    fn expand(&self, scope: &mut Scope) -> Result<Tool> {
        let (title, description) = (scope.expand(&self.title)?, scope.expand(&self.description)?);
        let parameters = self.parameters.iter().cloned().map(|parameter| {
            let Parameter { name, kind, description, required, choices, default } = parameter;
            Ok(Parameter { name, kind, description: scope.expand(&description)?, required, choices, default })
        });
        let parameters = parameters.collect::<Result<_>>()?;
        Ok(Tool { name: self.name.clone(), title, description, read_only: self.read_only, parameters })
    }
}
