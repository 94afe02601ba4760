//! Where a plant ended up: the `location` of a row's plant.

#![warn(missing_docs)]

use std::fmt::{self, Display};
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Where a text is in its file. Ranges exclude their end, and boxes are `[x0, y0, x1, y1]`.
///
/// It serialises as the `location` of a row's plant, and displays as a phrase such as `bytes 10 to 24`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Location {
    /// Bytes of the file, which hold the text as its format escapes it.
    Bytes {
        /// The first byte.
        start: usize,
        /// The byte after the last.
        end: usize,
    },
    /// A box on a page of a PDF.
    Page {
        /// The page, counted from 1.
        page: usize,
        /// The box, in the page's user space.
        #[serde(rename = "box")]
        area: [f64; 4],
    },
    /// A paragraph of an Office file.
    Paragraph {
        /// The name of the part in the package.
        part: String,
        /// The paragraph, counted from 0.
        paragraph: usize,
    },
    /// A named value, such as a field of the metadata.
    Property {
        /// The part, packet or dictionary that holds it.
        part: String,
        /// Its name there.
        name: String,
    },
    /// A cell of a workbook.
    Cell {
        /// The name of the sheet's part in the package.
        part: String,
        /// The cell, such as `B7`.
        cell: String,
    },
    /// A cell of a table in a Word document. All three count from 1.
    TableCell {
        /// The name of the part in the package.
        part: String,
        /// The table, among those that stand in no other.
        table: usize,
        /// The row.
        row: usize,
        /// The cell's place in its row.
        column: usize,
    },
    /// Bytes of the decoded content of a part of an email.
    MimePart {
        /// Parts count from 0, depth first, and the message itself is the first.
        part: usize,
        /// The first byte.
        start: usize,
        /// The byte after the last.
        end: usize,
    },
    /// A box in a picture.
    Pixels {
        /// The box, from the top left corner.
        #[serde(rename = "box")]
        area: [u32; 4],
    },
    /// A stretch of a recording.
    Seconds {
        /// When it starts.
        start: f64,
        /// When it ends.
        end: f64,
    },
    /// A place in a file that this one holds, such as an attachment, an entry of an archive or a picture.
    Inside {
        /// The inner file's name here.
        file: String,
        /// The place in that file.
        location: Box<Self>,
    },
}

/// Text metrics are rounded on their way into a PDF.
const POINTS_OF_SLACK: f64 = 0.5;

#[doc(hidden)]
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

    /// Whether the two are one place, or share a byte.
    pub fn meets(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Bytes { start, end }, Self::Bytes { start: from, end: to }) => start < to && from < end,
            (Self::MimePart { part, start, end }, Self::MimePart { part: of, start: from, end: to }) => {
                part == of && start < to && from < end
            }
            _ => self == other,
        }
    }

    /// Whether both are bytes, of the file or of one part of a message, that start together.
    pub(super) fn starts_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Bytes { start, .. }, Self::Bytes { start: from, .. }) => start == from,
            (Self::MimePart { part, start, .. }, Self::MimePart { part: of, start: from, .. }) => {
                (part, start) == (of, from)
            }
            _ => false,
        }
    }

    pub fn inside(self, file: &str) -> Self {
        Self::Inside { file: file.into(), location: self.into() }
    }

    /// The place in the innermost file, and the names that lead to that.
    pub fn innermost(&self) -> (&Self, Vec<&str>) {
        let (mut place, mut names) = (self, Vec::new());
        while let Self::Inside { file, location } = place {
            names.push(file.as_str());
            place = location;
        }
        (place, names)
    }

    pub fn property(part: &str, name: impl Into<String>) -> Self {
        Self::Property { part: part.into(), name: name.into() }
    }

    /// Its bytes, or none for a place of another kind.
    pub fn bytes(&self) -> Range<usize> {
        if let Self::Bytes { start, end } = *self { start..end } else { 0..0 }
    }

    /// The same bytes, in a file in which this many come before them.
    pub fn shifted(&self, by: usize) -> Self {
        (self.bytes().start + by..self.bytes().end + by).into()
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
            Self::Property { .. } | Self::Cell { .. } | Self::TableCell { .. } => [0.0, 0.0],
            Self::Pixels { area } => [area[0].into(), area[1].into()],
            Self::Seconds { start, .. } => [start, 0.0],
            Self::Inside { ref location, .. } => location.origin(),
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
            Self::Property { part, name } if name.is_empty() => f.write_str(part),
            Self::Property { part, name } => write!(f, "{part}, property {name}"),
            Self::Cell { part, cell } => write!(f, "{part}, cell {cell}"),
            Self::TableCell { part, table, row, column } => {
                write!(f, "{part}, table {table}, row {row}, cell {column}")
            }
            Self::MimePart { part, start, end } => write!(f, "MIME part {part}, bytes {start} to {end}"),
            Self::Pixels { area } => write!(f, "pixels {area:?}"),
            Self::Seconds { start, end } => write!(f, "{start:.2} s to {end:.2} s"),
            Self::Inside { file, location } => write!(f, "{file:?} > {location}"),
        }
    }
}
