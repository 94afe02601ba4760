//! The PNG chunks and JPEG segments beside the pixels: texts, profiles and EXIF.

mod single;

use std::ops::Range;

use image::metadata::Orientation;
use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_kit::passage::Passage;
use undertext_kit::{Location, xmp};

use self::single::chunk;
pub(super) use self::single::{exif_segment, text_segment, xmp_segment};
use super::techniques::Method;

pub(super) const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const JFIF: u8 = 0xE0;
const ADOBE: u8 = 0xEE;
pub(super) const COMMENT: u8 = 0xFE;
const START_OF_SCAN: u8 = 0xDA;
const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
/// What stands before an XMP packet, in a PNG and in a JPEG.
pub(super) const XMP_HEADINGS: [&[u8]; 2] = [b"XML:com.adobe.xmp\0\0\0\0\0", b"http://ns.adobe.com/xap/1.0/\0"];
/// These describe the pixels as they were stored, and so would be wrong once those are written again.
const STALE_CHUNKS: [&[u8]; 8] = [b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"bKGD", b"sBIT", b"hIST"];

/// A PNG chunk, or a JPEG segment before the scan.
pub(super) struct Segment<'a> {
    /// Its type or marker.
    pub kind: &'a [u8],
    whole: Range<usize>,
    pub content: Range<usize>,
    text: Option<Range<usize>>,
}

impl Segment<'_> {
    fn is_application(&self) -> bool {
        matches!(self.kind, [0xFF, 0xE0..=0xEF])
    }

    fn xmp<'a>(&self, file: &'a [u8]) -> Option<&'a [u8]> {
        let heading = match self.kind {
            b"iTXt" => XMP_HEADINGS[0],
            [0xFF, 0xE1] => XMP_HEADINGS[1],
            _ => return None,
        };
        file[self.content.clone()].strip_prefix(heading)
    }
}

pub(super) fn segments(file: &[u8]) -> impl Iterator<Item = Segment<'_>> {
    let is_png = file.starts_with(PNG_SIGNATURE);
    let read = move |at: usize| {
        let segment = if is_png { png_chunk(file, at) } else { jpeg_segment(file, at) };
        segment.filter(|segment| segment.whole.end <= file.len())
    };
    let next = move |segment: &Segment| read(segment.whole.end).filter(|_| segment.kind != b"IEND");
    std::iter::successors(read(if is_png { PNG_SIGNATURE.len() } else { 2 }), next)
}

fn png_chunk(file: &[u8], at: usize) -> Option<Segment<'_>> {
    let length = u32::from_be_bytes(*file.get(at..)?.first_chunk()?) as usize;
    let (kind, start, end) = (file.get(at + 4..at + 8)?, at + 8, at + 8 + length);
    let after_keyword = file.get(start..end)?.iter().position(|&byte| byte == 0).map(|length| start + length + 1);
    let text = match kind {
        b"tEXt" | b"zTXt" => after_keyword,
        b"iTXt" => after_keyword.map(|at| at + 4),
        _ => None,
    };
    Some(Segment { kind, whole: at..end + 4, content: start..end, text: text.map(|start| start.min(end)..end) })
}

fn jpeg_segment(file: &[u8], at: usize) -> Option<Segment<'_>> {
    let &[0xFF, marker, high, low] = file.get(at..)?.first_chunk()? else { return None };
    let end = at + 2 + usize::from(u16::from_be_bytes([high, low])).max(2);
    let text = (marker == COMMENT).then_some(at + 4..end);
    (marker != START_OF_SCAN).then(|| Segment { kind: &file[at..at + 2], whole: at..end, content: at + 4..end, text })
}

/// What a user's file holds beside its pixels. Those are saved upright, so the EXIF orientation is reset.
pub(super) fn worth_keeping(file: &[u8]) -> Result<Vec<u8>> {
    let mut kept = Vec::new();
    for segment in segments(file) {
        let (mut whole, content) = (file[segment.whole.clone()].to_vec(), &file[segment.content.clone()]);
        match segment.kind {
            b"acTL" => bail!("it is animated, and only its first frame would be kept"),
            [0xFF, 0xC0..=0xC2] if content.get(5) == Some(&4) => bail!("it is a CMYK JPEG"; "convert it to RGB"),
            b"eXIf" => {
                let mut exif = content.to_vec();
                let _ = Orientation::remove_from_exif_chunk(&mut exif);
                whole = chunk(segment.kind, &exif);
            }
            [0xFF, 0xE1] if content.starts_with(b"Exif\0\0") => {
                _ = Orientation::remove_from_exif_chunk(&mut whole[10..])
            }
            // The first names a colour transform, and the second the offsets of pictures that follow this one.
            [0xFF, marker] if *marker == ADOBE || content.starts_with(b"MPF\0") => continue,
            [0xFF, marker] if !segment.is_application() && *marker != COMMENT => continue,
            kind if STALE_CHUNKS.contains(&kind) => continue,
            _ => {}
        }
        kept.extend(whole);
    }
    // Decoders fill in the rest of a cut-off JPEG with grey.
    if !file.starts_with(PNG_SIGNATURE) && end_of_image(file).is_none() {
        bail!("it is damaged: the JPEG is cut short");
    }
    Ok(kept)
}

/// A PNG's kept chunks, less its colour profile.
pub(super) fn without_profile(kept: &[u8]) -> Vec<u8> {
    let file = [PNG_SIGNATURE, kept].concat();
    let others = segments(&file).filter(|segment| segment.kind != b"iCCP");
    others.flat_map(|segment| &file[segment.whole]).copied().collect()
}

