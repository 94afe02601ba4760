//! A PDF of one page that is one picture, as a scanner makes it.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::ImageDecoder;
use image::codecs::jpeg::JpegDecoder;
use lopdf::{Document, Object, Stream};
use undertext_base::error::{Context, Error, Result};
use undertext_kit::{Cover, FileType, Format, Inner, Wrapper};

use super::Pdf;
use super::pictures::{self, Picture, number};

pub static WRAPPER: Wrapper = Wrapper {
    name: "pdf",
    file_type: &Pdf::FILE_TYPES[0],
    pictures: &["png", "jpg"],
    pixels_only: &["png"],
    stem: Some("object-5"),
    wrap,
    open,
    is_same,
};

const DAMAGED: &str = "its picture is damaged";
/// Viewers refuse a longer side, in points.
const LARGEST_PAGE: u32 = 14_400;

/// A picture as its streams hold it.
struct Stored<'a> {
    size: (u32, u32),
    bits: u32,
    is_grey: bool,
    is_jpeg: bool,
    colors: &'a [u8],
    mask: Option<&'a [u8]>,
}

fn wrap(picture: &Inner, _: &FileType, _: &Cover) -> Result<Vec<u8>> {
    let bytes = &picture.bytes[..];
    if picture.ending() == "jpg" {
        let decoder = JpegDecoder::new(Cursor::new(bytes)).context(DAMAGED)?;
        let (size, is_grey) = (decoder.dimensions(), !decoder.color_type().has_color());
        return Ok(Stored { size, bits: 8, is_grey, is_jpeg: true, colors: bytes, mask: None }.written());
    }
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().context(DAMAGED)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).context(DAMAGED)?;
    let (channels, depth) = (frame.color_type.samples(), (frame.bit_depth as usize).div_ceil(8));
    let packed = |part: std::ops::Range<usize>| {
        let plane = Vec::from_iter(samples.chunks(channels * depth).flat_map(|pixel| &pixel[part.clone()]).copied());
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(2));
        encoder.write_all(&plane).and_then(|()| encoder.finish()).context("cannot compress the picture")
    };
    let (is_grey, split) = (channels < 3, if channels < 3 { depth } else { 3 * depth });
    let mask = (channels % 2 == 0).then(|| packed(split..split + depth)).transpose()?;
    let (size, bits) = ((frame.width, frame.height), 8 * depth as u32);
    Ok(Stored { size, bits, is_grey, is_jpeg: false, colors: &packed(0..split)?, mask: mask.as_deref() }.written())
}

impl Stored<'_> {
    /// It is written here, and not by a library, so that `audit` can write the same bytes in any later release.
    fn written(&self) -> Vec<u8> {
        let Self { size: (width, height), bits, .. } = *self;
        // In hundredths of a point, this is 96 pixels an inch.
        let per_pixel = (100 * LARGEST_PAGE / width.max(height).max(1)).min(75);
        let [across, down] =
            [width, height].map(|side| format!("{}.{:02}", side * per_pixel / 100, side * per_pixel % 100));
        let stream = |entries: &str, data: &[u8]| {
            [format!("<<{entries}/Length {}>>\nstream\n", data.len()).as_bytes(), data, b"\nendstream"].concat()
        };
        let picture = |space: &str, more: &str, data| {
            let size = format!("/Width {width}/Height {height}/BitsPerComponent {bits}");
            let filter = if self.is_jpeg { "DCTDecode" } else { "FlateDecode" };
            stream(&format!("/Type/XObject/Subtype/Image{size}/ColorSpace/Device{space}/Filter/{filter}{more}"), data)
        };
        let resources = "/Resources<</XObject<</Im1 5 0 R>>>>/Contents 4 0 R";
        let mut objects = vec![
            "<</Type/Catalog/Pages 2 0 R>>".into(),
            "<</Type/Pages/Kids[3 0 R]/Count 1>>".into(),
            format!("<</Type/Page/Parent 2 0 R/MediaBox[0 0 {across} {down}]{resources}>>").into(),
            stream("", format!("q {across} 0 0 {down} 0 0 cm /Im1 Do Q").as_bytes()),
            picture(if self.is_grey { "Gray" } else { "RGB" }, self.mask.map_or("", |_| "/SMask 6 0 R"), self.colors),
        ];
        objects.extend(self.mask.map(|mask| picture("Gray", "", mask)));
        let (mut file, mut table) = (b"%PDF-1.5\n%\xE2\xE3\xCF\xD3\n".to_vec(), String::from("0000000000 65535 f \n"));
        for (number, object) in (1..).zip(&objects) {
            table += &format!("{:010} 00000 n \n", file.len());
            file.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
        }
        let (count, start) = (objects.len() + 1, file.len());
        file.extend(
            format!("xref\n0 {count}\n{table}trailer\n<</Size {count}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF\n")
                .bytes(),
        );
        file
    }
}

fn first_picture(file: &[u8]) -> Result<(String, Picture)> {
    let document = Document::load_mem(file).context("it is damaged, or not a PDF")?;
    pictures::all(&document).into_iter().next().ok_or_else(|| Error::new("it holds no picture"))
}

fn open(file: &[u8]) -> Result<Inner> {
    first_picture(file).and_then(|(name, picture)| Ok(Inner { name, bytes: picture.file()? }))
}

fn is_same(file: &[u8], other: &[u8]) -> bool {
    // The picture, if the file is what its own streams would be written as.
    let content = |file: &[u8]| {
        let (_, picture @ Picture { colors, mask }) = &first_picture(file).ok()?;
        let space = |stream: &Stream| stream.dict.get(b"ColorSpace").and_then(Object::as_name).map(<[u8]>::to_vec).ok();
        let stored = Stored {
            size: (number(colors, "Width"), number(colors, "Height")),
            bits: number(colors, "BitsPerComponent"),
            is_grey: space(colors)? == b"DeviceGray",
            is_jpeg: picture.is_jpeg(),
            colors: &colors.content,
            mask: mask.as_ref().map(|mask| &mask.content[..]),
        };
        picture.file().ok().filter(|_| stored.written() == file)
    };
    file == other || content(file).is_some_and(|own| Some(own) == content(other))
}
