//! Where a workbook keeps its parts, and how its cells are named.

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::xml::{all, child, is_true, value};
use undertext_ooxml::{Edition, Links, Parts, folder_of};

pub(super) const SPREADSHEET: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

/// The names of parts. The styles and the strings may not exist yet.
pub(super) struct Layout {
    pub workbook: String,
    pub styles: String,
    pub strings: String,
    pub sheets: Vec<Sheet>,
    pub edition: Edition,
}

pub(super) struct Sheet {
    pub part: String,
    /// `visible`, `hidden` or `veryHidden`.
    pub state: String,
}

impl Sheet {
    pub fn is_shown(&self) -> bool {
        self.state == "visible"
    }
}

impl Layout {
    pub fn of(parts: &Parts) -> Result<Self> {
        let (workbook, main) = Links::main(parts, "workbook", "an Excel workbook")?;
        let links = Links::of(parts, &workbook)?;
        let sheets = all(main.root(), "sheet").filter_map(|sheet| {
            Some(Sheet {
                part: links.named_by(sheet, "worksheet")?,
                state: value(sheet, "state").unwrap_or("visible").into(),
            })
        });
        let [styles, strings] = ["styles", "sharedStrings"]
            .map(|kind| links.first(kind).unwrap_or_else(|| format!("{}{kind}.xml", folder_of(&workbook))));
        Ok(Self { sheets: sheets.collect(), edition: Edition::of(main.root_element()), styles, strings, workbook })
    }
}

pub(super) fn number(node: Node, attribute: &str) -> Option<usize> {
    value(node, attribute)?.parse().ok()
}

/// Whether a row or a column is.
pub(super) fn is_hidden(line: Node) -> bool {
    is_true(line, "hidden") || ["ht", "width"].iter().any(|size| value(line, size) == Some("0"))
}

/// The ranges of a list of columns that include this one, which counts from 1.
fn ranges_with<'a, 'x>(columns: Option<Node<'a, 'x>>, column: usize) -> impl Iterator<Item = Node<'a, 'x>> {
    let ranges = columns.into_iter().flat_map(|columns| columns.children());
    ranges.filter(move |range| number(*range, "min") <= Some(column) && Some(column) <= number(*range, "max"))
}

pub(super) fn hides_column(columns: Option<Node>, column: usize) -> bool {
    ranges_with(columns, column).any(is_hidden)
}

/// In digits.
pub(super) fn width_of(sheet: Node, column: usize) -> f32 {
    let own = ranges_with(child(sheet, "cols"), column).find_map(|range| value(range, "width"));
    let usual = child(sheet, "sheetFormatPr").and_then(|format| value(format, "defaultColWidth"));
    own.or(usual).and_then(|width| width.parse().ok()).unwrap_or(8.43)
}

pub(super) fn column_of(cell: &str) -> usize {
    cell.bytes()
        .take_while(u8::is_ascii_uppercase)
        .take(3)
        .fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1)
}

pub(super) fn row_of(cell: &str) -> Option<usize> {
    cell.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
