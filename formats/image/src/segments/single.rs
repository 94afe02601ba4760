//! Makes one PNG chunk or JPEG segment.

use undertext_base::error::{Error, Result};

use super::{COMMENT, XMP_HEADINGS};

pub(super) fn chunk(kind: &[u8], content: &[u8]) -> Vec<u8> {
    let (body, mut checksum) = ([kind, content].concat(), flate2::Crc::new());
    checksum.update(&body);
    [&(content.len() as u32).to_be_bytes(), &body[..], &checksum.sum().to_be_bytes()].concat()
}

/// A JPEG segment. It is `None` if the content is too long for one.
fn marked(marker: u8, content: &[u8]) -> Option<Vec<u8>> {
    Some([&[0xFF, marker], &u16::try_from(2 + content.len()).ok()?.to_be_bytes(), content].concat())
}

/// A PNG's text chunk or, with no keyword, a JPEG's comment.
pub(crate) fn text_segment(keyword: Option<&str>, text: &str) -> Vec<u8> {
    let Some(keyword) = keyword else {
        return [&[0xFF, COMMENT], &(text.len() as u16 + 2).to_be_bytes(), text.as_bytes()].concat();
    };
    // tEXt is Latin-1, so other text needs iTXt, with its empty flags and language.
    let (kind, gap) = if text.is_ascii() { (b"tEXt", "\0") } else { (b"iTXt", "\0\0\0\0\0") };
    chunk(kind, [keyword, gap, text].concat().as_bytes())
}

pub(crate) fn xmp_segment(packet: &[u8], is_png: bool) -> Result<Vec<u8>> {
    if is_png {
        return Ok(chunk(b"iTXt", &[XMP_HEADINGS[0], packet].concat()));
    }
    marked(0xE1, &[XMP_HEADINGS[1], packet].concat()).ok_or_else(|| outgrown("XMP"))
}

pub(crate) fn exif_segment(tiff: &[u8], is_png: bool) -> Result<Vec<u8>> {
    if is_png {
        return Ok(chunk(b"eXIf", tiff));
    }
    marked(0xE1, &[b"Exif\0\0", tiff].concat()).ok_or_else(|| outgrown("EXIF"))
}

fn outgrown(kind: &str) -> Error {
    Error::new(format!("its {kind} metadata would outgrow the 64 KB that a JPEG allows"))
}
