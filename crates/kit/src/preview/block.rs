//! What a preview is made of.

use std::collections::{BTreeMap, BTreeSet};

use crate::inspect::Reasons;
use crate::interface::Revealed;

/// A long file shows so many of its first paragraphs, rows, columns or parts.
const FIRST: usize = 60;
/// It shows so many on either side of a plant, too.
const NEAR: usize = 8;

/// The left, top, right and bottom of a box, as shares of its picture or its slide. It may lie outside them.
pub type Area = [f64; 4];

pub type Line = Vec<Run>;

#[derive(Clone)]
pub struct Run {
    pub text: String,
    pub reasons: Reasons,
    /// The number of the plant that it is, or is part of.
    pub plant: Option<usize>,
}

impl Run {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), reasons: Reasons::NONE, plant: None }
    }
}

pub struct Mark {
    pub plant: usize,
    pub area: Area,
}

pub struct Shape {
    pub area: Area,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Heading(Line),
    Paragraph(Line),
    /// So many paragraphs are left out here.
    Gap(usize),
    /// Named values, such as a message's headers.
    Fields(Vec<(String, Line)>),
    /// Rows and columns keep their numbers, from 1, since empty and distant ones are left out.
    Table {
        columns: Vec<usize>,
        rows: Vec<(usize, Vec<Line>)>,
        is_sheet: bool,
    },
    /// `ratio` is its width over its height.
    Slide {
        ratio: f64,
        shapes: Vec<Shape>,
    },
    /// Text as the file stores it.
    Source(Line),
    /// A web page as it is, and with a label at the place of each of `plants`.
    Page {
        html: String,
        marked: String,
        plants: Vec<usize>,
    },
    /// Without a `png`, browsers show the file itself.
    Picture {
        png: Option<Vec<u8>>,
        ratio: f64,
        marks: Vec<Mark>,
    },
    /// The file itself, which is a picture of whatever size it asks for.
    Drawing,
    /// The file itself. `peaks` are its levels from start to end, from 0 to 1.
    Recording {
        peaks: Vec<f32>,
        marks: Vec<Mark>,
    },
    /// The plants alone, made plain.
    Enhanced(Revealed),
}

impl Block {
    /// Cells are given by their row and their column.
    pub fn table(mut cells: BTreeMap<[usize; 2], Line>, is_sheet: bool) -> Self {
        cells.retain(|_, line| !line.is_empty());
        let [rows, columns] = [0, 1].map(|axis| {
            let marked = BTreeSet::from_iter(cells.iter().filter(|(_, line)| is_marked(line)).map(|(at, _)| at[axis]));
            let used = BTreeSet::from_iter(cells.keys().map(|at| at[axis]));
            Vec::from_iter(excerpt(used, |number| marked.contains(number)).into_iter().flatten())
        });
        let mut row = |row| columns.iter().map(|&column| cells.remove(&[row, column]).unwrap_or_default()).collect();
        Self::Table { rows: rows.into_iter().map(|number| (number, row(number))).collect(), columns, is_sheet }
    }

    /// Its texts, in reading order.
    pub fn lines(&self) -> Vec<&Line> {
        match self {
            Self::Heading(line) | Self::Paragraph(line) | Self::Source(line) => vec![line],
            Self::Fields(fields) => fields.iter().map(|(_, line)| line).collect(),
            Self::Table { rows, .. } => rows.iter().flat_map(|(_, cells)| cells).collect(),
            Self::Slide { shapes, .. } => shapes.iter().flat_map(|shape| &shape.blocks).flat_map(Self::lines).collect(),
            _ => Vec::new(),
        }
    }

    /// The numbers of the plants that it marks.
    pub fn plants(&self) -> Vec<usize> {
        match self {
            Self::Page { plants, .. } => plants.clone(),
            Self::Picture { marks, .. } | Self::Recording { marks, .. } => {
                marks.iter().map(|mark| mark.plant).collect()
            }
            _ => self.lines().into_iter().flatten().filter_map(|run| run.plant).collect(),
        }
    }
}

/// Such as a page, a sheet, a slide or a document's comments.
pub struct Part {
    pub title: String,
    pub blocks: Vec<Block>,
    /// Whether a person who opens the file is shown it.
    pub is_seen: bool,
}

impl Part {
    pub fn new(title: impl Into<String>, blocks: impl IntoIterator<Item = Block>) -> Self {
        let blocks = excerpt(blocks, |block| !block.plants().is_empty());
        let blocks = blocks.into_iter().map(|block| block.unwrap_or_else(Block::Gap)).collect();
        Self { title: title.into(), blocks, is_seen: true }
    }

    pub fn seen_if(self, is_seen: bool) -> Self {
        Self { is_seen, ..self }
    }

    pub fn plants(&self) -> Vec<usize> {
        self.blocks.iter().flat_map(Block::plants).collect()
    }

    /// Whether it shows where a plant is, or what it says.
    pub fn reveals(&self) -> bool {
        !self.plants().is_empty() || self.blocks.iter().any(|block| matches!(block, Block::Enhanced(_)))
    }
}

pub(super) fn is_marked(line: &Line) -> bool {
    line.iter().any(|run| run.plant.is_some())
}

/// The first items, and those near a marked one. An error counts those that are left out in its place.
pub(super) fn excerpt<T>(items: impl IntoIterator<Item = T>, is_marked: impl Fn(&T) -> bool) -> Vec<Result<T, usize>> {
    let (items, mut kept) = (Vec::from_iter(items), Vec::new());
    let marked = Vec::from_iter((0..items.len()).filter(|&index| is_marked(&items[index])));
    for (index, item) in items.into_iter().enumerate() {
        match kept.last_mut() {
            _ if index < FIRST || marked.iter().any(|at| at.abs_diff(index) <= NEAR) => kept.push(Ok(item)),
            Some(Err(left_out)) => *left_out += 1,
            _ => kept.push(Err(1)),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vast_sheet_keeps_its_start_and_the_rows_around_a_plant() {
        let mut cells = BTreeMap::from_iter((1..=5000).map(|row| ([row, 1], vec![Run::plain("x")])));
        cells.insert([4000, 900], vec![Run { plant: Some(0), ..Run::plain("the plant") }]);
        let Block::Table { columns, rows, .. } = Block::table(cells, true) else { panic!("it is a table") };
        assert_eq!(columns, [1, 900]);
        assert!(rows.iter().map(|(number, _)| *number).eq((1..=FIRST).chain(4000 - NEAR..=4000 + NEAR)));
    }
}
