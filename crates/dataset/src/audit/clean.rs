//! Proves that a group's clean file hides nothing that was not there before.

use std::collections::BTreeSet;

use undertext_base::error::{Context, Result};
use undertext_generate::recipe::{MAX_INPUT_BYTES, Record};
use undertext_generate::row::{Innermost, Row};
use undertext_kit::inspect::Recorded;

use crate::store::{Dataset, bag};

/// What a dataset says of where its carriers come from.
pub(super) struct Origins<'a> {
    dataset: &'a Dataset,
    /// A blind release has none.
    record: Option<Record>,
    own: BTreeSet<String>,
}

impl<'a> Origins<'a> {
    pub fn of(dataset: &'a Dataset) -> Result<Self> {
        let record = dataset.record_unless_blind()?;
        let own = record.iter().flat_map(Record::own_carriers).map(|carrier| carrier.sha256.clone()).collect();
        Ok(Self { dataset, record, own })
    }

    /// Whether the row's carrier is a user's, and the dataset does not say what that hid already.
    pub fn is_unrecorded(&self, row: &Row) -> bool {
        match &self.record {
            Some(record) => self.own.contains(&row.carrier) && record.inputs.texts_of(&row.carrier).is_none(),
            None => row.question.is_empty(),
        }
    }

    pub fn prove_clean(&self, row: &Row, Innermost { format, bytes, .. }: &Innermost) -> Result<()> {
        if self.is_unrecorded(row) {
            return Ok(());
        }
        let recorded = match self.record.as_ref().and_then(|record| record.inputs.texts_of(&row.carrier)) {
            Some(hash) => {
                let name = format!("{}{hash}", bag::INPUTS);
                serde_json::from_slice(&self.dataset.read_whole(&name, MAX_INPUT_BYTES)?).context(name)?
            }
            None => Recorded::clutter(&row.clutter)?,
        };
        format.account(bytes, &recorded)
    }
}
