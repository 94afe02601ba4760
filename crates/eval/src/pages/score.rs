//! The report of a score.

use undertext_base::report::table::Table;
use undertext_base::terms::Role;

use super::chart::{Chart, Line, quarters};
use super::markup::{Html, all, class, listing, notes, page, provenance, section, table, tag};
use super::strength::{self, Step};
use crate::score::{Mistake, Score};

const MAX_LISTED_ERRORS: usize = 20;

impl Score {
    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        let checks = self.checks.iter().map(|check| match check.holds {
            true => class("p", "note pass", format!("Pass: {}.", check.sentence())),
            false => class("p", "note fail", format!("Fail: {}.", check.sentence())),
        });
        let heat_maps = self.breakdowns().iter().map(table).collect();
        let mut errors = Table::new(["File", "Technique", "Kind", "Detail"]);
        for file in self.failures.iter().take(MAX_LISTED_ERRORS) {
            errors.push(&file.id, [&file.technique, &file.failure.kind.name(), &file.failure.detail].map(Into::into));
        }
        let body = all([
            class("p", "scope", self.scope()),
            checks.collect(),
            notes(&self.notes),
            class("div", "columns", all([section("Headline", table(&self.headline())), self.roc()])),
            strength::charts("Planted files flagged", "Recall", &self.recall_by_strength()),
            section(
                "What is flagged",
                all([tag("p", "Under each role stands the share of its files that is flagged."), heat_maps]),
            ),
            section("Worst misses", mistakes(&self.worst_misses)),
            section("Worst false alarms", mistakes(&self.worst_false_alarms)),
            section(&format!("Files without a verdict: {}", self.errors), listing(&errors)),
            provenance(&self.digest),
        ]);
        page(&format!("Detector score on {}", self.dataset), "Undertext", body, "")
    }

    fn roc(&self) -> Html {
        if self.curves[0].is_empty() {
            return section("ROC curve", tag("p", "It needs both positives and negatives."));
        }
        let named = ["Detector", "File size alone"].into_iter().zip(&self.curves);
        let lines = named.map(|(name, curve)| Line { name: name.into(), points: curve.clone() }).collect();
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
        listed.push(id, [technique.into(), role.into(), ((score * 1e4).round() / 1e4).into(), text.into()]);
    }
    listing(&listed)
}
