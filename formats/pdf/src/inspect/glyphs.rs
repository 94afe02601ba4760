//! What glyphs stand for, and whether they can be read.

use hayro::hayro_interpret::font::{Glyph, PositionedGlyph};
use hayro::hayro_interpret::hayro_cmap::BfString;
use undertext_kit::inspect::sight;

pub(super) fn spelling(glyph: &Glyph) -> Option<String> {
    const LIGATURES: [&str; 7] = ["ff", "fi", "fl", "ffi", "ffl", "st", "st"];
    match (glyph.as_unicode(), glyph) {
        (Some(BfString::Char(c @ '\u{FB00}'..='\u{FB06}')), _) => Some(LIGATURES[c as usize - 0xFB00].into()),
        (Some(BfString::Char(c)), _) => Some(c.into()),
        (Some(BfString::String(string)), _) => Some(string),
        // TeX's bitmap fonts have no map. Their codes are ASCII, with the ligatures at one of two places below it.
        (None, Glyph::Type3(_)) => match glyph.char_code() {
            code @ (11..=15 | 27..=31) => Some(LIGATURES[(code as usize - 11) % 16].into()),
            code @ 32..127 => char::from_u32(code).map(String::from),
            _ => None,
        },
        (None, _) => None,
    }
}

/// The combining form of an accent that stands by itself.
pub(super) fn combining(accent: char) -> Option<char> {
    let marks = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30A}\u{30B}\u{30C}\u{327}";
    "`´ˆ˜¯˘˙¨˚˝ˇ¸".chars().zip(marks.chars()).find(|&(spacing, _)| spacing == accent).map(|(_, mark)| mark)
}

pub(super) fn draw_nothing(glyphs: &[PositionedGlyph]) -> bool {
    let blank_id = |glyph: &PositionedGlyph| match &**glyph {
        Glyph::Outline(drawn) if drawn.outline().is_empty() => Some(drawn.glyph_id()),
        _ => None,
    };
    let Some(ids) = glyphs.iter().map(blank_id).collect::<Option<Vec<_>>>() else { return false };
    // Where a font is not embedded, ours stands in and has only Latin letters. A viewer has more.
    let is_latin = || glyphs.iter().all(|glyph| spelling(glyph).is_some_and(|text| text.is_ascii()));
    ids.len() > 1 && ids.iter().all(|&id| id == ids[0] && id.to_u32() != 0) || is_latin()
}

/// Whether a negative spacing sets the glyphs on top of each other.
pub(super) fn is_piled_up(glyphs: &[PositionedGlyph]) -> bool {
    const LEAST_GLYPHS: usize = 12;
    let step =
        |pair: &[PositionedGlyph]| (pair[0].transform().inverse() * pair[1].transform()).translation().hypot() / 1000.0;
    let mean = || glyphs.windows(2).map(step).sum::<f64>() / (glyphs.len() - 1) as f64;
    glyphs.len() >= LEAST_GLYPHS && mean() < 0.8 * f64::from(sight::SQUEEZED) && mean() > 0.0
}
