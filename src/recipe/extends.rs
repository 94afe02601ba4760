//! What a recipe inherits from an earlier dataset, so that nothing held out there is trained on here.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::raw::NameOr;
use super::source::Source;
use super::{Deal, Record};
use crate::error::{Context, Result, bail};
use crate::records::read_limited;
use crate::terms::Split;

/// It serialises as an `extends` that names no path.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Earlier {
    name: String,
    version: String,
    pub hold_out: BTreeSet<String>,
    pub deal: Deal,
}

impl Earlier {
    pub(super) fn resolve(raw: NameOr<Self>, splits: &[(Split, f64)], source: &Source) -> Result<Self> {
        let earlier = match raw {
            NameOr::Entry(earlier) => *earlier,
            NameOr::Name(folder) => {
                let bytes = read_limited(&source.locate(&folder)?.join(Record::PATH), Record::MAX_BYTES);
                let bytes = bytes.map_err(|error| {
                    error.hint("`extends` takes the folder of a whole dataset, not of a blind release")
                })?;
                let Record { about, hold_out, deal, .. } = serde_json::from_slice(&bytes).context(Record::PATH)?;
                Self { name: about.name, version: about.version, hold_out, deal }
            }
        };
        let mut dealt = earlier.deal.carriers.values().chain(earlier.deal.payloads.values());
        match dealt.find(|&&dealt| splits.iter().all(|&(split, _)| split != dealt)) {
            Some(split) => bail!("{} has families in `{split}`, and this recipe has no such split", earlier.name),
            None => Ok(earlier),
        }
    }
}
