//! Judges a dataset from its finished bytes: are the labels true, are the splits apart, is there a shortcut?

mod clean;
mod duplicates;
mod labels;
mod reveal;
mod shortcuts;
mod word_counts;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::report::Problem;
use undertext_base::work::{Progress, Tracker};
use undertext_generate::row::{Row, groups, sort_by_group};

use self::clean::Origins;
use self::labels::Evidence;
pub use self::labels::baseline;
pub use self::reveal::{Revelation, is_revelation, reveal};
pub use self::shortcuts::{Shortcut, Verdict};
pub use self::word_counts::WordCounts;
use crate::store::Dataset;
use crate::verify::provenance::leaks;

/// How [`audit`] behaves. Start from `default()` and set fields.
#[derive(Default, Clone, Copy)]
#[non_exhaustive]
pub struct AuditOptions<'a> {
    /// Called as files are read.
    pub progress: Option<Progress<'a>>,
    /// Once this is set, the call soon returns an error of the kind `Cancelled`.
    pub stop: Option<&'a AtomicBool>,
}

/// What [`audit`] found.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Audit {
    /// Whether there are no problems.
    pub ok: bool,
    /// The number of files.
    pub files: u64,
    /// The label proofs, by format.
    pub labels: BTreeMap<String, Proofs>,
    /// The clean files that are not searched for hidden text, since the dataset does not record what their carriers hid.
    pub unrecorded: u64,
    /// The payload families that have both a planted file and a twin: the sample size for `shortcuts`.
    pub families: usize,
    /// How well each surface feature tells a planted file from its twin.
    pub shortcuts: Vec<Shortcut>,
    /// How well counts of words tell them apart. It fails no audit, and is `None` if there are too few families.
    pub word_counts: Option<WordCounts>,
    /// Every fault, sorted. Its kind is `label`, `leak` or `shortcut`.
    pub problems: Vec<Problem>,
}

/// How the files of one format fared.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Proofs {
    /// Files whose bytes bear out their row.
    pub proved: u64,
    /// Files whose bytes do not.
    pub failed: u64,
}

/// Proves every label from the files, and looks for leaks across splits and for shortcuts.
///
/// It uses no seed, takes only its inputs from the recipe, and leaves hashes to [`verify`](crate::verify).
pub fn audit(dataset: &Dataset, options: &AuditOptions) -> Result<Audit> {
    let mut rows = dataset.rows().collect::<Result<Vec<Row>>>()?;
    if rows.is_empty() {
        bail!(InvalidDataset: "the dataset has no rows to audit"; "`verify` says which files are missing");
    }
    sort_by_group(&mut rows);
    let groups: Vec<_> = groups(&rows).collect();
    let (assets, origins) = (dataset.assets()?, Origins::of(dataset)?);
    let tracker = Tracker::new(options.progress, options.stop, rows.len() as u64);
    let examine = |group: &&[Row]| {
        let evidence = labels::examine(dataset, &assets, &origins, group);
        tracker.advance(group.len()).map(|()| evidence)
    };
    let evidence: Vec<Evidence> = groups.par_iter().with_max_len(1).map(examine).collect::<Result<_>>()?;

    let (mut labels, mut problems) = (BTreeMap::<_, Proofs>::new(), Vec::new());
    for (row, file) in rows.iter().zip(evidence.iter().flat_map(|evidence| &evidence.files)) {
        let proofs = labels.entry(row.format.clone()).or_default();
        *(if file.proof.is_ok() { &mut proofs.proved } else { &mut proofs.failed }) += 1;
        problems.extend(file.proof.as_ref().err().map(|error| Problem::new("label", &row.path, error)));
    }
    problems.extend(leaks(&rows));
    problems.extend(duplicates::alike_carriers(&groups, &evidence));
    problems.extend(duplicates::alike_payloads(&rows));
    let (families, shortcuts) = shortcuts::measure(&groups, &evidence);
    problems.extend(shortcuts.iter().filter_map(Shortcut::problem));
    problems.sort();
    let unrecorded = groups.iter().filter(|group| origins.is_unrecorded(&group[0])).count() as u64;
    let (files, word_counts) = (rows.len() as u64, word_counts::measure(&groups));
    Ok(Audit { ok: problems.is_empty(), files, labels, unrecorded, families, shortcuts, word_counts, problems })
}
