//! The techniques and the spellings that appear in `test` only.

use std::collections::BTreeSet;

use undertext_base::error::{Error, Result};

use super::assignment::ParentDataset;
use super::fixtures::matching;

/// The names that a pattern of techniques stands for. A colon and a spelling may follow it.
pub(super) fn held_out_by(pattern: &str) -> Result<Vec<String>> {
    let Some((pattern, spelling)) = pattern.split_once(':') else {
        return Ok(matching(pattern)?.iter().map(|technique| technique.name().into()).collect());
    };
    let techniques = matching(pattern)?;
    let known = BTreeSet::from_iter(techniques.iter().flat_map(|technique| technique.spellings()));
    if !known.contains(spelling) {
        return Err(Error::unknown("spelling", spelling, known.iter().map(String::as_str)));
    }
    let spelled = techniques.iter().filter(|technique| technique.spellings().iter().any(|own| own == spelling));
    Ok(spelled.map(|technique| format!("{}:{spelling}", technique.name())).collect())
}

/// What an earlier dataset holds out, as far as this release knows it.
pub(super) fn inherited(parent: &ParentDataset) -> impl Iterator<Item = String> {
    parent.hold_out.iter().filter_map(|name| held_out_by(name).ok()).flatten()
}
