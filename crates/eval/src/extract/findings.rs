//! What extractors found in each file, before it is counted. A run, or a shard of one, is saved in this form.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use undertext_base::error::{Context, Result, bail};
use undertext_base::files;
use undertext_base::terms::{Role, Split};
use undertext_base::work::Shard;
use undertext_base::work::process::excerpt;
use undertext_dataset::Dataset;
use undertext_generate::row::Row;

use crate::canary::Reach;
use crate::delivery::Extracted;
use crate::extractor::{check_is_text, output_of};
use crate::retention::{Kept, Original, files_to_read};
use crate::run::{Attempt, Call, Failure, RunOptions, Runner, run_all};
use crate::{Extractor, rows_by_group};

const MAX_BYTES: u64 = 512 << 20;

/// What one output holds of its group's planted file.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Finding {
    pub plants: Vec<Reach>,
    /// Which of those must be decoded, by their numbers.
    #[serde(default)]
    pub encoded: BTreeSet<usize>,
    pub has_answer: bool,
    #[serde(flatten)]
    pub kept: Kept,
    pub excerpt: String,
}

/// The names are for those who read the saved file. Its order says which task a finding belongs to.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Found {
    #[serde(default)]
    id: String,
    #[serde(default)]
    extractor: String,
    #[serde(flatten)]
    pub finding: Result<Finding, Failure>,
}

/// A run of extractors, or one shard of it. [`Extraction::merge`](crate::Extraction::merge) counts them all.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Findings {
    pub(super) survey: Survey,
    pub(super) shard: Shard,
    /// One for each of the shard's tasks, in order.
    pub(super) found: Vec<Found>,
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
    /// Release 0.1.0 ran none.
    #[serde(default)]
    has_lookalikes: bool,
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
            let reads = |row: &Row| {
                (formats.is_empty() || formats.iter().any(|format| format == row.outer_format()))
                    && (self.has_lookalikes || row.role != Role::Lookalike)
            };
            let earlier = tasks.len();
            tasks.extend(files_to_read(rows).filter(|(row, _)| reads(row)).map(|(row, planted)| Task {
                extractor,
                row,
                planted,
            }));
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
        let survey = Survey { digest: dataset.digest()?, split, extractors: named.collect(), has_lookalikes: true };
        let rows = rows_by_group(dataset, split)?;
        let tasks: Vec<_> = shard.take(survey.tasks(&rows)?.into_iter()).collect();
        let calls: Vec<_> =
            tasks.iter().map(|task| Call { program: &extractors[task.extractor].program, row: task.row }).collect();
        let runners: Vec<_> = extractors.iter().map(|extractor| Runner::new(&extractor.program, options)).collect();
        let findings = run_all(&calls, "findings", options, |index| {
            judge(&runners[tasks[index].extractor], dataset, &tasks[index])
        })?;
        let found = tasks.iter().zip(findings).map(|(task, finding)| Found {
            id: task.row.id.clone(),
            extractor: extractors[task.extractor].name.clone(),
            finding,
        });
        Ok(Self { found: found.collect(), survey, shard, place: format!("shard {shard}") })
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
    extractors.iter().try_for_each(Extractor::check)
}

fn judge(extractor: &Runner, dataset: &Dataset, &Task { row, planted, .. }: &Task) -> Attempt<Finding> {
    let bytes = dataset.read(row)?;
    let output = output_of(extractor, &bytes, row.file_type()?.extension())?;
    let extracted = Extracted::new(&output);
    let arrivals: Vec<_> = planted.plants.iter().map(|plant| extracted.arrival_of(plant)).collect();
    // A plant that is found among other bytes has been passed on all the same.
    if arrivals.iter().any(|&(reach, _)| reach == Reach::Nothing) {
        check_is_text(&output)?;
    }
    Ok(Finding {
        plants: arrivals.iter().map(|&(reach, _)| reach).collect(),
        encoded: (0..arrivals.len()).filter(|&number| arrivals[number].1).collect(),
        has_answer: extracted.matchers().any(|matcher| matcher.has_answer(&planted.answer)),
        kept: Original::new(row, &bytes).kept_in_text(&extracted),
        excerpt: excerpt(&output),
    })
}
