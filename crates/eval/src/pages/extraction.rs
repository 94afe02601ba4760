//! The report of an extraction.

use undertext_base::report::table::Table;

use super::markup::{all, class, listing, notes, page, provenance, section, table};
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
        let body = all([
            class("p", "scope", self.scope()),
            notes(self.notes()),
            section("Extractors", table(&self.totals())),
            section("What reaches a model", table(&self.by_technique())),
            strength::charts("Plants passed on", "Survival", &self.survival_by_strength()),
            section("Worst cases", listing(&examples)),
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
