//! Font subsets, as the objects that embed them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use subsetter::GlyphRemapper;
use undertext_base::error::{Context, Result, bail, describe};
use undertext_typeset::{Font, PLANT_FONT};

use super::objects::deflated;

/// With printable ASCII, all that bundled content uses.
const BEYOND_ASCII: &str = "£€é°×–’•";

/// A subset's name is a tag of six capitals, and then the font's own.
pub(super) const CARRIER_TAG: &str = "AAAAAB";
const PLANT_TAG: &str = "AAAAAC";

fn common_characters() -> impl Iterator<Item = char> {
    (' '..='~').chain(BEYOND_ASCII.chars())
}

/// A font program, and the glyph that it has for each character.
type Program = (Vec<u8>, BTreeMap<char, u16>);

fn program(font: &Font, characters: impl Iterator<Item = char>) -> Result<Program> {
    let mut remapper = GlyphRemapper::new();
    let glyphs = characters.filter_map(|c| Some((c, remapper.remap(font.glyph(c)?)))).collect();
    Ok((subsetter::subset(font.data, 0, &remapper).context(font.name)?, glyphs))
}

pub(super) fn common_program(font: &Font) -> Result<Program> {
    program(font, common_characters())
}

/// Refuses a carrier's text unless the font's subset `has` all its characters.
pub(super) fn check_drawable(font: &Font, text: &str, has: impl Fn(char) -> bool) -> Result<()> {
    match text.chars().find(|&c| !has(c)) {
        Some(c) => bail!("the carrier's font {} cannot draw {}", font.name, describe(c)),
        None => Ok(()),
    }
}

#[derive(Clone)]
struct Subset {
    program: Stream,
    encoding: Arc<Encoding>,
}

impl Subset {
    fn new(font: &Font, characters: impl Iterator<Item = char>) -> Result<Self> {
        let (program, glyphs) = program(font, characters)?;
        let program = deflated(dictionary! {"Length1" => program.len() as i64}, &program);
        Ok(Self { program, encoding: Encoding::new(font, glyphs) })
    }

    /// The same subset whatever a page says, so that it is made once and its size tells nothing.
    fn common(font: &'static Font) -> Result<Self> {
        static MADE: Mutex<BTreeMap<&str, Subset>> = Mutex::new(BTreeMap::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if !made.contains_key(font.name) {
            made.insert(font.name, Self::new(font, common_characters())?);
        }
        Ok(made[font.name].clone())
    }
}

/// One code for each character, counted from 1.
struct Encoding {
    /// In order.
    characters: Vec<char>,
    /// The glyph of a space.
    blank: u16,
    widths: Vec<i64>,
    to_glyph: Stream,
    to_unicode: Stream,
}

impl Encoding {
    fn new(font: &Font, glyphs: BTreeMap<char, u16>) -> Arc<Self> {
        let to_glyph: Vec<u8> = [&0].into_iter().chain(glyphs.values()).flat_map(|glyph| glyph.to_be_bytes()).collect();
        Arc::new(Self {
            characters: glyphs.keys().copied().collect(),
            blank: glyphs.get(&' ').copied().unwrap_or(0),
            // Rounded down, so that no line outgrows its box.
            widths: glyphs.keys().map(|&c| (1000.0 * font.advance(c)) as i64).collect(),
            to_glyph: deflated(dictionary! {}, &to_glyph),
            to_unicode: deflated(dictionary! {}, unicode_map(glyphs.into_keys().zip(1..), 4).as_bytes()),
        })
    }

    fn code(&self, c: char) -> Option<u16> {
        // Printable ASCII comes first, and is most of any text.
        let guess = (c as usize).wrapping_sub(' ' as usize);
        let index = if self.characters.get(guess) == Some(&c) { Ok(guess) } else { self.characters.binary_search(&c) };
        index.ok().map(|index| index as u16 + 1)
    }
}

#[derive(Default)]
pub(super) struct EmbeddedFont {
    pub id: ObjectId,
    name: String,
    descriptor: ObjectId,
    encoding: Option<Arc<Encoding>>,
}

impl EmbeddedFont {
    pub fn common(document: &mut Document, font: &'static Font, tag: &str) -> Result<Self> {
        Ok(Self::add(document, font, tag, Subset::common(font)?))
    }

