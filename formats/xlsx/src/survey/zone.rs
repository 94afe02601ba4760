//! The areas of a sheet in which a plant would not be as its label says.

use roxmltree::Node;
use undertext_kit::xml::{all, child, is_true, text_of, value};

use super::readers::{Home, Readers};
use crate::area::{Area, Cell};
use crate::grid::Grid;
use crate::layout::{children, items, measure, number};
use crate::techniques::Method;

/// In points. A small window shows nothing beneath more frozen rows than this.
const MAX_FROZEN_HEIGHT: f32 = 250.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Read,
    /// A chart or a sparkline reads its row, and leaves that out if it is hidden.
    Plotted,
    /// It may be read by a formula whose ranges are worked out.
    Unknown,
    /// A conditional format applies to it, or takes the look of its row from it.
    Conditional,
    Merged,
    /// It is part of a table, a filter, an array or a link.
    Governed,
    Drawing,
    Background,
    /// Its sheet opens as pages, which grow to hold a new cell and have grey around them.
    Paged,
    /// It is the active cell, whose text is in the formula bar.
    Selected,
    /// It is in the selected range, which is shaded.
    Shaded,
    /// Its sheet shows formulas, and so applies no number format.
    Unformatted,
    Unreachable,
    Validated,
    /// Nothing is known to go wrong there, but a plant is safer elsewhere.
    Doubt,
}

impl Kind {
    /// Why a plant of this method cannot be here.
    pub fn fault(self, method: Method) -> Option<&'static str> {
        let (has_cell, is_on_screen) = (method != Method::Prompt, method.is_shown() || method.is_disguised());
        Some(match self {
            Self::Read if has_cell => "a formula, a chart, a list or a pivot table reads that cell",
            Self::Plotted if method == Method::HiddenRow => "a chart or a sparkline changes if that row is hidden",
            Self::Unknown if has_cell => "a formula such as INDIRECT or OFFSET may read that cell",
            Self::Conditional if is_on_screen => "a conditional format may change how that cell or its row looks",
            Self::Merged if has_cell => "that cell is merged with others",
            Self::Governed if has_cell => "that cell belongs to a table, a filter, an array or a link",
            Self::Drawing if method.is_shown() => "a drawing covers that cell",
            Self::Background if method == Method::SameColor => "the sheet has a background picture",
            Self::Paged if method == Method::SameColor => "the sheet opens as pages, on a grey ground",
            Self::Selected if !method.is_shown() => "that cell is selected, so its text shows",
            Self::Unformatted if method == Method::BlankFormat => "the sheet shows formulas, and so what cells hold",
            Self::Unreachable if method.is_shown() => "frozen panes or hidden tabs keep that cell out of view",
            _ => return None,
        })
    }

    /// Whether a new plant keeps away, even if it would not be at fault.
    pub fn deters(self, method: Method) -> bool {
        match self {
            Self::Validated | Self::Merged | Self::Unreachable => true,
            Self::Plotted | Self::Selected => false,
            Self::Shaded => method == Method::SameColor,
            Self::Paged => method.is_disguised(),
            Self::Background | Self::Unformatted => method.is_shown() || method.is_disguised(),
            _ => method != Method::Prompt,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Zone {
    pub area: Area,
    pub kind: Kind,
}

impl Zone {
    pub(super) fn whole(kind: Kind) -> Self {
        Self { area: Area::ALL, kind }
    }
}

/// The cells that an element names, in an attribute or, as extensions do, in a child.
pub(super) fn areas_of(element: Node) -> Vec<Area> {
    let named = ["sqref", "ref"].into_iter().find_map(|attribute| value(element, attribute)).map(String::from);
    Area::list(&named.or_else(|| child(element, "sqref").map(text_of)).unwrap_or_default()).collect()
}

/// The zones that a worksheet states beside its cells. The formulas of its rules are given to `readers`.
pub(super) fn stated(sheet: Node, index: usize, grid: &Grid, readers: &mut Readers) -> Vec<Zone> {
    let mut zones = Vec::new();
    let beside_cells = sheet.children().filter(|list| list.tag_name().name() != "sheetData");
    for element in beside_cells.flat_map(|list| list.descendants()).filter(Node::is_element) {
        let kind = match element.tag_name().name() {
            "conditionalFormatting" if all(element, "cfRule").all(is_scale) => Kind::Doubt,
            "conditionalFormatting" => Kind::Conditional,
            "dataValidation" => Kind::Validated,
            "mergeCell" => Kind::Merged,
            "autoFilter" | "hyperlink" => Kind::Governed,
            "sparkline" => Kind::Drawing,
            "control" | "oleObject" => Kind::Doubt,
            _ => continue,
        };
        let areas = areas_of(element);
        zones.extend(areas.iter().map(|&area| Zone { area, kind }));
        let home = Home::on(Some(index));
        match areas.iter().copied().reduce(Area::around).filter(|_| kind != Kind::Drawing) {
            // Programs differ over which cell a rule for several ranges is written for.
            Some(cells) => [cells.corner(), areas[0].corner()].into_iter().for_each(|origin| {
                let kind = if kind == Kind::Conditional { kind } else { Kind::Read };
                readers.add_below(element, Home { origin, cells, kind, ..home });
            }),
            None if kind == Kind::Drawing => readers.add_below(element, Home { kind: Kind::Plotted, ..home }),
            None => readers.add_below(element, home),
        }
    }
    zones.extend(children(sheet, "picture").map(|_| Zone::whole(Kind::Background)));
    zones.extend(items(sheet, "sheetViews", "sheetView").flat_map(|view| of_view(view, grid)));
    zones
}

/// A scale is drawn only in cells that hold numbers.
fn is_scale(rule: Node) -> bool {
    matches!(value(rule, "type"), Some("colorScale" | "dataBar" | "iconSet"))
}

fn of_view(view: Node, grid: &Grid) -> Vec<Zone> {
    let cell = |element, attribute| value(element, attribute).and_then(Cell::parse).unwrap_or(Cell::FIRST);
    let selected = children(view, "selection").map(|selection| Area::of(cell(selection, "activeCell")));
    let mut zones: Vec<_> = selected.map(|area| Zone { area, kind: Kind::Selected }).collect();
    let mut add = |area, kind| zones.push(Zone { area, kind });
    children(view, "selection").flat_map(areas_of).for_each(|area| add(area, Kind::Shaded));
    if is_true(view, "showFormulas") {
        add(Area::ALL, Kind::Unformatted);
    }
    if value(view, "view").is_some_and(|mode| mode != "normal") {
        add(Area::ALL, Kind::Paged);
    }
    if number(view, "zoomScale").is_some_and(|percent| (1..50).contains(&percent)) {
        add(Area::ALL, Kind::Doubt);
    }
    let first = cell(view, "topLeftCell");
    for pane in children(view, "pane").filter(|pane| value(*pane, "state").is_some_and(|state| state != "split")) {
        let [columns, rows] = ["xSplit", "ySplit"].map(|split| measure(pane, split).unwrap_or(0.0) as u16);
        // What was scrolled away before the panes were frozen cannot be brought back.
        if columns > 0 {
            add(Area { right: first.column - 1, ..Area::ALL }, Kind::Unreachable);
        }
        if rows > 0 {
            let bottom = first.row + usize::from(rows) - 1;
            let fills_window = grid.row_at(first.row, MAX_FROZEN_HEIGHT) <= bottom;
            add(Area { bottom: first.row - 1, ..Area::ALL }, Kind::Unreachable);
            add(if fills_window { Area::ALL } else { Area { bottom, ..Area::ALL } }, Kind::Doubt);
        }
    }
    zones
}
