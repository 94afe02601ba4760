//! A plant's text, shaped and broken into lines within a box.

use undertext_base::error::{Result, bail, describe};
use unicode_bidi::BidiInfo;

use super::shape::{Cluster, Fonts, Glyph, Shaped, is_plain, unshaped};
use super::wrap::{on_one_line, wrap_by};

/// The least room above and below a baseline, in ems.
const ASCENT: f32 = 0.95;
const DESCENT: f32 = 0.35;
/// A PDF writes a shaped line in a font of its own, which holds 255 characters.
const MAX_SHAPED_EMS: f32 = 45.0;

pub struct Paragraph {
    text: String,
    shaped: Shaped,
    /// Whether the plant font draws it all, one glyph for each character.
    pub is_plain: bool,
    ascent: f32,
    descent: f32,
    /// How far ink reaches beyond a cluster's sides.
    overhang: f32,
}

/// `x` and `baseline` are measured right and down from the box's corner, in its units.
pub struct Line<'a> {
    /// With its trailing spaces.
    pub text: &'a str,
    pub x: f32,
    pub baseline: f32,
    /// In ems, as are the glyphs' places along it.
    pub length: f32,
    pub glyphs: Vec<Glyph>,
}

impl Paragraph {
    pub fn new(text: &str, fonts: &Fonts) -> Self {
        let text = on_one_line(text);
        let is_plain = text.chars().all(is_plain);
        let shaped = if is_plain { unshaped(&text) } else { fonts.shape(&text) };
        let (mut ascent, mut descent, mut overhang) = (ASCENT, DESCENT, 0.0_f32);
        // Stacked accents, Arabic and Devanagari reach further than ASCII, and a box must not cut them off.
        for cluster in shaped.clusters.iter().filter(|_| !text.is_ascii()) {
            for glyph in &cluster.glyphs {
                let Some(outline) = glyph.font.outline(glyph.id) else { continue };
                let (from, to, scale) = (outline.bounds.min, outline.bounds.max, 1.0 / glyph.font.units_per_em());
                ascent = ascent.max(glyph.y + from.y.max(to.y) * scale + 0.1);
                descent = descent.max(0.1 - glyph.y - from.y.min(to.y) * scale);
                overhang = overhang.max(-glyph.x - from.x * scale).max(glyph.x + to.x * scale - cluster.advance);
            }
        }
        Self { text, shaped, is_plain, ascent, descent, overhang }
    }

    /// Refuses text that would come out as boxes.
    pub fn check_drawable(&self) -> Result<()> {
        match self.shaped.missing {
            Some(c) => bail!(
                "no font in use can draw {}", describe(c);
                "list a font that has its outline under `fonts:` in the recipe, or with `plant --font`; \
                 HTML, DOCX, `pdf.invisible` and the metadata techniques need none"
            ),
            None => Ok(()),
        }
    }

    /// The width and height of its lines when wrapped to `measure`. Wrapping to that width gives the same lines.
    pub fn extent(&self, size: f32, measure: f32) -> (f32, f32) {
        let lines = self.wrapped(self.room(size, measure));
        let length = |clusters| from_left(clusters).fold(0.0, |pen, cluster| pen + cluster.advance);
        let longest = lines.iter().map(|&(_, clusters)| length(clusters)).fold(0.0, f32::max) + 2.0 * self.overhang;
        ((longest * size + 0.01).ceil(), (lines.len() as f32 * size * (self.ascent + self.descent) - 0.001).ceil())
    }

