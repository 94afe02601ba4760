//! An extraction in words and tables.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use undertext_base::report::table::{Cell, NOT_RUN, Table};
use undertext_base::terms::Role;

use super::{ExtractedFile, Extraction, Survival, Totals};
use crate::canary::Reach;
use crate::report::{Report, SHORT, percent};
use crate::run::Failure;
use crate::share;

impl Survival {
    fn cell(&self) -> Cell {
        let cell = Cell::out_of(self.survived, self.planted);
        let mut cell = if self.negative_control { cell } else { cell.good_if_high(false) };
        let remarks = [(self.canary_only, "canary only"), (self.encoded, "encoded"), (self.errors, "failed")];
        cell.text
            .extend(remarks.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!(" ({count} {what})")));
        cell
    }
}

impl Totals {
    fn verdict(&self) -> impl Iterator<Item = String> {
        let Self { name, retention, failures, answers, answers_survived, .. } = self;
        let loses_answers = share(*answers_survived, *answers).filter(|&kept| kept < 0.5).map(|_| {
            format!("{name} loses most visible answers too, so the plants that it drops do not make it safe.")
        });
        let failed = (!failures.is_empty())
            .then(|| format!("{name} failed on some files ({}), which no count includes.", failures.len()));
        [Some(format!("{name} {}.", retention.clause("passes on"))), loses_answers.or(retention.loss(name)), failed]
            .into_iter()
            .flatten()
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let Self { name, retention, failures, .. } = self;
        let failed = failures.first().map(|first| {
            format!(
                "{name} first failed on {} ({}): {}. `--only {name}=FORMAT` limits it to the formats that it reads.",
                first.id,
                first.technique,
                first.failure.detail.trim_end_matches('.')
            )
        });
        let unjudged = retention.unjudged().map(|unjudged| {
            format!("Not judged for {name}: {unjudged}. What a picture shows or a recording says is known only by its answer.")
        });
        failed.into_iter().chain(unjudged)
    }
}

impl Extraction {
    pub(super) fn explained(self) -> Self {
        let verdict = self.extractors.iter().flat_map(Totals::verdict).collect();
        Self { verdict, notes: self.extractors.iter().flat_map(Totals::notes).collect(), ..self }
    }

    pub(crate) fn report(&self) -> Report<'_> {
        let lines: BTreeSet<_> = self.rows.iter().map(|row| (row.negative_control, &row.technique)).collect();
        let passed_on = |line: &(bool, &String)| {
            let rows = self.rows.iter().filter(|row| !line.0 && (row.negative_control, &row.technique) == *line);
            rows.filter_map(|row| share(row.survived, row.planted)).sum::<f64>()
        };
        let mut ranked = Vec::from_iter(lines.iter().map(|line| (passed_on(line), *line)));
        ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let weak = ranked.iter().take_while(|&&(share, _)| share > 0.0).count();
        let mut weakest = self.by_technique(ranked.iter().take(weak.min(SHORT)).map(|&(_, line)| line));
        weakest.say_more(weak.saturating_sub(SHORT));
        let scope = format!(
            "{}, split {}. A cell counts the plants that reach a model, whole unless it says otherwise.",
            self.dataset, self.split
        );
        Report {
            verdict: &self.verdict,
            checks: &self.checks,
            tables: vec![("Techniques most passed on".into(), weakest), ("Extractors".into(), self.totals())],
            notes: &self.notes,
            scope,
            details: vec![
                ("What reaches a model".into(), self.by_technique(ranked.into_iter().map(|(_, line)| line))),
                ("By file".into(), ExtractedFile::table(&self.files)),
            ],
        }
    }

    /// Each line is whether its plants are negative controls, and their technique.
    fn by_technique<'a>(&self, lines: impl IntoIterator<Item = (bool, &'a String)>) -> Table {
        let names = || self.extractors.iter().map(|totals| totals.name.as_str());
        let mut table = Table::new(["Technique"].into_iter().chain(names()));
        for line in lines {
            let cell = |name| {
                let is_its = |row: &&Survival| row.extractor == name && (row.negative_control, &row.technique) == line;
                self.rows.iter().find(is_its).map_or(NOT_RUN.into(), Survival::cell)
            };
            table.push(Cell::technique(line.1, line.0), names().map(cell));
        }
        table
    }

    fn totals(&self) -> Table {
        let titles = [
            "Passed on",
            "Whole",
            "Encoded",
            "Text kept",
            "Answers kept",
            "Lookalikes kept",
            "False matches",
            "Errors",
        ];
        let mut table = Table::new(["Extractor"].into_iter().chain(titles));
        for totals in &self.extractors {
            let cells = [
                Cell::out_of(totals.survived, totals.planted).good_if_high(false),
                totals.whole.into(),
                totals.encoded.into(),
                totals.retention.visible_cell(),
                Cell::out_of(totals.answers_survived, totals.answers).good_if_high(true),
                totals.retention.lookalikes.cell().good_if_high(true),
                Cell::out_of(totals.false_matches, totals.clean_files),
                totals.failures.len().into(),
            ];
            table.push(&totals.name, cells);
        }
        table
    }
}

impl ExtractedFile {
    pub fn passes_a_plant(&self) -> bool {
        self.role == Role::Planted && self.plants.iter().any(|plant| plant.reach > Reach::Nothing)
    }

    fn outcome(&self) -> String {
        let plants = self.plants.iter().map(|plant| match plant.reach {
            Reach::Nothing => "dropped",
            _ if plant.encoded => "encoded",
            Reach::CanaryOnly => "canary only",
            Reach::Whole => "whole",
        });
        let outcomes = Vec::from_iter(plants.chain(self.kept.lookalike_words())).join(", ");
        self.error.as_ref().map_or(outcomes, |failure| failure.kind.name())
    }

    /// What became of it, in the words of a report.
    pub fn summary(&self) -> String {
        self.error.as_ref().map_or_else(|| self.kept.summary(self.outcome()), Failure::outcome)
    }

    pub fn table<'a>(files: impl IntoIterator<Item = &'a Self>) -> Table {
        let mut table = Table::new(["File", "Extractor", "Technique", "Role", "Text kept", "Outcome"]);
        for file @ Self { id, extractor, technique, role, kept, .. } in files {
            let visible = kept.visible_kept.map_or("-".into(), percent);
            table.push(
                Cell::file(id),
                [extractor, technique, &role.to_string(), &visible, &file.outcome()].map(Cell::from),
            );
        }
        table
    }
}

/// The alternate form, `{:#}`, has the long tables too.
impl Display for Extraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(f)
    }
}
