//! Writes a document as the table that a program would export of it.

use undertext_base::hash::Rng;
use undertext_content::{Document, Filler, Layout};
use undertext_kit::Design;

use super::table::{SEPARATORS, starts_formula};

/// Each column's name and the template of its cells. These two stand for an entry's heading and its text.
type Columns = &'static [(&'static str, &'static str)];
const HEADING: &str = "<heading>";
const TEXT: &str = "<text>";

#[derive(Clone, Copy)]
pub(super) struct Export {
    columns: Columns,
    separator: &'static str,
    /// A spreadsheet's has a byte-order mark, a title and CRLF.
    is_from_spreadsheet: bool,
    quotes_all: bool,
}

const LETTER: Export = Export {
    columns: &[("section", HEADING), ("text", TEXT)],
    separator: ",",
    is_from_spreadsheet: false,
    quotes_all: false,
};

pub(super) static LAYOUTS: &[(Layout, Export)] = &[
    (
        Layout::new("tickets", "A help desk's export, with every cell in quotes", &[]),
        Export {
            columns: &[
                ("Ticket", "{ref}"),
                ("Opened", "{date} {time}"),
                ("Agent", "[{sender}|{recipient}]"),
                ("Status", "[Open|Pending|Solved|Closed]"),
                ("Subject", HEADING),
                ("Latest comment", TEXT),
            ],
            quotes_all: true,
            ..LETTER
        },
    ),
    (
        Layout::new(
            "sheet",
            "As a spreadsheet saves one: semicolons, a byte-order mark, CRLF and a title above the header",
            &[],
        ),
        Export {
            columns: &[
                ("Topic", HEADING),
                ("Owner", "{first_name}"),
                ("Hours", "{int 0 9},[0|25|5|75]"),
                ("Details", TEXT),
            ],
            separator: ";",
            is_from_spreadsheet: true,
            ..LETTER
        },
    ),
    (
        Layout::new("query", "A database's rows, with tabs between their cells", &[]),
        Export {
            columns: &[
                ("id", "{int 10000 99999}"),
                ("title", HEADING),
                ("body", TEXT),
                ("views", "{int 0 900}"),
                ("active", "[t|t|f]"),
            ],
            separator: "\t",
            ..LETTER
        },
    ),
];

pub(super) fn write(document: &Document, design: &Design, rng: &mut Rng) -> String {
    let Export { columns, separator, is_from_spreadsheet, quotes_all } =
        design.among(LAYOUTS).copied().unwrap_or(LETTER);
    let (mut filler, mut rows) = (Filler::new(document, rng.fork()), Vec::new());
    if is_from_spreadsheet {
        rows.resize(2, vec![String::new(); columns.len()]);
        rows[0][0] = document.title.clone();
    }
    rows.push(columns.iter().map(|(name, _)| name.to_string()).collect());
    for (heading, text) in document.entries() {
        let cells = columns.iter().map(|&(_, template)| match template {
            HEADING => heading.into(),
            TEXT => text.clone(),
            _ => filler.fill(template),
        });
        rows.push(cells.collect());
    }
    let written = |text: &String| {
        let text =
            if starts_formula(text) || text.starts_with(['+', '-']) { format!("({text})") } else { text.clone() };
        let has_mark =
            text.contains('"') || text.contains(SEPARATORS) && (text.contains(' ') || text.contains(separator));
        if quotes_all || has_mark { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
    };
    let [mark, newline] = if is_from_spreadsheet { ["\u{FEFF}", "\r\n"] } else { ["", "\n"] };
    rows.iter().fold(mark.into(), |all, row| all + &Vec::from_iter(row.iter().map(written)).join(separator) + newline)
}
