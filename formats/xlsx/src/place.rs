//! Chooses a cell in which a plant is sure to be as its label says, on screen and in print.

use std::collections::BTreeSet;

use undertext_kit::Plant;
use undertext_typeset::{Fonts, Paragraph};

use super::area::{Cell, MAX_COLUMNS, MAX_ROWS};
use super::faults;
use super::survey::{Kind, Survey, Worksheet};
use super::techniques::Method;

/// In points, as are the other lengths.
pub(super) const MAX_ROW_HEIGHT: f32 = 409.0;
pub(super) const LINE_HEIGHT: f32 = 13.0;
const TYPE_SIZE: f32 = 10.0;
/// How many rows and columns are tried for each plant.
const ROWS: usize = 12;
const COLUMNS: usize = 26;
/// A reader sees this far from the sheet's edge, and this many rows past its last value, without searching.
const WINDOW_WIDTH: f32 = 700.0;
const WINDOW_ROWS: usize = 30;
/// Printed any smaller, a plant is hard to read.
const LEAST_SCALE: f32 = 0.6;
/// The widest of the usual fonts makes a column this much wider than the narrowest.
const WIDEST: f32 = 1.2;

/// A cell of a row that the sheet does not use.
#[derive(Clone)]
pub(super) struct Spot {
    pub part: String,
    pub cell: Cell,
    pub width: f32,
    /// For a shown plant the most that its row may have, and for a hidden one what the row has while it is empty.
    pub height: f32,
}

pub(super) struct Chooser<'a> {
    survey: &'a Survey,
    plants: usize,
    /// Whether a plant may have a sheet's spare column hidden, so that no other can use it.
    hides_column: bool,
    /// By sheet.
    taken_rows: BTreeSet<(&'a str, usize)>,
}

impl<'a> Chooser<'a> {
    pub fn new(survey: &'a Survey, plants: &[Plant<Method>]) -> Self {
        let hides_column = plants.iter().any(|plant| plant.method == Method::HiddenColumn);
        Self { survey, plants: plants.len(), hides_column, taken_rows: BTreeSet::new() }
    }

    /// A spot on one of the workbook's shown sheets, if any has one, for the plant as `method` writes it.
    pub fn choose(&mut self, plant: &Plant<Method>, method: Method) -> Option<Spot> {
        let mut sheets: Vec<_> = self.survey.sheets.iter().filter(|sheet| sheet.is_shown).collect();
        let first = plant.key.rng("sheet").below(sheets.len().max(1));
        sheets.rotate_left(first);
        let (sheet, spot) = sheets.into_iter().find_map(|sheet| Some((sheet, self.on(sheet, plant, method)?)))?;
        self.taken_rows.insert((&sheet.part, spot.cell.row));
        Some(spot)
    }

    fn on(&self, sheet: &Worksheet, plant: &Plant<Method>, method: Method) -> Option<Spot> {
        let (survey, Worksheet { grid, paper, .. }) = (self.survey, sheet);
        let last = match method {
            Method::Prompt => sheet.content.last_value,
            _ if method.is_shown() => sheet.extent,
            _ => sheet.extent.max(paper.last_row().unwrap_or(0)),
        };
        // An empty row comes first, so that sorting or filtering what is above does not take the plant in.
        let mut rows: Vec<_> = (last + 2..).take(ROWS + self.plants).collect();
        rows.rotate_left(plant.key.rng("place").below(if self.plants > 1 { 1 } else { 4 }));
        rows.extend((method == Method::HiddenRow).then_some(last + 1));
        rows.retain(|&row| row <= MAX_ROWS && grid.height(row) > 0.0 && !self.taken_rows.contains(&(&sheet.part, row)));
        let mut columns: Vec<_> = grid.shown_columns().take(COLUMNS).collect();
        columns.retain(|&column| !self.hides_column || column != sheet.spare_column);
        if method == Method::HiddenColumn {
            columns = Vec::from_iter((sheet.spare_column <= MAX_COLUMNS).then_some(sheet.spare_column));
        } else if method.is_shown() {
            columns.retain(|&column| survey.digit_width * grid.width_through(column) <= WINDOW_WIDTH);
            columns.sort_by(|&a, &b| grid.column(b).width.total_cmp(&grid.column(a).width));
        }
        // What its `visible` file shows is not in a code.
        let text = if plant.method == Method::Shapeless { plant.pair[0] } else { plant.text };
        columns.into_iter().find_map(|column| {
            let width = survey.digit_width * grid.column(column).width;
            let needed = method.is_shown().then(|| height_for(text, width, &plant.assets.fonts));
            let cell = rows.iter().map(|&row| Cell { row, column }).find(|&cell| {
                let is_sure = match needed {
                    Some(height) => is_seen(survey, sheet, cell, [width, height]),
                    None => method == Method::Prompt || leaves_no_trace(survey, sheet, cell, method),
                };
                is_sure
                    && !sheet.zones.iter().any(|zone| zone.area.contains(cell) && zone.kind.deters(method))
                    && faults::of(survey, sheet, cell, method).is_none()
            })?;
            let height = if method.is_shown() { tallest_row(sheet) } else { grid.height(cell.row).min(MAX_ROW_HEIGHT) };
            Some(Spot { part: sheet.part.clone(), cell, width, height })
        })
    }
}

