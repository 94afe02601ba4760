//! Puts compressed pixels and tags together as a WebP or a TIFF file, and takes such a file apart.

use std::io::Write;
use std::ops::Range;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::ExtendedColorType;
use image::codecs::webp::WebPEncoder;
use undertext_base::error::{Context, Result};

use super::Tags;
use crate::canvas::Canvas;
use crate::exif::{self, BYTE, LONG, RATIONAL, SHORT, UNDEFINED};

const RIFF_HEADER: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Container {
    WebP,
    Tiff,
}

/// What a header says of the pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shape {
    size: (u32, u32),
    channels: usize,
    is_deep: bool,
    has_alpha: bool,
}

impl From<&Canvas> for Shape {
    fn from(canvas: &Canvas) -> Self {
        let (is_deep, has_alpha) = (canvas.fine.is_some(), canvas.alpha.is_some());
        Self { size: canvas.dimensions(), channels: canvas.channels, is_deep, has_alpha }
    }
}

/// The name and the content's bytes of each chunk of a WebP file.
pub(crate) fn chunks(file: &[u8]) -> impl Iterator<Item = (&[u8], Range<usize>)> {
    let end = Container::WebP.end(file);
    let read = move |at: usize| {
        let (name, rest) = file.get(at..end)?.split_at_checked(4)?;
        let content = at + 8..at + 8 + u32::from_le_bytes(*rest.first_chunk()?) as usize;
        (content.end <= end).then_some((name, content))
    };
    std::iter::successors(read(RIFF_HEADER), move |(_, content)| read(content.end.next_multiple_of(2)))
}

fn chunk<'a>(file: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    chunks(file).find(|(found, _)| *found == name).map(|(_, content)| &file[content])
}

impl Container {
    pub fn of(file: &[u8]) -> Option<Self> {
        match file {
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::WebP),
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Some(Self::Tiff),
            _ => None,
        }
    }

    /// Where the picture's own data ends.
    pub fn end(self, file: &[u8]) -> usize {
        match self {
            Self::WebP => file.len().min(8 + u32::from_le_bytes([file[4], file[5], file[6], file[7]]) as usize),
            Self::Tiff => exif::strips(file).1,
        }
    }

    /// Its EXIF fields, which are the whole of a TIFF file.
    pub fn fields(self, file: &[u8]) -> &[u8] {
        let exif = if self == Self::WebP { chunk(file, b"EXIF").unwrap_or_default() } else { file };
        exif.strip_prefix(b"Exif\0\0").unwrap_or(exif)
    }

    pub fn xmp(self, file: &[u8]) -> Option<&[u8]> {
        if self == Self::WebP { chunk(file, b"XMP ") } else { exif::value(file, exif::XMP) }
    }

    /// What [`compress`](Self::compress) gave, in a file that Undertext wrote.
    pub fn pixels(self, file: &[u8]) -> &[u8] {
        match self {
            Self::WebP => chunk(file, b"VP8L"),
            Self::Tiff => exif::strips(file).0.first().and_then(|strip| file.get(strip.clone())),
        }
        .unwrap_or_default()
    }

    /// Both keep every sample.
    pub fn compress(self, canvas: &Canvas) -> Result<Vec<u8>> {
        let (samples, mut bytes) = (canvas.interleaved(), Vec::new());
        if self == Self::Tiff {
            let mut encoder = ZlibEncoder::new(bytes, Compression::new(2));
            return encoder.write_all(&samples).and_then(|()| encoder.finish()).context("cannot write TIFF");
        }
        let color = if canvas.alpha.is_some() { ExtendedColorType::Rgba8 } else { ExtendedColorType::Rgb8 };
        let encoder = WebPEncoder::new_lossless(&mut bytes);
        encoder.encode(&samples, canvas.width, canvas.height, color).context("cannot write WebP")?;
        Ok(self.pixels(&bytes).into())
    }

    /// The libraries' writers take no text beyond ASCII, and would compress the pixels again for each file of a group.
    pub fn assemble(self, shape: Shape, pixels: &[u8], tags: &Tags) -> Vec<u8> {
        let file = if self == Self::WebP { webp(shape, pixels, tags) } else { tiff(shape, pixels, tags) };
        [file, tags.trailer.clone()].concat()
    }
}

fn webp(Shape { size: (width, height), has_alpha, .. }: Shape, pixels: &[u8], tags: &Tags) -> Vec<u8> {
    let chunk = |name: &[u8], content: &[u8]| {
        [name, &(content.len() as u32).to_le_bytes(), content, &[0][..content.len() % 2]].concat()
    };
    let exif = (!tags.texts.is_empty()).then(|| exif::write(&Vec::from_iter(tags.texts.clone()), true));
    let flags = [(tags.profile.is_some(), 32), (has_alpha, 16), (exif.is_some(), 8), (tags.xmp.is_some(), 4)];
    let flags: u32 = flags.iter().map(|&(is_set, flag)| if is_set { flag } else { 0 }).sum();
    let header = [&flags.to_le_bytes(), &(width - 1).to_le_bytes()[..3], &(height - 1).to_le_bytes()[..3]].concat();
    let parts = [
        (b"VP8X", Some(&header[..])),
        (b"ICCP", tags.profile.as_deref()),
        (b"VP8L", Some(pixels)),
        (b"EXIF", exif.as_deref()),
        (b"XMP ", tags.xmp.as_deref()),
    ];
    let chunks = parts.into_iter().filter_map(|(name, content)| Some(chunk(name, content?)));
    chunk(b"RIFF", &[b"WEBP".to_vec()].into_iter().chain(chunks).collect::<Vec<_>>().concat())
}

fn tiff(Shape { size: (width, height), channels, is_deep, has_alpha }: Shape, pixels: &[u8], tags: &Tags) -> Vec<u8> {
    const DEFLATE: u16 = 8;
    const UNASSOCIATED_ALPHA: u16 = 2;
    let short = |tag, value: u16| (tag, SHORT, value.to_be_bytes().to_vec());
    let long = |tag, value: u32| (tag, LONG, value.to_be_bytes().to_vec());
    let (samples, resolution) = (channels + usize::from(has_alpha), [96_u32, 1].map(u32::to_be_bytes).concat());
    let mut fields = vec![
        long(0x100, width),
        long(0x101, height),
        (0x102, SHORT, [0, if is_deep { 16 } else { 8 }].repeat(samples)),
        short(0x103, DEFLATE),
        short(0x106, if channels == 3 { 2 } else { 1 }),
        short(0x115, samples as u16),
        long(0x116, height),
        long(exif::STRIP_LENGTHS, pixels.len() as u32),
        (0x11A, RATIONAL, resolution.clone()),
        (0x11B, RATIONAL, resolution),
    ];
    fields.extend(has_alpha.then(|| short(0x152, UNASSOCIATED_ALPHA)));
    fields.extend(tags.xmp.clone().map(|packet| (exif::XMP, BYTE, packet)));
    fields.extend(tags.profile.clone().map(|profile| (exif::PROFILE, UNDEFINED, profile)));
    let texts = Vec::from_iter(tags.texts.clone());
    let head = |start| exif::write_with(&texts, &[&fields[..], &[long(exif::STRIP_STARTS, start)]].concat(), true);
    [&head(head(0).len() as u32), pixels].concat()
}
