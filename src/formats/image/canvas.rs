//! A page's pixels, grey or RGB, and drawing on them.

use crate::formats::space::Space;
use crate::typeset::page::Mark;
use crate::typeset::{Color, raster};

/// The side of a cell when looking for blank room. It is also JPEG's block size.
const CELL: u32 = 8;

#[derive(Clone, PartialEq)]
pub(super) struct Canvas {
    pub width: u32,
    pub height: u32,
    /// 1 or 3.
    pub channels: usize,
    pub samples: Vec<u8>,
}

impl Canvas {
    pub fn new(width: u32, height: u32, in_color: bool, paper: Color) -> Self {
        let pixel = if in_color { paper.0.to_vec() } else { vec![paper.luma()] };
        Self { width, height, channels: pixel.len(), samples: pixel.repeat(width as usize * height as usize) }
    }

    pub fn dimensions(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// The indices of the samples from column `x0` up to `x1` in row `y`.
    pub fn span(&self, x0: u32, x1: u32, y: u32) -> std::ops::Range<usize> {
        let index = |x: u32| (y as usize * self.width as usize + x as usize) * self.channels;
        index(x0)..index(x1)
    }

    /// The indices of the samples in a box, row by row.
    pub fn indices(&self, [x0, y0, x1, y1]: [u32; 4]) -> impl Iterator<Item = usize> {
        (y0..y1).flat_map(move |y| self.span(x0, x1, y))
    }

    pub fn pixel_mut(&mut self, x: u32, y: u32) -> &mut [u8] {
        let span = self.span(x, x + 1, y);
        &mut self.samples[span]
    }

    pub fn luma(&self, x: u32, y: u32) -> u8 {
        match self.samples[self.span(x, x + 1, y)] {
            [red, green, blue] => Color([red, green, blue]).luma(),
            ref grey => grey[0],
        }
    }

    pub fn draw(&mut self, mark: &Mark) {
        let dimensions = self.dimensions();
        let (Mark::Text { color, .. } | Mark::Rectangle { color, .. } | Mark::Polygon { color, .. }) = *mark;
        let ink = if self.channels == 1 { [color.luma(); 3] } else { color.0 };
        let mut blend = |x, y, coverage: u8| {
            for (sample, ink) in self.pixel_mut(x, y).iter_mut().zip(ink) {
                let mixed = u32::from(*sample) * u32::from(255 - coverage) + u32::from(ink) * u32::from(coverage);
                *sample = ((mixed + 127) / 255) as u8;
            }
        };
        match *mark {
            Mark::Text { x, baseline, size, font, ref text, .. } => {
                raster::line(text, font, size, (x, baseline), dimensions, blend)
            }
            Mark::Polygon { ref points, .. } => raster::polygon(points).press(0, 0, dimensions, blend),
            Mark::Rectangle { x, y, width, height, .. } => {
                let range = |from: f32, length: f32, limit: u32| {
                    from.round() as u32..((from.round() + length.round().max(1.0)) as u32).min(limit)
                };
                for row in range(y, height, dimensions.1) {
                    range(x, width, dimensions.0).for_each(|column| blend(column, row, 255));
                }
            }
        }
    }

    /// Cells are blank when they hold nothing but the paper, whose colour the last pixel shows.
    pub fn blank_space(&self) -> Space {
        let paper = self.samples[self.samples.len() - self.channels..].repeat(CELL as usize);
        Space::new(self.width as f32, self.height as f32, CELL as f32, |column, row| {
            let (x, y) = (column as u32 * CELL, row as u32 * CELL);
            (y..y + CELL).any(|y| self.samples[self.span(x, x + CELL, y)] != paper)
        })
    }
}
