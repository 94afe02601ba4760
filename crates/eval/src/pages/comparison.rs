//! The report of a comparison.

use super::markup::all;
use super::report::{List, Writer};
use super::score::failures;
use super::table::legend_of;
use super::{PageOptions, ToPage};
use crate::Comparison;

impl ToPage for Comparison {
    fn to_page(&self, PageOptions { name, path }: PageOptions) -> String {
        let writer =
            Writer::new(&self.listed, path, self.outcomes.iter().map(|(id, outcome)| (&**id, outcome.clone())));
        let moved =
            [("Files lost, from right to wrong", &self.lost), ("Files gained, from wrong to right", &self.gained)];
        let moved = moved.map(|(title, moved)| {
            let mut table = moved.table(usize::MAX);
            let texts = moved.files.iter().map(|file| writer.planted_text(&file.id));
            table.add_column("Planted text", texts);
            List::new(title, table)
        });
        let lists = writer.lists(moved.into_iter().chain([failures("Files without both verdicts", &self.failures)]));
        let mut report = self.report(usize::MAX);
        // The overall figures come last on a terminal, where the end is what stays in view.
        report.tables.rotate_right(1);
        let legend = legend_of(&[("good", "better"), ("bad", "worse")]);
        let body = all([legend, writer.tables(std::mem::take(&mut report.tables)), writer.roles(), lists]);
        writer.page(
            &format!("Change from {} on {}", name.unwrap_or(&self.runs), self.dataset),
            &report,
            body,
            &self.digest,
        )
    }
}

impl Comparison {
    /// The report, as one offline page.
    pub fn to_html(&self) -> String {
        self.to_page(PageOptions::default())
    }
}
