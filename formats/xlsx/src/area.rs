//! Cells and ranges, as A1 notation names them.

use std::fmt::{self, Display};

pub(super) const MAX_ROWS: usize = 1 << 20;
pub(super) const MAX_COLUMNS: usize = 1 << 14;

/// Both count from 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const FIRST: Self = Self { row: 1, column: 1 };

    pub fn parse(name: &str) -> Option<Self> {
        let (column, row) = corner(name)?;
        Some(Self { row: row?.at, column: column?.at })
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut letters, mut rest) = (String::new(), self.column);
        while rest > 0 {
            letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        write!(f, "{letters}{}", self.row)
    }
}

/// A rectangle of cells, which includes its edges.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Area {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Area {
    pub const ALL: Self = Self { top: 1, left: 1, bottom: MAX_ROWS, right: MAX_COLUMNS };

    pub fn of(Cell { row, column }: Cell) -> Self {
        Self { top: row, left: column, bottom: row, right: column }
    }

    /// The areas of a list such as `A1:B2 D:D`.
    pub fn list(ranges: &str) -> impl Iterator<Item = Self> {
        ranges.split_whitespace().filter_map(Reference::parse).map(Reference::area)
    }

    pub fn corner(self) -> Cell {
        Cell { row: self.top, column: self.left }
    }

    pub fn contains(self, Cell { row, column }: Cell) -> bool {
        (self.top..=self.bottom).contains(&row) && (self.left..=self.right).contains(&column)
    }

    /// The smallest area that holds both.
    pub fn around(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    pub fn and_below(self) -> Self {
        Self { bottom: MAX_ROWS, ..self }
    }
}

/// A row or a column. One that is fixed, by a `$`, stays when its formula is applied to another cell.
#[derive(Debug, Clone, Copy)]
struct Line {
    at: usize,
    is_fixed: bool,
}

/// The column and the row of `B7`, `$B` or `7`.
fn corner(name: &str) -> Option<(Option<Line>, Option<Line>)> {
    let row_start = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('$').len();
    let line = |text: &str, last: usize, number: fn(&str) -> Option<usize>| {
        if text.is_empty() {
            return Some(None);
        }
        let at = number(text.trim_start_matches('$')).filter(|at| (1..=last).contains(at))?;
        Some(Some(Line { at, is_fixed: text.starts_with('$') }))
    };
    let of_letters = |letters: &str| {
        let digit = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
        let is_column = letters.len() <= 3 && letters.bytes().all(|letter| letter.is_ascii_alphabetic());
        is_column.then(|| letters.bytes().fold(0, |column, letter| 26 * column + digit(letter)))
    };
    let (column, row) = name.split_at(row_start);
    Some((line(column, MAX_COLUMNS, of_letters)?, line(row, MAX_ROWS, |digits| digits.parse().ok())?))
}

/// A range in a formula.
#[derive(Debug, Clone, Copy)]
pub(super) struct Reference {
    rows: [Line; 2],
    columns: [Line; 2],
}

impl Reference {
    pub fn parse(name: &str) -> Option<Self> {
        let (from, to) = name.split_once(':').unwrap_or((name, name));
        let whole = |last| [1, last].map(|at| Line { at, is_fixed: true });
        let (columns, rows) = match (corner(from)?, corner(to)?) {
            ((Some(left), Some(top)), (Some(right), Some(bottom))) => ([left, right], [top, bottom]),
            _ if !name.contains(':') => return None,
            ((Some(left), None), (Some(right), None)) => ([left, right], whole(MAX_ROWS)),
            ((None, Some(top)), (None, Some(bottom))) => (whole(MAX_COLUMNS), [top, bottom]),
            _ => return None,
        };
        Some(Self { rows, columns })
    }

    pub fn area(self) -> Area {
        self.swept(Cell::FIRST, Area::of(Cell::FIRST))
    }

    /// All that it names when its formula, written for `origin`, is applied to each of `cells`.
    pub fn swept(self, origin: Cell, cells: Area) -> Area {
        let span = |ends: [Line; 2], origin: usize, reach: [usize; 2], last: usize| {
            let moved = ends.iter().flat_map(|end| {
                reach.map(|line| if end.is_fixed { end.at } else { (end.at + line).saturating_sub(origin) })
            });
            let (low, high) = moved.fold((last, 0), |(low, high), line| (line.min(low), line.max(high)));
            // What leaves the sheet at one edge comes back at the other.
            if low == 0 || high > last { (1, last) } else { (low, high) }
        };
        let (top, bottom) = span(self.rows, origin.row, [cells.top, cells.bottom], MAX_ROWS);
        let (left, right) = span(self.columns, origin.column, [cells.left, cells.right], MAX_COLUMNS);
        Area { top, left, bottom, right }
    }

    /// Whether each cell that its formula is applied to looks only along its own row.
    pub fn stays_in_row(self, origin: Cell) -> bool {
        self.rows.iter().all(|end| !end.is_fixed && end.at == origin.row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_written_as_it_is_read() {
        for name in ["A1", "Z9", "AA10", "AZ3", "XFD1048576"] {
            assert_eq!(Cell::parse(name).unwrap().to_string(), name);
        }
        assert!(
            ["", "A", "7", "A0", "XFE1", "A1048577", "Total1", "É1"].iter().all(|name| Cell::parse(name).is_none())
        );
    }

    #[test]
    fn only_relative_ends_move_with_a_formula() {
        let area = |name| Area::list(name).next().unwrap();
        for (reference, cells, swept) in [
            ("$A2", "B2:H200", "A2:A200"),
            ("$A$1:A5", "C1:D4", "A1:B8"),
            ("E:F", "A1:B5", "E:G"),
            ("$3:4", "A1:A2", "3:5"),
            ("A1048576", "B1:B9", "A:A"),
        ] {
            assert_eq!(Reference::parse(reference).unwrap().swept(area(cells).corner(), area(cells)), area(swept));
        }
    }
}
