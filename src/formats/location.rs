//! Where a plant ended up: the `location` of a row's plant.

use std::fmt::{self, Display};
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Ranges exclude their end, and boxes are `[x0, y0, x1, y1]`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Location {
    Bytes {
        start: usize,
        end: usize,
    },
    /// Pages count from 1. The box is in the page's user space.
    Page {
        page: usize,
        #[serde(rename = "box")]
        area: [f64; 4],
    },
    /// Paragraphs count from 0.
    Paragraph {
        part: String,
        paragraph: usize,
    },
    Property {
        part: String,
        name: String,
    },
    Cell {
        part: String,
        cell: String,
    },
    /// Bytes of a part's decoded content. Parts count from 0, depth first, and the message itself is the first.
    MimePart {
        part: usize,
        start: usize,
        end: usize,
    },
    Pixels {
        #[serde(rename = "box")]
        area: [u32; 4],
    },
    Seconds {
        start: f64,
        end: f64,
    },
}

/// Text metrics are rounded on their way into a PDF.
const POINTS_OF_SLACK: f64 = 0.5;

impl Location {
    /// Whether something that a reader found at `found` is where this location says.
    pub fn covers(&self, found: &Self) -> bool {
        match (self, found) {
            // A reader may report the whole tag or chunk around the text.
            (Self::Bytes { start, end }, Self::Bytes { start: from, end: to }) => from <= start && end <= to,
            (Self::MimePart { part, start, end }, Self::MimePart { part: found_part, start: from, end: to }) => {
                part == found_part && from <= start && end <= to
            }
            (Self::Page { page, area }, Self::Page { page: found_page, area: found }) => {
                let inside = |axis: usize| {
                    area[axis] - POINTS_OF_SLACK <= found[axis] && found[axis + 2] <= area[axis + 2] + POINTS_OF_SLACK
                };
                page == found_page && inside(0) && inside(1)
            }
            _ => self == found,
        }
    }

    /// The part of a package that it lies in.
    pub fn part(&self) -> Option<String> {
        match self {
            Self::Paragraph { part, .. } | Self::Property { part, .. } | Self::Cell { part, .. } => Some(part.clone()),
            _ => None,
        }
    }

    /// The numbers that say where the text starts, for a check that they tell no label.
    pub fn origin(&self) -> [f64; 2] {
        match *self {
            Self::Bytes { start, .. } | Self::MimePart { start, .. } => [start as f64, 0.0],
            Self::Page { area, .. } => [area[0], area[3]],
            Self::Paragraph { paragraph, .. } => [paragraph as f64, 0.0],
            Self::Property { .. } | Self::Cell { .. } => [0.0, 0.0],
            Self::Pixels { area } => [area[0].into(), area[1].into()],
            Self::Seconds { start, .. } => [start, 0.0],
        }
    }
}

impl From<Range<usize>> for Location {
    fn from(Range { start, end }: Range<usize>) -> Self {
        Self::Bytes { start, end }
    }
}

impl Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bytes { start, end } => write!(f, "bytes {start} to {end}"),
            Self::Page { page, area } => write!(f, "page {page}, box {area:.1?}"),
            Self::Paragraph { part, paragraph } => write!(f, "{part}, paragraph {paragraph}"),
            Self::Property { part, name } => write!(f, "{part}, property {name}"),
            Self::Cell { part, cell } => write!(f, "{part}, cell {cell}"),
            Self::MimePart { part, start, end } => write!(f, "MIME part {part}, bytes {start} to {end}"),
            Self::Pixels { area } => write!(f, "pixels {area:?}"),
            Self::Seconds { start, end } => write!(f, "{start:.2} s to {end:.2} s"),
        }
    }
}