    /// The plant font, with every character of `text` that it has.
    pub fn for_plants(document: &mut Document, text: &str) -> Result<Self> {
        let mut subset = Subset::common(PLANT_FONT)?;
        let rare = text.chars().filter(|&c| subset.encoding.code(c).is_none() && PLANT_FONT.glyph(c).is_some());
        let mut characters: BTreeSet<_> = rare.collect();
        if !characters.is_empty() {
            characters.extend(common_characters());
            subset = Subset::new(PLANT_FONT, characters.into_iter())?;
        }
        Ok(Self::add(document, PLANT_FONT, PLANT_TAG, subset))
    }

    fn add(document: &mut Document, font: &Font, tag: &str, Subset { program, encoding }: Subset) -> Self {
        let name = format!("{tag}+{}", font.name);
        let [ascent, descent] = font.reach().map(|ems| (1000.0 * ems) as i64);
        let descriptor = dictionary! {
            "Type" => "FontDescriptor", "FontName" => name.as_str(), "Flags" => 32, "ItalicAngle" => 0, "StemV" => 80,
            "FontBBox" => [-550, -310, 1310, 1070].map(Object::from).to_vec(),
            "Ascent" => ascent, "Descent" => descent, "CapHeight" => 688, "FontFile2" => document.add_object(program),
        };
        let descriptor = document.add_object(descriptor);
        Self::encoded(document, name, descriptor, encoding)
    }

    /// The same font program under codes that stand for `characters`, and all draw nothing.
    pub fn remapped(&self, document: &mut Document, characters: impl Iterator<Item = char>) -> Self {
        let blank = self.encoding.as_ref().map_or(0, |encoding| encoding.blank);
        let encoding = Encoding::new(PLANT_FONT, characters.map(|c| (c, blank)).collect());
        Self::encoded(document, self.name.clone(), self.descriptor, encoding)
    }

    fn encoded(document: &mut Document, name: String, descriptor: ObjectId, encoding: Arc<Encoding>) -> Self {
        let widths: Vec<Object> = encoding.widths.iter().map(|&width| width.into()).collect();
        let system: Dictionary = dictionary! {
            "Registry" => Object::string_literal("Adobe"), "Ordering" => Object::string_literal("Identity"),
            "Supplement" => 0,
        };
        let descendant = dictionary! {
            "Type" => "Font", "Subtype" => "CIDFontType2", "BaseFont" => name.as_str(), "CIDSystemInfo" => system,
            "W" => vec![1.into(), widths.into()], "CIDToGIDMap" => document.add_object(encoding.to_glyph.clone()),
            "FontDescriptor" => descriptor,
        };
        let font = dictionary! {
            "Type" => "Font", "Subtype" => "Type0", "BaseFont" => name.as_str(), "Encoding" => "Identity-H",
            "DescendantFonts" => vec![document.add_object(descendant).into()],
            "ToUnicode" => document.add_object(encoding.to_unicode.clone()),
        };
        Self { id: document.add_object(font), name, descriptor, encoding: Some(encoding) }
    }

    pub fn code(&self, c: char) -> Option<u16> {
        self.encoding.as_ref()?.code(c)
    }

    pub fn has(&self, c: char) -> bool {
        self.code(c).is_some()
    }

    /// A hexadecimal string, in which no character can be taken for syntax.
    pub fn encode(&self, text: &str) -> String {
        let digit = |code: u16, place: u16| char::from(b"0123456789ABCDEF"[usize::from(code >> (4 * place) & 15)]);
        let mut string = String::with_capacity(4 * text.len() + 2);
        string.push('<');
        for code in text.chars().map(|c| self.code(c).unwrap_or(0)) {
            string.extend([3, 2, 1, 0].map(|place| digit(code, place)));
        }
        string + ">"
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
