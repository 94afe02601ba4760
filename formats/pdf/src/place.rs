//! Chooses a place on a page for each plant.

use std::collections::BTreeMap;
use std::sync::Arc;

use hayro::kurbo::{Rect, Vec2};
use undertext_base::error::{Error, Result};
use undertext_kit::Plant;
use undertext_kit::space::{Area, Space};

use super::display_list::Sheet;
use super::ground::Ground;
use super::techniques::{MAX_TINY_SIZE, Method, SIZE};

/// In points. Each is tried in turn until every plant fits.
const TEXT_SIZES: [f32; 5] = [9.0, 8.0, 7.0, 6.0, 5.0];
/// Poppler draws a note's icon this large, whatever its box says.
const NOTE_SIDE: f32 = 24.0;
const MAX_PAGES_TRIED: usize = 40;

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

/// How far a plant may stray from blank room.
#[derive(Clone, Copy)]
enum Latitude {
    None,
    /// Plants that need no room may go over the page's content.
    Overlap,
    /// The others may also go on its artwork.
    Artwork,
}

pub(super) fn place(sheets: &[Arc<Sheet>], plants: &[Plant<Method>]) -> Result<Vec<Spot>> {
    let mut outcome = Ok(Vec::new());
    let latitudes = [Latitude::None, Latitude::Overlap, Latitude::Artwork];
    for (latitude, size) in latitudes.into_iter().flat_map(|latitude| TEXT_SIZES.map(|size| (latitude, size))) {
        let mut placer = Placer {
            sheets,
            spaces: BTreeMap::new(),
            reserved: Vec::new(),
            size,
            latitude,
            is_crowded: plants.len() > 1,
        };
        outcome = plants.iter().map(|plant| placer.spot(plant)).collect();
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

struct Placer<'a> {
    sheets: &'a [Arc<Sheet>],
    spaces: BTreeMap<(usize, Ground), Space>,
    /// The page, the ground and the area of each plant so far.
    reserved: Vec<(usize, Ground, Area)>,
    size: f32,
    latitude: Latitude,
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
        let last_resort = match (self.latitude, plant.method.needs_blank_room()) {
            (Latitude::None, _) | (Latitude::Overlap, true) => None,
            (Latitude::Artwork, true) => Some(Ground::Artwork),
            (_, false) => Some(Ground::Any),
        };
        let pages = (first..sheets.len()).chain(0..first).take(MAX_PAGES_TRIED);
        let choices = pages.flat_map(|page| {
            Ground::all_of(&sheets[page]).into_iter().chain(last_resort).map(move |ground| (page, ground))
        });
        // Plain room on any page comes before a picture on this one.
        let is_plain = |&(_, ground): &(usize, Ground)| ground.color().is_some();
        let mut choices = choices.clone().filter(is_plain).chain(choices.filter(|choice| !is_plain(choice)));
        let found = choices.find_map(|(page, ground)| {
            let space = self.spaces.entry((page, ground)).or_insert_with(|| ground.room(&sheets[page]));
            // Artwork lies under the other grounds too, so each must keep clear of the other's plants.
            let is_shared = |other: Ground| (other == Ground::Artwork) != (ground == Ground::Artwork);
            let shared = self.reserved.iter().filter(|&&(on, other, _)| on == page && is_shared(other));
            shared.for_each(|&(.., area)| space.take(area));
            let area = match need {
                Need::Text(size) => space.reserve_text(plant.pair, fonts, size, is_crowded, &mut rng)?,
                Need::Icon => space.reserve(NOTE_SIDE, NOTE_SIDE, is_crowded, &mut rng)?,
                Need::Nothing => {
                    let ground = Ground::in_the_middle(&sheets[page]);
                    return Some(Spot { page, bounds: sheets[page].bounds, size, ground });
                }
            };
            self.reserved.push((page, ground, area));
            let top = sheets[page].bounds.y1 - f64::from(area.y);
            let bounds = Rect::new(area.x.into(), top - f64::from(area.height), (area.x + area.width).into(), top);
            Some(Spot { page, bounds, size, ground })
        });
        let mut spot = found.ok_or_else(|| {
            match self.spaces.get(&(first, Ground::Artwork)).or_else(|| self.spaces.get(&(first, Ground::Any))) {
                Some(space) => space.overflow(plant.pair, fonts, size, &mut rng),
                None => Error::new("there is no blank region"),
            }
        })?;
        if plant.method == Method::OffPage {
            let page = sheets[spot.page].medium;
            let shift = [(page.width(), 0.0), (-page.width(), 0.0), (0.0, page.height()), (0.0, -page.height())];
            spot.bounds = spot.bounds + Vec2::from(*rng.pick(&shift));
        }
        Ok(spot)
    }
}
