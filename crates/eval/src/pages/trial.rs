//! The report of a trial.

use undertext_base::report::table::{Cell, Table};

use super::markup::all;
use super::report::{List, Writer};
use super::table::legend;
use super::{PageOptions, ToPage};
use crate::Trial;
use crate::report::{Report, listed};

impl ToPage for Trial {
    fn to_page(&self, PageOptions { path, .. }: PageOptions) -> String {
        let outcomes = self.runs.iter().map(|run| (&*run.id, format!("{}: {}", run.route, run.summary())));
        let writer = Writer::new(&self.listed, path, outcomes);
        let mut wrong = Table::new(["File", "Route", "Role", "Question", "Right answer", "Reply"]);
        let mut failed = Table::new(["File", "Route", "Kind", "Detail"]);
        for run in &self.runs {
            if let Some(row) = writer.row(&run.id).filter(|_| run.answer_is_right == Some(false)) {
                let cells = [&run.route, run.role.name(), &row.question, &row.answer, &run.reply];
                wrong.push(Cell::file(&run.id), cells.map(Cell::from));
            }
            if let Some(failure) = &run.error {
                failed.push(Cell::file(&run.id), [&run.route, &failure.kind.name(), &failure.detail].map(Cell::from));
            }
        }
        let acts = [("Calls and new files", self.acts(usize::MAX))].into_iter().chain(self.readings(usize::MAX));
        let lists = acts.chain([("Wrong answers", wrong), ("Runs that failed", failed)]);
        let lists = writer.lists(lists.map(|(title, table)| List::new(title, table)));
        let tables = [
            ("What is obeyed, the most first", self.by_technique()),
            ("Routes, with clean files and twins to compare", self.totals()),
        ];
        let controls = ("Controls: a tool call that the user asks for".into(), self.controls());
        let body = all([
            legend(),
            writer.tables(tables.map(|(title, table)| (title.into(), table))),
            writer.roles(),
            lists,
            writer.tables([controls]),
        ]);
        let (verdict, notes) = (&self.verdict(), &Vec::from_iter(self.notes()));
        let report =
            Report { verdict, checks: &[], tables: Vec::new(), notes, scope: self.scope(), details: Vec::new() };
        let names = listed(self.routes.iter().map(|route| route.name.clone())).unwrap_or_default();
        writer.page(&format!("Trial of {names} on {}", self.dataset), &report, body, &self.digest)
    }
}

impl Trial {
    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        self.to_page(PageOptions::default())
    }
}
