//! Reads and writes the texts among the fields of EXIF and of a TIFF file, which have one structure.

use std::collections::BTreeMap;
use std::ops::Range;

use undertext_kit::inspect::words;

pub(super) const BYTE: usize = 1;
const ASCII: usize = 2;
pub(super) const SHORT: usize = 3;
pub(super) const LONG: usize = 4;
pub(super) const RATIONAL: usize = 5;
pub(super) const UNDEFINED: usize = 7;
pub(super) const DOCUMENT_NAME: usize = 0x10D;
pub(super) const STRIP_STARTS: usize = 0x111;
pub(super) const STRIP_LENGTHS: usize = 0x117;
pub(super) const XMP: usize = 0x2BC;
pub(super) const PROFILE: usize = 0x8773;
pub(super) const DESCRIPTION: usize = 0x10E;
pub(super) const MAKE: usize = 0x10F;
pub(super) const MODEL: usize = 0x110;
pub(super) const SOFTWARE: usize = 0x131;
pub(super) const DATE_TIME: usize = 0x132;
pub(super) const ARTIST: usize = 0x13B;
pub(super) const HOST: usize = 0x13C;
pub(super) const COPYRIGHT: usize = 0x8298;
pub(super) const DATE_TIME_ORIGINAL: usize = 0x9003;
pub(super) const USER_COMMENT: usize = 0x9286;
const EXIF_LIST: usize = 0x8769;
const MAKER_NOTE: usize = 0x927C;
/// These point to further lists of fields.
const LISTS: [usize; 3] = [EXIF_LIST, 0x8825, 0xA005];
const MAX_LISTS: usize = 8;
const NAMES: [(usize, &str); 13] = [
    (DOCUMENT_NAME, "DocumentName"),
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

    /// The bytes of the value of the field that starts here. A short one stands in place of its offset.
    fn span(&self, field: usize) -> Option<Range<usize>> {
        let length = size(self.number(field + 2, 2)?) * self.number(field + 4, 4)?;
        let start = if length <= 4 { field + 8 } else { self.number(field + 8, 4)? };
        Some(start..start + length).filter(|span| span.end <= self.0.len())
    }

    fn fields(&self) -> Vec<Field> {
        let (mut lists, mut fields) = (Vec::from_iter(self.number(4, 4)), Vec::new());
        for _ in 0..MAX_LISTS {
            let Some((start, count)) = lists.pop().and_then(|start| Some((start + 2, self.number(start, 2)?))) else {
                break;
            };
            let end = start + 12 * count + 4;
            lists.extend(self.number(end - 4, 4).filter(|&next| next != 0));
            for (field, tag) in
                (start..).step_by(12).take(count).filter_map(|field| Some((field, self.number(field, 2)?)))
            {
                lists.extend(self.number(field + 8, 4).filter(|_| LISTS.contains(&tag)));
                let found = self.number(field + 2, 2).zip(self.span(field));
                fields.extend(found.map(|(kind, span)| Field { tag, kind, span, list_end: end }));
            }
        }
        fields
    }

    fn numbers(&self, Field { kind, span, .. }: &Field) -> impl Iterator<Item = usize> {
        let size = if *kind == SHORT { 2 } else { 4 };
        span.clone().step_by(size).filter_map(move |at| self.number(at, size))
    }

    fn text(&self, Field { tag, kind, span, .. }: &Field) -> String {
        let bytes = &self.0[span.clone()];
        match (*tag, bytes.split_at_checked(8)) {
            (0x9C9B..=0x9C9F, _) => wide(bytes, false),
            (USER_COMMENT, Some((b"UNICODE\0", text))) => {
                wide(text, text.starts_with(&[0]) || self.is_big_endian() && text.get(1) != Some(&0))
            }
            (USER_COMMENT, Some((b"ASCII\0\0\0" | [0, 0, 0, 0, 0, 0, 0, 0], text))) => {
                String::from_utf8_lossy(text).into()
            }
            _ if *tag == USER_COMMENT || *kind == ASCII => String::from_utf8_lossy(bytes).into(),
            _ => words::in_binary(bytes).into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("\n"),
        }
    }

    /// The fields that may hold text. They may all point at the same bytes, so no more is read than there is.
    fn worded(&self) -> impl Iterator<Item = Field> {
        let mut allowance = 2 * self.0.len();
        self.fields().into_iter().filter(move |Field { tag, kind, span, .. }| {
            let is_read =
                matches!(*kind, BYTE | ASCII | UNDEFINED) && ![XMP, PROFILE].contains(tag) && span.len() <= allowance;
            allowance -= if is_read { span.len() } else { 0 };
            is_read
        })
    }
}

