//! Fonts that a plant borrows: a standard one that no file embeds, or one of its page's own.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use undertext_base::error::{Error, Result, describe};
use undertext_kit::limits::MAX_UNPACKED_BYTES;
use undertext_typeset::PLANT_FONT;

use crate::draw::{FONT, STANDARD_FONT};
use crate::font::EmbeddedFont;
use crate::objects::name_operand;

/// A font's codes for the characters of one text.
pub(super) struct Face {
    /// As an operand, with its slash.
    pub name: String,
    /// Each with its advance in ems.
    codes: BTreeMap<char, (Vec<u8>, f32)>,
}

/// Its widths are the plant font's, so lines break at the same places.
pub(super) fn helvetica() -> Dictionary {
    dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica", "Encoding" => "WinAnsiEncoding"}
}

impl Face {
    /// The error is the first character that has no code.
    fn new(name: &[u8], text: &str, code: impl Fn(char) -> Option<(Vec<u8>, f32)>) -> Result<Self, char> {
        let codes = text.chars().map(|c| Ok((c, code(c).ok_or(c)?))).collect::<Result<_, char>>()?;
        Ok(Self { name: name_operand(name), codes })
    }

    pub fn embedded(font: &EmbeddedFont, text: &str) -> Result<Self> {
        let code = |c| Some((font.code(c)?.to_be_bytes().into(), PLANT_FONT.advance(c)));
        Self::new(FONT.as_bytes(), text, code).map_err(|c| lacking("the plant font", c))
    }

    pub fn standard(document: &Document, text: &str) -> Result<Self> {
        let font = helvetica();
        let encoding = font.get_font_encoding(document).ok();
        let code = |c| Some((code_of(encoding.as_ref()?, c)?, PLANT_FONT.advance(c)));
        Self::new(STANDARD_FONT.as_bytes(), text, code).map_err(|c| lacking("Helvetica", c))
    }

    /// The first of the page's fonts that has every character. Headings come first on a page, so bold ones go last.
    pub fn of_page(document: &Document, page: ObjectId, text: &str) -> Result<Self> {
        let mut fonts = Vec::from_iter(document.get_page_fonts(page).unwrap_or_default());
        fonts.retain(|(name, _)| !name.starts_with(FONT.as_bytes()));
        fonts.sort_by_key(|(_, font)| {
            font.get(b"BaseFont").and_then(Object::as_name).is_ok_and(|name| name.ends_with(b"Bold"))
        });
        let mut fault = Error::new("the page has no font of its own").hint("use another `spelling`");
        for (name, font) in fonts {
            let Ok(encoding) = font.get_font_encoding_with_limit(document, MAX_UNPACKED_BYTES as usize) else {
                continue;
            };
            let code =
                |c| code_of(&encoding, c).and_then(|code| width(document, font, &code).map(|width| (code, width)));
            match Self::new(&name, text, code) {
                Ok(face) => return Ok(face),
                Err(c) => fault = lacking("the page's own font", c),
            }
        }
        Err(fault)
    }

    /// Characters that it was not made for are left out.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        text.chars().filter_map(|c| self.codes.get(&c)).flat_map(|(code, _)| code).copied().collect()
    }

    /// In ems.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().filter_map(|c| self.codes.get(&c)).map(|(_, advance)| advance).sum()
    }
}

pub(super) fn lacking(font: &str, c: char) -> Error {
    Error::new(format!("this spelling is set in {font}, which cannot give {}", describe(c)))
        .hint("use another `spelling`")
}

/// Only a code that reads back as the character.
fn code_of(encoding: &lopdf::Encoding, c: char) -> Option<Vec<u8>> {
    let code = encoding.string_to_bytes(&c.to_string());
    (encoding.bytes_to_string(&code).ok()? == c.to_string()).then_some(code)
}

/// In ems. A subset gives the glyphs that it lacks no width.
fn width(document: &Document, font: &Dictionary, code: &[u8]) -> Option<f32> {
    let list = |owner: &Dictionary, key: &[u8]| owner.get_deref(key, document).and_then(Object::as_array).ok().cloned();
    let number = |object: &Object| document.dereference(object).ok()?.1.as_float().ok();
    let thousandths = match *code {
        [code] if font.get(b"Subtype").and_then(Object::as_name).ok()? != b"Type3" => {
            let first = number(font.get(b"FirstChar").ok()?)? as usize;
            number(list(font, b"Widths")?.get(usize::from(code).checked_sub(first)?)?)?
        }
        [high, low] => {
            let descendants = list(font, b"DescendantFonts")?;
            let descendant = document.dereference(descendants.first()?).ok()?.1.as_dict().ok()?;
            let (code, widths) = (f32::from(u16::from_be_bytes([high, low])), list(descendant, b"W")?);
            let mut rest = &widths[..];
            // Each entry is a first code with a list of widths, or a first and a last code with one width.
            loop {
                let (first, second) = (number(rest.first()?)?, document.dereference(rest.get(1)?).ok()?.1);
                let (found, length) = match second.as_array() {
                    Ok(each) => (each.get((code - first) as usize), 2),
                    Err(_) => (rest.get(2).filter(|_| number(second).is_some_and(|last| code <= last)), 3),
                };
                match found.filter(|_| first <= code) {
                    Some(found) => break number(found)?,
                    None => rest = rest.get(length..)?,
                }
            }
        }
        _ => return None,
    };
    (thousandths > 0.0).then_some(thousandths / 1000.0)
}
