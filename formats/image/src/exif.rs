//! Reads and writes the texts among a picture's EXIF fields.

use undertext_kit::inspect::words;

const ASCII: usize = 2;
const LONG: usize = 4;
const UNDEFINED: usize = 7;
pub(super) const DESCRIPTION: usize = 0x10E;
pub(super) const MAKE: usize = 0x10F;
pub(super) const MODEL: usize = 0x110;
pub(super) const SOFTWARE: usize = 0x131;
pub(super) const DATE_TIME: usize = 0x132;
pub(super) const ARTIST: usize = 0x13B;
pub(super) const COPYRIGHT: usize = 0x8298;
pub(super) const DATE_TIME_ORIGINAL: usize = 0x9003;
pub(super) const USER_COMMENT: usize = 0x9286;
const EXIF_LIST: usize = 0x8769;
const MAKER_NOTE: usize = 0x927C;
/// These point to further lists of fields.
const LISTS: [usize; 3] = [EXIF_LIST, 0x8825, 0xA005];
const MAX_LISTS: usize = 8;
const NAMES: [(usize, &str); 12] = [
    (DESCRIPTION, "ImageDescription"),
    (MAKE, "Make"),
    (MODEL, "Model"),
    (SOFTWARE, "Software"),
    (ARTIST, "Artist"),
    (COPYRIGHT, "Copyright"),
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
        let length =
            self.number(field + 4, 4).filter(|_| matches!(self.number(field + 2, 2), Some(1 | ASCII | UNDEFINED)))?;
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

/// A block that holds these texts, each under its tag.
pub(super) fn write(texts: &[(usize, String)], is_big_endian: bool) -> Vec<u8> {
    let number = |value: usize, length: usize| {
        let bytes = (value as u32).to_le_bytes().into_iter().take(length);
        if is_big_endian { bytes.rev().collect() } else { Vec::from_iter(bytes) }
    };
    // Each field is a tag, a type and a value. Values that do not fit in their fields follow the list.
    let list = |start: usize, fields: &[(usize, usize, Vec<u8>)]| {
        let (mut list, mut values) = (number(fields.len(), 2), Vec::new());
        for (tag, kind, value) in fields {
            list.extend([number(*tag, 2), number(*kind, 2)].concat());
            list.extend(number(if *kind == LONG { 1 } else { value.len() }, 4));
            if value.len() <= 4 {
                list.extend(value.iter().chain(&[0; 4]).take(4));
            } else {
                list.extend(number(start + 6 + 12 * fields.len() + values.len(), 4));
                values.extend(value);
                values.resize(values.len().next_multiple_of(2), 0);
            }
        }
        [list, vec![0; 4], values].concat()
    };
    let mut fields = Vec::from_iter(texts.iter().map(|(tag, text)| match *tag {
        USER_COMMENT => (*tag, UNDEFINED, [b"ASCII\0\0\0", text.as_bytes()].concat()),
        _ => (*tag, ASCII, [text.as_bytes(), &[0]].concat()),
    }));
    fields.sort();
    let inner = fields.split_off(fields.partition_point(|field| field.0 < EXIF_LIST));
    let header = [if is_big_endian { b"MM" } else { b"II" }.to_vec(), number(42, 2), number(8, 4)].concat();
    if inner.is_empty() {
        return [header, list(8, &fields)].concat();
    }
    let outer = |inner_start| list(8, &[&fields[..], &[(EXIF_LIST, LONG, number(inner_start, 4))]].concat());
    let inner_start = 8 + outer(0).len();
    [header, outer(inner_start), list(inner_start, &inner)].concat()
}
