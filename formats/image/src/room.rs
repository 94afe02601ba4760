//! Finds the parts of a picture on which text of some contrast can be set and read again.

use std::cell::OnceCell;
use std::ops::Range;

use undertext_base::hash::Key;
use undertext_kit::space::{Area, Space};
use undertext_typeset::Fonts;

use super::canvas::{CELL, Canvas, pixels_in};
use super::lettering::{Ink, Lettering};
use super::relief::{deviation, relief};

/// How many smooth boxes are looked at closely before the search gives up.
const ATTEMPTS: usize = 8;
/// Single cells may be this much rougher than a box as a whole, and single pixels this much.
const ROUGHEST_CELL: f32 = 2.0;
const ROUGHEST_PIXEL: f32 = 6.0;
/// The background of larger letters is judged within this many pixels, which is quicker.
const LARGEST_RADIUS: u32 = 24;

/// Text that needs a box.
#[derive(Clone, Copy)]
pub(super) struct Need<'a> {
    /// The box must hold either.
    pub pair: [&'a str; 2],
    pub lettering: Lettering,
    pub fonts: &'a Fonts,
    pub key: Key,
}

/// A picture, with what has been learnt of it so far.
pub(super) struct Room<'a> {
    pub canvas: &'a Canvas,
    avoided_levels: Range<u8>,
    paper: OnceCell<Space>,
    grain: [OnceCell<Vec<f32>>; 2],
}

impl<'a> Room<'a> {
    pub fn new(canvas: &'a Canvas, avoided_levels: Range<u8>) -> Self {
        Self { canvas, avoided_levels, paper: OnceCell::new(), grain: Default::default() }
    }

    /// A box that is clear of those `taken`: on blank paper or, failing that, on any smooth part.
    pub fn find(&self, need: Need, taken: &[[u32; 4]], is_crowded: bool) -> Option<[u32; 4]> {
        let mut rng = need.key.rng("place");
        let mut search = |mut space: Space, lettering: Lettering, attempts: usize, suits: &dyn Fn([u32; 4]) -> bool| {
            for [x, y, x1, y1] in taken.iter().map(|area| area.map(|edge| edge as f32)) {
                space.take(Area { x, y, width: x1 - x, height: y1 - y });
            }
            let areas =
                std::iter::from_fn(|| space.reserve_text(need.pair, need.fonts, lettering.size, is_crowded, &mut rng));
            let boxes = areas.map(|Area { x, y, width, height }| [x, y, x + width, y + height].map(|edge| edge as u32));
            boxes.take(attempts).find(|&area| suits(area))
        };
        let (full, least) = (need.lettering, need.lettering.smallest());
        [full].into_iter().chain((least.size < full.size).then_some(least)).find_map(|lettering| {
            let paper = self.paper.get_or_init(|| paper(self.canvas)).clone();
            let takes_ink = |[x, y, ..]: [u32; 4]| Ink::suits(self.canvas.pixel(x, y), lettering, &self.avoided_levels);
            search(paper, lettering, 1, &takes_ink)
                .or_else(|| search(self.smooth(lettering), lettering, ATTEMPTS, &|area| self.is_calm(area, lettering)))
        })
    }

    /// For each cell, row by row, the standard deviation of its levels.
    pub fn grain(&self, is_blue_only: bool) -> &[f32] {
        let (canvas, lettering) = (self.canvas, Lettering { is_blue_only, ..Lettering::QR_CODE });
        self.grain[usize::from(is_blue_only)].get_or_init(|| {
            let cells = pixels_in([0, 0, canvas.width / CELL, canvas.height / CELL]).map(|(column, row)| {
                // One more row and column show an edge that runs between two cells.
                let [right, bottom] = [column, row].map(|cell| (cell + 1) * CELL + 1);
                let cell = [column * CELL, row * CELL, right.min(canvas.width), bottom.min(canvas.height)];
                deviation(pixels_in(cell).map(|(x, y)| lettering.level(canvas.pixel(x, y)).into()))
            });
            cells.collect()
        })
    }

