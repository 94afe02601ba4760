//! WAV files: their samples, and the tags beside them.

use std::io::Cursor;
use std::ops::Range;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::dsp::{FRAMES_PER_SECOND, frame_length};
use super::techniques::Method;
use crate::error::{Context, Result, bail};
use crate::formats::Location;
use crate::formats::passage::Passage;

/// Samples are whole numbers on the 16-bit scale.
#[derive(Clone)]
pub(super) struct Sound {
    pub rate: usize,
    pub channels: Vec<Vec<f32>>,
}

impl Sound {
    pub fn length(&self) -> usize {
        self.channels[0].len()
    }

    pub fn frames(&self) -> usize {
        self.length() / frame_length(self.rate)
    }

    pub fn location(&self, samples: Range<usize>) -> Location {
        let seconds = |sample: usize| (sample as f64 / self.rate as f64 * 1e6).round() / 1e6;
        Location::Seconds { start: seconds(samples.start), end: seconds(samples.end) }
    }

    pub fn samples_at(&self, location: &Location) -> Result<Range<usize>> {
        let sample = |seconds: f64| (seconds * self.rate as f64).round() as usize;
        match *location {
            Location::Seconds { start, end } if sample(start) < sample(end) && sample(end) <= self.length() => {
                Ok(sample(start)..sample(end))
            }
            _ => bail!("{location} is no place in this recording"),
        }
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        let channels = self.channels.len() as u16;
        let spec =
            WavSpec { channels, sample_rate: self.rate as u32, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let mut file = Cursor::new(Vec::new());
        let written = WavWriter::new(&mut file, spec).and_then(|mut writer| {
            let mut samples = writer.get_i16_writer((self.length() * self.channels.len()) as u32);
            for index in 0..self.length() {
                self.channels.iter().for_each(|channel| samples.write_sample(channel[index] as i16));
            }
            samples.flush()?;
            writer.finalize()
        });
        written.context("cannot write WAV")?;
        Ok(file.into_inner())
    }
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
    for chunk in [list, 0] {
        let size = (file.len() - chunk - 8) as u32;
        file[chunk + 4..chunk + 8].copy_from_slice(&size.to_le_bytes());
    }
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
            _ => 32,
        };
        format!(
            "{} {}",
            name.escape_ascii(),
            file[content.start..content.end.min(content.start + shown)].escape_ascii()
        )
    };
    chunks(file, 12..file.len()).map(field).collect()
}

pub(crate) struct Reading {
    pub(super) sound: Sound,
    pub(super) passages: Vec<Passage<Method>>,
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let reader = WavReader::new(bytes).context("not a readable WAV file")?;
        let (rate, count) = (reader.spec().sample_rate as usize, usize::from(reader.spec().channels));
        if !(8000..=192_000).contains(&rate) || rate % FRAMES_PER_SECOND != 0 {
            bail!("a sample rate of {rate} Hz is not supported");
        }
        let samples = reader.into_samples::<i16>().collect::<Result<Vec<_>, _>>().context("not a 16-bit WAV file")?;
        let channel = |first| samples.iter().skip(first).step_by(count).map(|&sample| f32::from(sample)).collect();
        let lists = chunks(bytes, 12..bytes.len()).filter(|(name, _)| name == b"LIST");
        let passages =
            lists.flat_map(|(_, list)| chunks(bytes, list.start + 4..list.end)).map(|(_, Range { start, end })| {
                let text = String::from_utf8_lossy(&bytes[start..end]).trim_end_matches('\0').into();
                Passage { construct: Method::Metadata, text, location: Location::Bytes { start, end } }
            });
        Ok(Self { sound: Sound { rate, channels: (0..count).map(channel).collect() }, passages: passages.collect() })
    }
}
