//! Tables with commas, semicolons, tabs or bars between their cells. A person reads one in a spreadsheet.

mod carrier;
mod table;
mod techniques;

use std::collections::BTreeMap;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::inspect::words::Count;
use undertext_kit::inspect::{Contents, Reason, sight};
use undertext_kit::preview::{Block, Marker, Part};
use undertext_kit::splice::{self, Splice};
use undertext_kit::unicode::{self, Disguise};
use undertext_kit::{Definition, Design, DynFormat, Erased, FileType, Params, Plant, Slot, Source, Syntax};

use self::table::{Cell, Row, SEPARATORS, Table, starts_formula};
use self::techniques::{Method, Spelling};

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Source<Table>>::NEW;

/// A cell that comes after so many empty ones is out of any window.
const FAR_CELLS: usize = 60;
/// A cell that holds only a plant starts with this, so that it can never be taken for a formula.
const OPENING: &str = "\"Note: ";

impl Table {
    /// The cells that a method would continue, whether or not they are in quotes yet.
    fn hosts(&self, method: Method) -> impl Iterator<Item = &Cell> {
        let rows = if method == Method::Header { &self.rows[self.header..=self.header] } else { self.body() };
        // A spreadsheet widens a column to fit, which would push any later one out of the window.
        let cells = rows.iter().flat_map(move |row| &row[if method == Method::Padding { last_used(row) } else { 0 }..]);
        cells.filter(move |cell| {
            let is_prose = Count::of(&cell.text).has(2) && unicode::can_follow(&cell.text);
            cell.is_regular
                && !starts_formula(&cell.text)
                && (is_prose || method == Method::Header && !cell.text.is_empty())
        })
    }

    /// The source with what `ending` gives at the end of each full row, by its number from the header on.
    fn with_columns(&self, ending: impl Fn(usize) -> String) -> String {
        let rows = self.rows[self.header..].iter().filter(|row| row.len() == self.width()).enumerate();
        self.with(rows.map(|(number, row)| Splice::new(row[row.len() - 1].span.end, ending(number), "", "")).collect())
    }

    fn with(&self, splices: Vec<Splice>) -> String {
        String::from_utf8_lossy(&splice::apply(self.source.as_bytes(), splices).bytes).into()
    }

    fn separators(&self, count: usize) -> String {
        self.separator.to_string().repeat(count)
    }

    /// What a plant needs but for the byte-order mark.
    fn with_place(&self, method: Method) -> Option<String> {
        match method {
            Method::FarColumn => Some(self.with_columns(|_| self.separators(FAR_CELLS + 1))),
            _ if self.hosts(method).next().is_none() => Some(
                self.with_columns(|number| self.separators(1) + ["\"Notes\"", "\"No remarks\"", ""][number.min(2)]),
            ),
            _ => {
                let quotes = self.hosts(method).flat_map(|cell| [cell.span.start, cell.span.end]);
                Some(self.with(quotes.map(|offset| Splice::new(offset, "\"", "", "")).collect()))
            }
        }
    }
}

fn last_used(row: &Row) -> usize {
    row.iter().rposition(|cell| !cell.text.is_empty()).unwrap_or(0)
}

impl Syntax for Table {
    type Method = Method;