    /// The cells, of any colour, whose grain is much weaker than the text.
    fn smooth(&self, lettering: Lettering) -> Space {
        let (canvas, grain) = (self.canvas, self.grain(lettering.is_blue_only));
        space(canvas, |x, y| {
            grain[(y / CELL * (canvas.width / CELL) + x / CELL) as usize] <= ROUGHEST_CELL * lettering.most_grain()
                && is_solid(canvas, x, y)
                && Ink::suits(canvas.pixel(x, y), lettering, &self.avoided_levels)
        })
    }

    /// Whether one ink shows all over a box, and nothing there would be taken for a stroke of it.
    fn is_calm(&self, area @ [x0, y0, x1, y1]: [u32; 4], lettering: Lettering) -> bool {
        let middle = self.canvas.pixel(x0.midpoint(x1), y0.midpoint(y1));
        let ink = Ink::on(middle, lettering);
        let relief = relief(self.canvas, area, lettering, LARGEST_RADIUS.min(lettering.size as u32));
        Ink::suits(middle, lettering, &self.avoided_levels)
            && deviation(relief.iter().map(|&step| step.into())) <= lettering.most_grain()
            && relief.iter().all(|step| f32::from(step.abs()) <= ROUGHEST_PIXEL * lettering.most_grain())
            && pixels_in(area).all(|(x, y)| ink.shows_on(self.canvas.pixel(x, y)))
    }
}

/// Whether the ink stands well clear of all that the clean picture shows in a box.
pub(super) fn is_legible(clean: &Canvas, area: [u32; 4], ink: Ink) -> bool {
    let ground = || pixels_in(area).map(|(x, y)| clean.pixel(x, y));
    let strength = ground().map(|pixel| ink.effect(pixel, u8::MAX).abs()).sum::<f64>() / ground().count() as f64;
    f64::from(deviation(ground().map(|pixel| ink.lettering.level(pixel).into()))) <= strength / 3.0
}

/// The cells that hold nothing but the picture's commonest colour.
fn paper(canvas: &Canvas) -> Space {
    let (columns, rows) = (canvas.width / CELL, canvas.height / CELL);
    let sparse =
        (0..rows).step_by(4).flat_map(|row| (0..columns).step_by(4).map(move |column| (column * CELL, row * CELL)));
    let Some((color, _)) = canvas.commonest_color(sparse) else { return space(canvas, |_, _| false) };
    // A row of a cell is a whole number of words, and a whole row of pixels is compared a word at a time.
    let blank_row = color.repeat((columns * CELL) as usize);
    let (blank_row, _) = blank_row.as_chunks::<{ CELL as usize }>();
    let mut differences = vec![0; blank_row.len() * rows as usize];
    for y in 0..rows * CELL {
        let (row, _) = canvas.samples[canvas.span(0, columns * CELL, y)].as_chunks();
        let words = differences[(y / CELL) as usize * blank_row.len()..].iter_mut().zip(row.iter().zip(blank_row));
        words.for_each(|(found, (word, blank))| *found |= u64::from_ne_bytes(*word) ^ u64::from_ne_bytes(*blank));
    }
    space(canvas, |x, y| {
        let cell = (y / CELL * columns + x / CELL) as usize * canvas.channels;
        differences[cell..cell + canvas.channels].iter().all(|&word| word == 0) && is_solid(canvas, x, y)
    })
}

fn space(canvas: &Canvas, is_blank: impl Fn(u32, u32) -> bool) -> Space {
    Space::new(canvas.width as f32, canvas.height as f32, CELL as f32, |column, row| {
        !is_blank(column as u32 * CELL, row as u32 * CELL)
    })
}

fn is_solid(canvas: &Canvas, x: u32, y: u32) -> bool {
    canvas.alpha.is_none() || pixels_in([x, y, x + CELL, y + CELL]).all(|(x, y)| canvas.opacity(x, y) == u8::MAX)
}
