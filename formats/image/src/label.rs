//! White labels, on which text is plain to see whatever the picture shows.

use undertext_base::hash::Rng;
use undertext_typeset::Paragraph;

use super::canvas::CELL;
use super::drawing::label_padding;
use super::room::{Need, Room};

/// A label's lines are no shorter than the first, in ems. They are longer than the second only to save height.
const LEAST_EMS: f32 = 8.0;
const USUAL_EMS: f32 = 40.0;

/// Labels one below another, each as its width and height in whole cells.
pub(super) struct Column(Vec<[u32; 2]>);

impl Column {
    /// The largest lettering that fits in a picture of this width and height.
    pub fn fitting(needs: &[Need], (width, height): (u32, u32), page_width: u32) -> Option<Self> {
        let (lettering, padding) = (needs.first()?.lettering, 2 * label_padding(page_width));
        let widest = (width / CELL * CELL).saturating_sub(padding + 1) as f32;
        let texts: Vec<_> = needs.iter().map(|need| Paragraph::new(need.pair[0], need.fonts)).collect();
        let sizes = lettering.sizes().filter(|size| LEAST_EMS * size <= widest);
        let settings = sizes.flat_map(|size| [(size, widest.min(USUAL_EMS * size)), (size, widest)]);
        let mut columns = settings.map(|(size, measure)| {
            let extents = texts.iter().map(|text| <[f32; 2]>::from(text.extent(size, measure)));
            Self(extents.map(|extent| extent.map(|length| (length as u32 + padding).div_ceil(CELL))).collect())
        });
        columns.find(|column| column.height() <= height)
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.0.iter().map(|[_, tall]| tall * CELL).sum()
    }

    /// The labels' boxes, at the height where they cover the least detail.
    pub fn place(&self, room: &Room, rng: &mut Rng) -> Vec<[u32; 4]> {
        let (wide, columns) = (self.0.iter().map(|[wide, _]| *wide).max().unwrap_or(0), room.canvas.width / CELL);
        let left = rng.below((columns.saturating_sub(wide) + 1) as usize) as u32;
        let rows = room.grain(false).chunks(columns as usize);
        let detail: Vec<f32> = rows.map(|row| row.iter().skip(left as usize).take(wide as usize).sum()).collect();
        let bands = detail.windows((self.height() / CELL) as usize).map(|band| band.iter().sum::<f32>() as u64);
        let mut top = bands.enumerate().rev().min_by_key(|&(_, detail)| detail).map_or(0, |(row, _)| row as u32);
        let boxes = self.0.iter().map(|&[wide, tall]| {
            top += tall;
            [left, top - tall, left + wide, top].map(|cell| cell * CELL)
        });
        boxes.collect()
    }
}
