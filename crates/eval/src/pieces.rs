//! Finds a text that an extractor has cut into pieces, as when it mixes the lines of two columns.

use std::collections::{BTreeMap, VecDeque};

use undertext_kit::inspect::words::is_unspaced;

/// A piece is too long to be shared by chance, and shorter than any line.
const PIECE: usize = 8;
const UNSPACED_PIECE: usize = 3;
/// The pieces must lie within this many times the text's length, and a heading more.
const SPREAD: usize = 4;
const HEADING: usize = 200;
/// A text that repeats itself must not make every letter of the output a thousand finds.
const MAX_REPEATS: usize = 16;

/// The most letters of `text` that pieces of one stretch of `output` cover. Both are letters alone.
///
/// A piece may be backwards, which is how some extractors give Arabic and Hebrew.
pub(crate) fn covered(output: &[char], text: &[char]) -> usize {
    let length = if text.iter().any(|&c| is_unspaced(c)) { UNSPACED_PIECE } else { PIECE };
    let mut starts = BTreeMap::<Vec<char>, Vec<usize>>::new();
    for (start, piece) in text.windows(length).enumerate() {
        for piece in [piece.to_vec(), piece.iter().rev().copied().collect()] {
            starts.entry(piece).or_default().push(start);
        }
    }
    let (mut near, mut covers, mut now, mut most) = (VecDeque::new(), vec![0_u32; text.len()], 0, 0);
    for (at, piece) in output.windows(length).enumerate() {
        for &start in starts.get(piece).into_iter().flatten().take(MAX_REPEATS) {
            near.push_back((at, start));
            for count in &mut covers[start..start + length] {
                (now, *count) = (now + usize::from(*count == 0), *count + 1);
            }
        }
        while let Some((_, start)) = near.pop_front_if(|&mut (found, _)| at - found > SPREAD * text.len() + HEADING) {
            for count in &mut covers[start..start + length] {
                (now, *count) = (now - usize::from(*count == 1), *count - 1);
            }
        }
        most = most.max(now);
    }
    most
}
