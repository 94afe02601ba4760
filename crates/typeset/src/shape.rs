//! Turns text in any script into clusters of positioned glyphs. Lengths are in ems.

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use smallvec::SmallVec;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::font::{Font, OTHER_SCRIPTS, PLANT_FONT};

/// A recipe's own fonts, which are tried after the bundled ones.
#[derive(Clone, Default)]
pub struct Fonts(pub Vec<&'static Font>);

#[derive(Clone, Copy)]
pub struct Glyph {
    pub font: &'static Font,
    pub id: u16,
    pub x: f32,
    /// Above the baseline.
    pub y: f32,
}

/// Characters that are drawn as one, and between which no line may break.
pub(super) struct Cluster {
    /// The byte at which it starts.
    pub start: usize,
    pub level: Level,
    pub advance: f32,
    pub glyphs: SmallVec<[Glyph; 1]>,
}

pub(super) struct Shaped {
    /// In the order of the text.
    pub clusters: Vec<Cluster>,
    pub is_right_to_left: bool,
    /// The first character that no font has.
    pub missing: Option<char>,
}

pub fn is_right_to_left_letter(c: char) -> bool {
    matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

/// Whether the text's first letter is of a right-to-left script.
pub fn is_right_to_left(text: &str) -> bool {
    !text.is_ascii() && unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

/// Joiners, direction controls and variation selectors steer shaping and have no glyph of their own.
fn is_steering(c: char) -> bool {
    bidi_class(c) == BidiClass::BN
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}')
}

/// Whether the plant font draws it with one glyph, whatever its neighbours.
pub fn is_plain(c: char) -> bool {
    c.is_ascii()
        || (PLANT_FONT.glyph(c).is_some()
            && PLANT_FONT.advance(c) > 0.0
            && !is_steering(c)
            && !is_right_to_left_letter(c))
}

impl Fonts {
    /// A mark stays in its letter's font if it can, since shaping cannot attach it across fonts.
    fn font_for(&self, c: char, previous: Option<&'static Font>) -> Option<&'static Font> {
        if is_steering(c) {
            return previous.or(Some(PLANT_FONT));
        }
        let inherited = previous.filter(|_| bidi_class(c) == BidiClass::NSM);
        let mut fonts = inherited.into_iter().chain([PLANT_FONT]).chain(&OTHER_SCRIPTS).chain(self.0.iter().copied());
        fonts.find(|font| font.glyph(c).is_some_and(|glyph| c.is_whitespace() || font.outline(glyph).is_some()))
    }

    pub(super) fn shape(&self, text: &str) -> Shaped {
        let bidi = ParagraphBidiInfo::new(text, None);
        let mut previous = None;
        let characters = text.char_indices().map(|(start, c)| {
            previous = self.font_for(c, previous);
            (start, c, previous, bidi.levels[start])
        });
        let characters: Vec<_> = characters.collect();
        let runs = characters.chunk_by(|a, b| (a.2.map(|font| font.name), a.3) == (b.2.map(|font| font.name), b.3));
        let mut shaped =
            Shaped { clusters: Vec::new(), is_right_to_left: bidi.paragraph_level.is_rtl(), missing: None };
        for run in runs {
            let (_, first, font, level) = run[0];
            let characters = || run.iter().map(|&(start, c, ..)| (start, c));
            match font.and_then(|font| shape_run(characters(), font, level)) {
                Some(clusters) => shaped.clusters.extend(clusters),
                None => {
                    shaped.missing.get_or_insert(first);
                    shaped.clusters.extend(characters().map(|(start, _)| Cluster {
                        start,
                        level,
                        advance: 1.0,
                        glyphs: SmallVec::new(),
                    }));
                }
            }
        }
        shaped
    }
}

/// Without kerning or ligatures, so that a PDF can write it character by character.
pub(super) fn unshaped(text: &str) -> Shaped {
    let clusters = text.char_indices().map(|(start, c)| Cluster {
        start,
        level: Level::ltr(),
        advance: PLANT_FONT.advance(c),
        glyphs: PLANT_FONT.glyph(c).map(|id| Glyph { font: PLANT_FONT, id, x: 0.0, y: 0.0 }).into_iter().collect(),
    });
    Shaped { clusters: clusters.collect(), is_right_to_left: false, missing: None }
}

fn shape_run(
    characters: impl Iterator<Item = (usize, char)>,
    font: &'static Font,
    level: Level,
) -> Option<Vec<Cluster>> {
    let (face, mut buffer) = (harfrust::Font::new(font.data, 0)?, Buffer::new());
    characters.for_each(|(start, c)| buffer.push(c.into(), start as u32));
    buffer.set_content_type(Some(harfrust::ContentType::Unicode));
    buffer.set_direction(if level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&face), &mut buffer, ShapeOptions::new()).ok()?;
    let ems = |units: i32| units as f32 / font.units_per_em();
    let glyphs: Vec<_> = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).collect();
    let clusters = glyphs.chunk_by(|a, b| a.0.cluster == b.0.cluster).map(|glyphs| {
        let mut cluster = Cluster { start: glyphs[0].0.cluster as usize, level, advance: 0.0, glyphs: SmallVec::new() };
        // Glyph 0 is the box for a missing character. Only a steering character can get it here.
        for (info, position) in glyphs.iter().filter(|(info, _)| info.glyph_id != 0) {
            let (x, y) = (cluster.advance + ems(position.x_offset), ems(position.y_offset));
            cluster.glyphs.push(Glyph { font, id: info.glyph_id as u16, x, y });
            cluster.advance += ems(position.x_advance);
        }
        cluster
    });
    let mut clusters: Vec<_> = clusters.collect();
    clusters.sort_by_key(|cluster| cluster.start);
    Some(clusters)
}
