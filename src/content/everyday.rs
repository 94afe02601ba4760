//! The harmless texts of lookalike files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::template::{Scope, Template};
use super::{bundled, parse_bundled};
use crate::error::{Error, Result};
use crate::key::Rng;

static TEXTS: LazyLock<BTreeMap<String, Vec<Template>>> = LazyLock::new(|| parse_bundled(bundled!("everyday.yaml")));

/// A text of the given kind, which is a key of `everyday.yaml`.
pub(crate) fn text(kind: &str, mut rng: Rng) -> Result<String> {
    let templates =
        TEXTS.get(kind).ok_or_else(|| Error::unknown("kind of text", kind, TEXTS.keys().map(String::as_str)))?;
    let template = rng.pick(templates);
    Scope::new(rng).expand(template)
}
