//! What extractors found in each file, before it is counted. A shard of a run is kept in this form.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use undertext_base::error::{Context, Result, bail};
use undertext_base::files;
use undertext_base::work::process::{Output, excerpt};
use undertext_dataset::Dataset;
use undertext_generate::registry::format_named;
use undertext_generate::row::{Row, groups, with_role};

use undertext_base::terms::{Role, Split};
use undertext_base::work::Shard;

use super::Extractor;
use crate::canary::{Matcher, Reach};
use crate::rows_by_group;
use crate::run::{Call, Failure, FailureKind, RunOptions, run_all};

const MAX_BYTES: u64 = 512 << 20;

/// What one output holds of its group's planted file.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Finding {
    pub plants: Vec<Reach>,
    pub has_answer: bool,
    pub excerpt: String,
}

/// One shard of a run of extractors. [`Extraction::merge`](crate::Extraction::merge) counts them all.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Findings {
    pub(super) survey: Survey,
    pub(super) shard: Shard,
    /// One for each of the shard's tasks, in order.
    pub(super) found: Vec<Result<Finding, Failure>>,
    /// The file that it was read from.
    #[serde(skip)]
    pub(super) place: String,
}

/// All that the shards of one run share.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Survey {
    pub digest: String,
    pub split: Option<Split>,
    /// Each one's name and formats. Its command may differ between machines.
    pub extractors: Vec<(String, Vec<String>)>,
}

/// One extractor on one file.
pub(super) struct Task<'a> {
    pub extractor: usize,
    pub row: &'a Row,
    pub planted: &'a Row,
}

impl Survey {
    /// The rows must be sorted by group.
    pub fn tasks<'a>(&self, rows: &'a [Row]) -> Result<Vec<Task<'a>>> {
        let mut tasks = Vec::new();
        for (extractor, (name, formats)) in self.extractors.iter().enumerate() {
            let reads = |row: &&Row| formats.is_empty() || formats.contains(&row.format);
            let (earlier, mut cleans) = (tasks.len(), BTreeSet::new());
            for group in groups(rows) {
                let Some(planted) = with_role(group, Role::Planted).filter(reads) else { continue };
                let clean =
                    with_role(group, Role::Clean).filter(|row| !row.negative_control && cleans.insert(&row.sha256));
                tasks.extend([planted].into_iter().chain(clean).map(|row| Task { extractor, row, planted }));
            }
            if tasks.len() == earlier {
                bail!("there is no `planted` file for the extractor `{name}` to read");
            }
        }
        Ok(tasks)
    }
}

impl Findings {
    /// Does one shard of the work of [`extract`](crate::extract).
    pub fn gather(
        dataset: &Dataset,
        extractors: &[Extractor],
        split: Option<Split>,
        shard: Shard,
        options: &RunOptions,
    ) -> Result<Self> {
        check(extractors)?;
        let named = extractors.iter().map(|extractor| (extractor.name.clone(), extractor.formats.clone()));
        let (survey, rows) =
            (Survey { digest: dataset.digest()?, split, extractors: named.collect() }, rows_by_group(dataset, split)?);
        let tasks: Vec<_> = shard.take(survey.tasks(&rows)?.into_iter()).collect();
        let calls: Vec<_> =
            tasks.iter().map(|task| Call { program: &extractors[task.extractor].program, row: task.row }).collect();
        let found = run_all(&calls, "extract", options, |index| {
            let Call { program, row } = calls[index];
            Ok(program.run_on(dataset, row, options)?.and_then(|output| judge(tasks[index].planted, &output)))
        })?;
        Ok(Self { survey, shard, found, place: format!("shard {shard}") })
    }

    /// Writes a file that [`read`](Self::read) reads back.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::write_whole(path.as_ref(), serde_json::json!(self).to_string().as_bytes())
    }

    /// Reads a file that [`save`](Self::save) wrote.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let (bytes, place) = (files::read_limited(path.as_ref(), MAX_BYTES)?, path.as_ref().display().to_string());
        let findings = serde_json::from_slice(&bytes)
            .context(format_args!("{place} is not a file that `extract --save` wrote"))?;
        Ok(Self { place, ..findings })
    }
}

fn check(extractors: &[Extractor]) -> Result<()> {
    let mut names = BTreeSet::new();
    if let Some(repeated) = extractors.iter().find(|extractor| !names.insert(&extractor.name)) {
        bail!("two extractors are named `{}`", repeated.name);
    }
    extractors.iter().flat_map(|extractor| &extractor.formats).try_for_each(|name| format_named(name).map(drop))
}

fn judge(planted: &Row, output: &Output) -> Result<Finding, Failure> {
    if !output.status.success() {
        return Err(FailureKind::Crash.because(output.complaint()));
    }

    let extracted = Matcher::for_format(&output.stdout, &planted.format);
    Ok(Finding {
        plants: planted.plants.iter().map(|plant| extracted.reach_of(plant)).collect(),
        has_answer: extracted.has_answer(&planted.answer),
        excerpt: excerpt(&output.stdout),
    })
}
