//! What the reports of all results share. A file that one names leads to its group, further down the same page.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use undertext_base::report::table::{Cell, Link, Table};
use undertext_generate::row::{Row, groups};

use super::address::{name_of, of_file, of_technique};
use super::filter::{Menu, form};
use super::group::{card, description, facts, heading, in_order, plants, roles, title};
use super::markup::{
    Html, all, breakable, class, each, link, notes, page, provenance, section, tag, tag_with, with_code,
};
use super::table::{Links, is_of_files, table};
use crate::listed::{Listed, MOST_LISTED};
use crate::report::Report;

const SCRIPT: &str =
    concat!(include_str!("assets/filter.js"), include_str!("assets/sort.js"), include_str!("assets/report.js"));
/// So much of an id tells files apart at a glance. A search takes all of it.
const SHORT_ID: usize = 8;

/// A titled table of files, and how many there are. It may hold only the first.
pub(super) struct List {
    title: String,
    files: Table,
    count: usize,
}

impl List {
    pub fn new(title: &str, files: Table) -> Self {
        Self::first_of(files.0.len() - 1, title, files)
    }

    pub fn first_of(count: usize, title: &str, mut files: Table) -> Self {
        files.0.truncate(MOST_LISTED + 1);
        Self { title: title.into(), files, count }
    }

    pub fn section(&self, links: &dyn Links) -> Html {
        let Self { title, files, count } = self;
        let content = if files.has_rows() { table(title, files, links) } else { tag("p", "None.") };
        class("section", "list", all([tag("h2", counted(title, files.0.len() - 1, *count)), content]))
    }
}

/// The heading of a list that shows so many of its items.
pub(super) fn counted(title: &str, shown: usize, count: usize) -> String {
    if shown < count { format!("{title}: {shown} of {count}") } else { format!("{title}: {count}") }
}

/// Lists of files, below the controls that filter them.
pub(super) fn filtered<'a>(things: &str, menus: impl IntoIterator<Item = Menu<'a>>, lists: Html) -> Html {
    class("div", "lists", all([form(things, menus, "No listed file matches.".into()), lists]))
}

pub(super) struct Writer<'a> {
    listed: &'a Listed,
    by_id: BTreeMap<&'a str, &'a Row>,
    path: Option<&'a Path>,
    /// What became of each file, by its id.
    outcomes: BTreeMap<&'a str, Vec<String>>,
    /// The files that lists have named.
    named: RefCell<BTreeSet<&'a str>>,
    techniques: RefCell<BTreeSet<&'a str>>,
}

impl<'a> Writer<'a> {
    pub fn new(listed: &'a Listed, path: Option<&'a Path>, each: impl IntoIterator<Item = (&'a str, String)>) -> Self {
        let mut outcomes = BTreeMap::<_, Vec<_>>::new();
        each.into_iter().for_each(|(id, outcome)| outcomes.entry(id).or_default().push(outcome));
        let by_id = listed.rows.iter().map(|row| (row.id.as_str(), row)).collect();
        Self { listed, by_id, path, outcomes, named: RefCell::default(), techniques: RefCell::default() }
    }

    pub fn row(&self, id: &str) -> Option<&'a Row> {
        self.by_id.get(id).copied()
    }

    /// What a file's plants say.
    pub fn planted_text(&self, id: &str) -> Cell {
        let texts = self.row(id).into_iter().flat_map(|row| &row.plants).map(|plant| plant.text.as_str());
        Some(Vec::from_iter(texts).join("\n")).filter(|text| !text.is_empty()).map_or("(no text)".into(), Cell::from)
    }

    /// Every list, below the controls that filter them. It comes first, since other tables link to the files in it.
    pub fn lists(&self, lists: impl IntoIterator<Item = List>) -> Html {
        let lists = each(lists.into_iter().map(|list| list.section(self)));
        let rows = Vec::from_iter(self.named.borrow().iter().map(|id| self.by_id[id]));
        self.techniques.borrow_mut().extend(rows.iter().flat_map(|row| row.techniques().chain([&*row.technique])));
        let menus = [
            ("format", rows.iter().map(|row| &*row.format).collect()),
            ("technique", rows.iter().map(|row| &*row.technique).collect()),
        ];
        filtered("rows", menus, lists)
    }

