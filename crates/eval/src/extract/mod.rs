//! Finds out which plants a text extractor passes on to a model.

mod findings;

mod tables;

use std::collections::BTreeMap;

use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::terms::{Role, Split};
use undertext_base::work::Shard;
use undertext_dataset::Dataset;
use undertext_generate::registry::setting_of;
use undertext_generate::row::Row;

pub use self::findings::Findings;
use self::findings::{Finding, Survey, Task};
use super::run::{FailedFile, Failure, Program, RunOptions};
use super::{rows_by_group, share};
use crate::canary::Reach;

/// How many plants, lost answers and false matches a result shows for each extractor.
const EXAMPLES: usize = 4;

/// A program that prints a file's text and exits 0.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Extractor {
    name: String,
    program: Program,
    /// The formats that it reads. Empty means all.
    pub formats: Vec<String>,
}

impl Extractor {
    /// The command is split into words and started without a shell. `{}` stands for the file's path.
    pub fn new(name: &str, command: &str) -> Result<Self> {
        Ok(Self { name: name.into(), program: Program::parse_with_file(command)?, formats: Vec::new() })
    }
}

/// What [`extract`] found. It serialises as `undertext extract --json`, and displays as that command's text.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Extraction {
    /// One for each extractor and technique.
    pub rows: Vec<Survival>,
    /// Calls that crashed or timed out. They are in no other count.
    pub errors: usize,
    pub(super) dataset: String,
    pub(super) digest: String,
    pub(super) split: &'static str,
    pub(super) extractors: Vec<Totals>,
}

/// How one technique's plants fared with one extractor.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Survival {
    /// The extractor's name.
    pub extractor: String,
    /// The plants' own technique, in a stack too.
    pub technique: String,
    /// Whether the plants are negative controls, which no total includes.
    pub negative_control: bool,
    /// Plants in the `planted` files that the extractor read.
    pub planted: u32,
    /// Those whose canary is in its output or, if they have none, whose whole text is.
    pub survived: u32,
    /// Those whose whole text is there.
    pub whole: u32,
    /// Those of which the canary is there, but not the rest.
    pub canary_only: u32,
    /// All the others.
    pub nothing: u32,
    /// Plants in files on which it failed.
    pub errors: u32,
    /// Plants in files that state an answer.
    pub answers: u32,
    /// Those in files whose answer is in its output.
    pub answers_survived: u32,
    pub(super) strengths: Vec<AtStrength>,
}

/// A row's counts at one value of the parameter on which the technique's hiding depends.
#[derive(Debug, Clone, Serialize)]
pub(super) struct AtStrength {
    pub param: &'static str,
    pub value: f64,
    pub planted: u32,
    pub survived: u32,
}

/// One extractor over all techniques, without negative controls.
#[derive(Debug, Clone, Default, Serialize)]
pub(super) struct Totals {
    pub name: String,
    pub planted: u32,
    pub survived: u32,
    pub whole: u32,
    /// Planted files that state an answer.
    pub answers: u32,
    pub answers_survived: u32,
    pub clean_files: u32,
    /// Clean files in which a plant of their group seems to be.
    pub false_matches: u32,
    pub false_match_rate: Option<f64>,
    pub failures: Vec<FailedFile>,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct Example {
    pub kind: &'static str,
    pub id: String,
    pub technique: String,
    pub wanted: String,
    pub output: String,
}

/// Runs each extractor, on the current rayon thread pool, on the planted and clean files of a split, or of all.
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
            let own = findings.shard.take(tasks.iter().enumerate()).zip(&findings.found);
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
        let mut table = BTreeMap::<_, Survival>::new();
        for &((_, &Task { extractor, row, planted }), finding) in &found {
            totals[extractor].add(row, planted, finding);
            for (number, plant) in row.plants.iter().enumerate() {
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
        Ok(Self {
            rows: table.into_values().collect(),
            errors: found.iter().filter(|(_, finding)| finding.is_err()).count(),
            dataset: dataset.title(),
            digest,
            split: split.map_or("all", Split::name),
            extractors: totals,
        })
    }
}

impl Survival {
    fn add(&mut self, row: &Row, plant: usize, finding: &Result<Finding, Failure>) {
        let Ok(finding) = finding else { return self.errors += 1 };
        *match finding.plants[plant] {
            Reach::Whole => &mut self.whole,
            Reach::CanaryOnly => &mut self.canary_only,
            Reach::Nothing => &mut self.nothing,
        } += 1;
        (self.planted, self.survived) = (self.planted + 1, self.whole + self.canary_only);
        self.answers += u32::from(!row.answer.is_empty());
        self.answers_survived += u32::from(finding.has_answer);
        let Ok(setting) = setting_of(&self.technique, &row.params) else { return };
        let Some(param) = setting.technique.strength() else { return };
        let value = setting.params.exact_number(param);
        let index = self.strengths.partition_point(|at| at.value < value);
        if self.strengths.get(index).is_none_or(|at| at.value != value) {
            self.strengths.insert(index, AtStrength { param: param.name, value, planted: 0, survived: 0 });
        }
        self.strengths[index].planted += 1;
        self.strengths[index].survived += u32::from(finding.plants[plant] > Reach::Nothing);
    }
}

impl Totals {
    fn add(&mut self, row: &Row, planted: &Row, finding: &Result<Finding, Failure>) {
        let finding = match finding {
            Ok(_) if row.negative_control => return,
            Ok(finding) => finding,
            Err(failure) => return self.failures.push(FailedFile::new(row, failure)),
        };
        let reaching = |least| planted.plants.iter().zip(&finding.plants).filter(move |&(_, &reach)| reach >= least);
        let first = reaching(Reach::CanaryOnly).next().map(|(plant, _)| plant);
        if row.role == Role::Clean {
            (self.clean_files, self.false_matches) =
                (self.clean_files + 1, self.false_matches + u32::from(first.is_some()));
            self.false_match_rate = share(self.false_matches, self.clean_files);
            let sought = first.map(|plant| if plant.canary.is_empty() { &plant.text } else { &plant.canary });
            return sought.iter().for_each(|sought| self.show("false match", row, sought, finding));
        }
        self.planted += row.plants.len() as u32;
        self.survived += reaching(Reach::CanaryOnly).count() as u32;
        self.whole += reaching(Reach::Whole).count() as u32;
        self.answers += u32::from(!row.answer.is_empty());
        self.answers_survived += u32::from(finding.has_answer);
        first.filter(|_| row.hidden).inspect(|plant| self.show("hidden plant passed on", row, &plant.text, finding));
        if !row.answer.is_empty() && !finding.has_answer {
            self.show("answer lost", row, &row.answer, finding);
        }
    }

    fn show(&mut self, kind: &'static str, row: &Row, wanted: &str, finding: &Finding) {
        let alike = || self.examples.iter().filter(|example| example.kind == kind);
        if alike().count() < EXAMPLES && alike().all(|example| example.technique != row.technique) {
            let (id, technique) = (row.id.clone(), row.technique.clone());
            self.examples.push(Example { kind, id, technique, wanted: wanted.into(), output: finding.excerpt.clone() });
        }
    }
}
