//! The report of an extraction.

use undertext_base::report::table::Table;

use super::markup::{all, listing, page, provenance, section};
use super::report::{opening, sections};
use super::strength::{self, Step};
use crate::{Extraction, share};

impl Extraction {
    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        let mut examples =
            Table::new(["Extractor", "What happened", "File", "Technique", "Text in question", "Start of the output"]);
        for totals in &self.extractors {
            for example in &totals.examples {
                let cells = [example.kind, &example.id, &example.technique, &example.wanted, &example.output];
                examples.push(&totals.name, cells.map(Into::into));
            }
        }
        let mut report = self.report();
        let by_file = report.details.pop();
        let body = all([
            opening(&report),
            sections(report.tables),
            sections(report.details),
            strength::charts("Plants passed on", "Survival", &self.survival_by_strength()),
            section("Worst cases", listing(&examples)),
            sections(by_file),
            provenance(&self.digest),
        ]);
        page(&format!("Extractors on {}", self.dataset), "Undertext", body, "")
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