/// What the first chunk or segment of a type holds.
pub(super) fn content_of<'a>(file: &'a [u8], kind: &[u8]) -> Option<&'a [u8]> {
    segments(file).find(|segment| segment.kind == kind).map(|segment| &file[segment.content])
}

/// Puts kept segments after a new file's header. A kept JFIF header replaces the new one.
pub(super) fn transplant(kept: &[u8], mut file: Vec<u8>) -> Vec<u8> {
    let header = segments(&file).next().map_or(0..0, |segment| segment.whole);
    let start = if kept.starts_with(&[0xFF, JFIF]) { header.start } else { header.end };
    file.splice(start..header.end, kept.iter().copied());
    file
}

/// Adds `text` after the file's header and its leading texts, and says where it stands.
///
/// Readers keep one text for each keyword, so it takes the first that the file does not use.
pub(super) fn add_text<'a>(file: &mut Vec<u8>, mut keywords: impl Iterator<Item = &'a str>, text: &str) -> Location {
    let (segment, trailer) = if file.starts_with(PNG_SIGNATURE) {
        let texts: Vec<_> =
            segments(file).filter(|segment| segment.text.is_some()).map(|segment| &file[segment.content]).collect();
        let is_unused =
            |keyword: &&str| texts.iter().all(|text| text.split(|&byte| byte == 0).next() != Some(keyword.as_bytes()));
        let keyword = keywords.find(is_unused).map_or_else(|| format!("Comment {}", texts.len()), String::from);
        (text_segment(Some(&keyword), text), 4)
    } else {
        (text_segment(None, text), 0)
    };
    let offset = after_header(file);
    let end = offset + segment.len() - trailer;
    file.splice(offset..offset, segment);
    Location::Bytes { start: end - text.len(), end }
}

fn after_header(file: &[u8]) -> usize {
    let leading = segments(file)
        .take_while(|segment| segment.kind == b"IHDR" || segment.is_application() || segment.text.is_some());
    leading.last().map_or(2, |segment| segment.whole.end)
}

/// Adds `text` to the file's XMP packet, or to a new one.
pub(super) fn add_xmp(file: &mut Vec<u8>, text: &str, rng: &mut Rng) -> Result<Location> {
    let old = segments(file).find_map(|segment| Some((segment.xmp(file)?, segment.whole)));
    if old.is_none() && segments(file).any(|segment| file[segment.content].starts_with(b"XML:com.adobe.xmp\0")) {
        bail!("its XMP metadata is compressed, and cannot be added to");
    }
    let (packet, location) = xmp::add(old.as_ref().map(|old| old.0), text, rng)?;
    let segment = xmp_segment(&packet, file.starts_with(PNG_SIGNATURE))?;
    let replaced = old.map_or_else(|| after_header(file)..after_header(file), |old| old.1);
    file.splice(replaced, segment);
    Ok(location)
}

/// Appends `text`, and a zero byte to end it.
pub(super) fn add_trailer(file: &mut Vec<u8>, text: &str) -> Location {
    let start = file.len();
    file.extend(text.bytes().chain([0]));
    (start..start + text.len()).into()
}

/// Where the picture's own data ends.
pub(super) fn end_of_image(file: &[u8]) -> Option<usize> {
    let last = segments(file).last()?;
    if file.starts_with(PNG_SIGNATURE) {
        return Some(last.whole.end).filter(|_| last.kind == b"IEND");
    }
    let scan = last.whole.end;
    file[scan..].windows(2).position(|marker| marker == END_OF_IMAGE).map(|length| scan + length + 2)
}

pub(super) fn texts(file: &[u8]) -> Vec<Passage<Method>> {
    let passage = |construct, range: Range<usize>| Passage {
        construct,
        text: String::from_utf8_lossy(&file[range.clone()]).into(),
        location: range.into(),
    };
    let mut texts = Vec::new();
    for segment in segments(file) {
        match segment.xmp(file) {
            Some(packet) => texts.extend(xmp::passages(packet, Method::Xmp)),
            None => texts.extend(segment.text.map(|text| passage(Method::Metadata, text))),
        }
    }
    let mut start = end_of_image(file).unwrap_or(file.len());
    for piece in file[start..].split(|&byte| byte == 0) {
        texts.extend((!piece.is_empty()).then(|| passage(Method::Trailer, start..start + piece.len())));
        start += piece.len() + 1;
    }
    texts
}

/// A file that Undertext wrote, less its compressed pixels.
pub(super) fn frame(file: &[u8]) -> Vec<u8> {
    let end = segments(file).last().map_or(0, |segment| segment.whole.end);
    if file.starts_with(PNG_SIGNATURE) {
        let others = segments(file).filter(|segment| segment.kind != b"IDAT").map(|segment| &file[segment.whole]);
        return [PNG_SIGNATURE].into_iter().chain(others).chain([&file[end..]]).flatten().copied().collect();
    }
    // Inside a scan, 0xFF is always followed by a zero.
    let (head, scan) = file.split_at(file.len().min(end + 2));
    let marker = scan.windows(2).position(|pair| pair[0] == 0xFF && pair[1] != 0);
    [head, &scan[marker.unwrap_or(scan.len())..]].concat()
}

/// Each segment's type and, unless it holds pixels or a plant's text, its first bytes.
pub(super) fn metadata(file: &[u8]) -> Vec<String> {
    let field = |Segment { kind, content, text, .. }: Segment| {
        let end = if kind == b"IDAT" { content.start } else { text.map_or(content.end, |text| text.start) };
        [kind, &file[content.start..end.min(content.start + 32)]].concat().escape_ascii().to_string()
    };
    segments(file).map(field).collect()
}
