//! The harmless texts of lookalike files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use undertext_base::error::{Error, Result};
use undertext_base::hash::Rng;

use super::parse_bundled;
use super::template::{Scope, Template};

static TEXTS: LazyLock<BTreeMap<String, Vec<Template>>> = LazyLock::new(|| parse_bundled(undertext_corpus::EVERYDAY));
static PROSE: LazyLock<BTreeMap<&str, Vec<&str>>> =
    LazyLock::new(|| undertext_corpus::PROSE.iter().map(|&(kind, text)| (kind, text.lines().collect())).collect());

/// Where a lookalike's texts come from.
#[derive(Debug, Clone, Copy)]
pub enum Texts {
    /// A key of `everyday.yaml`, which holds the kinds that suit any format.
    Shared(&'static str),
    /// Templates that a technique brings with it.
    Own(&'static [&'static str]),
}

impl Texts {
    /// A kind that has prose gives one of its passages three times in four.
    ///
    /// `is_open` says by its number whether a passage may be used, so that each is kept to one split.
    pub fn draw(self, mut rng: Rng, is_open: impl Fn(u64) -> bool) -> Result<String> {
        if let Self::Shared(kind) = self
            && let Some(passages) = PROSE.get(kind)
            && rng.below(4) > 0
        {
            let open: Vec<_> = (0..).zip(passages).filter(|&(number, _)| is_open(number)).collect();
            if !open.is_empty() {
                return Ok(rng.pick(&open).1.to_string());
            }
        }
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
