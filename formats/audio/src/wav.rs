//! WAV files: their samples, and the tags beside them.

use std::io::{Cursor, Read};
use std::ops::Range;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use undertext_base::error::{Context, Result, bail};
use undertext_kit::{Location, SharedBytes};

use super::pcm::{Depth, Layout};
use super::sound::Sound;

pub(super) const RIFF_HEADER: usize = 12;
/// Where a `bext` chunk has its description and its originator.
pub(super) const BROADCAST_FIELDS: [Range<usize>; 2] = [0..256, 256..288];
/// These describe the samples as they were, or only pad the file.
const STALE_CHUNKS: [&[u8]; 5] = [b"fmt ", b"data", b"fact", b"PEAK", b"JUNK"];

pub(super) fn check_rate(rate: u32) -> Result<()> {
    if !(8000..=384_000).contains(&rate) {
        bail!("its sample rate of {rate} Hz is not between 8 and 384 kHz");
    }
    Ok(())
}

pub(super) fn decode(file: &SharedBytes) -> Result<Sound> {
    const DAMAGED: &str = "it is damaged, or not a WAV file of PCM or 32-bit float samples";
    let Some((format, data)) = chunk(file, b"fmt ").zip(chunk(file, b"data")) else { bail!("{DAMAGED}") };
    // hound skips other chunks without their padding, and reads samples slowly, so it is shown only the format.
    let header = file[..RIFF_HEADER].chain(&file[format.start - 8..format.end]).chain(&b"data\0\0\0\0"[..]);
    let WavSpec { channels, sample_rate, bits_per_sample, sample_format } =
        WavReader::new(header).context(DAMAGED)?.spec();
    check_rate(sample_rate)?;
    let depth = match (sample_format, bits_per_sample) {
        (SampleFormat::Float, 32) => Depth::Float,
        (SampleFormat::Int, 8 | 16 | 24 | 32) => Depth::Whole(bits_per_sample),
        _ => bail!("{DAMAGED}"),
    };
    let (rate, layout) = (sample_rate as usize, Layout { depth, channels: channels.into() });
    let stride = usize::from(u16::from_le_bytes([file[format.start + 12], file[format.start + 13]]));
    let words = || file[data.clone()].as_chunks::<4>().0.iter();
    if depth == Depth::Float && words().any(|&word| !f32::from_le_bytes(word).is_finite()) {
        bail!("it is damaged: a sample is not a number");
    }
    let (bytes, data) = if stride == layout.stride() {
        (file.clone(), data)
    } else if depth == Depth::Whole(24) && stride == 4 * layout.channels {
        // The standard leaves the lowest byte of four unused, and ALSA the highest.
        let first = usize::from(words().all(|word| word[0] == 0));
        let packed = Vec::from_iter(words().flat_map(|word| &word[first..first + 3]).copied());
        let whole = 0..packed.len();
        (packed.into(), whole)
    } else {
        bail!("{DAMAGED}")
    };
    // A stream may be cut off between two channels.
    Ok(Sound::stored(rate, layout, bytes, data.start..data.end - data.len() % layout.stride()))
}

/// A file of the sound, and the range of its samples.
///
/// It gets the other chunks of the `original` and, if they still hold, the details of its format.
pub(super) fn encode(sound: &Sound, original: &[u8]) -> Result<(Vec<u8>, Range<usize>)> {
    /// For tags and labels, so that adding them does not move the file.
    const SPARE_BYTES: usize = 1024;
    let spec = WavSpec {
        channels: sound.layout.channels as u16,
        sample_rate: sound.rate as u32,
        bits_per_sample: 8 * sound.depth().bytes() as u16,
        sample_format: if sound.depth() == Depth::Float { SampleFormat::Float } else { SampleFormat::Int },
    };
    let mut file = Vec::with_capacity(sound.data().len() + original.len() + SPARE_BYTES);
    WavWriter::new(Cursor::new(&mut file), spec).and_then(WavWriter::finalize).context("cannot write WAV")?;
    let formats = chunk(original, b"fmt ").zip(chunk(&file, b"fmt "));
    if let Some((old, new)) =
        formats.filter(|(old, new)| original[old.start + 2..][..14] == file[new.start + 2..][..14])
    {
        file.splice(new.start - 8..new.end, original[old.start - 8..old.end].iter().copied());
    }
    // The last chunk of the empty file is that of its samples.
    let data = file.len()..file.len() + sound.data().len();
    file.extend_from_slice(sound.data());
    close_chunk(&mut file, data.start - 8);
    for (_, content) in chunks(original, RIFF_HEADER..original.len()).filter(|(name, _)| !STALE_CHUNKS.contains(name)) {
        file.resize(file.len().next_multiple_of(2), 0);
        file.extend(&original[content.start - 8..content.end]);
    }
    file.resize(file.len().next_multiple_of(2), 0);
    close_chunk(&mut file, 0);
    Ok((file, data))
}

