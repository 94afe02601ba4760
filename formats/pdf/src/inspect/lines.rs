//! Joins words into lines and paragraphs. Many programs write no spaces, so those are told from the gaps.

use hayro::kurbo::{Affine, Rect};
use undertext_kit::inspect::Contents;
use undertext_typeset::is_right_to_left_letter;
use unicode_bidi::{BidiInfo, Level};

use super::word::{LEAST_SPACE, Word};
use crate::display_list::{ASCENT, DESCENT};
use crate::plant::location;
use crate::reading_order::lean;

/// In ems. A line that is further below the last one starts a paragraph.
const MOST_LEADING: f64 = 1.6;

#[derive(PartialEq)]
enum Gap {
    None,
    Space,
    Line,
    Paragraph,
}

fn gap(last: &Word, word: &Word) -> Gap {
    let (beyond, rise) = last.offset_of(word.start);
    let is_parallel = last.along.dot(word.along) > 0.0;
    // Hidden text is often set on lines far apart for its size, and is kept together.
    let reach = if word.reasons.is_empty() { MOST_LEADING } else { (24.0 / last.up.hypot()).max(2.0 * MOST_LEADING) };
    match () {
        _ if !is_parallel => Gap::Paragraph,
        _ if rise.abs() < 0.6 && !word.follows_space && (-0.9..LEAST_SPACE).contains(&beyond) => Gap::None,
        _ if rise.abs() < 0.6 => Gap::Space,
        _ if (-reach..0.0).contains(&rise) => Gap::Line,
        // A word that is broken at the foot of a column goes on in the next.
        _ if last.text.len() > 2 && last.text.ends_with('-') && word.text.starts_with(char::is_lowercase) => Gap::Line,
        _ => Gap::Paragraph,
    }
}

/// `page` counts from 0.
pub(super) fn add(words: &[Word], page: usize, to_user: Affine, contents: &mut Contents) {
    let words: Vec<_> = words.iter().collect();
    for paragraph in words.chunk_by(|last, word| last.reasons == word.reasons && gap(last, word) != Gap::Paragraph) {
        let mut text = String::new();
        for line in paragraph.chunk_by(|last, word| gap(last, word) != Gap::Line).map(spelt) {
            let stem = text.strip_suffix('-').filter(|stem| stem.ends_with(char::is_alphabetic));
            match stem.filter(|_| line.starts_with(char::is_lowercase)) {
                Some(stem) => text.truncate(stem.len()),
                None if text.is_empty() => {}
                None => text.push(' '),
            }
            text += line.trim();
        }
        let corners = paragraph.iter().flat_map(|word| {
            [word.start, word.end].into_iter().flat_map(|end| [end - word.up * DESCENT, end + word.up * ASCENT])
        });
        let bounds = corners
            .fold(Rect::from_points(paragraph[0].start, paragraph[0].start), |bounds, corner| bounds.union_pt(corner));
        contents.add(text, paragraph[0].reasons, location(page, to_user.transform_rect_bbox(bounds)));
    }
}

/// Glyphs are drawn from left to right, so what is read the other way is turned round.
fn spelt(line: &[&Word]) -> String {
    let mut line = line.to_vec();
    let is_backwards = line
        .iter()
        .any(|word| !word.is_logical && !word.text.is_ascii() && word.text.contains(is_right_to_left_letter));
    if is_backwards {
        let along = line[0].along;
        line.sort_by(|a, b| along.dot(a.start.to_vec2()).total_cmp(&along.dot(b.start.to_vec2())));
    }
    let mut text = line[0].text.clone();
    for (pair, tracking) in line.windows(2).zip(trackings(&line)) {
        let is_tracked = !pair[1].follows_space
            && tracking.is_some_and(|usual| pair[0].offset_of(pair[1].start).0 < usual + LEAST_SPACE);
        text.extend((gap(pair[0], pair[1]) != Gap::None && !is_tracked).then_some(' '));
        text += &pair[1].text;
    }
    if !is_backwards {
        return text;
    }
    let info = BidiInfo::new(&text, Some(if lean(&text) < 0 { Level::rtl() } else { Level::ltr() }));
    info.paragraphs.iter().map(|paragraph| info.reorder_line(paragraph, paragraph.range.clone())).collect()
}

/// For each word of a line that is one of many letters set apart, their usual gap in ems.
fn trackings(line: &[&Word]) -> Vec<Option<f64>> {
    const LEAST_LETTERS: usize = 7;
    const WIDEST: f64 = 0.9;
    // Kerning or a ligature may still join two.
    let is_short = |word: &Word| word.text.chars().nth(3).is_none();
    let stretches = line.chunk_by(|a, b| is_short(a) && is_short(b)).flat_map(|stretch| {
        let letters = stretch
            .iter()
            .filter(|word| word.text.chars().nth(1).is_none() && word.text.starts_with(char::is_alphabetic))
            .count();
        let mut gaps: Vec<_> = stretch.windows(2).map(|pair| pair[0].offset_of(pair[1].start).0).collect();
        gaps.sort_by(f64::total_cmp);
        let is_spaced_out = letters >= LEAST_LETTERS && 3 * letters >= 2 * stretch.len();
        vec![gaps.get(gaps.len() / 2).copied().filter(|&usual| is_spaced_out && usual < WIDEST); stretch.len()]
    });
    stretches.collect()
}
