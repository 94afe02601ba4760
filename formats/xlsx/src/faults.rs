//! Why a plant in a given cell is not as its label says.

use super::area::Cell;
use super::survey::{Survey, Worksheet};
use super::techniques::Method;

/// What is known to be wrong, or could not be known to be right. Placement avoids more than this.
pub(super) fn of(survey: &Survey, sheet: &Worksheet, cell: Cell, method: Method) -> Option<&'static str> {
    let (grid, column) = (&sheet.grid, sheet.grid.column(cell.column));
    let mut zones = sheet.zones.iter().filter(|zone| zone.area.contains(cell));
    if let Some(fault) = zones.find_map(|zone| zone.kind.fault(method)) {
        return Some(fault);
    }
    Some(match method {
        _ if cell.row <= sheet.content.last_value => "it is not below the sheet's values",
        Method::Prompt => return None,
        _ if grid.uses(cell.row) => "the sheet uses that row already",
        _ if method.closes_row() && cell.row <= sheet.extent => "hiding its row moves what is beneath",
        _ if (method.keeps_row() || method == Method::ThinRow) && grid.height(cell.row) == 0.0 => {
            "its row shows where the sheet showed none"
        }
        _ if method.is_disguised() && survey.styles.get(column.style).is_painted => {
            "its cell leaves a gap in the fill or the border of its column"
        }
        Method::SameColor if sheet.paper.prints_white_as_black && sheet.paper.prints(cell) => {
            "the sheet is printed in black and white"
        }
        _ if method.is_shown() || !sheet.is_shown => return None,
        _ => return in_print(survey, sheet, cell, method),
    })
}

/// Why the workbook cannot be given a sheet for a plant of this method.
pub(super) fn of_new_sheet(survey: &Survey, method: Method) -> Option<&'static str> {
    if survey.counts_sheets {
        return Some("a formula counts the workbook's sheets");
    }
    (method.is_shown() && survey.hides_tabs).then_some("the workbook shows no tabs by which to reach a new sheet")
}

/// A sheet is printed down to its last cell, however that is hidden. Where a page ends depends on the printer and the
/// fonts, so that is left to placement.
fn in_print(survey: &Survey, sheet: &Worksheet, cell: Cell, method: Method) -> Option<&'static str> {
    let Worksheet { grid, paper, content, .. } = sheet;
    if let Some(last) = paper.last_row() {
        let is_missed = method.closes_row() && cell.row <= last && paper.shows_empty_rows;
        return is_missed.then_some("its row is missing from the printed grid");
    }
    if !paper.prints(cell) {
        return None;
    }
    // Programs differ over whether anything beneath the last value is printed.
    let (last_printed, last_shown) = (content.last_value, cell.row - usize::from(method == Method::HiddenRow));
    if paper.breaks.iter().any(|end| (last_printed..last_shown).contains(end)) {
        return Some("it starts a new printed page");
    }
    let shows_empty_rows = paper.shows_empty_rows || grid.styles().any(|style| survey.styles.get(style).is_painted);
    (last_shown > last_printed && shows_empty_rows).then_some("it adds empty rows that show in print")
}