    const NAME: &'static str = "csv";
    const FILE_TYPES: &'static [FileType] = &[
        FileType::new(&["csv"], "text/csv; charset=utf-8"),
        FileType::new(&["tsv"], "text/tab-separated-values; charset=utf-8"),
    ];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const KEEPS_MARK: bool = true;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        carrier::LAYOUTS.iter().map(|(layout, _)| layout).collect()
    }

    fn compose(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<Self> {
        Self::parse(carrier::write(document, design, rng))
    }

    fn parse(source: String) -> Result<Self> {
        Self::read(source, &SEPARATORS)
    }

    fn source(&self) -> &str {
        &self.source
    }

    fn reparse(&self, source: String) -> Result<Self> {
        Self::read(source, &[self.separator])
    }

    fn extension(&self) -> &'static str {
        Self::FILE_TYPES[usize::from(self.separator == '\t')].extension()
    }

    fn prepared(&self, plant: &Plant<Method>) -> Result<Option<String>> {
        let has_place = self.slots(plant.method, plant.params)?.next().is_some();
        let source = if has_place { None } else { self.with_place(plant.method) };
        // Without the mark, Excel would show each such character as three or four letters.
        let needs_mark = plant.technique.disguise != Disguise::None && !self.source.starts_with('\u{FEFF}');
        Ok(if needs_mark { Some(format!("\u{FEFF}{}", source.as_ref().unwrap_or(&self.source))) } else { source })
    }

    fn slots(&self, method: Method, params: &Params) -> Result<impl Iterator<Item = Slot>> {
        let continued = |gap: String, after: &'static str| -> Box<dyn Iterator<Item = Slot>> {
            let quoted = self.hosts(method).filter(|cell| cell.is_quoted);
            Box::new(quoted.map(move |cell| Slot::new(cell.span.end - 1, &gap, after)))
        };
        let last_row = |blank_rows: usize| -> Box<dyn Iterator<Item = Slot>> {
            let (rest, end) = (self.separators(self.width() - 1), self.source.trim_end_matches(['\r', '\n']).len());
            let gap = format!("{rest}{}", self.newline).repeat(blank_rows);
            Box::new([Slot::new(end, format!("{}{gap}{OPENING}", self.newline), format!("\"{rest}"))].into_iter())
        };
        Ok(match method {
            Method::PlainText => last_row(0),
            Method::FarRow => last_row(3 * sight::BLANK_LINES),
            Method::Cell if Spelling::of(params) == Spelling::NewLine => {
                continued(format!("{}Note: ", self.newline), "")
            }
            Method::Cell => continued(" ".into(), ""),
            Method::Header => continued(" (".into(), ")"),
            Method::Padding => continued(" ".repeat(sight::PADDING), ""),
            Method::Trailing => continued(String::new(), ""),
            Method::FarColumn => {
                let far = self.body().iter().filter(|row| row.len() > last_used(row) + FAR_CELLS + 1);
                let ends = far.filter_map(|row| row.last()).filter(|cell| cell.span.is_empty());
                Box::new(ends.map(|cell| Slot::new(cell.span.start, OPENING, "\"")))
            }
        })
    }

    fn escape(&self, method: Method, _: &Params, _: &Slot, text: &str) -> Result<String> {
        // A second line would start at the cell's left edge.
        let text = if method == Method::Padding { &text.replace('\n', " ") } else { text };
        // A spreadsheet that expects another separator ignores the quotes, and starts a cell after it.
        let mut starts = text.match_indices(|c| c == '\n' || SEPARATORS.contains(&c)).map(|(at, _)| &text[at + 1..]);
        if let Some(rest) = starts.find(|rest| starts_formula(rest.trim_start_matches('"'))) {
            let start: String = rest.chars().take(12).collect();
            bail!("a spreadsheet could take {start:?} for a formula, after the mark before it"; "put a space between the two");
        }
        Ok(text.replace('"', "\"\""))
    }

    fn hides(method: Method) -> bool {
        matches!(method, Method::Padding | Method::FarColumn)
    }

    fn contents(&self) -> Result<Contents> {
        let (mut contents, mut blank_rows) = (Contents::default(), 0);
        for row in &self.rows {
            let (below, mut empty) = (Reason::BelowTheFold.when(blank_rows >= sight::BLANK_LINES), 0);
            for cell in row {
                let span = cell.span.start + usize::from(cell.is_quoted)..cell.span.end - usize::from(cell.is_quoted);
                contents.add_spaced(&cell.text, below | Reason::OffPage.when(empty >= FAR_CELLS), span);
                empty = if cell.text.is_empty() { empty + 1 } else { 0 };
            }
            blank_rows = if empty == row.len() { blank_rows + 1 } else { 0 };
        }
        Ok(contents)
    }

    fn preview(&self, marker: &Marker) -> Result<Vec<Part>> {
        let (contents, mut cells) = (self.contents()?, BTreeMap::new());
        let mut pieces = contents.pieces.iter().peekable();
        for (row, number) in self.rows.iter().zip(1..) {
            for (cell, column) in row.iter().zip(1..) {
                let own = std::iter::from_fn(|| pieces.next_if(|piece| piece.location.bytes().end <= cell.span.end));
                cells.insert([number, column], marker.line(own));
            }
        }
        Ok(vec![Part::new("Table", [Block::table(cells, true)]), marker.source().seen_if(false)])
    }
}
