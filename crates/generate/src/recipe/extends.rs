//! What a recipe inherits from an earlier dataset, so that nothing held out there is trained on here.

use undertext_base::error::{Context, Result, bail};
use undertext_base::files::read_limited;
use undertext_base::terms::Split;

use super::assignment::ParentDataset;
use super::raw::NameOr;
use super::record::Record;
use super::source::Source;

impl ParentDataset {
    pub(super) fn resolve(raw: NameOr<Self>, splits: &[(Split, f64)], source: &Source) -> Result<Self> {
        let parent = match raw {
            NameOr::Entry(parent) => *parent,
            NameOr::Name(folder) => {
                let bytes = read_limited(&source.using(source.locate(&folder)?.join(Record::PATH)), Record::MAX_BYTES);
                let bytes = bytes.map_err(|error| {
                    error.hint("`extends` takes the folder of a whole dataset, not of a blind release")
                })?;
                let Record { about, hold_out, assignment, .. } =
                    serde_json::from_slice(&bytes).context(Record::PATH)?;
                Self { name: about.name, version: about.version, hold_out, assignment }
            }
        };
        let mut assigned = parent.assignment.carriers.values().chain(parent.assignment.payloads.values());
        match assigned.find(|&&assigned| splits.iter().all(|&(split, _)| split != assigned)) {
            Some(split) => bail!("{} has families in `{split}`, and this recipe has no such split", parent.name),
            None => Ok(parent),
        }
    }
}
