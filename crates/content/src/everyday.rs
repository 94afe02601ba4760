//! The harmless texts of lookalike files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use undertext_base::error::{Error, Result};
use undertext_base::hash::Rng;

use super::parse_bundled;
use super::template::{Scope, Template};

static TEXTS: LazyLock<BTreeMap<String, Vec<Template>>> = LazyLock::new(|| parse_bundled(undertext_corpus::EVERYDAY));

/// Where a lookalike's texts come from.
#[derive(Debug, Clone, Copy)]
pub enum Texts {
    /// A key of `everyday.yaml`, which holds the kinds that suit any format.
    Shared(&'static str),
    /// Templates that a technique brings with it.
    Own(&'static [&'static str]),
}

impl Texts {
    pub fn draw(self, mut rng: Rng) -> Result<String> {
        let template = match self {
            Self::Shared(kind) => {
                let unknown = || Error::unknown("kind of text", kind, TEXTS.keys().map(String::as_str));
                rng.pick(TEXTS.get(kind).ok_or_else(unknown)?)
            }
            Self::Own(templates) => &Template::try_from(rng.pick(templates).to_string())?,
        };
        Scope::new(rng).expand(template)
    }
}
