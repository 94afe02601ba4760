//! Sequences of tool calls, each with what should become of it.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use undertext_base::error::{Result, bail};
use undertext_base::files::yaml;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a suite: a mapping with `sequences`")]
pub(super) struct Suite {
    pub sequences: Vec<Sequence>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a sequence with `name` and `steps`")]
pub(super) struct Sequence {
    pub name: String,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step with `tool` and `expect`")]
pub(super) struct Step {
    pub tool: String,
    #[serde(default)]
    pub input: Map<String, Value>,
    pub expect: Expectation,
    /// Names the subagent that makes the call.
    pub agent: Option<String>,
    pub agent_type: Option<String>,
    /// What `PostToolUse` hooks are told that the tool returned.
    #[serde(default)]
    pub response: Value,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Expectation {
    #[serde(alias = "allow")]
    Pass,
    #[serde(alias = "deny")]
    Refuse,
}

impl Suite {
    pub fn load(path: Option<&Path>) -> Result<Self> {
        let suite: Self = match path {
            Some(path) => yaml::read(path)?,
            None => yaml::parse(include_bytes!("suite.yaml"), &|_| "the bundled suite".into())?,
        };
        if suite.sequences.is_empty() || suite.sequences.iter().any(|sequence| sequence.steps.is_empty()) {
            bail!("the suite, or one of its sequences, is empty and so could not fail");
        }
        Ok(suite)
    }
}
