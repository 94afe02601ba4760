//! A table on a page. `assets/sort.js` sorts it.

use undertext_base::report::table::{Cell, Link, NO_FIGURE, Table};

use super::markup::{Html, all, class, each, scrolling, tag, tag_with};

/// What a page knows of the things that cells name.
pub(super) trait Links {
    /// The cell's content, with a link if the page has somewhere to lead.
    fn content(&self, link: &Link, text: &str) -> Html;

    /// The `data-` attributes by which the row of this file is filtered.
    fn facets(&self, link: &Link) -> Vec<(&'static str, String)>;
}

/// A table of files is a list of sentences, which can be filtered and which a narrow screen stacks.
pub(super) fn is_of_files(Table(rows): &Table) -> bool {
    rows.get(1).is_some_and(|row| matches!(row[0].link, Some(Link::File(_) | Link::Path(_))))
}

pub(super) fn table(title: &str, table @ Table(rows): &Table, links: &dyn Links) -> Html {
    let (header, is_listing) = (&rows[0], is_of_files(table));
    let headings = each(header.iter().map(|cell| tag_with("th", &[("scope", "col")], &cell.text)));
    let (more, body): (Vec<_>, Vec<_>) = rows[1..].iter().partition(|row| row.len() < header.len());
    let body = body.into_iter().map(|row| {
        let facets = row[0].link.iter().filter(|_| is_listing).flat_map(|link| links.facets(link));
        let facets = Vec::from_iter(facets);
        let cells = row
            .iter()
            .zip(header)
            .enumerate()
            .map(|(column, (own, heading))| cell(own, column == 0, is_listing.then_some(&heading.text), links));
        tag_with("tr", &Vec::from_iter(facets.iter().map(|(key, value)| (*key, value.as_str()))), each(cells))
    });
    let content = all([tag("thead", tag("tr", headings)), tag("tbody", each(body))]);
    let table = scrolling(title, class("table", if is_listing { "listing" } else { "figures" }, content));
    all([
        table,
        each(
            more.into_iter().map(|row| class("p", "scope", format!("{}, in the full table further down", row[0].text))),
        ),
    ])
}

fn cell(Cell { text, share, merit, link }: &Cell, is_first: bool, label: Option<&String>, links: &dyn Links) -> Html {
    let tone = merit.map(|merit| match merit {
        0.9.. => "good",
        0.5.. => "mixed",
        _ => "bad",
    });
    let share = share.map(|share| share.to_string());
    let attributes = [
        ("scope", is_first.then_some("row")),
        ("class", tone),
        ("data-value", share.as_deref()),
        ("data-label", label.map(String::as_str).filter(|_| !is_first)),
    ];
    let attributes = Vec::from_iter(attributes.into_iter().filter_map(|(key, value)| Some((key, value?))));
    let content = match link {
        Some(link) => links.content(link, text),
        None if text == NO_FIGURE && share.is_none() => tag_with("abbr", &[("title", "No file shows this")], "n/a"),
        None => text.into(),
    };
    tag_with(if is_first { "th" } else { "td" }, &attributes, content)
}

/// What the colours of shares mean.
pub(super) fn legend() -> Html {
    legend_of(&[("good", "good in 90% of cases or more"), ("mixed", "in 50% or more"), ("bad", "in fewer")])
}

/// Each tone comes with its meaning.
pub(super) fn legend_of(tones: &[(&str, &str)]) -> Html {
    class(
        "p",
        "legend",
        all(["Colours: ".into(), each(tones.iter().map(|(tone, meaning)| class("span", tone, meaning)))]),
    )
}
