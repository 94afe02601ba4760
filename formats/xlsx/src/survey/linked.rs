//! What a sheet keeps in other parts: drawings, charts, tables, pivot tables, notes and controls.

use std::collections::BTreeSet;

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::xml::{all, child, text_of, value};
use undertext_ooxml::{Links, Parts, parse_any};

use super::readers::{Home, Readers};
use super::zone::{Kind, Zone, areas_of};
use crate::area::Area;
use crate::grid::Grid;
use crate::layout::measure;

const KINDS: &str =
    "drawing chart chartEx chartUserShapes vmlDrawing ctrlProp table pivotTable comments threadedComment";
const EMUS_PER_POINT: f32 = 12_700.0;

/// The zones that the parts below `sheet` make on it. Their formulas are given to `readers`.
pub(super) fn zones(parts: &Parts, sheet: &str, index: usize, grid: &Grid, readers: &mut Readers) -> Result<Vec<Zone>> {
    let (mut zones, mut unread, mut seen) = (Vec::new(), vec![sheet.to_string()], BTreeSet::new());
    while let Some(from) = unread.pop() {
        let links = Links::of(parts, &from)?;
        for (kind, part) in KINDS.split(' ').flat_map(|kind| links.all(kind).map(move |part| (kind, part))) {
            if !seen.insert(part.clone()) {
                continue;
            }
            match parse_any(parts, &part) {
                Ok(Some(document)) => {
                    let kind = if kind.starts_with("chart") { Kind::Plotted } else { Kind::Read };
                    readers.add_below(document.root(), Home { kind, ..Home::on(Some(index)) });
                    zones.extend(document.descendants().flat_map(|element| of_element(element, grid, readers)));
                }
                Ok(None) => {}
                // Excel writes VML that is not always XML.
                Err(_) if kind == "vmlDrawing" => zones.push(Zone::whole(Kind::Doubt)),
                Err(error) => return Err(error),
            }
            unread.push(part);
        }
    }
    Ok(zones)
}

fn of_element(element: Node, grid: &Grid, readers: &mut Readers) -> Vec<Zone> {
    let named = |kind| areas_of(element).into_iter().map(move |area| Zone { area, kind });
    match element.tag_name().name() {
        "table" => {
            readers.mentioned.extend(value(element, "displayName").map(str::to_lowercase));
            named(Kind::Governed).collect()
        }
        // A pivot table may grow when it is refreshed.
        "location" => {
            let grown = |zone: Zone| Zone { area: Area { top: zone.area.top, ..Area::ALL }, kind: Kind::Doubt };
            named(Kind::Governed).flat_map(|zone| [zone, grown(zone)]).collect()
        }
        // Calc prints as far as the last note.
        "comment" | "threadedComment" => named(Kind::Doubt).map(|zone| across(zone.area.bottom)).collect(),
        "twoCellAnchor" | "oneCellAnchor" | "absoluteAnchor" => of_anchor(element, grid),
        "ClientData" => of_legacy_shape(element).into_iter().collect(),
        _ => Vec::new(),
    }
}

/// A plant in any row down to `bottom` could move what is there.
fn across(bottom: usize) -> Zone {
    Zone { area: Area { bottom, ..Area::ALL }, kind: Kind::Doubt }
}

fn of_anchor(anchor: Node, grid: &Grid) -> Vec<Zone> {
    let marker = |end, name| text_of(child(child(anchor, end)?, name)?).trim().parse::<u32>().ok();
    let line = |end, name| marker(end, name).map(|line| line as usize + 1);
    let points = |node: Option<Node>, axis| node.and_then(|node| measure(node, axis)).unwrap_or(0.0) / EMUS_PER_POINT;
    let (first, offset) = (line("from", "row").unwrap_or(1), marker("from", "rowOff").unwrap_or(0));
    let start = offset as f32 / EMUS_PER_POINT + points(child(anchor, "pos"), "y");
    let depth = start + points(child(anchor, "ext"), "cy");
    let area = Area {
        top: grid.row_at(first, start),
        left: line("from", "col").unwrap_or(1),
        bottom: line("to", "row").unwrap_or_else(|| grid.row_at(first, depth)),
        right: line("to", "col").unwrap_or(Area::ALL.right),
    };
    // A turned shape reaches beyond its anchor, and programs may set the rows lower than the file says.
    let turned = all(anchor, "xfrm").filter(|frame| value(*frame, "rot").is_some_and(|angle| angle != "0"));
    let swing = turned.map(|frame| points(child(frame, "ext"), "cx").max(points(child(frame, "ext"), "cy")) / 2.0);
    let farthest = grid.row_at(area.bottom + 1, swing.fold(0.0, f32::max) + depth / 3.0);
    vec![Zone { area, kind: Kind::Drawing }, across(farthest)]
}

/// A form control, or a note that stays open.
fn of_legacy_shape(data: Node) -> Option<Zone> {
    let style = data.parent().and_then(|shape| value(shape, "style")).unwrap_or_default().replace(' ', "");
    let is_open = child(data, "Visible").is_some() || style.contains("visibility:visible");
    if value(data, "ObjectType") == Some("Note") && !is_open {
        return None;
    }
    let anchor = child(data, "Anchor").map(text_of).unwrap_or_default();
    let lines = anchor.split(',').step_by(2).filter_map(|line| Some(line.trim().parse::<u32>().ok()? as usize + 1));
    Some(match lines.collect::<Vec<_>>()[..] {
        [left, top, right, bottom] => Zone { area: Area { top, left, bottom, right }, kind: Kind::Drawing },
        _ => Zone::whole(Kind::Doubt),
    })
}
