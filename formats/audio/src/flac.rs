//! FLAC files: their blocks of metadata, and the Vorbis comments that stand for a WAV file's tags and labels.

use std::ops::Range;

use flacenc::bitsink::ByteSink;
use flacenc::component::BitRepr;
use flacenc::config::{Encoder, OrderSel};
use flacenc::error::Verify;
use flacenc::source::MemSource;
use undertext_base::error::{Error, Result, bail};
use undertext_kit::{Location, Written};

use super::sound::Sound;
use super::techniques::Method;

pub(super) const SIGNATURE: &[u8] = b"fLaC";
const STREAM_INFO: u8 = 0;
pub(super) const COMMENTS: u8 = 4;
pub(super) const PICTURE: u8 = 6;
/// The stream's facts, padding, a table for seeking and a cue sheet describe the samples as they were.
const STALE: [u8; 4] = [STREAM_INFO, 1, 3, 5];
const IS_LAST: u8 = 0x80;
const HIGHEST_RATE: usize = 96_000;

/// The name of the comment that stands for each tag of a WAV file.
pub(super) fn comment_name(tag: &str) -> &'static str {
    match tag {
        "ICMT" => "COMMENT",
        "ISBJ" => "DESCRIPTION",
        "INAM" => "TITLE",
        "IKEY" => "KEYWORDS",
        "ISRC" => "SOURCE",
        "IPRD" => "ALBUM",
        "IGNR" => "GENRE",
        "IART" => "ARTIST",
        "ICRD" => "DATE",
        _ => "ENCODER",
    }
}

/// The type and the content's bytes of each block.
pub(super) fn blocks(file: &[u8]) -> impl Iterator<Item = (u8, Range<usize>)> {
    let read = |at: usize| {
        let &[flags, a, b, c] = file.get(at..)?.first_chunk()?;
        let content = at + 4..at + 4 + u32::from_be_bytes([0, a, b, c]) as usize;
        (content.end <= file.len()).then_some((flags, content))
    };
    let all = std::iter::successors(read(SIGNATURE.len()), move |(flags, content)| {
        read(content.end).filter(|_| flags & IS_LAST == 0)
    });
    all.map(|(flags, content)| (flags & !IS_LAST, content))
}

fn block(kind: u8, content: &[u8]) -> Result<Vec<u8>> {
    let [0, a, b, c] = (content.len() as u32).to_be_bytes() else { bail!("its tags are longer than FLAC allows") };
    Ok([&[kind, a, b, c], content].concat())
}

/// The bytes of the vendor's name, and then those of each comment.
pub(super) fn strings(file: &[u8]) -> impl Iterator<Item = Range<usize>> {
    blocks(file).filter(|(kind, _)| *kind == COMMENTS).flat_map(move |(_, block)| {
        let read = move |at: usize| {
            let text = at + 4..at + 4 + u32::from_le_bytes(*file.get(at..block.end)?.first_chunk()?) as usize;
            (text.end <= block.end).then_some(text)
        };
        // The number of comments follows the vendor's name.
        std::iter::successors(read(block.start), move |last| {
            read(last.end + if last.start == block.start + 4 { 4 } else { 0 })
        })
    })
}

/// Each comment's name and the bytes of its value.
pub(super) fn comments(file: &[u8]) -> impl Iterator<Item = (&[u8], Range<usize>)> {
    strings(file).skip(1).map(|comment| {
        let length = file[comment.clone()].iter().position(|&byte| byte == b'=');
        (
            &file[comment.start..comment.start + length.unwrap_or(0)],
            comment.start + length.map_or(0, |length| length + 1)..comment.end,
        )
    })
}

/// The comments that hold text, with how a plant would have put them there. A chapter's time holds none.
pub(super) fn texts(file: &[u8]) -> impl Iterator<Item = (Method, Range<usize>)> {
    comments(file).filter_map(|(name, value)| match name.strip_prefix(b"CHAPTER") {
        Some(rest) if rest.ends_with(b"NAME") => Some((Method::CueLabel, value)),
        Some(_) if value.len() == time(0, 1).len() && !file[value.clone()].iter().any(u8::is_ascii_alphabetic) => None,
        _ => Some((Method::Metadata, value)),
    })
}

