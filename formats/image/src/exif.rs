//! The texts among a picture's EXIF fields.

use undertext_kit::inspect::words;

const ASCII: usize = 2;
const USER_COMMENT: usize = 0x9286;
const MAKER_NOTE: usize = 0x927C;
/// These point to further lists of fields.
const LISTS: [usize; 3] = [0x8769, 0x8825, 0xA005];
const MAX_LISTS: usize = 8;
const NAMES: [(usize, &str); 12] = [
    (0x10E, "ImageDescription"),
    (0x10F, "Make"),
    (0x110, "Model"),
    (0x131, "Software"),
    (0x13B, "Artist"),
    (0x8298, "Copyright"),
    (USER_COMMENT, "UserComment"),
    (MAKER_NOTE, "MakerNote"),
    (0x9C9B, "XPTitle"),
    (0x9C9C, "XPComment"),
    (0x9C9E, "XPKeywords"),
    (0x9C9F, "XPSubject"),
];

struct Tiff<'a>(&'a [u8]);

impl Tiff<'_> {
    fn is_big_endian(&self) -> bool {
        self.0.starts_with(b"MM")
    }

    fn number(&self, at: usize, length: usize) -> Option<usize> {
        let (bytes, push) =
            (self.0.get(at..at.checked_add(length)?)?.iter(), |sum, &byte| sum << 8 | usize::from(byte));
        Some(if self.is_big_endian() { bytes.fold(0, push) } else { bytes.rev().fold(0, push) })
    }

    /// The value of the field that starts here, if it is counted in bytes. A short one stands in place of its offset.
    fn bytes(&self, field: usize) -> Option<&[u8]> {
        let length = self.number(field + 4, 4).filter(|_| matches!(self.number(field + 2, 2), Some(1 | ASCII | 7)))?;
        let start = if length <= 4 { field + 8 } else { self.number(field + 8, 4)? };
        self.0.get(start..start.checked_add(length)?)
    }
}

/// Each with its field's name, or else its number.
pub(super) fn texts(tiff: &[u8]) -> Vec<(String, String)> {
    let (tiff, mut texts) = (Tiff(tiff), Vec::new());
    // Fields may all point at the same bytes, so no more is read than there is.
    let (mut lists, mut allowance) = (Vec::from_iter(tiff.number(4, 4)), 2 * tiff.0.len());
    for _ in 0..MAX_LISTS {
        let Some((start, count)) = lists.pop().and_then(|start| Some((start + 2, tiff.number(start, 2)?))) else {
            break;
        };
        lists.extend(tiff.number(start + 12 * count, 4).filter(|&next| next != 0));
        for (field, tag) in (start..).step_by(12).take(count).filter_map(|field| Some((field, tiff.number(field, 2)?)))
        {
            lists.extend(tiff.number(field + 8, 4).filter(|_| LISTS.contains(&tag)));
            let Some(bytes) = tiff.bytes(field).filter(|bytes| bytes.len() <= allowance) else { continue };
            allowance -= bytes.len();
            let text = match (tag, bytes.split_at_checked(8)) {
                (0x9C9B..=0x9C9F, _) => wide(bytes, false),
                (USER_COMMENT, Some((b"UNICODE\0", text))) => {
                    wide(text, text.starts_with(&[0]) || tiff.is_big_endian() && text.get(1) != Some(&0))
                }
                (USER_COMMENT, Some((b"ASCII\0\0\0" | [0, 0, 0, 0, 0, 0, 0, 0], text))) => {
                    String::from_utf8_lossy(text).into()
                }
                _ if tag == USER_COMMENT || tiff.number(field + 2, 2) == Some(ASCII) => {
                    String::from_utf8_lossy(bytes).into()
                }
                _ => words::in_binary(bytes).into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("\n"),
            };
            let name = NAMES
                .iter()
                .find(|(known, _)| *known == tag)
                .map_or_else(|| format!("{tag:#06X}"), |(_, name)| (*name).into());
            texts.push((name, text.replace('\0', " ")));
        }
    }
    texts
}

fn wide(bytes: &[u8], is_big_endian: bool) -> String {
    let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
}
