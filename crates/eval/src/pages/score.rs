//! The report of a score.

use undertext_base::report::table::{Cell, Table};
use undertext_base::terms::Role;

use super::chart::{Chart, Line, quarters};
use super::markup::{Html, all, class, listing, page, provenance, section, tag};
use super::report::{opening, sections};
use super::strength::{self, Step};
use crate::score::{Mistake, Score};

const MAX_LISTED_ERRORS: usize = 20;

impl Score {
    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        let mut report = self.report();
        let headline = report.tables.pop();
        let mut errors = Table::new(["File", "Technique", "Kind", "Detail"]);
        for file in self.failures.iter().take(MAX_LISTED_ERRORS) {
            errors.push(&file.id, [&file.technique, &file.failure.kind.name(), &file.failure.detail].map(Into::into));
        }
        let body = all([
            opening(&report),
            sections(report.tables),
            class("div", "columns figures", all([sections(headline), self.roc()])),
            strength::charts("Planted files flagged", "Recall", &self.recall_by_strength()),
            sections(report.details),
            section("Worst misses", mistakes(&self.worst_misses)),
            section("Worst false alarms", mistakes(&self.worst_false_alarms)),
            section(&format!("Files without a verdict: {}", self.errors), listing(&errors)),
            provenance(&self.digest),
        ]);
        page(&format!("Detector score on {}", self.dataset), "Undertext", body, "")
    }

    fn roc(&self) -> Html {
        if self.curves.is_empty() {
            return section("ROC curve", tag("p", "It needs both positives and negatives."));
        }
        let lines =
            self.curves.iter().map(|(name, curve)| Line { name: name.to_string(), points: curve.clone() }).collect();
        let chart =
            Chart { x_title: "False alarms", y_title: "Recall", x_ticks: quarters(), lines, marks_points: false };
        section("ROC curve", chart.draw())
    }

    fn recall_by_strength(&self) -> Vec<Step<'_>> {
        let steps = self.by.strength.iter().filter_map(|step| {
            let (value, share) = step.value.as_f64().zip(step.figures.flagged(Role::Planted))?;
            Some(Step { line: step.technique.clone(), param: &step.param, value, share })
        });
        steps.collect()
    }
}

fn mistakes(worst: &[Mistake]) -> Html {
    let mut listed = Table::new(["File", "Technique", "Role", "Score", "Planted text"]);
    for Mistake { id, technique, role, score, text } in worst {
        listed.push(id, [technique.into(), role.into(), Cell::score(Some(*score)), text.into()]);
    }
    listing(&listed)
}
