//! WAV files: their samples, and the tags beside them.

use std::io::{Cursor, Read};
use std::ops::Range;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use undertext_base::error::{Context, Result, bail};
use undertext_kit::Location;

use super::sound::{Depth, Sound, low_word};

const RIFF_HEADER: usize = 12;
/// These describe the samples as they were, or only pad the file.
const STALE_CHUNKS: [&[u8]; 5] = [b"fmt ", b"data", b"fact", b"PEAK", b"JUNK"];

pub(super) fn decode(bytes: &[u8]) -> Result<Sound> {
    const DAMAGED: &str = "it is damaged, or not a WAV file of PCM or 32-bit float samples";
    // hound skips other chunks without their padding, so it is shown only the two that it needs.
    let needed = chunks(bytes, RIFF_HEADER..bytes.len()).filter(|(name, _)| matches!(*name, b"fmt " | b"data"));
    let mut needed = needed.map(|(_, content)| &bytes[content.start - 8..content.end]);
    let [format, data] = [(); 2].map(|()| needed.next().unwrap_or_default());
    let reader = WavReader::new(bytes[..RIFF_HEADER.min(bytes.len())].chain(format).chain(data)).context(DAMAGED)?;
    let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = reader.spec();
    if !(8000..=384_000).contains(&sample_rate) {
        bail!("its sample rate of {sample_rate} Hz is not between 8 and 384 kHz");
    }
    let (depth, samples): (_, Result<Vec<_>, _>) = match sample_format {
        SampleFormat::Float => (Depth::Float, reader.into_samples::<f32>().collect()),
        SampleFormat::Int => (
            Depth::Whole(bits_per_sample),
            reader.into_samples::<i32>().map(|sample| sample.map(|whole| whole as f32)).collect(),
        ),
    };
    let (samples, count) = (samples.context(DAMAGED)?, usize::from(channels));
    if samples.iter().any(|sample| !sample.is_finite()) {
        bail!("it is damaged: a sample is not a number");
    }
    let channel = |first| samples.iter().skip(first).step_by(count).copied().collect();
    Ok(Sound { rate: sample_rate as usize, depth, channels: (0..count).map(channel).collect() })
}

pub(super) fn encode(sound: &Sound) -> Result<Vec<u8>> {
    let (bits_per_sample, sample_format) = match sound.depth {
        Depth::Whole(bits) => (bits, SampleFormat::Int),
        Depth::Float => (32, SampleFormat::Float),
    };
    let spec = WavSpec {
        channels: sound.channels.len() as u16,
        sample_rate: sound.rate as u32,
        bits_per_sample,
        sample_format,
    };
    let mut samples = (0..sound.length()).flat_map(|index| sound.channels.iter().map(move |channel| channel[index]));
    let mut file = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut file, spec).and_then(|mut writer| {
        match sound.depth {
            Depth::Whole(16) if sound.channels.len() == 1 => {}
            Depth::Whole(16) => {
                let mut fast = writer.get_i16_writer((sound.length() * sound.channels.len()) as u32);
                samples.for_each(|sample| fast.write_sample(low_word(sample)));
                fast.flush()?;
            }
            Depth::Whole(_) => samples.try_for_each(|sample| writer.write_sample(sample as i32))?,
            Depth::Float => samples.try_for_each(|sample| writer.write_sample(sample))?,
        }
        writer.finalize()
    });
    written.context("cannot write WAV")?;
    let mut file = file.into_inner();
    // The commonest kind is converted in bulk, which is several times as fast. Its data is the last chunk.
    if let (Depth::Whole(16), [only]) = (sound.depth, &sound.channels[..]) {
        let start = file.len();
        file.extend(only.iter().flat_map(|&sample| low_word(sample).to_le_bytes()));
        [0, start - 8].into_iter().for_each(|chunk| close_chunk(&mut file, chunk));
    }
    Ok(file)
}

/// Gives a new file the original's other chunks and, if they still hold, the details of its format.
pub(super) fn transplant(original: &[u8], mut file: Vec<u8>) -> Vec<u8> {
    let format = |file: &[u8]| {
        chunks(file, RIFF_HEADER..file.len()).find(|(name, _)| name == b"fmt ").map(|(_, content)| content)
    };
    if let Some((old, new)) = format(original)
        .zip(format(&file))
        .filter(|(old, new)| original[old.start + 2..][..14] == file[new.start + 2..][..14])
    {
        file.splice(new.start - 8..new.end, original[old.start - 8..old.end].iter().copied());
    }
    for (_, content) in chunks(original, RIFF_HEADER..original.len()).filter(|(name, _)| !STALE_CHUNKS.contains(name)) {
        file.resize(file.len().next_multiple_of(2), 0);
        file.extend(&original[content.start - 8..content.end]);
    }
    file.resize(file.len().next_multiple_of(2), 0);
    close_chunk(&mut file, 0);
    file
}

/// The original without its samples, which is all that [`transplant`] needs of it.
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
fn chunks(file: &[u8], range: Range<usize>) -> impl Iterator<Item = (&[u8], Range<usize>)> {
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
