//! Makes a dataset of files that are in place and the logs that describe them.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;
use undertext_base::error::{Context, Result, bail};
use undertext_base::hash::fingerprint;
use undertext_base::work::batches::{batches, overlapped};
use undertext_generate::recipe::Omissions;

use super::spool::Spool;
use super::{Summary, log};
use crate::store::writer::BagWriter;
use crate::store::{Staging, bag};

/// Writes the rows, the inputs by their hashes, the record and the tag files. `logs` are the folders that hold them.
pub(super) fn seal(
    staging: &Staging,
    logs: &[&Path],
    record: Value,
    inputs: &BTreeMap<String, Vec<u8>>,
) -> Result<Summary> {
    let (root, out) = (staging.root(), staging.target());
    let (mut spool, mut omissions) = (Spool::new(staging.scratch()?), Omissions::default());
    let entries = batches(logs.iter().flat_map(|folder| log::entries(folder))).map(Result::<Vec<_>>::from_iter);
    overlapped(entries, |entries| {
        for entry in entries {
            entry.rows.iter().try_for_each(|row| spool.add(row)).on("write", out)?;
            omissions.add(entry.outcome);
        }
        Ok(())
    })?;
    let mut summary = Summary { warnings: omissions.warnings(), ..Summary::default() };
    let (mut writer, mut canaries) = (BagWriter::new(&root).on("write", out)?, Vec::new());
    let drained = spool.drain(|row, line| {
        summary.count(row);
        canaries.extend(row.own_canaries().map(fingerprint));
        writer.add_row(row, line)
    });
    drained.on("write", out)?;
    refuse_collisions(canaries)?;
    if summary.files == 0 {
        return Err(omissions.nothing_fits());
    }
    for (hash, bytes) in inputs {
        writer.add_file(&format!("{}{hash}", bag::INPUTS), bytes).on("write", out)?;
    }
    let record = omissions.complete(record);
    writer.add_file(bag::RECIPE, record.as_bytes()).on("write", out)?;
    summary.digest = writer.seal(&serde_json::from_str(&record).context(bag::RECIPE)?).on("write", out)?;
    Ok(summary)
}

fn refuse_collisions(mut canaries: Vec<u64>) -> Result<()> {
    canaries.sort_unstable();
    if canaries.windows(2).any(|pair| pair[0] == pair[1]) {
        bail!(InvalidRecipe: "two plants drew the same canary"; "change `seed`");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_canary_is_refused() {
        assert!(refuse_collisions(vec![3, 1, 2]).is_ok());
        assert!(refuse_collisions(vec![3, 1, 3]).is_err());
    }
}
