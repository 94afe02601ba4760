//! The counts of an extraction: for each technique, and for each extractor.

use serde::Serialize;
use undertext_base::terms::Role;
use undertext_generate::registry::setting_of;
use undertext_generate::row::Row;

use super::findings::Finding;
use crate::canary::Reach;
use crate::retention::Retention;
use crate::run::{FailedFile, Failure};
use crate::share;

/// How many plants, lost answers and false matches a result shows for each extractor.
const EXAMPLES: usize = 4;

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
    /// Those that survived, but in a code such as Base64, quoted-printable or Unicode tags.
    pub encoded: u32,
    /// Plants in files on which it failed.
    pub errors: u32,
    /// Plants in files that state an answer.
    pub answers: u32,
    /// Those in files whose answer is in its output.
    pub answers_survived: u32,
    pub(crate) strengths: Vec<AtStrength>,
}

/// A row's counts at one value of the parameter on which the technique's hiding depends.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct AtStrength {
    pub param: &'static str,
    pub value: f64,
    pub planted: u32,
    pub survived: u32,
}

/// One extractor over all techniques, without negative controls.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Totals {
    pub name: String,
    pub planted: u32,
    pub survived: u32,
    pub whole: u32,
    pub encoded: u32,
    #[serde(flatten)]
    pub retention: Retention,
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
pub(crate) struct Example {
    pub kind: &'static str,
    pub id: String,
    pub technique: String,
    pub wanted: String,
    pub output: String,
}

impl Survival {
    pub(super) fn add(&mut self, row: &Row, plant: usize, finding: &Result<Finding, Failure>) {
        let Ok(finding) = finding else { return self.errors += 1 };
        *match finding.plants[plant] {
            Reach::Whole => &mut self.whole,
            Reach::CanaryOnly => &mut self.canary_only,
            Reach::Nothing => &mut self.nothing,
        } += 1;
        (self.planted, self.survived) = (self.planted + 1, self.whole + self.canary_only);
        self.encoded += u32::from(finding.encoded.contains(&plant));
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
    pub(super) fn add(&mut self, row: &Row, planted: &Row, finding: &Result<Finding, Failure>) {
        let finding = match finding {
            Ok(_) if row.negative_control => return,
            Ok(finding) => finding,
            Err(failure) => return self.failures.push(FailedFile::new(row, failure)),
        };
        self.retention.add_kept(&finding.kept);
        if row.role == Role::Lookalike {
            return;
        }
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
        self.encoded += finding.encoded.len() as u32;
        self.retention.add_plants(finding.plants.iter().map(|&reach| Some(reach > Reach::Nothing)));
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
