//! Reads a table's cells with their bytes, which a library's reader does not give.

use std::cmp::Reverse;
use std::ops::Range;

use undertext_base::error::{Result, bail};

/// In the order in which they are preferred.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// So many rows decide the separator and the header.
const ROWS_SAMPLED: usize = 200;
const MAX_CELLS: usize = 4_000_000;

pub(super) struct Table {
    pub source: String,
    pub separator: char,
    pub newline: &'static str,
    pub rows: Vec<Row>,
    /// The number of the first row that is as wide as most. A title may stand above it.
    pub header: usize,
}

/// It has at least one cell.
pub(super) type Row = Vec<Cell>;

pub(super) struct Cell {
    /// With any quotes.
    pub span: Range<usize>,
    pub text: String,
    pub is_quoted: bool,
    /// Whether it has no stray quote, on which readers would differ.
    pub is_regular: bool,
}

/// Whether a spreadsheet might work out a cell that starts so. A dash and a space start a list.
pub(super) fn starts_formula(text: &str) -> bool {
    text.starts_with('=') || text.strip_prefix(['+', '-', '@']).is_some_and(|rest| rest.starts_with(|c| c != ' '))
}

fn cell(source: &str, start: usize, separator: char) -> Result<Cell> {
    let (mut text, mut at) = (String::new(), start);
    let opens = source[start..].starts_with('"');
    while opens && source[at..].starts_with('"') {
        let Some(length) = source[at + 1..].find('"') else {
            bail!("it is damaged: the quote on line {} is never closed", source[..start].matches('\n').count() + 1)
        };
        text += &source[at + usize::from(at == start)..at + 1 + length];
        at += length + 2;
    }
    let end = source[at..].find([separator, '\r', '\n']).map_or(source.len(), |length| at + length);
    let is_regular = if opens { at == end } else { !source[at..end].contains('"') };
    Ok(Cell { span: start..end, text: text + &source[at..end], is_quoted: opens && is_regular, is_regular })
}

fn rows(source: &str, separator: char, most: usize) -> Result<Vec<Row>> {
    let (mut rows, mut row, mut count) = (Vec::new(), Row::new(), 0);
    let mut at = source.len() - source.trim_start_matches('\u{FEFF}').len();
    while rows.len() < most && (at < source.len() || !row.is_empty()) {
        count += 1;
        if count > MAX_CELLS {
            bail!("it has more than the limit of {MAX_CELLS} cells");
        }
        row.push(cell(source, at, separator)?);
        let end = row[row.len() - 1].span.end;
        if !source[end..].starts_with(separator) {
            rows.push(std::mem::take(&mut row));
        }
        at = source.len().min(end + 1 + usize::from(source[end..].starts_with("\r\n")));
    }
    Ok(rows)
}

/// The commonest number of cells in a row, and whether most rows have it.
fn usual_width(rows: &[Row]) -> (usize, bool) {
    let filled = rows.iter().take(ROWS_SAMPLED).filter(|row| row.iter().any(|cell| !cell.text.is_empty()));
    let mut widths = Vec::from_iter(filled.map(Vec::len));
    widths.sort_unstable();
    let commonest = widths.chunk_by(|a, b| a == b).max_by_key(|equal| equal.len());
    commonest.map_or((1, false), |equal| (equal[0], 2 * equal.len() >= widths.len()))
}

impl Table {
    /// Its separator is the one of these that cuts most rows alike, and cuts through the fewest quotes.
    pub fn read(source: String, separators: &[char]) -> Result<Self> {
        let fitting = separators.iter().enumerate().filter_map(|(rank, &separator)| {
            let rows = rows(&source, separator, ROWS_SAMPLED).ok()?;
            let (width, is_usual) = usual_width(&rows);
            let stray = rows.iter().flatten().filter(|cell| !cell.is_regular).count();
            let uneven = rows.iter().filter(|row| row.len() != width).count();
            (width > 1 && is_usual || separators.len() == 1).then_some((Reverse((stray + uneven, rank)), separator))
        });
        let separator = fitting.max().map_or(',', |(_, separator)| separator);
        let rows = rows(&source, separator, usize::MAX)?;
        let (width, _) = usual_width(&rows);
        let is_full = |row: &Row| {
            row.len() == width && 2 * row.iter().filter(|cell| !cell.text.is_empty()).count() > width.min(2)
        };
        let Some(header) = rows.iter().position(is_full).or_else(|| rows.iter().position(|row| row.len() == width))
        else {
            bail!("it is empty")
        };
        let ending = &source[rows[0][rows[0].len() - 1].span.end..];
        let newline = ["\r\n", "\r"].into_iter().find(|newline| ending.starts_with(newline)).unwrap_or("\n");
        Ok(Self { source, separator, newline, rows, header })
    }

    pub fn width(&self) -> usize {
        self.rows[self.header].len()
    }

    pub fn body(&self) -> &[Row] {
        &self.rows[self.header + 1..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: &str) -> (char, usize, Vec<Vec<String>>) {
        let Table { separator, header, rows, .. } = Table::read(source.into(), &SEPARATORS).unwrap();
        (separator, header, rows.into_iter().map(|row| row.into_iter().map(|cell| cell.text).collect()).collect())
    }

    #[test]
    fn a_table_reads_the_same_however_it_was_saved() {
        let (.., cells) = read("a,b\n\"x, \"\"y\"\"\",\n");
        assert_eq!(cells, [["a", "b"], ["x, \"y\"", ""]]);
        assert_eq!(read("\u{FEFF}a;b\r\n\"x, \"\"y\"\"\";"), (';', 0, cells.clone()));
        assert_eq!(read("a\tb\r\"x, \"\"y\"\"\"\t\r"), ('\t', 0, cells));
        for titled in ["Prices\n\na;b\n1,5;2\n", "Prices;\n;\na;b\n1,5;2\n"] {
            assert!(matches!(read(titled), (';', 2, _)), "{titled}");
        }
    }
}
