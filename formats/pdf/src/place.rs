//! Chooses a place on a page for each plant.

use std::collections::BTreeMap;

use hayro::kurbo::{Rect, Vec2};
use undertext_base::error::{Error, Result};
use undertext_kit::Plant;
use undertext_kit::space::{Area, Space};

use super::display_list::{Item, Kind, Sheet};
use super::techniques::{MAX_TINY_SIZE, Method, SIZE};

/// In points. Each is tried in turn until every plant fits.
const TEXT_SIZES: [f32; 5] = [9.0, 8.0, 7.0, 6.0, 5.0];
const CELL: f32 = 4.0;
/// Poppler draws a note's icon this large, whatever its box says.
const NOTE_SIDE: f32 = 24.0;
/// A panel or picture is a background once it covers this share of its page.
const LEAST_BACKGROUND: f64 = 0.1;
const MAX_PAGES_TRIED: usize = 40;
pub(super) const PAPER: [u8; 3] = [255; 3];

/// What lies under a plant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ground {
    Flat([u8; 3]),
    /// A scan or a photograph, away from any text.
    Picture,
    /// Whatever the page has there.
    Any,
}

#[derive(Clone)]
pub(super) struct Spot {
    /// Counted from 0.
    pub page: usize,
    /// In upright page space.
    pub bounds: Rect,
    pub size: f32,
    pub ground: Ground,
}

enum Need {
    Text(f32),
    Icon,
    Nothing,
}

/// Blank room comes first. Failing that, plants that do not need any go over the page's content.
pub(super) fn place(sheets: &[Sheet], plants: &[Plant<Method>]) -> Result<Vec<Spot>> {
    let mut outcome = Ok(Vec::new());
    for (may_overlap, size) in [false, true].into_iter().flat_map(|overlap| TEXT_SIZES.map(|size| (overlap, size))) {
        let mut placer = Placer { sheets, spaces: BTreeMap::new(), size, may_overlap, is_crowded: plants.len() > 1 };
        outcome = plants.iter().map(|plant| placer.spot(plant)).collect();
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

fn ground_of(item: &Item) -> Option<Ground> {
    match (&item.kind, item.rgba) {
        (Kind::Panel, Some([red, green, blue, 255])) => Some(Ground::Flat([red, green, blue])),
        (Kind::Picture, _) => Some(Ground::Picture),
        _ => None,
    }
}

fn grounds(sheet: &Sheet) -> Vec<Ground> {
    let large = sheet.items.iter().filter(|item| item.shown().area() >= LEAST_BACKGROUND * sheet.bounds.area());
    let mut grounds: Vec<_> = large.filter_map(ground_of).filter(|&ground| ground != Ground::Flat(PAPER)).collect();
    grounds.sort();
    grounds.dedup();
    grounds.insert(0, Ground::Flat(PAPER));
    grounds
}

/// The cells in which this ground is the last thing that the page draws.
fn room_on(sheet: &Sheet, ground: Ground) -> Space {
    let is_covered = !matches!(ground, Ground::Flat(PAPER) | Ground::Any);
    let mut space = Space::new(sheet.bounds.width() as f32, sheet.bounds.height() as f32, CELL, |_, _| is_covered);
    let area = |Rect { x0, y0, x1, y1 }| Area {
        x: x0 as f32,
        y: (sheet.bounds.y1 - y1) as f32,
        width: (x1 - x0) as f32,
        height: (y1 - y0) as f32,
    };
    for item in sheet.items.iter().filter(|_| ground != Ground::Any) {
        if ground_of(item) == Some(ground) {
            space.free(area(item.shown()));
        } else if item.bounds.overlaps(item.clip) {
            space.take(area(item.shown().inflate(0.5, 0.5)));
        }
    }
    sheet.annotations.iter().filter(|_| ground != Ground::Any).for_each(|&bounds| space.take(area(bounds)));
    space
}

struct Placer<'a> {
    sheets: &'a [Sheet],
    spaces: BTreeMap<(usize, Ground), Space>,
    size: f32,
    may_overlap: bool,
    is_crowded: bool,
}

impl Placer<'_> {
    fn spot(&mut self, plant: &Plant<Method>) -> Result<Spot> {
        let Self { sheets, is_crowded, .. } = *self;
        let (mut rng, fonts) = (plant.key.rng("place"), &plant.assets.fonts);
        let need = match plant.method {
            Method::Tiny => Need::Text(plant.params.number(&SIZE)),
            Method::SmallPrint => Need::Text(MAX_TINY_SIZE),
            Method::HiddenNote | Method::ShownNote | Method::HiddenField | Method::DescribedIcon => Need::Icon,
            Method::Metadata | Method::Attachment | Method::Outline | Method::Xmp => Need::Nothing,
            Method::ScannedPage | Method::Watermark => Need::Nothing,
            _ => Need::Text(self.size),
        };
        let size = if let Need::Text(size) = need { size } else { self.size };
        let first = rng.below(sheets.len());
        let anywhere = (self.may_overlap && !plant.method.needs_blank_room()).then_some(Ground::Any);
        let pages = (first..sheets.len()).chain(0..first).take(MAX_PAGES_TRIED);
        let mut choices =
            pages.flat_map(|page| grounds(&sheets[page]).into_iter().chain(anywhere).map(move |ground| (page, ground)));
        let found = choices.find_map(|(page, ground)| {
            let space = self.spaces.entry((page, ground)).or_insert_with(|| room_on(&sheets[page], ground));
            let area = match need {
                Need::Text(size) => space.reserve_text(plant.pair, fonts, size, is_crowded, &mut rng)?,
                Need::Icon => space.reserve(NOTE_SIDE, NOTE_SIDE, is_crowded, &mut rng)?,
                Need::Nothing => return Some(Spot { page, bounds: sheets[page].bounds, size, ground }),
            };
            let top = sheets[page].bounds.y1 - f64::from(area.y);
            let bounds = Rect::new(area.x.into(), top - f64::from(area.height), (area.x + area.width).into(), top);
            Some(Spot { page, bounds, size, ground })
        });
        let mut spot = found.ok_or_else(|| match self.spaces.range((first, Ground::Flat(PAPER))..).next() {
            Some((_, space)) => space.overflow(plant.pair, fonts, size, &mut rng),
            None => Error::new("the PDF has no pages"),
        })?;
        if plant.method == Method::OffPage {
            let page = sheets[spot.page].medium;
            let shift = [(page.width(), 0.0), (-page.width(), 0.0), (0.0, page.height()), (0.0, -page.height())];
            spot.bounds = spot.bounds + Vec2::from(*rng.pick(&shift));
        }
        Ok(spot)
    }
}
