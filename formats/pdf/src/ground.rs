//! What lies under a plant, and where a page has room on each such ground.

use hayro::kurbo::Rect;
use undertext_kit::space::{Area, Space};

use super::display_list::{Item, Kind, Sheet};
use super::outline::Middle;

const CELL: f32 = 4.0;
/// A panel or picture is a background once it covers this share of its page.
const LEAST_BACKGROUND: f64 = 0.1;
pub(super) const PAPER: [u8; 3] = [255; 3];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ground {
    Flat([u8; 3]),
    /// About this colour. Viewers convert inks and other colour spaces each in its own way.
    Tint([u8; 3]),
    /// A scan, a photograph or a gradient, away from any text.
    Picture,
    /// Whatever the page draws, away from any text.
    Artwork,
    /// Whatever the page has there.
    Any,
}

impl Ground {
    pub fn color(self) -> Option<[u8; 3]> {
        if let Self::Flat(color) | Self::Tint(color) = self { Some(color) } else { None }
    }

    /// Whether it is of many colours, on which no one ink is sure to show.
    pub fn is_varied(self) -> bool {
        matches!(self, Self::Picture | Self::Artwork)
    }

    /// The ground that an item lays, and where.
    fn of(item: &Item) -> Option<(Self, Rect)> {
        let ground = match item.rgba {
            Some([red, green, blue, 255]) if item.is_rgb || [red, green, blue] == PAPER => {
                Self::Flat([red, green, blue])
            }
            Some([red, green, blue, 255]) => Self::Tint([red, green, blue]),
            _ => Self::Picture,
        };
        item.filled().map(|area| (ground, area))
    }

    /// The paper, and then each background of the page.
    pub fn all_of(sheet: &Sheet) -> Vec<Self> {
        let mut grounds: Vec<_> = backgrounds(sheet).map(|(ground, _)| ground).collect();
        grounds.retain(|&ground| ground != Self::Flat(PAPER));
        grounds.sort();
        grounds.dedup();
        grounds.insert(0, Self::Flat(PAPER));
        grounds
    }

    /// What lies under the middle of the page.
    pub fn in_the_middle(sheet: &Sheet) -> Self {
        let middle = Rect::from_center_size(sheet.bounds.center(), (0.0, 0.0));
        let mut under = sheet.items.iter().filter(|item| !item.is_text() && item.may_mark(middle));
        let last = under.next_back().map(|item| Self::of(item).map_or(Self::Artwork, |(ground, _)| ground));
        last.unwrap_or(Self::Flat(PAPER))
    }

    /// The cells in which this ground is the last thing that the page draws.
    pub fn room(self, sheet: &Sheet) -> Space {
        let is_covered = !matches!(self, Self::Flat(PAPER) | Self::Artwork | Self::Any);
        let mut space = Space::new(sheet.bounds.width() as f32, sheet.bounds.height() as f32, CELL, |_, _| is_covered);
        if self == Self::Any {
            return space;
        }
        let area = |Rect { x0, y0, x1, y1 }| Area {
            x: x0 as f32,
            y: (sheet.bounds.y1 - y1) as f32,
            width: (x1 - x0) as f32,
            height: (y1 - y0) as f32,
        };
        let items = sheet.items.iter().filter(|item| self != Self::Artwork || item.is_text());
        for item in items.filter(|item| item.bounds.overlaps(item.clip)) {
            let laid = Self::of(item).filter(|&(ground, _)| ground == self);
            let Rect { x0, y0, x1, y1 } = item.bounds;
            let marked = match item.kind {
                Kind::Shape(Middle::Blank(blank)) => vec![
                    Rect::new(x0, y0, blank.x0, y1),
                    Rect::new(blank.x1, y0, x1, y1),
                    Rect::new(x0, y0, x1, blank.y0),
                    Rect::new(x0, blank.y1, x1, y1),
                ],
                Kind::Panel | Kind::Picture if laid.is_some() => Vec::new(),
                _ => vec![item.bounds],
            };
            let marked = marked.into_iter().filter(|part| part.overlaps(item.clip));
            marked.for_each(|part| space.take(area(part.intersect(item.clip).inflate(0.5, 0.5))));
            laid.into_iter().for_each(|(_, filled)| space.free(area(filled)));
        }
        sheet.annotations.iter().for_each(|&bounds| space.take(area(bounds)));
        space
    }
}

fn backgrounds(sheet: &Sheet) -> impl Iterator<Item = (Ground, Rect)> {
    sheet.items.iter().filter_map(Ground::of).filter(|(_, area)| area.area() >= LEAST_BACKGROUND * sheet.bounds.area())
}
