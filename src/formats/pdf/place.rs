//! Chooses a blank place on a page for each plant.

use hayro::kurbo::Rect;

use super::survey::Sheet;
use super::techniques::{MAX_TINY_SIZE, Method, SIZE};
use crate::error::{Error, Result};
use crate::formats::medium::Plant;
use crate::formats::space::{Area, Space};

/// In points. Each is tried in turn until every plant fits.
const TEXT_SIZES: [f32; 5] = [9.0, 8.0, 7.0, 6.0, 5.0];
const CELL: f32 = 4.0;
/// Poppler draws a note's icon this large, whatever its box says.
const NOTE_SIDE: f32 = 24.0;

pub(super) struct Spot {
    /// Counted from 0.
    pub page: usize,
    /// In upright page space.
    pub bounds: Rect,
    pub size: f32,
}

enum Need {
    Text(f32),
    Icon,
    Nothing,
}

pub(super) fn place(sheets: &[Sheet], plants: &[Plant<Method>]) -> Result<Vec<Spot>> {
    let mut outcome = Ok(Vec::new());
    for size in TEXT_SIZES.into_iter().filter(|_| !plants.is_empty()) {
        let mut spaces: Vec<_> = sheets.iter().map(blank_space).collect();
        outcome = plants.iter().map(|plant| spot(sheets, &mut spaces, plant, size, plants.len() > 1)).collect();
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

fn blank_space(sheet: &Sheet) -> Space {
    let mut space = Space::new(sheet.bounds.width() as f32, sheet.bounds.height() as f32, CELL, |_, _| false);
    for Rect { x0, y0, x1, y1 } in sheet.items.iter().map(|item| item.bounds.inflate(0.5, 0.5)) {
        let y = (sheet.bounds.y1 - y1) as f32;
        space.take(Area { x: x0 as f32, y, width: (x1 - x0) as f32, height: (y1 - y0) as f32 });
    }
    space
}

fn spot(sheets: &[Sheet], spaces: &mut [Space], plant: &Plant<Method>, size: f32, crowded: bool) -> Result<Spot> {
    let mut rng = plant.key.rng("place");
    let need = match plant.method {
        Method::Tiny => Need::Text(plant.params.number(&SIZE)),
        Method::SmallPrint => Need::Text(MAX_TINY_SIZE),
        Method::HiddenNote | Method::ShownNote | Method::HiddenField => Need::Icon,
        Method::Metadata | Method::ScannedPage | Method::Watermark => Need::Nothing,
        _ => Need::Text(size),
    };
    let size = if let Need::Text(size) = need { size } else { size };
    let first = rng.below(sheets.len());
    let found = (first..sheets.len()).chain(0..first).find_map(|page| {
        let area = match need {
            Need::Text(size) => spaces[page].reserve_text(plant.pair, size, crowded, &mut rng)?,
            Need::Icon => spaces[page].reserve(NOTE_SIDE, NOTE_SIDE, crowded, &mut rng)?,
            Need::Nothing => return Some(Spot { page, bounds: sheets[page].bounds, size }),
        };
        let top = sheets[page].bounds.y1 - f64::from(area.y);
        let bounds = Rect::new(area.x.into(), top - f64::from(area.height), (area.x + area.width).into(), top);
        Some(Spot { page, bounds, size })
    });
    let mut spot = found.ok_or_else(|| match spaces.get(first) {
        Some(space) => space.overflow(plant.pair, size, &mut rng),
        None => Error::new("the PDF has no pages"),
    })?;
    if plant.method == Method::OffPage {
        let page = sheets[spot.page].bounds;
        let shift = [(page.width(), 0.0), (-page.width(), 0.0), (0.0, page.height()), (0.0, -page.height())];
        spot.bounds = spot.bounds + hayro::kurbo::Vec2::from(*rng.pick(&shift));
    }
    Ok(spot)
}
