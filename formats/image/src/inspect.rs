//! Lists what a picture says beside its pixels and in their lowest bits.

use std::io::Read;

use flate2::read::ZlibDecoder;
use undertext_base::error::{Result, bail};
use undertext_kit::inspect::{Contents, Reason, Unread, words};
use undertext_kit::limits::MAX_UNPACKED_BYTES;
use undertext_kit::{Location, xmp};

use super::segments::{self, COMMENT, Segment};
use super::tagged::{self, Container};
use super::{codec, exif, low_bits};

/// These hold pixels, tables and colour profiles.
const WORDLESS: [&[u8]; 6] = [b"IDAT", b"fdAT", b"PLTE", b"iCCP", b"\xFF\xC4", b"\xFF\xDB"];

pub(super) fn inspect(file: &[u8]) -> Result<Contents> {
    let (canvas, mut contents) = (codec::decode(file)?, Contents::default());
    contents.unread.insert(Unread::Pictures);
    contents.unpacked = canvas.samples.len() as u64;
    match Container::of(file) {
        Some(container) => tagged::inspect(container, file, &mut contents),
        None => read_segments(file, &mut contents)?,
    }
    if Container::of(file) == Some(Container::Tiff) && exif::has_more_pages(file) {
        contents.unread.insert(Unread::File("its later pages".into()));
    }
    // Compression leaves nothing of a JPEG's lowest bits.
    if codec::is_lossless(file) {
        low_bits::texts(&canvas)
            .into_iter()
            .for_each(|(text, area)| contents.add(text, Reason::LowBits, Location::Pixels { area }));
    }
    Ok(contents)
}

fn read_segments(file: &[u8], contents: &mut Contents) -> Result<()> {
    let mut allowance = MAX_UNPACKED_BYTES;
    for Segment { kind, content: span, .. } in segments::segments(file) {
        let content = &file[span.clone()];
        match (kind, content) {
            (b"tEXt" | b"zTXt" | b"iTXt", _) => {
                let (keyword, text) = text_chunk(kind, content, &mut allowance)?;
                if keyword == "XML:com.adobe.xmp" {
                    xmp::inspect(text.as_bytes(), contents);
                } else {
                    contents.add(
                        Some(&*keyword).filter(|keyword| words::is_phrase(keyword)).unwrap_or_default(),
                        Reason::Metadata,
                        span.clone(),
                    );
                    contents.add(text, Reason::Metadata, span);
                }
            }
            (b"eXIf", tiff) | ([0xFF, 0xE1], [b'E', b'x', b'i', b'f', 0, 0, tiff @ ..]) => {
                exif::texts(tiff)
                    .into_iter()
                    .for_each(|(name, text)| contents.add(text, Reason::Metadata, Location::property("EXIF", name)));
            }
            ([0xFF, 0xE1], _) if let Some(packet) = content.strip_prefix(segments::XMP_HEADINGS[1]) => {
                xmp::inspect(packet, contents)
            }
            ([0xFF, COMMENT], _) => {
                contents.add(String::from_utf8_lossy(content).trim_end_matches('\0'), Reason::Metadata, span)
            }
            _ if WORDLESS.contains(&kind) || content.starts_with(b"ICC_PROFILE") => {}
            _ => contents.add_binary(content, span.start, Reason::Metadata),
        }
    }
    if let Some(end) = segments::end_of_image(file) {
        contents.add_bytes(&file[end..], end, Reason::Trailer);
        if file.len() > end + 16 && words::as_text(&file[end..]).is_none() {
            contents.unread.insert(Unread::File("the data after the picture's end".into()));
        }
    }
    Ok(())
}

/// Its keyword and its text. `allowance` is how much the file may still unpack to.
fn text_chunk(kind: &[u8], content: &[u8], allowance: &mut u64) -> Result<(String, String)> {
    let latin = |bytes: &[u8]| {
        str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), String::from)
    };
    let mut fields = content.splitn(2, |&byte| byte == 0);
    let (keyword, rest) = (latin(fields.next().unwrap_or_default()), fields.next().unwrap_or_default());
    let (is_packed, stored) = match (kind, rest) {
        (b"zTXt", [_, stored @ ..]) => (true, stored),
        // A language and a translated keyword come first.
        (b"iTXt", [flag, _, named @ ..]) => (*flag != 0, named.splitn(3, |&byte| byte == 0).last().unwrap_or_default()),
        _ => (false, rest),
    };
    let mut unpacked = Vec::new();
    if is_packed {
        // As much of a damaged text as can be read is listed.
        let _ = ZlibDecoder::new(stored).take(*allowance).read_to_end(&mut unpacked);
        *allowance -= unpacked.len() as u64;
        if *allowance == 0 {
            bail!("its texts unpack to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20);
        }
    }
    Ok((keyword, latin(if is_packed { &unpacked } else { stored })))
}
