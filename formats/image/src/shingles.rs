//! The pieces by which near-duplicate pictures are found.

use undertext_base::hash::mix;
use undertext_base::hash::shingles::runs;

use super::canvas::Canvas;

pub(super) fn shingles(canvas: &Canvas) -> Vec<u64> {
    const PAGE_OF_TEXT: usize = 60;
    Some(word_widths(canvas)).filter(|pieces| pieces.len() >= PAGE_OF_TEXT).unwrap_or_else(|| slopes(canvas))
}

/// Where a coarse copy of the picture gets lighter and darker, which scaling and compression leave alone.
fn slopes(canvas: &Canvas) -> Vec<u64> {
    const SIDE: u32 = 48;
    const FLAT: f64 = 2.0;
    let span = |index: u32, length: u32| index * length / SIDE..((index + 1) * length).div_ceil(SIDE);
    let mean = |column, row| {
        let levels = span(row, canvas.height).flat_map(|y| span(column, canvas.width).map(move |x| canvas.luma(x, y)));
        let (sum, count) = levels.fold((0.0, 0.0), |(sum, count), level| (sum + f64::from(level), count + 1.0));
        sum / count
    };
    let means: Vec<_> = (0..SIDE * SIDE).map(|cell| mean(cell % SIDE, cell / SIDE)).collect();
    let below = SIDE as usize;
    let pieces = (0..means.len() - below - 1).filter_map(|cell| {
        let slope = |from: usize, to: usize| {
            Some(means[cell + to] - means[cell + from]).filter(|rise| rise.abs() > FLAT).map(|rise| rise > 0.0)
        };
        let slopes = [slope(0, 1), slope(0, below), slope(1, below + 1), slope(below, below + 1)];
        let code = slopes.iter().fold(0, |code, slope| 3 * code + slope.map_or(0, |rises| 1 + u64::from(rises)));
        (code > 0).then(|| mix(81 * cell as u64 + code))
    });
    pieces.collect()
}

/// Runs of word widths along each line of ink, which survive moving the line or editing its neighbours.
fn word_widths(canvas: &Canvas) -> Vec<u64> {
    const DARK: u8 = 140;
    let word_gap = canvas.width as usize / 330;
    let (mut widths, mut line) = (Vec::new(), vec![false; canvas.width as usize]);
    for y in 0..canvas.height {
        let mut has_ink = false;
        for (x, inked) in (0..).zip(&mut line) {
            let is_dark = canvas.luma(x, y) < DARK;
            (*inked, has_ink) = (*inked | is_dark, has_ink | is_dark);
        }
        if !has_ink {
            let columns: Vec<_> = (0..line.len()).filter(|&x| line[x]).collect();
            let words = columns.chunk_by(|left, right| right - left <= word_gap);
            widths.extend(words.map(|word| (word[word.len() - 1] - word[0]) as u64));
            line.fill(false);
        }
    }
    runs(&widths, 5)
}
