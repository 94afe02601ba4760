//! A sheet's rows and columns, and their sizes.

use std::collections::{BTreeMap, BTreeSet};

use roxmltree::Node;
use undertext_kit::xml::is_true;

use super::area::{Cell, MAX_COLUMNS, MAX_ROWS};
use super::layout::{children, items, measure, number};

/// In points, as are all heights.
pub(super) const USUAL_ROW_HEIGHT: f32 = 15.0;

/// Each with its number. One that states none follows the one before it.
pub(super) fn rows<'a, 'x>(sheet: Node<'a, 'x>) -> impl Iterator<Item = (usize, Node<'a, 'x>)> {
    items(sheet, "sheetData", "row").scan(0, |last, row| {
        *last = number(row, "r").unwrap_or(*last + 1);
        Some((*last, row))
    })
}

pub(super) fn cells<'a, 'x>((row, element): (usize, Node<'a, 'x>)) -> impl Iterator<Item = (Cell, Node<'a, 'x>)> {
    children(element, "c").scan(Cell { row, column: 0 }, move |last, cell| {
        *last = cell.attribute("r").and_then(Cell::parse).unwrap_or(Cell { row, column: last.column + 1 });
        Some((*last, cell))
    })
}

/// Whether a row states only its height. Google Sheets and Calc list hundreds of such rows.
pub(super) fn is_bare(row: Node) -> bool {
    let is_of_size = |name| matches!(name, "r" | "spans" | "ht" | "customHeight" | "dyDescent");
    row.first_element_child().is_none()
        && row.attributes().all(|attribute| is_of_size(attribute.name()) || matches!(attribute.value(), "0" | "false"))
}

#[derive(Clone, Copy)]
pub(super) struct Column {
    /// In digits of the workbook's first font. It is 0 if the column is hidden.
    pub width: f32,
    pub style: usize,
}

pub(super) struct Grid {
    /// The heights of the rows that the sheet lists. A hidden one has 0.
    rows: BTreeMap<usize, f32>,
    /// The rows that are more than bare.
    used: BTreeSet<usize>,
    /// Each run of columns, by its first, with its last.
    columns: BTreeMap<usize, (usize, Column)>,
    usual_width: f32,
    usual_height: f32,
    hides_unlisted_rows: bool,
}

impl Grid {
    pub fn of(sheet: Node) -> Self {
        let format = children(sheet, "sheetFormatPr").next();
        let usual = |attribute| format.and_then(|format| measure(format, attribute));
        let usual_height = usual("defaultRowHeight").filter(|&height| height > 0.0).unwrap_or(USUAL_ROW_HEIGHT);
        let usual_width = usual("defaultColWidth").unwrap_or(usual("baseColWidth").unwrap_or(8.0) + 0.43);
        let size = |line, attribute, usual| match is_true(line, "hidden") {
            true => 0.0,
            false => measure(line, attribute).unwrap_or(usual),
        };
        let columns = items(sheet, "cols", "col").filter_map(|run| {
            let column = Column { width: size(run, "width", usual_width), style: number(run, "style").unwrap_or(0) };
            Some((number(run, "min")?, (number(run, "max")?, column)))
        });
        Self {
            rows: rows(sheet).map(|(number, row)| (number, size(row, "ht", usual_height))).collect(),
            used: rows(sheet).filter(|(_, row)| !is_bare(*row)).map(|(number, _)| number).collect(),
            columns: columns.collect(),
            hides_unlisted_rows: format.is_some_and(|format| is_true(format, "zeroHeight")),
            usual_width,
            usual_height,
        }
    }

    pub fn uses(&self, row: usize) -> bool {
        self.used.contains(&row)
    }

    pub fn height(&self, row: usize) -> f32 {
        self.rows.get(&row).copied().unwrap_or(if self.hides_unlisted_rows { 0.0 } else { self.usual_height })
    }

    pub fn column(&self, column: usize) -> Column {
        let run = self.columns.range(..=column).next_back().filter(|(_, (last, _))| column <= *last);
        run.map_or(Column { width: self.usual_width, style: 0 }, |(_, (_, column))| *column)
    }

    /// Those that its columns may have.
    pub fn styles(&self) -> impl Iterator<Item = usize> {
        self.columns.values().map(|(_, column)| column.style).chain([0])
    }

    pub fn shown_columns(&self) -> impl Iterator<Item = usize> {
        (1..=MAX_COLUMNS).filter(|&column| self.column(column).width > 0.0)
    }

    /// In digits, from the start of the sheet to the end of this column.
    pub fn width_through(&self, column: usize) -> f32 {
        (1..=column.min(MAX_COLUMNS)).map(|column| self.column(column).width).sum()
    }

    /// The row that lies `depth` points beneath the top of `first`, or the sheet's last if that is very far.
    pub fn row_at(&self, first: usize, mut depth: f32) -> usize {
        const FARTHEST: usize = 5000;
        let mut rows = first..first + FARTHEST;
        let found = rows.find(|&row| {
            depth -= self.height(row);
            depth <= 0.0
        });
        found.unwrap_or(MAX_ROWS)
    }
}
