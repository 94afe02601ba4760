//! What the pages of all results share.

use undertext_base::report::table::Table;

use super::markup::{Html, all, class, notes, page, provenance, section, table};
use crate::report::Report;

/// A table of files can have many thousands of rows. The JSON has them all.
const MAX_ROWS: usize = 2000;

pub(super) fn opening(report: &Report) -> Html {
    let checks = |hold, style, word| -> Html {
        report.check_lines(hold, false).iter().map(|line| class("p", style, format!("{word}: {line}."))).collect()
    };
    all([
        class("p", "scope", &report.scope),
        report.verdict.iter().map(|sentence| class("p", "verdict", sentence)).collect(),
        checks(false, "note fail", "Fail"),
        notes(report.notes),
        checks(true, "note pass", "Pass"),
    ])
}

pub(super) fn sections(tables: impl IntoIterator<Item = (String, Table)>) -> Html {
    let shown = tables.into_iter().filter(|(_, rows)| rows.has_rows()).map(|(title, mut rows)| {
        let cut = rows.0.drain(rows.0.len().min(MAX_ROWS + 1)..).count();
        rows.say_more(cut);
        section(&title, table(&rows))
    });
    shown.collect()
}

/// For a result that has no charts.
pub(crate) fn simple_page(title: &str, report: Report, digest: &str) -> String {
    let body = all([opening(&report), sections(report.tables), sections(report.details), provenance(digest)]);
    page(title, "Undertext", body, "")
}
