//! Sketches a workbook, a sheet at a time. Numbers are shown as they are stored.

use std::collections::BTreeMap;

use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::inspect::Piece;
use undertext_kit::preview::{Block, Marker, Part};
use undertext_ooxml::Package;

use super::area::Cell;
use super::inspect::{Unit, inspect};
use super::layout::Layout;

pub(super) fn preview(marker: &Marker) -> Result<Vec<Part>> {
    let (layout, contents) = (Layout::of(&Package::open(marker.file)?.parts)?, inspect(marker.file, Unit::Cell)?);
    let mut sheets = BTreeMap::<_, BTreeMap<_, Vec<&Piece>>>::new();
    for piece in &contents.pieces {
        if let Location::Cell { part, cell } = &piece.location
            && let Some(Cell { row, column }) = Cell::parse(cell)
        {
            sheets.entry(part).or_default().entry([row, column]).or_default().push(piece);
        }
    }
    let parts = layout.sheets.iter().filter_map(|sheet| {
        let cells = sheets.remove(&sheet.part)?.into_iter().map(|(at, pieces)| (at, marker.line(pieces)));
        let title = format!("{}: {}", if sheet.is_shown() { "Sheet" } else { "Hidden sheet" }, sheet.name);
        Some(Part::new(title, [Block::table(cells.collect(), true)]).seen_if(sheet.is_shown()))
    });
    Ok(parts.collect())
}
