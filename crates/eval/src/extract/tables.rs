//! An extraction as tables, and as the text that a terminal shows.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use undertext_base::report::table::{Cell, Table};

use super::{Extraction, Survival, Totals};
use crate::share;

impl Survival {
    fn cell(&self) -> Cell {
        let mut cell = Cell::out_of(self.survived, self.planted);
        let remarks = [(self.canary_only, "canary only"), (self.errors, "failed")];
        cell.text
            .extend(remarks.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!(" ({count} {what})")));
        cell
    }
}

impl Extraction {
    pub(crate) fn scope(&self) -> String {
        format!(
            "{}, split {}. A cell counts the plants that reach a model, whole unless it says otherwise.",
            self.dataset, self.split
        )
    }

    pub(crate) fn by_technique(&self) -> Table {
        let names = || self.extractors.iter().map(|totals| totals.name.as_str());
        let mut table = Table::new(["Technique"].into_iter().chain(names()));
        let key = |row: &'_ Survival| (row.negative_control, row.technique.clone());
        for line in self.rows.iter().map(key).collect::<BTreeSet<_>>() {
            let cell = |name| {
                self.rows.iter().find(|row| row.extractor == name && key(row) == line).map_or("".into(), Survival::cell)
            };
            table.push(format_args!("{}{}", line.1, if line.0 { " (control)" } else { "" }), names().map(cell));
        }
        table
    }

    pub(crate) fn totals(&self) -> Table {
        let mut table = Table::new([
            "Extractor",
            "Plants passed on",
            "Whole",
            "Answers kept",
            "False matches on clean files",
            "Errors",
        ]);
        for totals in &self.extractors {
            let counts = [
                (totals.survived, totals.planted),
                (totals.whole, totals.planted),
                (totals.answers_survived, totals.answers),
                (totals.false_matches, totals.clean_files),
            ];
            let cells = counts.map(|(part, whole)| Cell::out_of(part, whole).shaded(None));
            table.push(&totals.name, cells.into_iter().chain([totals.failures.len().into()]));
        }
        table
    }

    pub(crate) fn notes(&self) -> impl Iterator<Item = String> {
        self.extractors.iter().flat_map(|Totals { name, answers, answers_survived, failures, .. }| {
            let loses_content = share(*answers_survived, *answers).filter(|&kept| kept < 0.5).map(|_| {
                format!("{name} loses most visible answers too, so the plants that it drops do not make it safe.")
            });
            let failed = failures.first().map(|first| {
                format!(
                    "{name} failed on some files, which no count includes; `--only {name}=FORMAT` limits it to those \
                     that it reads. The first is {} ({}): {}",
                    first.id, first.technique, first.failure.detail
                )
            });
            loses_content.into_iter().chain(failed)
        })
    }
}

impl Display for Extraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n\n{}\n{}", self.scope(), self.by_technique(), self.totals())?;
        self.notes().try_for_each(|note| writeln!(f, "{note}"))
    }
}
