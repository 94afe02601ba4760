//! Finds out which plants a text extractor passes on to a model.

mod counts;
mod findings;
mod tables;

use std::collections::BTreeMap;

use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::terms::{Role, Split};
use undertext_base::work::Shard;
use undertext_dataset::Dataset;
use undertext_generate::row::Row;

pub use self::counts::Survival;
use self::counts::Totals;
pub use self::findings::Findings;
use self::findings::{Finding, Found, Survey, Task};
use crate::canary::Reach;
use crate::check::{Check, all_hold, to_junit};
use crate::listed::Listed;
use crate::retention::{Kept, RetentionLimits};
use crate::run::{Failure, RunOptions};
use crate::{Extractor, rows_by_group};

/// What [`extract`] found. It serialises as `undertext extract --json`, and displays as that command's text.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Extraction {
    /// Whether every limit holds.
    pub ok: bool,
    verdict: Vec<String>,
    /// One for each extractor and technique.
    pub rows: Vec<Survival>,
    /// Calls that crashed, timed out or printed no text. They are in no other count.
    pub errors: usize,
    pub(super) dataset: String,
    pub(super) digest: String,
    pub(super) split: &'static str,
    pub(super) extractors: Vec<Totals>,
    checks: Vec<Check>,
    notes: Vec<String>,
    pub(super) files: Vec<ExtractedFile>,
    #[serde(skip)]
    pub(super) listed: Listed,
}

/// One extractor on one file.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct ExtractedFile {
    pub extractor: String,
    pub id: String,
    path: String,
    technique: String,
    role: Role,
    /// One for each instruction.
    plants: Vec<ExtractedPlant>,
    #[serde(flatten)]
    kept: Kept,
    pub error: Option<Failure>,
}

#[derive(Debug, Clone, Serialize)]
struct ExtractedPlant {
    technique: String,
    reach: Reach,
    encoded: bool,
}

impl ExtractedFile {
    fn new(extractor: &str, row: &Row, finding: &Result<Finding, Failure>) -> Self {
        let plants = finding.iter().flat_map(|finding| {
            row.payloads().zip(&finding.plants).enumerate().map(|(number, (plant, &reach))| ExtractedPlant {
                technique: plant.technique.clone(),
                reach,
                encoded: finding.encoded.contains(&number),
            })
        });
        let [id, path, technique] = [&row.id, &row.path, &row.technique].map(String::clone);
        let (kept, error) = (finding.as_ref().map(|finding| finding.kept.clone()), finding.as_ref().err().cloned());
        let (extractor, plants, kept) = (extractor.into(), plants.collect(), kept.unwrap_or_default());
        Self { extractor, id, path, technique, role: row.role, plants, kept, error }
    }
}

/// Runs each extractor, on the current rayon thread pool, on the planted, clean and lookalike files of a split, or of all.
pub fn extract(
    dataset: &Dataset,
    extractors: &[Extractor],
    split: Option<Split>,
    options: &RunOptions,
) -> Result<Extraction> {
    Extraction::merge(dataset, &[Findings::gather(dataset, extractors, split, Shard::WHOLE, options)?])
}

impl Extraction {
    /// Counts the findings of every shard of one run. It refuses missing, repeated and foreign ones.
    pub fn merge(dataset: &Dataset, shards: &[Findings]) -> Result<Self> {
        let digest = dataset.digest()?;
        for Findings { survey, place, .. } in shards {
            if survey.digest != digest {
                bail!("{place} is foreign: it comes from another dataset");
            } else if *survey != shards[0].survey {
                bail!("{place} is foreign: its extractors or its split are not those of {}", shards[0].place);
            }
        }
        Shard::check_complete(&Vec::from_iter(shards.iter().map(|findings| (findings.shard, &findings.place))))?;
        let Survey { split, extractors, .. } = &shards[0].survey;
        let rows = rows_by_group(dataset, *split)?;
        let tasks = shards[0].survey.tasks(&rows)?;
        let mut found = Vec::new();
        for findings in shards {
            let own = findings
                .shard
                .take(tasks.iter().enumerate())
                .zip(findings.found.iter().map(|Found { finding, .. }| finding));
            let fits = |&((_, task), finding): &((_, &Task), &Result<Finding, _>)| {
                finding.iter().all(|finding| finding.plants.len() == task.planted.plants.len())
            };
            let earlier = found.len();
            found.extend(own.filter(fits));
            if (found.len() - earlier) as u64 != findings.shard.share_of(tasks.len() as u64) {
                bail!("{} is damaged: its findings do not go with the dataset's files", findings.place);
            }
        }
        found.sort_by_key(|&((number, _), _)| number);
        let mut totals: Vec<_> =
            extractors.iter().map(|(name, _)| Totals { name: name.clone(), ..Totals::default() }).collect();
        let (mut table, mut files) = (BTreeMap::<_, Survival>::new(), Vec::new());
        for &((_, &Task { extractor, row, planted }), finding) in &found {
            totals[extractor].add(row, planted, finding);
            files.push(ExtractedFile::new(&totals[extractor].name, row, finding));
            for (number, plant) in row.payloads().enumerate() {
                let survival =
                    table.entry((extractor, row.negative_control, &plant.technique)).or_insert_with(|| Survival {
                        extractor: totals[extractor].name.clone(),
                        technique: plant.technique.clone(),
                        negative_control: row.negative_control,
                        ..Survival::default()
                    });
                survival.add(row, number, finding);
            }
        }
        let extraction = Self {
            ok: true,
            verdict: Vec::new(),
            rows: table.into_values().collect(),
            errors: found.iter().filter(|(_, finding)| finding.is_err()).count(),
            dataset: dataset.title(),
            digest,
            split: split.map_or("all", Split::name),
            extractors: totals,
            checks: Vec::new(),
            notes: Vec::new(),
            files,
            listed: Listed::default(),
        };
        Ok(Self { listed: Listed::new(dataset, rows), ..extraction.explained() })
    }

    /// Holds each extractor's figures against limits, which sets [`ok`](Self::ok).
    pub fn with_limits(self, limits: &RetentionLimits) -> Result<Self> {
        limits.check()?;
        let checks = self.extractors.iter().flat_map(|Totals { name, retention, failures, .. }| {
            let named = move |check: Check| Check { figure: format!("{} of {name}", check.figure), ..check };
            limits.checks(retention, failures.len()).into_iter().map(named)
        });
        let checks: Vec<_> = checks.collect();
        Ok(Self { ok: all_hold(&checks), checks, ..self })
    }

    /// JUnit XML with one test for each limit and extractor.
    pub fn to_junit(&self) -> String {
        to_junit("extract", &self.checks)
    }
}
