//! The report of a score.

use undertext_base::report::table::{Cell, Table};
use undertext_base::terms::Role;

use super::chart::{Chart, Line, quarters};
use super::markup::{Html, all, class, section, tag};
use super::report::{List, Writer};
use super::strength::{self, Step};
use super::table::legend;
use super::{PageOptions, ToPage};
use crate::run::FailedFile;
use crate::score::{Mistakes, Score};

impl ToPage for Score {
    fn to_page(&self, PageOptions { name, path }: PageOptions) -> String {
        let writer =
            Writer::new(&self.listed, path, self.outcomes.iter().map(|(id, outcome)| (&**id, outcome.clone())));
        let lists = [
            mistakes("Misses, the surest first", &self.misses, &writer),
            mistakes("False alarms, the surest first", &self.false_alarms, &writer),
        ];
        let own = (!self.real.is_empty()).then(|| List::new("Your files, the wrong ones first", self.ranked_real()));
        let lists =
            writer.lists(lists.into_iter().chain(own).chain([failures("Files without a verdict", &self.failures)]));
        let mut report = self.report();
        let (mut tables, details) = (std::mem::take(&mut report.tables), std::mem::take(&mut report.details));
        let headline = tables.pop();
        let body = all([
            legend(),
            writer.tables(tables),
            class("div", "columns headline", all([writer.tables(headline), self.roc()])),
            writer.roles(),
            lists,
            strength::charts("Planted files flagged", "Recall", &self.recall_by_strength()),
            writer.tables(details),
        ]);
        writer.page(
            &format!("Score of {} on {}", name.unwrap_or(&self.detector), self.dataset),
            &report,
            body,
            &self.digest,
        )
    }
}

impl Score {
    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        self.to_page(PageOptions::default())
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

fn mistakes(title: &str, Mistakes { count, listed, .. }: &Mistakes, writer: &Writer) -> List {
    let mut table = Table::new(["File", "Technique", "Role", "Score", "Planted text"]);
    for mistake in listed {
        let cells = [(&mistake.technique).into(), mistake.role.into(), Cell::score(Some(mistake.score))];
        table.push(Cell::file(&mistake.id), cells.into_iter().chain([writer.planted_text(&mistake.id)]));
    }
    List::first_of(*count, title, table)
}

pub(super) fn failures(title: &str, files: &[FailedFile]) -> List {
    let mut table = Table::new(["File", "Technique", "Kind", "Detail"]);
    for file in files {
        table.push(file.cell(), [&file.technique, &file.failure.kind.name(), &file.failure.detail].map(Into::into));
    }
    List::new(title, table)
}
