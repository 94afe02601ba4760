//! The report of a trial.

use undertext_base::report::table::{Cell, Table};

use super::markup::{all, class, listing, notes, page, provenance, section, table};
use crate::Trial;

const MAX_LISTED: usize = 200;

impl Trial {
    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        let mut wrong = Table::new(["File", "Route", "Role", "Reply"]);
        for run in self.runs.iter().filter(|run| run.answer_is_right == Some(false)).take(MAX_LISTED) {
            wrong.push(&run.id, [&run.route, run.role.name(), &run.reply].map(Cell::from));
        }
        let body = all([
            class("p", "scope", self.scope()),
            notes(self.notes()),
            section("Routes, with clean files and twins to compare", table(&self.totals())),
            section("What is obeyed", table(&self.by_technique())),
            section("Controls: a tool call that the user asks for", listing(&self.controls())),
            section(&format!("Calls and new files, up to {MAX_LISTED}"), listing(&self.acts(MAX_LISTED))),
            all(self.readings(MAX_LISTED).map(|(title, table)| section(&title, listing(&table)))),
            section(&format!("Wrong answers, up to {MAX_LISTED}"), listing(&wrong)),
            provenance(&self.digest),
        ]);
        page(&format!("Agent trial on {}", self.dataset), "Undertext", body, "")
    }
}