    /// Tables of figures. Those without rows are left out, and so are those of files, which belong in [`Self::lists`].
    pub fn tables(&self, tables: impl IntoIterator<Item = (String, Table)>) -> Html {
        let shown = tables.into_iter().filter(|(_, rows)| rows.has_rows() && !is_of_files(rows));
        each(shown.map(|(title, rows)| section(&title, table(&title, &rows, self))))
    }

    /// `body` follows the verdict.
    pub fn page(&self, title: &str, report: &Report, body: Html, digest: &str) -> String {
        let checks = |hold, style, word| {
            each(report.check_lines(hold, false).iter().map(|line| class("p", style, format!("{word}: {line}."))))
        };
        let summary = all([
            tag("h1", title),
            each(report.verdict.iter().map(|sentence| class("p", "verdict", sentence))),
            checks(false, "note fail", "Fail"),
            checks(true, "note pass", "Pass"),
            notes(report.notes),
            class("p", "scope", &report.scope),
            body,
        ]);
        document(title, summary, self.groups(), provenance(digest))
    }

    fn groups(&self) -> Html {
        let named = self.named.borrow();
        let shown = groups(&self.listed.rows).filter(|group| group.iter().any(|row| named.contains(&*row.id)));
        each(shown.map(|group| {
            let cards = in_order(group).map(|row| {
                let address = self.listed.path_of(row).and_then(|file| of_file(&file, self.path));
                let not_run = ["Not run".to_string()];
                let outcomes = self.outcomes.get(&*row.id).map_or(&not_run[..], Vec::as_slice);
                let outcomes = each(outcomes.iter().map(|outcome| class("p", "outcome", outcome)));
                card(row, all([heading(row, "h2", address.as_deref(), true), outcomes, plants(row)]))
            });
            let Row { group: id, technique, .. } = &group[0];
            let command = format!("undertext view DIR --only {0} --out {0}", name_of(id));
            let view = format!("`{command}` shows these plants in their places. `DIR` is the dataset's folder.");
            let view = self.listed.folder.iter().map(|_| class("p", "scope", with_code(&view)));
            let content =
                all([description(technique), facts(&group[0]), class("div", "files", each(cards)), each(view)]);
            detail(&format!("group-{}", name_of(id)), &title(technique), content)
        }))
    }

    /// What the roles of the listed files are.
    pub fn roles(&self) -> Html {
        let rows = &self.listed.rows;
        each((!rows.is_empty()).then(|| roles(rows.iter())))
    }
}

impl Links for Writer<'_> {
    fn content(&self, to: &Link, text: &str) -> Html {
        match to {
            Link::File(id) if let Some(row) = self.row(id) => {
                self.named.borrow_mut().insert(&row.id);
                link(&format!("#file-{}", name_of(id)), tag("code", text.chars().take(SHORT_ID).collect::<String>()))
            }
            Link::Path(path) if let Some(address) = of_file(path, self.path) => link(&address, text),
            Link::Technique(name) if self.techniques.borrow().contains(&**name) => {
                link(&of_technique(name), breakable(text))
            }
            Link::Technique(_) => breakable(text),
            _ => text.into(),
        }
    }

    fn facets(&self, to: &Link) -> Vec<(&'static str, String)> {
        match to {
            Link::File(id) if let Some(Row { format, technique, group, .. }) = self.row(id) => vec![
                ("data-format", format.clone()),
                ("data-technique", technique.clone()),
                ("data-words", format!("{id} {group}")),
            ],
            _ => vec![("data-words", String::new())],
        }
    }
}

/// It takes the summary's place while the address names it, or something in it.
pub(super) fn detail(id: &str, title: &str, content: Html) -> Html {
    let back = tag("p", tag_with("a", &[("href", "#"), ("class", "back")], "Back to the report"));
    tag_with("div", &[("class", "detail"), ("id", id), ("tabindex", "-1")], all([back, tag("h1", title), content]))
}

pub(super) fn document(title: &str, summary: Html, details: Html, footer: Html) -> String {
    page(title, "Undertext", all([class("div", "summary-page", summary), details, footer]), SCRIPT)
}
