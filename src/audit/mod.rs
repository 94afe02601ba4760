//! Judges a dataset from its finished bytes: are the labels true, are the splits apart, is there a shortcut?

mod labels;
mod likeness;
mod reveal;
mod shortcuts;

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use self::labels::Evidence;
pub(crate) use self::labels::baseline;
pub use self::reveal::{Revelation, reveal};
pub use self::shortcuts::{Shortcut, Verdict};
use crate::dataset::{Dataset, Meter, Problem, Progress, Row, groups, leaks, sort_by_group};
use crate::error::{Result, bail};

/// How [`audit`] behaves. Start from `default()` and set fields.
#[derive(Default, Clone, Copy)]
#[non_exhaustive]
pub struct AuditOptions<'a> {
    /// Called as files are read.
    pub progress: Option<Progress<'a>>,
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
    /// The payload families that have both a planted file and a twin: the sample size for `shortcuts`.
    pub families: usize,
    /// How well each surface feature tells a planted file from its twin.
    pub shortcuts: Vec<Shortcut>,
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
/// It uses no seed, takes only fonts and recordings from the recipe, and leaves hashes to [`verify`](crate::verify).
pub fn audit(dataset: &Dataset, options: &AuditOptions) -> Result<Audit> {
    let mut rows = dataset.rows().collect::<Result<Vec<Row>>>()?;
    if rows.is_empty() {
        bail!("the dataset has no rows to audit"; "`verify` says which files are missing");
    }
    sort_by_group(&mut rows);
    let groups: Vec<_> = groups(&rows).collect();
    let supplies = dataset.supplies()?;
    let meter = Meter::new(options.progress, rows.len() as u64);
    let examine = |group: &&[Row]| {
        let evidence = labels::examine(dataset, &supplies, group);
        meter.advance(group.len());
        evidence
    };
    let evidence: Vec<Evidence> = groups.par_iter().with_max_len(1).map(examine).collect();

    let (mut labels, mut problems) = (BTreeMap::<_, Proofs>::new(), Vec::new());
    for (row, file) in rows.iter().zip(evidence.iter().flat_map(|evidence| &evidence.files)) {
        let proofs = labels.entry(row.format.clone()).or_default();
        *(if file.proof.is_ok() { &mut proofs.proved } else { &mut proofs.failed }) += 1;
        problems.extend(file.proof.as_ref().err().map(|error| Problem::new("label", &row.path, error)));
    }
    problems.extend(leaks(&rows));
    problems.extend(likeness::alike_carriers(&groups, &evidence));
    problems.extend(likeness::alike_payloads(&rows));
    let (families, shortcuts) = shortcuts::measure(&groups, &evidence);
    problems.extend(shortcuts.iter().filter_map(Shortcut::problem));
    problems.sort();
    Ok(Audit { ok: problems.is_empty(), files: rows.len() as u64, labels, families, shortcuts, problems })
}