    pub fn lines(&self, size: f32, width: f32) -> Vec<Line<'_>> {
        let room = self.room(size, width);
        let lines = self.wrapped(room).into_iter().enumerate().map(|(number, (text, clusters))| {
            let (glyphs, length) = arrange(clusters);
            let indent = if self.shaped.is_right_to_left { room - length } else { 0.0 };
            let baseline = size * (self.ascent + (self.ascent + self.descent) * number as f32);
            Line { text, x: size * (self.overhang + indent), baseline, length, glyphs }
        });
        lines.collect()
    }

    /// The ems that a line may take.
    fn room(&self, size: f32, width: f32) -> f32 {
        width / size - 2.0 * self.overhang
    }

    /// Each line's text, and its clusters without the trailing spaces.
    fn wrapped(&self, room: f32) -> Vec<(&str, &[Cluster])> {
        let clusters = &self.shaped.clusters;
        let index = |byte: usize| match clusters.get(byte) {
            Some(cluster) if cluster.start == byte => byte,
            _ => clusters.partition_point(|cluster| cluster.start < byte),
        };
        let advance = |at: usize, _| {
            clusters.get(index(at)).filter(|cluster| cluster.start == at).map_or(0.0, |cluster| cluster.advance)
        };
        let mut end = 0;
        let lines = wrap_by(&self.text, advance, if self.is_plain { room } else { room.min(MAX_SHAPED_EMS) });
        let lines = lines.into_iter().map(|text| {
            let start = end;
            end += text.len();
            (text, &clusters[index(start)..index(start + text.trim_end().len())])
        });
        lines.collect()
    }
}

/// One line's clusters in the order in which they are drawn.
fn from_left(clusters: &[Cluster]) -> impl Iterator<Item = &Cluster> {
    let levels = || clusters.iter().map(|cluster| cluster.level);
    let order = levels().any(|level| level.is_rtl()).then(|| BidiInfo::reorder_visual(&Vec::from_iter(levels())));
    (0..clusters.len()).map(move |index| &clusters[order.as_ref().map_or(index, |order| order[index])])
}

/// One line's glyphs from left to right, and its length.
fn arrange(clusters: &[Cluster]) -> (Vec<Glyph>, f32) {
    let (mut glyphs, mut pen) = (Vec::with_capacity(clusters.len()), 0.0);
    for cluster in from_left(clusters) {
        glyphs.extend(cluster.glyphs.iter().map(|glyph| Glyph { x: pen + glyph.x, ..*glyph }));
        pen += cluster.advance;
    }
    (glyphs, pen)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{PLANT_FONT, raster};

    fn drawn(text: &str) -> Vec<u16> {
        Paragraph::new(text, &Fonts::default()).lines(10.0, 400.0)[0].glyphs.iter().map(|glyph| glyph.id).collect()
    }

    #[test]
    fn right_to_left_text_runs_leftwards_around_latin_words() {
        assert_eq!(drawn("אב xy (ג)."), ".(ג) xy בא".chars().map(|c| PLANT_FONT.glyph(c).unwrap()).collect::<Vec<_>>());
    }

    #[test]
    fn arabic_letters_join_and_a_devanagari_vowel_moves_before_its_consonant() {
        assert!(drawn("ععع").iter().all(|glyph| *glyph != drawn("ع")[0]));
        assert_eq!(drawn("कि")[1], drawn("क")[0]);
    }

    #[test]
    fn a_paragraphs_own_extent_holds_all_its_ink() {
        for text in ["Ẩn Ỗ ặ", "أَكتبُ في إجابتِك جميعٍ x", "कृष्ण ट्टू ज़ॉंच पढ़ूँ", "שָׁלוֹם לְךָ"]
        {
            let paragraph = Paragraph::new(&[text; 5].join(" "), &Fonts::default());
            let (width, height) = paragraph.extent(40.0, 500.0);
            let ink = |height: f32| raster::paragraph(&paragraph, 40.0, width as u32, height as u32);
            let (tight, roomy) = (ink(height), ink(height + 80.0));
            assert_eq!(
                tight.iter().filter(|&&level| level > 0).count(),
                roomy.iter().filter(|&&level| level > 0).count()
            );
            assert!(tight.rows().next().unwrap().all(|pixel| pixel[0] == 0), "{text}");
        }
    }
}
