//! PNG and JPEG files: their pixels, and the text chunks and comments beside them.

use std::ops::Range;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ExtendedColorType};

use super::canvas::Canvas;
use super::techniques::{ENCODING, Method, QUALITY};
use crate::error::{Context, Result};
use crate::formats::params::Value;
use crate::formats::passage::Passage;
use crate::formats::{Location, Params};

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG_COMMENT: u8 = 0xFE;
const JPEG_START_OF_SCAN: u8 = 0xDA;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Png,
    Jpeg { quality: u8 },
}

impl Encoding {
    pub fn of(params: &Params) -> Self {
        match params.get(&ENCODING) {
            Value::Word("jpeg") => Self::Jpeg { quality: params.number(&QUALITY) as u8 },
            _ => Self::Png,
        }
    }

    pub fn encode(self, canvas: &Canvas) -> Result<Vec<u8>> {
        let Canvas { width, height, channels, ref samples } = *canvas;
        let mut bytes = Vec::new();
        match self {
            Self::Png => {
                let mut encoder = png::Encoder::new(&mut bytes, width, height);
                encoder.set_color(if channels == 1 { png::ColorType::Grayscale } else { png::ColorType::Rgb });
                // Higher levels go through flate2, whose output depends on other crates' features.
                encoder.set_compression(png::Compression::Fast);
                encoder
                    .write_header()
                    .and_then(|mut writer| writer.write_image_data(samples))
                    .context("cannot write PNG")?;
            }
            Self::Jpeg { quality } => {
                let color = if channels == 1 { ExtendedColorType::L8 } else { ExtendedColorType::Rgb8 };
                let mut encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
                encoder.encode(samples, width, height, color).context("cannot write JPEG")?;
            }
        }
        Ok(bytes)
    }

    /// Adds `text` after the file's header and its earlier texts, and says where it stands.
    pub fn add_text(self, file: &mut Vec<u8>, keyword: &str, text: &str) -> Location {
        let (segment, trailer) = match self {
            Self::Png => {
                // tEXt is Latin-1, so other text needs iTXt, with its empty flags and language.
                let (kind, gap) = if text.is_ascii() { ("tEXt", "\0") } else { ("iTXt", "\0\0\0\0\0") };
                let body = [kind, keyword, gap, text].concat().into_bytes();
                let mut checksum = flate2::Crc::new();
                checksum.update(&body);
                ([&(body.len() as u32 - 4).to_be_bytes(), &body[..], &checksum.sum().to_be_bytes()].concat(), 4)
            }
            Self::Jpeg { .. } => {
                ([&[0xFF, JPEG_COMMENT], &(text.len() as u16 + 2).to_be_bytes(), text.as_bytes()].concat(), 0)
            }
        };
        let leading = segments(file).enumerate().take_while(|(index, segment)| *index == 0 || segment.text.is_some());
        let offset = leading.last().map_or(0, |(_, segment)| segment.end);
        let end = offset + segment.len() - trailer;
        file.splice(offset..offset, segment);
        Location::Bytes { start: end - text.len(), end }
    }
}

pub(crate) fn to_png(picture: &DynamicImage) -> Result<Vec<u8>> {
    Encoding::Png.encode(&Canvas::from(picture))
}

impl From<&DynamicImage> for Canvas {
    fn from(picture: &DynamicImage) -> Self {
        let (channels, samples) = if picture.color().has_color() {
            (3, picture.to_rgb8().into_raw())
        } else {
            (1, picture.to_luma8().into_raw())
        };
        Self { width: picture.width(), height: picture.height(), channels, samples }
    }
}

/// A PNG chunk, or a JPEG segment before the scan.
struct Segment {
    /// The range of its type or marker.
    kind: Range<usize>,
    end: usize,
    text: Option<Range<usize>>,
}

fn segments(file: &[u8]) -> impl Iterator<Item = Segment> {
    let is_png = file.starts_with(PNG_SIGNATURE);
    let read = move |at: usize| if is_png { png_chunk(file, at) } else { jpeg_segment(file, at) };
    std::iter::successors(read(if is_png { PNG_SIGNATURE.len() } else { 2 }), move |segment| read(segment.end))
}

fn png_chunk(file: &[u8], at: usize) -> Option<Segment> {
    let length = u32::from_be_bytes(*file.get(at..)?.first_chunk()?) as usize;
    let (start, end) = (at + 8, at + 8 + length);
    let after_keyword = || Some(start + file.get(start..end)?.iter().position(|&byte| byte == 0)? + 1);
    let text = match file.get(at + 4..start)? {
        b"tEXt" | b"zTXt" => Some(after_keyword()?..end),
        b"iTXt" => Some(after_keyword()? + 4..end),
        _ => None,
    };
    Some(Segment { kind: at + 4..start, end: end + 4, text })
}

fn jpeg_segment(file: &[u8], at: usize) -> Option<Segment> {
    let &[0xFF, marker, high, low] = file.get(at..)?.first_chunk()? else { return None };
    let end = at + 2 + usize::from(u16::from_be_bytes([high, low]));
    (marker != JPEG_START_OF_SCAN).then(|| Segment {
        kind: at..at + 2,
        end,
        text: (marker == JPEG_COMMENT).then_some(at + 4..end),
    })
}

/// Each segment's type and, unless it holds pixels or a plant's text, its first bytes.
pub(super) fn metadata(file: &[u8]) -> Vec<String> {
    let field = |Segment { kind, end, text }: Segment| {
        let end = if &file[kind.clone()] == b"IDAT" { kind.end } else { text.map_or(end, |text| text.start) };
        file.get(kind.start..end.min(kind.end + 32)).unwrap_or_default().escape_ascii().to_string()
    };
    segments(file).map(field).collect()
}

pub(crate) struct Reading {
    pub(super) canvas: Canvas,
    pub(super) passages: Vec<Passage<Method>>,
    pub(super) is_lossless: bool,
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let picture = image::load_from_memory(bytes).context("not a readable image")?;
        let passages = segments(bytes).filter_map(|segment| {
            let Range { start, end } = segment.text?;
            let text = String::from_utf8_lossy(bytes.get(start..end)?).into();
            Some(Passage { construct: Method::Metadata, text, location: Location::Bytes { start, end } })
        });
        Ok(Self {
            canvas: Canvas::from(&picture),
            passages: passages.collect(),
            is_lossless: bytes.starts_with(PNG_SIGNATURE),
        })
    }
}
