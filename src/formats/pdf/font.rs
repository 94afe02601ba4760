//! Font subsets, and the font that plants are written in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use lopdf::{Document, Object, ObjectId, dictionary};
use subsetter::GlyphRemapper;

use super::objects::deflated;
use crate::error::{Context, Result};
use crate::typeset::{Font, PLANT_FONT};

/// With printable ASCII, all that bundled content uses.
const BEYOND_ASCII: &str = "£€é°×–’•";

const PLANT_TAG: &str = "AAAAAC";

fn common_characters() -> impl Iterator<Item = char> {
    (' '..='~').chain(BEYOND_ASCII.chars())
}

pub(super) struct Subset {
    pub program: Vec<u8>,
    /// Characters that the font lacks map to glyph 0.
    pub glyphs: BTreeMap<char, u16>,
    /// The program again, as a PDF stream.
    stream: lopdf::Stream,
}

impl Subset {
    fn new(font: &Font, characters: impl Iterator<Item = char>) -> Result<Self> {
        let mut remapper = GlyphRemapper::new();
        let glyphs = characters.map(|c| (c, remapper.remap(font.glyph(c).unwrap_or(0)))).collect();
        let program = subsetter::subset(font.data, 0, &remapper).context(font.name)?;
        let stream = deflated(dictionary! {"Length1" => program.len() as i64}, &program);
        Ok(Self { program, glyphs, stream })
    }

    /// The same subset whatever a page says, so that it is made once and its size tells nothing.
    pub fn common(font: &'static Font) -> Result<Arc<Self>> {
        static MADE: Mutex<BTreeMap<&str, Arc<Subset>>> = Mutex::new(BTreeMap::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if !made.contains_key(font.name) {
            made.insert(font.name, Arc::new(Self::new(font, common_characters())?));
        }
        Ok(made[font.name].clone())
    }
}

/// The PDF name of a subset: a tag of six capitals, then the font's own name.
pub(super) fn subset_name(tag: &str, font: &Font) -> String {
    format!("{tag}+{}", font.name)
}

/// The plant font, with one code for each character.
#[derive(Default)]
pub(super) struct EmbeddedFont {
    pub id: ObjectId,
    codes: BTreeMap<char, u16>,
    descriptor: ObjectId,
    /// The glyph of a space.
    blank: u16,
}

impl EmbeddedFont {
    pub fn add(document: &mut Document, text: &str) -> Result<Self> {
        let common = Subset::common(PLANT_FONT)?;
        let drawable = || text.chars().filter(|&c| PLANT_FONT.glyph(c).is_some());
        let subset = if drawable().all(|c| common.glyphs.contains_key(&c)) {
            common
        } else {
            let characters: BTreeSet<_> = common_characters().chain(drawable()).collect();
            Arc::new(Subset::new(PLANT_FONT, characters.into_iter())?)
        };
        let name = subset_name(PLANT_TAG, PLANT_FONT);
        let descriptor = dictionary! {
            "Type" => "FontDescriptor", "FontName" => name.as_str(), "Flags" => 32, "ItalicAngle" => 0, "StemV" => 80,
            "FontBBox" => [-544, -303, 1302, 980].map(Object::from).to_vec(),
            "Ascent" => 905, "Descent" => -212, "CapHeight" => 688,
            "FontFile2" => document.add_object(subset.stream.clone()),
        };
        let descriptor = document.add_object(descriptor);
        Ok(Self::with_glyphs(document, &subset.glyphs, descriptor, subset.glyphs[&' ']))
    }

    /// The same font program under codes that stand for `characters`, and all draw nothing.
    pub fn remapped(&self, document: &mut Document, characters: impl Iterator<Item = char>) -> Self {
        let glyphs = characters.map(|c| (c, self.blank)).collect();
        Self::with_glyphs(document, &glyphs, self.descriptor, self.blank)
    }

    fn with_glyphs(document: &mut Document, glyphs: &BTreeMap<char, u16>, descriptor: ObjectId, blank: u16) -> Self {
        let codes: BTreeMap<char, u16> = glyphs.keys().copied().zip(1..).collect();
        let glyph_of_code: Vec<u8> =
            [&0].into_iter().chain(glyphs.values()).flat_map(|glyph| glyph.to_be_bytes()).collect();
        let widths: Vec<Object> = codes.keys().map(|&c| (1000.0 * PLANT_FONT.advance(c)).into()).collect();
        let name = subset_name(PLANT_TAG, PLANT_FONT);
        let descendant = dictionary! {
            "Type" => "Font", "Subtype" => "CIDFontType2", "BaseFont" => name.as_str(),
            "CIDSystemInfo" => dictionary! {
                "Registry" => Object::string_literal("Adobe"),
                "Ordering" => Object::string_literal("Identity"),
                "Supplement" => 0,
            },
            "W" => vec![1.into(), widths.into()],
            "CIDToGIDMap" => document.add_object(deflated(dictionary! {}, &glyph_of_code)),
            "FontDescriptor" => descriptor,
        };
        let font = dictionary! {
            "Type" => "Font", "Subtype" => "Type0", "BaseFont" => name.as_str(), "Encoding" => "Identity-H",
            "DescendantFonts" => vec![document.add_object(descendant).into()],
            "ToUnicode" => document.add_object(deflated(dictionary! {}, unicode_map(codes.clone(), 4).as_bytes())),
        };
        Self { id: document.add_object(font), codes, descriptor, blank }
    }

    pub fn has(&self, text: &str) -> bool {
        text.chars().all(|c| self.codes.contains_key(&c))
    }

    /// A hexadecimal string, in which no character can be taken for syntax.
    pub fn encode(&self, text: &str) -> String {
        let codes: Vec<u8> = text.chars().flat_map(|c| self.codes.get(&c).unwrap_or(&0).to_be_bytes()).collect();
        format!("<{}>", hex::encode_upper(codes))
    }
}

/// A `ToUnicode` map whose codes have this many hexadecimal digits.
pub(super) fn unicode_map(codes: impl IntoIterator<Item = (char, u16)>, digits: usize) -> String {
    let (lowest, highest) = ("0".repeat(digits), "F".repeat(digits));
    let entry = |(c, code): (char, u16)| {
        let units: String = c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("{unit:04X}")).collect();
        format!("<{code:0digits$X}> <{units}>\n")
    };
    let entries: Vec<_> = codes.into_iter().map(entry).collect();
    // A block holds at most 100 entries.
    let blocks: String = entries
        .chunks(100)
        .map(|block| format!("{} beginbfchar\n{}endbfchar\n", block.len(), block.concat()))
        .collect();
    format!(
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
         /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n\
         /CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n\
         1 begincodespacerange\n<{lowest}> <{highest}>\nendcodespacerange\n{blocks}\
         endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
    )
}
