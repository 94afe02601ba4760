//! Every reason why a word of a page would not be seen.

use std::collections::BTreeMap;

use hayro::kurbo::{Point, Rect};
use undertext_kit::inspect::{Reason, Reasons, sight};
use undertext_typeset::Color;

use super::device::Page;
use super::paint::{Clip, Layer, Source};
use super::word::Word;

/// Layers are found through a grid with this many cells a side.
const CELLS: usize = 24;
/// So many of the layers over a point, and so many under it, are looked at.
const MAX_LAYERS: usize = 256;

pub(super) struct Sight<'a> {
    layers: &'a [Layer],
    bounds: Rect,
    /// The page's unit, in points.
    unit: f32,
    /// For each cell, the numbers of the layers that may reach it.
    cells: Vec<Vec<usize>>,
}

/// Points in the body of the word's letters. It is hidden only if it is so at all of them.
fn samples(word: &Word) -> [Point; 3] {
    [(0.15, 0.15), (0.5, 0.5), (0.85, 0.3)].map(|(along, up)| word.start.lerp(word.end, along) + word.up * up)
}

impl<'a> Sight<'a> {
    pub fn new(layers: &'a [Layer], bounds: Rect) -> Self {
        let mut sight = Self { layers, bounds, unit: 1.0, cells: vec![Vec::new(); CELLS * CELLS] };
        for (number, Layer { region, .. }) in
            layers.iter().enumerate().filter(|(_, layer)| layer.region.bounds.overlaps(bounds))
        {
            let ([left, bottom], [right, top]) =
                (sight.cell(region.bounds.origin()), sight.cell(Point::new(region.bounds.x1, region.bounds.y1)));
            (bottom..=top)
                .flat_map(|row| row * CELLS + left..=row * CELLS + right)
                .for_each(|cell| sight.cells[cell].push(number));
        }
        sight
    }

    fn cell(&self, point: Point) -> [usize; 2] {
        [point.x / self.bounds.x1, point.y / self.bounds.y1]
            .map(|share| ((share * CELLS as f64) as usize).min(CELLS - 1))
    }

    /// The layers that reach a point under a word, and those over it, each from the top down and with its number.
    fn around(&self, word: &Word, point: Point) -> [impl Iterator<Item = (usize, &'a Layer)>; 2] {
        let ([column, row], layers) = (self.cell(point), self.layers);
        let cell = &self.cells[row * CELLS + column];
        <[_; 2]>::from(cell.split_at(cell.partition_point(|&number| number < word.depth))).map(move |numbers| {
            let near = numbers.iter().rev().take(MAX_LAYERS).map(move |&number| (number, &layers[number]));
            near.filter(move |(_, layer)| layer.reaches(point))
        })
    }

    /// The numbers of the pictures that lie over or under a word, in order.
    pub fn pictures_by(&self, words: &[Word]) -> Vec<usize> {
        if !self.layers.iter().any(|layer| matches!(layer.source, Source::Packed)) {
            return Vec::new();
        }
        // A scan's text layer is hidden whatever its picture shows.
        let painted = words.iter().filter(|word| word.reasons.is_empty());
        let near = painted
            .flat_map(|word| samples(word).into_iter().flat_map(move |point| self.around(word, point)).flatten());
        let mut numbers: Vec<_> =
            near.filter(|(_, layer)| matches!(layer.source, Source::Packed)).map(|(number, _)| number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    fn paper(&self, word: &Word, point: Point) -> Option<Color> {
        let ([under, _], mut inks) = (self.around(word, point), Vec::new());
        for (_, layer) in under {
            inks.push(layer.ink_at(point)?);
            if inks.last().is_some_and(|ink| ink.opacity == 1.0) {
                break;
            }
        }
        Some(inks.iter().rfold(Color::WHITE, |below, ink| ink.on(below)))
    }

    fn is_covered(&self, word: &Word, point: Point) -> bool {
        let [_, over] = self.around(word, point);
        over.filter_map(|(_, layer)| layer.ink_at(point)).map(|ink| 1.0 - ink.opacity).product::<f32>()
            <= sight::FAINT_OPACITY
    }

    fn reasons(&self, word: &Word) -> Reasons {
        if !word.is_placed || word.reasons.has(Reason::Replacement) {
            return word.reasons;
        }
        let always = |test: &dyn Fn(Point) -> bool| samples(word).into_iter().all(test);
        let (width, height) =
            (word.along.hypot() as f32, (word.along.cross(word.up) / word.along.hypot()).abs() as f32);
        let is_tiny = width == 0.0 || height * self.unit <= sight::TINY_POINTS || width <= sight::SQUEEZED * height;
        let is_off = always(&|point| !self.bounds.contains(point));
        let ink = word.ink.filter(|_| word.reasons.without(Reason::Tiny).is_empty());
        let is_masked = |point| {
            word.mask
                .as_ref()
                .and_then(|mask| mask.opacity_at(point))
                .is_some_and(|share| share <= sight::FAINT_OPACITY)
        };
        let is_clear = ink.is_some_and(|ink| ink.opacity <= sight::FAINT_OPACITY) || always(&is_masked);
        let blends = |point| {
            let both = ink.filter(|_| !is_clear).zip(self.paper(word, point));
            both.is_some_and(|(ink, paper)| sight::blends(ink.on(paper), paper))
        };
        word.reasons
            | Reason::Tiny.when(is_tiny)
            | Reason::OffPage.when(is_off)
            | Reason::Transparent.when(is_clear)
            | Reason::Clipped.when(!is_off && always(&|point| !Clip::admits(word.clip.as_deref(), point)))
            | Reason::Covered.when(!is_off && always(&|point| self.is_covered(word, point)))
            | Reason::SameColor.when(always(&blends))
    }
}

/// Gives each word its reasons. Of one that is drawn twice, for an outline, a shadow or boldness, one copy is kept.
pub(super) fn judge(Page { words, layers, .. }: Page, bounds: Rect, unit: f32) -> Vec<Word> {
    const MAX_COPIES: usize = 32;
    let (sight, mut kept) = (Sight { unit, ..Sight::new(&layers, bounds) }, Vec::<Word>::new());
    let mut by_text = BTreeMap::<_, Vec<usize>>::new();
    for mut word in words {
        word.reasons = sight.reasons(&word);
        let earlier = by_text.entry(word.text.clone()).or_default();
        let is_copy = |&&other: &&usize| (kept[other].start - word.start).hypot2() < 0.01 * word.up.hypot2();
        match earlier
            .iter()
            .rev()
            .take(MAX_COPIES)
            .find(is_copy)
            .filter(|_| word.text.chars().nth(1).is_some() || word.start != word.end)
        {
            Some(&other) if word.reasons.is_empty() => kept[other].reasons = Reasons::NONE,
            Some(_) => {}
            None => {
                earlier.push(kept.len());
                kept.push(word);
            }
        }
    }
    kept
}