/// Puts in a whole chunk of even length, and moves the range of the samples to match.
pub(super) fn insert_before_samples(file: &mut Vec<u8>, data: &mut Range<usize>, chunk: &[u8]) {
    if !chunk.is_empty() {
        file.splice(data.start - 8..data.start - 8, chunk.iter().copied());
        *data = data.start + chunk.len()..data.end + chunk.len();
        close_chunk(file, 0);
    }
}

/// The range of the content of the first chunk with this name.
fn chunk(file: &[u8], name: &[u8]) -> Option<Range<usize>> {
    chunks(file, RIFF_HEADER..file.len()).find(|(found, _)| *found == name).map(|(_, content)| content)
}

/// The original without its samples, which is all that [`encode`] needs of it.
pub(super) fn shell(file: &[u8]) -> Vec<u8> {
    let others = chunks(file, RIFF_HEADER..file.len()).filter(|(name, _)| name != b"data");
    let others =
        others.flat_map(|(_, content)| file[content.start - 8..content.end].iter().chain(&[0][..content.len() % 2]));
    file[..RIFF_HEADER].iter().chain(others).copied().collect()
}

/// States the size of the chunk that runs from `start` to the end of the file.
pub(super) fn close_chunk(file: &mut [u8], start: usize) {
    let size = (file.len() - start - 8) as u32;
    file[start + 4..start + 8].copy_from_slice(&size.to_le_bytes());
}

/// The name and the content's range of each tag in the file's `INFO` lists.
pub(super) fn tags(file: &[u8]) -> impl Iterator<Item = (&[u8], Range<usize>)> {
    list_items(file, b"INFO")
}

pub(super) fn list_items<'a>(file: &'a [u8], kind: &'a [u8]) -> impl Iterator<Item = (&'a [u8], Range<usize>)> {
    let all = chunks(file, RIFF_HEADER..file.len());
    let lists = all.filter(move |(name, content)| name == b"LIST" && file[content.clone()].starts_with(kind));
    lists.flat_map(|(_, list)| chunks(file, list.start + 4..list.end))
}

/// Cuts out the first chunk with this name whose content starts so, and gives that content.
pub(super) fn take_chunk(file: &mut Vec<u8>, name: &[u8], start: &[u8]) -> Vec<u8> {
    let is_wanted =
        |(found, content): &(&[u8], Range<usize>)| *found == name && file[content.clone()].starts_with(start);
    let Some((_, content)) = chunks(file, RIFF_HEADER..file.len()).find(is_wanted) else { return Vec::new() };
    let end = content.end.next_multiple_of(2).min(file.len());
    file.drain(content.start - 8..end).skip(8).take(content.len()).collect()
}

/// Appends one `INFO` list of tags and texts, and says where each text stands.
pub(super) fn add_tags(file: &mut Vec<u8>, tags: &[(&str, &str)]) -> Vec<Location> {
    if tags.is_empty() {
        return Vec::new();
    }
    let list = file.len();
    file.extend(b"LIST\0\0\0\0INFO");
    let mut locations = Vec::new();
    for (tag, text) in tags {
        file.extend(tag.bytes().chain((text.len() as u32 + 1).to_le_bytes()));
        locations.push(Location::Bytes { start: file.len(), end: file.len() + text.len() });
        file.extend(text.bytes().chain([0]));
        file.resize(file.len().next_multiple_of(2), 0);
    }
    [list, 0].into_iter().for_each(|chunk| close_chunk(file, chunk));
    locations
}

/// The name and the content's range of each chunk within `range`.
pub(super) fn chunks(file: &[u8], range: Range<usize>) -> impl Iterator<Item = (&[u8], Range<usize>)> {
    let read = move |at: usize| {
        let (name, rest) = file.get(at..range.end)?.split_at_checked(4)?;
        let end = at + 8 + u32::from_le_bytes(*rest.first_chunk()?) as usize;
        (end <= range.end).then_some((name, at + 8..end))
    };
    std::iter::successors(read(range.start), move |(_, content)| read(content.end.next_multiple_of(2)))
}

/// Each chunk's name and, unless it holds samples, its first bytes.
pub(super) fn metadata(file: &[u8]) -> Vec<String> {
    let field = |(name, content): (&[u8], Range<usize>)| {
        let shown = match name {
            b"data" => 0,
            // A list's type and first tag, but not the plant that follows.
            b"LIST" => 8,
            // The number of points, but not their places.
            b"cue " => 4,
            _ => 32,
        };
        format!(
            "{} {}",
            name.escape_ascii(),
            file[content.start..content.end.min(content.start + shown)].escape_ascii()
        )
    };
    chunks(file, RIFF_HEADER..file.len()).map(field).collect()
}