fn time(sample: usize, rate: usize) -> String {
    let (seconds, thousandths) = (sample / rate, sample % rate * 1000 / rate);
    format!("{:02}:{:02}:{:02}.{thousandths:03}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// The file without its samples, and without the blocks that describe them.
pub(super) fn shell(file: &[u8]) -> Vec<u8> {
    let kept = blocks(file).filter(|(kind, _)| !STALE.contains(kind));
    let kept = kept.flat_map(|(kind, content)| [&[kind], &file[content.start - 3..content.end]].concat());
    SIGNATURE.iter().copied().chain(kept).collect()
}

/// A shell that has only these comments.
pub(super) fn shell_of(comments: &[(String, String)]) -> Result<Vec<u8>> {
    let comments = Vec::from_iter(comments.iter().map(|(name, text)| format!("{name}={text}").into_bytes()));
    Ok([SIGNATURE, &comment_block(b"", &comments)?].concat())
}

fn comment_block(vendor: &[u8], comments: &[Vec<u8>]) -> Result<Vec<u8>> {
    let counted = |text: &[u8]| [&(text.len() as u32).to_le_bytes(), text].concat();
    let head = [counted(vendor), (comments.len() as u32).to_le_bytes().into()];
    block(COMMENTS, &Vec::from_iter(head.into_iter().chain(comments.iter().map(|comment| counted(comment)))).concat())
}

/// What a plant may not change in a shell: the vendor, the other blocks, and names too long to be a plant's.
pub(super) fn frame(shell: &[u8]) -> Vec<&[u8]> {
    let others = blocks(shell).filter(|(kind, _)| *kind != COMMENTS).map(|(_, content)| content);
    let long_names = comments(shell).map(|(name, _)| name).filter(|name| name.len() > "CHAPTER001NAME".len());
    strings(shell).take(1).chain(others).map(|span| &shell[span]).chain(long_names).collect()
}

pub(super) fn check(sound: &Sound) -> Result<()> {
    if sound.rate > HIGHEST_RATE || sound.layout.channels > 8 {
        bail!("FLAC is written with up to 8 channels at up to 96 kHz, and it has more"; "convert it to WAV");
    }
    Ok(())
}

/// The stream's facts as a block, and its frames. `data` is a copy of the sound's, with the plants in it.
fn compress(sound: &Sound, data: &[u8]) -> Result<[Vec<u8>; 2]> {
    let (size, failed) =
        (sound.depth().bytes(), |error: &dyn std::fmt::Debug| Error::new(format!("cannot write FLAC: {error:?}")));
    let sample = |bytes: &[u8]| match *bytes {
        [byte] => i32::from(byte) - 128,
        _ => bytes.iter().fold(0, |word, &byte| (word as u32 >> 8) as i32 | i32::from(byte) << 24) >> (32 - 8 * size),
    };
    let source = MemSource::from_samples(
        &Vec::from_iter(data.chunks(size).map(sample)),
        sound.layout.channels,
        8 * size,
        sound.rate,
    );
    let mut config = Encoder::default();
    // The defaults use platform maths, whose last bits would choose other predictors on another CPU.
    (config.subframe_coding.use_lpc, config.subframe_coding.fixed.order_sel) = (false, OrderSel::BitCount);
    let config = config.into_verified().map_err(|(_, error)| failed(&error))?;
    let mut stream =
        flacenc::encode_with_fixed_block_size(&config, source, config.block_size).map_err(|error| failed(&error))?;
    // A shorter last block does not count, and would mark the stream as one of varying blocks.
    stream.stream_info_mut().set_block_sizes(config.block_size, config.block_size).map_err(|error| failed(&error))?;
    let mut sink = ByteSink::new();
    stream.write(&mut sink).map_err(|error| failed(&error))?;
    let file = sink.as_slice();
    let (_, facts) = blocks(file).next().ok_or_else(|| failed(&"it has no header"))?;
    Ok([block(STREAM_INFO, &file[facts.clone()])?, file[facts.end..].into()])
}

/// A file with the shell's blocks and these tags and labels. Its locations are the tags', and then the labels'.
pub(super) fn encode(
    sound: &Sound,
    data: &[u8],
    shell: &[u8],
    tags: &[(&str, &str)],
    labels: &[(usize, &str)],
) -> Result<Written> {
    let mut old = strings(shell).map(|span| shell[span].to_vec());
    let (vendor, mut all) = (old.next().unwrap_or_default(), Vec::from_iter(old));
    let (kept, chapters) = (all.len(), texts(shell).filter(|(method, _)| *method == Method::CueLabel).count());
    all.extend(tags.iter().map(|(tag, text)| format!("{}={text}", comment_name(tag)).into()));
    for (number, (sample, text)) in (chapters + 1..).zip(labels) {
        all.extend(
            [format!("CHAPTER{number:03}={}", time(*sample, sound.rate)), format!("CHAPTER{number:03}NAME={text}")]
                .map(Vec::from),
        );
    }
    let ([facts, frames], mut last) = (compress(sound, data)?, comment_block(&vendor, &all)?);
    last[0] |= IS_LAST;
    let others = blocks(shell)
        .filter(|(kind, _)| *kind != COMMENTS)
        .flat_map(|(_, content)| &shell[content.start - 4..content.end]);
    let bytes = [SIGNATURE, &facts, &Vec::from_iter(others.copied()), &last, &frames].concat();
    let added = comments(&bytes).skip(kept).filter(|(name, _)| !name.last().is_some_and(u8::is_ascii_digit));
    Ok(Written { locations: added.map(|(_, value)| Location::from(value)).collect(), bytes })
}