/// A taller one would be cut off at the end of a page, which may also repeat some title rows.
fn tallest_row(sheet: &Worksheet) -> f32 {
    MAX_ROW_HEIGHT.min(0.8 * sheet.paper.room[1])
}

/// Whether text that fills a cell of this size is found on screen, and is printed whole and large enough to read.
fn is_seen(survey: &Survey, sheet: &Worksheet, cell: Cell, [width, height]: [f32; 2]) -> bool {
    let Worksheet { grid, paper, content, .. } = sheet;
    let drawn = sheet.zones.iter().filter(|zone| zone.kind == Kind::Drawing).map(|zone| zone.area.right);
    let last_column =
        paper.areas.iter().map(|area| area.right).max().unwrap_or(drawn.fold(content.last_column, usize::max));
    let shrinkage = || {
        let across = WIDEST * survey.digit_width * grid.width_through(last_column.max(cell.column));
        let down = content.most_height(grid, cell.row.max(paper.last_row().unwrap_or(0)), survey.styles.get(0).size);
        paper.shrinkage([across, down + height])
    };
    (3.0 * TYPE_SIZE..).contains(&width)
        && (paper.fit[0].is_some() || WIDEST * width <= paper.room[0])
        && height <= tallest_row(sheet)
        && cell.row <= content.last_value + WINDOW_ROWS
        && paper.prints(cell)
        && !paper.has_unknown_areas
        && paper.scale / shrinkage() >= LEAST_SCALE
}

/// Whether a hidden cell is sure to move nothing, and to add nothing to what is printed.
fn leaves_no_trace(survey: &Survey, sheet: &Worksheet, cell: Cell, method: Method) -> bool {
    let Worksheet { grid, paper, content, .. } = sheet;
    // A conditional format may paint empty cells.
    let has_rules_below = sheet.zones.iter().any(|zone| zone.kind == Kind::Conditional);
    if paper.last_row().is_some() {
        return !(has_rules_below && method.closes_row());
    }
    // A page with no value on it is left out, so the plant must not be the first on its own.
    // A hidden column is on the page of the one before it.
    let column = cell.column - usize::from(method == Method::HiddenColumn);
    let Some(&value_above) = content.columns.get(&column) else { return false };
    let takes_no_room = method == Method::HiddenRow && value_above + 1 == cell.row;
    // Programs differ over where a page ends, so only a sheet that is well within its first is safe.
    let fits_first_page = || {
        paper.breaks.is_empty()
            && !paper.shows_empty_rows
            && content.most_height(grid, cell.row, survey.styles.get(0).size) <= paper.room[1]
    };
    let starts_page = paper.breaks.contains(&(cell.row - 1));
    let shows_on_watermark = paper.has_watermark && method == Method::SameColor;
    !(has_rules_below || paper.has_unknown_areas || starts_page || shows_on_watermark)
        && (takes_no_room || fits_first_page())
}

/// How many lines the text takes in a cell of this width.
pub(super) fn lines_of(text: &str, width: f32, fonts: &Fonts) -> usize {
    text.lines().map(|line| Paragraph::new(line, fonts).lines(TYPE_SIZE, width.max(TYPE_SIZE)).len().max(1)).sum()
}

/// With some to spare, since programs break lines a little differently.
pub(super) fn height_for(text: &str, width: f32, fonts: &Fonts) -> f32 {
    // The fonts at hand lack ideographs, each of which is an em wide and makes its line taller.
    let wide = text.chars().filter(|&c| c >= '\u{2E80}').count() as f32;
    let lines = 1 + lines_of(text, 0.85 * width - 3.0, fonts);
    LINE_HEIGHT * (lines as f32 + (wide * TYPE_SIZE / width).ceil())
}