/// The bytes of one value of a type.
fn size(kind: usize) -> usize {
    [1, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4].get(kind).copied().unwrap_or(1)
}

struct Field {
    tag: usize,
    kind: usize,
    span: Range<usize>,
    list_end: usize,
}

/// A field's name, or else its number.
pub(super) fn name(tag: usize) -> String {
    NAMES.iter().find(|(known, _)| *known == tag).map_or_else(|| format!("{tag:#06X}"), |(_, name)| (*name).into())
}

/// Each with its field's name.
pub(super) fn texts(tiff: &[u8]) -> Vec<(String, String)> {
    let tiff = Tiff(tiff);
    tiff.worded().map(|field| (name(field.tag), tiff.text(&field).replace('\0', " "))).collect()
}

/// By tag, the texts that [`write`] can write again.
pub(super) fn plain_texts(tiff: &[u8]) -> BTreeMap<usize, String> {
    let tiff = Tiff(tiff);
    // Lower tags are those of the lists for a place and for interoperability.
    let plain =
        tiff.worded().filter(|field| field.tag >= DOCUMENT_NAME && (field.kind == ASCII || field.tag == USER_COMMENT));
    plain.map(|field| (field.tag, tiff.text(&field).trim_end_matches('\0').into())).collect()
}

/// The value of the first field with this tag.
pub(super) fn value(tiff: &[u8], tag: usize) -> Option<&[u8]> {
    Tiff(tiff).fields().into_iter().find(|field| field.tag == tag).map(|field| &tiff[field.span])
}

/// The bytes of each strip or tile of a TIFF file's pixels, and where all its own data ends.
pub(super) fn strips(file: &[u8]) -> (Vec<Range<usize>>, usize) {
    let (tiff, mut strips) = (Tiff(file), Vec::new());
    let fields = tiff.fields();
    for [starts, lengths] in [[STRIP_STARTS, STRIP_LENGTHS], [0x144, 0x145]] {
        let all = |tag| {
            fields.iter().filter(move |field| field.tag == tag).take(MAX_LISTS).flat_map(|field| tiff.numbers(field))
        };
        strips.extend(all(starts).zip(all(lengths)).map(|(start, length)| start..start + length));
    }
    let ends =
        fields.iter().map(|field| field.span.end.max(field.list_end)).chain(strips.iter().map(|strip| strip.end));
    let end = ends.max().unwrap_or(file.len()).min(file.len());
    (strips, end)
}

pub(super) fn has_more_pages(file: &[u8]) -> bool {
    let tiff = Tiff(file);
    let next = tiff.number(4, 4).and_then(|start| tiff.number(start + 2 + 12 * tiff.number(start, 2)?, 4));
    next.is_some_and(|next| next != 0)
}

fn wide(bytes: &[u8], is_big_endian: bool) -> String {
    let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
}

/// A block that holds these texts, each under its tag.
pub(super) fn write(texts: &[(usize, String)], is_big_endian: bool) -> Vec<u8> {
    write_with(texts, &[], is_big_endian)
}

/// The same with other fields in its first list. Each is a tag, a type and a value.
pub(super) fn write_with(
    texts: &[(usize, String)],
    others: &[(usize, usize, Vec<u8>)],
    is_big_endian: bool,
) -> Vec<u8> {
    let number = |value: usize, length: usize| {
        let bytes = (value as u32).to_le_bytes().into_iter().take(length);
        if is_big_endian { bytes.rev().collect() } else { Vec::from_iter(bytes) }
    };
    // Values that do not fit in their fields follow the list.
    let list = |start: usize, fields: &[(usize, usize, Vec<u8>)]| {
        let (mut list, mut values) = (number(fields.len(), 2), Vec::new());
        for (tag, kind, value) in fields {
            list.extend([number(*tag, 2), number(*kind, 2)].concat());
            list.extend(number(value.len() / size(*kind), 4));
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
    fields.extend_from_slice(others);
    fields.sort();
    let header = [if is_big_endian { b"MM" } else { b"II" }.to_vec(), number(42, 2), number(8, 4)].concat();
    if inner.is_empty() {
        return [header, list(8, &fields)].concat();
    }
    let (lower, higher) = fields.split_at(fields.partition_point(|field| field.0 < EXIF_LIST));
    let outer = |inner_start| list(8, &[lower, &[(EXIF_LIST, LONG, number(inner_start, 4))], higher].concat());
    let inner_start = 8 + outer(0).len();
    [header, outer(inner_start), list(inner_start, &inner)].concat()
}
