//! Lists what a recording says beside its samples and in their lowest bits.

use std::ops::Range;

use undertext_base::error::Result;
use undertext_kit::inspect::{Contents, Reason, Unread};
use undertext_kit::low_bits::{Bits, without_noise};
use undertext_kit::{Location, SharedBytes};

use super::intake::with_true_length;
use super::sound::Sound;
use super::wav::{self, BROADCAST_FIELDS, RIFF_HEADER, chunks};
use super::{compressed, flac};

const ID3_HEADER: usize = 10;

pub(super) fn inspect(bytes: &[u8]) -> Result<Contents> {
    let mut contents = if compressed::is_one(bytes) { in_compressed(bytes) } else { in_wav(bytes) }?;
    contents.unread.insert(Unread::Speech);
    Ok(contents)
}

fn in_compressed(file: &[u8]) -> Result<Contents> {
    let mut contents = Contents::default();
    if !file.starts_with(flac::SIGNATURE) {
        for (name, text) in compressed::tags(file)? {
            contents.add(text, Reason::Metadata, Location::property("tags", name));
        }
        return Ok(contents);
    }
    for (kind, content) in flac::blocks(file).filter(|&(kind, _)| kind != flac::COMMENTS) {
        contents.unread.extend((kind == flac::PICTURE).then_some(Unread::Pictures));
        contents.add_binary(&file[content.clone()], content.start, Reason::Metadata);
    }
    for text in flac::strings(file).take(1).chain(flac::comments(file).map(|(_, value)| value)) {
        contents.add(String::from_utf8_lossy(&file[text.clone()]), Reason::Metadata, text);
    }
    let sound = compressed::decode(file)?;
    contents.unpacked = sound.data().len() as u64;
    read_low_bits(&sound, &mut contents);
    Ok(contents)
}

fn in_wav(bytes: &[u8]) -> Result<Contents> {
    let (file, mut contents) = (SharedBytes::new(with_true_length(bytes.into())?), Contents::default());
    // Compression leaves nothing of the lowest bits, so samples that are not PCM need not be read.
    let is_compressed = |(name, format): (&[u8], Range<usize>)| {
        name == b"fmt " && !matches!(file[format], [1 | 3, 0, ..] | [0xFE, 0xFF, ..])
    };
    let is_compressed = file.starts_with(b"RIFF") && chunks(&file, RIFF_HEADER..file.len()).any(is_compressed);
    let sound = (!is_compressed).then(|| wav::decode(&file)).transpose()?;
    let mut end = RIFF_HEADER;
    for (name, content) in chunks(&file, RIFF_HEADER..file.len()) {
        match name {
            b"data" | b"fmt " => {}
            b"LIST" => {
                // A label starts with the number of its cue point.
                let skipped = if file[content.clone()].starts_with(b"adtl") { 4 } else { 0 };
                for (_, item) in chunks(&file, content.start + 4..content.end) {
                    let text = (item.start + skipped).min(item.end)..item.end;
                    contents.add(
                        String::from_utf8_lossy(&file[text.clone()]).trim_end_matches('\0'),
                        Reason::Metadata,
                        text,
                    );
                }
            }
            b"id3 " | b"ID3 " => read_id3(&file, content.clone(), &mut contents),
            b"bext" => read_broadcast(&file[content.clone()], content.start, &mut contents),
            _ => contents.add_bytes(&file[content.clone()], content.start, Reason::Metadata),
        }
        end = content.end;
    }
    contents.add_bytes(&file[end..], end, Reason::Trailer);
    sound.inspect(|sound| read_low_bits(sound, &mut contents));
    Ok(contents)
}

/// Its texts are padded with zeros, among which a short one would pass for binary data.
fn read_broadcast(chunk: &[u8], start: usize, contents: &mut Contents) {
    let mut from = 0;
    // A text that fills its field may run on into the next, and is then kept whole.
    let ends = BROADCAST_FIELDS.map(|field| field.end).into_iter().filter(|&end| chunk.get(end - 1) == Some(&0));
    for end in ends.chain([chunk.len()]) {
        contents.add_bytes(&chunk[from..end], start + from, Reason::Metadata);
        from = end;
    }
}

/// The frames of version 2.3 or 2.4 that hold text: titles and the like, comments, and lyrics.
fn read_id3(file: &[u8], tag: Range<usize>, contents: &mut Contents) {
    let (version, mut at) = (file.get(tag.start + 3).copied().unwrap_or(0), tag.start + ID3_HEADER);
    while let Some(header) = file[..tag.end].get(at..at + ID3_HEADER).filter(|header| header[0] != 0 && version >= 3) {
        let bits = if version >= 4 { 7 } else { 8 };
        let size = header[4..8].iter().fold(0, |size, &byte| size << bits | usize::from(byte));
        let frame = at + ID3_HEADER..(at + ID3_HEADER + size).min(tag.end);
        let language = if matches!(&header[..4], b"COMM" | b"USLT") { 3 } else { 0 };
        if let (&[encoding, ..], true) = (&file[frame.clone()], header[0] == b'T' || language > 0) {
            let encoding = match encoding {
                0 => encoding_rs::WINDOWS_1252,
                1 | 2 => encoding_rs::UTF_16BE,
                _ => encoding_rs::UTF_8,
            };
            let text = encoding.decode(file[frame.clone()].get(1 + language..).unwrap_or_default()).0;
            contents.add(text.replace('\0', "\n").replace('\u{FEFF}', ""), Reason::Metadata, frame.clone());
        } else {
            contents.add_bytes(&file[frame.clone()], frame.start, Reason::Metadata);
        }
        at = frame.end;
    }
    contents.add_bytes(&file[at.min(tag.end)..tag.end], at, Reason::Metadata);
}

/// In each of the first two channels, and in all samples as they are stored.
fn read_low_bits(sound: &Sound, contents: &mut Contents) {
    let (size, channels) = (sound.depth().bytes(), sound.layout.channels);
    let of_channels = (0..channels.min(2)).map(|channel| (channel * size, 1));
    for (first, per_frame) in of_channels.chain((channels > 1).then_some((0, channels))) {
        let lowest = sound.data().iter().skip(first).step_by(size * channels / per_frame);
        for (bits, text) in Bits::of(lowest.copied()).texts() {
            contents.add(
                without_noise(&text),
                Reason::LowBits,
                sound.location(bits.start / per_frame..bits.end / per_frame),
            );
        }
    }
}
