//! The font and size of a hidden run. LibreOffice makes a line as tall as its hidden runs, which would move all that follows.

use roxmltree::Node;
use undertext_kit::xml::{all, below, child, escape, value};

use super::styles::{Styles, points};

/// What word processors take where a document states nothing.
const DEFAULT_FONT: &str = "Times New Roman";
const DEFAULT_POINTS: f32 = 10.0;
/// The attributes that give a font for each kind of script, Latin first.
const NAMED_SLOTS: [&str; 4] = ["ascii", "hAnsi", "eastAsia", "cs"];
const THEME_SLOTS: [&str; 4] = ["asciiTheme", "hAnsiTheme", "eastAsiaTheme", "cstheme"];

/// Run properties. The schema has others between the two.
#[derive(Default)]
pub(super) struct Face {
    pub fonts: String,
    pub sizes: String,
}

impl Face {
    /// No taller than the paragraph's last run, in any script.
    pub fn of<'a>(styles: &Styles<'a>, paragraph: Node<'a, 'a>) -> Self {
        let own = all(paragraph, "r").next_back().and_then(|last| child(last, "rPr"));
        let formatting = styles.formatting(Some(paragraph), own);
        let stated = formatting.all_of_run("rFonts").find_map(|fonts| {
            [THEME_SLOTS, NAMED_SLOTS].into_iter().find_map(|slots| Some((slots, value(fonts, slots[0])?)))
        });
        let (slots, font) = stated.unwrap_or((NAMED_SLOTS, DEFAULT_FONT));
        let slots = slots.map(|slot| format!(r#" w:{slot}="{}""#, escape(font))).concat();
        let sizes = |name| formatting.all_of_run(name).filter_map(|size| points(value(size, "val")?, 2.0));
        let size = sizes("szCs").fold(sizes("sz").reduce(f32::min).unwrap_or(DEFAULT_POINTS), f32::min);
        let half_points = ((2.0 * size) as u32).max(2);
        Self {
            fonts: format!("<w:rFonts{slots}/>"),
            sizes: format!(r#"<w:sz w:val="{half_points}"/><w:szCs w:val="{half_points}"/>"#),
        }
    }
}

/// Whether the paragraph ends in another font or size than a new run would have.
pub(super) fn has_own_face(paragraph: Node) -> bool {
    let last = all(paragraph, "r").next_back();
    last.is_some_and(|last| ["rStyle", "rFonts", "sz", "szCs"].iter().any(|name| below(last, &["rPr", name]).is_some()))
}

/// Whether the text may be set in a document's font for East Asian or complex scripts.
pub(super) fn needs_other_font(text: &str) -> bool {
    // Latin, Greek and Cyrillic come first in Unicode, and their punctuation and currency signs stand apart.
    text.contains(|letter| !matches!(letter, '\0'..='\u{52F}' | '\u{1E00}'..='\u{20CF}'))
}
