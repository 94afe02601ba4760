//! Decodes FLAC, MP3, Ogg Vorbis and M4A files.

use std::io::Cursor;

use symphonia::core::codecs::audio::AudioDecoderOptions;
use symphonia::core::errors::Error as Fault;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::{RawValue, StandardTag, Tag};
use undertext_base::error::{Context, Error, Result, bail};
use undertext_kit::limits::MAX_FILE_BYTES;

use super::flac;
use super::pcm::{Depth, Layout};
use super::sound::Sound;

const DAMAGED: &str = "it is damaged, or not a FLAC, MP3, Ogg Vorbis or M4A file";

pub(super) fn is_one(file: &[u8]) -> bool {
    let starts = [flac::SIGNATURE, b"ID3", b"OggS"].iter().any(|signature| file.starts_with(signature));
    starts || matches!(file, [0xFF, 0xE0..=0xFF, ..] | [_, _, _, _, b'f', b't', b'y', b'p', ..])
}

fn open(file: &[u8]) -> Result<Box<dyn FormatReader>> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file.to_vec())), Default::default());
    symphonia::default::get_probe().probe(&Hint::new(), stream, Default::default(), Default::default()).context(DAMAGED)
}

/// A lossy file gets 16 bits, and any other 8, 16 or 24.
pub(super) fn decode(file: &[u8]) -> Result<Sound> {
    let mut reader = open(file)?;
    let track = reader.default_track(TrackType::Audio).ok_or_else(|| Error::new("it has no sound"))?;
    let params = track.codec_params.as_ref().and_then(|params| params.audio()).ok_or_else(|| Error::new(DAMAGED))?;
    let (id, bits) = (track.id, params.bits_per_sample.unwrap_or(16).next_multiple_of(8).clamp(8, 24));
    let Ok(mut decoder) = symphonia::default::get_codecs().make_audio_decoder(params, &AudioDecoderOptions::default())
    else {
        bail!("its sound is in a codec that is not read, such as Opus or HE-AAC"; "convert it to FLAC or WAV")
    };
    let (mut data, mut samples, mut shape) = (Vec::new(), Vec::<i32>::new(), None);
    while let Some(packet) = reader.next_packet().context(DAMAGED)? {
        let decoded = match (packet.track_id == id).then(|| decoder.decode(&packet)) {
            None => continue,
            // An MP3 that was cut from a longer one starts with frames that lack their earlier data.
            Some(Err(Fault::DecodeError(_))) if data.is_empty() => continue,
            Some(decoded) => decoded.context(DAMAGED)?,
        };
        let own = (decoded.spec().rate() as usize, decoded.spec().channels().count());
        if *shape.get_or_insert(own) != own {
            bail!("its sample rate or its channels change on the way"; "convert it to FLAC or WAV");
        }
        samples.resize(decoded.samples_interleaved(), 0);
        decoded.copy_to_slice_interleaved(&mut samples);
        // Samples come at the top of 32 bits, and a WAV file's 8 bits have no sign.
        let stored = |sample: &i32| (sample ^ if bits == 8 { i32::MIN } else { 0 }).to_le_bytes();
        data.extend(samples.iter().flat_map(|sample| stored(sample).into_iter().skip(4 - bits as usize / 8)));
        if data.len() as u64 > MAX_FILE_BYTES {
            bail!("its samples unpack to more than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        }
    }
    let (rate, channels) = shape.filter(|&(_, channels)| channels > 0).ok_or_else(|| Error::new(DAMAGED))?;
    super::wav::check_rate(rate as u32)?;
    let whole = 0..data.len();
    Ok(Sound::stored(rate, Layout { depth: Depth::Whole(bits as u16), channels }, data.into(), whole))
}

/// Each tag that holds text, with the name that a Vorbis comment would have.
pub(super) fn tags(file: &[u8]) -> Result<Vec<(String, String)>> {
    let (mut reader, mut tags) = (open(file)?, Vec::new());
    let mut log = reader.metadata();
    while let Some(revision) = log.current() {
        let all = revision.per_track.iter().map(|track| &track.metadata).chain([&revision.media]);
        tags.extend(all.flat_map(|each| &each.tags).filter_map(|tag| Some((name(tag), text(&tag.raw.value)?))));
        if log.pop().is_none() {
            break;
        }
    }
    Ok(tags)
}

fn name(tag: &Tag) -> String {
    match tag.std {
        Some(StandardTag::TrackTitle(_)) => "TITLE".into(),
        Some(StandardTag::Artist(_)) => "ARTIST".into(),
        Some(StandardTag::Album(_)) => "ALBUM".into(),
        Some(StandardTag::Comment(_)) => "COMMENT".into(),
        Some(StandardTag::Genre(_)) => "GENRE".into(),
        Some(StandardTag::Encoder(_) | StandardTag::EncoderSettings(_)) => "ENCODER".into(),
        Some(
            StandardTag::RecordingDate(_)
            | StandardTag::RecordingYear(_)
            | StandardTag::ReleaseDate(_)
            | StandardTag::ReleaseYear(_),
        ) => "DATE".into(),
        Some(StandardTag::Lyrics(_)) => "LYRICS".into(),
        _ => tag.raw.key.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_uppercase(),
    }
}

fn text(value: &RawValue) -> Option<String> {
    match value {
        RawValue::String(text) => Some(text.to_string()),
        RawValue::StringList(texts) => Some(texts.join("\n")),
        _ => None,
    }
}
