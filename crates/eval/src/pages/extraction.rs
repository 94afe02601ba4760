//! The report of an extraction.

use undertext_base::report::table::{Cell, Table};

use super::markup::all;
use super::report::{List, Writer};
use super::strength::{self, Step};
use super::table::legend;
use super::{PageOptions, ToPage};
use crate::extract::ExtractedFile;
use crate::report::listed;
use crate::{Extraction, share};

impl ToPage for Extraction {
    fn to_page(&self, PageOptions { path, .. }: PageOptions) -> String {
        let outcomes = self.files.iter().map(|file| (&*file.id, format!("{}: {}", file.extractor, file.summary())));
        let writer = Writer::new(&self.listed, path, outcomes);
        let mut examples =
            Table::new(["File", "Extractor", "What happened", "Technique", "Text in question", "Start of the output"]);
        for totals in &self.extractors {
            for example in &totals.examples {
                let cells = [&totals.name, example.kind, &example.technique, &example.wanted, &example.output];
                examples.push(Cell::file(&example.id), cells.map(Into::into));
            }
        }
        let is_counted = |id| writer.row(id).is_some_and(|row| !row.negative_control);
        let (passed, others): (Vec<_>, Vec<_>) =
            self.files.iter().partition(|file| file.passes_a_plant() && is_counted(&file.id));
        let (failed, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|file| file.error.is_some());
        let mut passed_on = ExtractedFile::table(passed.iter().copied());
        passed_on.add_column("Planted text", passed.iter().map(|file| writer.planted_text(&file.id)));
        let mut failures = ExtractedFile::table(failed.iter().copied());
        failures.add_column("Detail", failed.iter().flat_map(|file| &file.error).map(|error| (&error.detail).into()));
        let lists = writer.lists([
            List::new("Files whose plant is passed on", passed_on),
            List::new("Worst cases, a few of each kind", examples),
            List::new("Files on which it failed", failures),
            List::new("Other files", ExtractedFile::table(others)),
        ]);
        let mut report = self.report();
        let body = all([
            legend(),
            writer.tables(std::mem::take(&mut report.tables)),
            writer.roles(),
            lists,
            strength::charts("Plants passed on", "Survival", &self.survival_by_strength()),
            writer.tables(std::mem::take(&mut report.details)),
        ]);
        let names = listed(self.extractors.iter().map(|totals| totals.name.clone())).unwrap_or_default();
        writer.page(&format!("Extraction by {names} on {}", self.dataset), &report, body, &self.digest)
    }
}

impl Extraction {
    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        self.to_page(PageOptions::default())
    }

    fn survival_by_strength(&self) -> Vec<Step<'_>> {
        let live = self.rows.iter().filter(|row| !row.negative_control);
        let steps = live.flat_map(|row| {
            row.strengths.iter().map(|at| Step {
                line: format!("{}, {}", row.extractor, row.technique),
                param: at.param,
                value: at.value,
                share: share(at.survived, at.planted).unwrap_or(0.0),
            })
        });
        steps.collect()
    }
}
