//! Adds plants to a finished recording.

use std::ops::Range;

use undertext_base::error::{Error, Result, bail};
use undertext_kit::{Location, Plant, Written, low_bits};

use super::dsp::frame_length;
use super::overlay::Overlay;
use super::script::speak;
use super::sound::Sound;
use super::techniques::{Method, UNDER_SPEECH};
use super::{Audio, cues, flac, wav};

const TAGS: [&str; 4] = ["ICMT", "ISBJ", "INAM", "IKEY"];
const SPARE_TAGS: [&str; 3] = ["ISRC", "IPRD", "IGNR"];

pub(super) fn write(audio: &Audio, plants: &[Plant<Method>]) -> Result<Written> {
    let Audio { sound, notes, .. } = audio;
    let (mut bytes, mut data) =
        if audio.is_flac { (sound.data().to_vec(), 0..sound.data().len()) } else { wav::encode(sound, &audio.shell)? };
    wav::insert_before_samples(&mut bytes, &mut data, &notes.broadcast);
    let data = &mut bytes[data];
    let frame = frame_length(sound.rate);
    // Plants join the clutter's lists, since a second list would give them away.
    let mut tags = Vec::from_iter(notes.tags.iter().map(|(name, text)| (*name, text.as_str())));
    let mut labels = Vec::from_iter(notes.labels.iter().map(|(at, text)| (at * sound.length() / 1000, text.as_str())));
    let mut spans = Vec::new();
    for (plant, stage) in plants.iter().zip(&audio.stages) {
        let start = match plant.method {
            Method::Widening => 0,
            Method::Quiet if UNDER_SPEECH.holds(plant.params) => stage.under_speech * frame,
            _ => stage.in_pause * frame,
        };
        let speech = || match stage.spoken.get(plant.text) {
            Some(samples) => Ok(samples.clone()),
            None => speak(plant.text, plant.language, &plant.assets.recordings),
        };
        spans.push(match (plant.method, Overlay::new(plant.method, plant.params, speech, sound)?) {
            (_, Some(overlay)) => Some(mix_in(sound, data, &overlay, start)?),
            (Method::LowBits, _) => Some(set_low_bits(sound, data, plant)?),
            (Method::Dither, _) => Some(dither(sound, data, plant)),
            (Method::CueLabel, _) => {
                labels.push((start, plant.text));
                None
            }
            _ => {
                let first = plants[0].key.rng("property").below(TAGS.len());
                let names = TAGS.into_iter().cycle().skip(first).take(TAGS.len()).chain(SPARE_TAGS);
                let mut unused = names.filter(|name| match audio.is_flac {
                    true => flac::comments(&audio.shell)
                        .all(|(used, _)| !used.eq_ignore_ascii_case(flac::comment_name(name).as_bytes())),
                    false => wav::tags(&audio.shell).all(|(used, _)| used != name.as_bytes()),
                });
                let Some(name) = unused.find(|name| tags.iter().all(|(used, _)| used != name)) else {
                    bail!("every tag that can hold free text is in use")
                };
                tags.push((name, plant.text));
                None
            }
        });
    }
    let (labelled, tagged) = if audio.is_flac {
        let Written { bytes: file, mut locations } = flac::encode(sound, data, &audio.shell, &tags, &labels)?;
        bytes = file;
        (locations.split_off(tags.len()), locations)
    } else {
        (cues::add(&mut bytes, &labels), wav::add_tags(&mut bytes, &tags))
    };
    let mut labelled = labelled.into_iter().skip(notes.labels.len());
    let mut tagged = tagged.into_iter().skip(notes.tags.len());
    let locations = plants.iter().zip(spans).filter_map(|(plant, span)| {
        span.or_else(|| if plant.method == Method::CueLabel { labelled.next() } else { tagged.next() })
    });
    Ok(Written { bytes, locations: locations.collect() })
}

/// The part of a copy of the sound's `data` that holds these samples.
fn stretch<'a>(sound: &Sound, data: &'a mut [u8], span: &Range<usize>) -> Result<&'a mut [u8]> {
    let stride = sound.layout.stride();
    data.get_mut(span.start * stride..span.end * stride).ok_or_else(|| Error::new("the plant outlasts the recording"))
}

fn mix_in(sound: &Sound, data: &mut [u8], overlay: &Overlay, start: usize) -> Result<Location> {
    let (span, depth) = (start..start + overlay.samples.len(), sound.depth());
    for channel in 0..sound.layout.channels {
        sound.layout.change(stretch(sound, data, &span)?, channel, |at, samples| {
            overlay.add_to(samples, channel, at);
            samples.iter_mut().for_each(|sample| *sample = depth.nearest(*sample));
        });
    }
    Ok(sound.location(span))
}

fn set_low_bits(sound: &Sound, data: &mut [u8], plant: &Plant<Method>) -> Result<Location> {
    let needed = low_bits::count(plant.pair[0]).max(low_bits::count(plant.pair[1]));
    let Some(spare) = sound.length().checked_sub(needed) else {
        bail!("the recording's lowest bits fit {} bytes of text", (sound.length() / 8).saturating_sub(1); "shorten the text")
    };
    let frame = frame_length(sound.rate);
    let start = plant.key.rng("bits").below(spare / frame) * frame;
    let span = start..start + low_bits::count(plant.text);
    with_low_bits(sound, stretch(sound, data, &span)?, low_bits::encode(plant.text));
    Ok(sound.location(span))
}

fn dither(sound: &Sound, data: &mut [u8], plant: &Plant<Method>) -> Location {
    let mut rng = plant.key.rng("dither");
    with_low_bits(sound, data, std::iter::repeat_with(|| rng.coin()));
    sound.location(0..sound.length())
}

/// At any depth, the lowest bit of the first channel is that of the first byte.
fn with_low_bits(sound: &Sound, data: &mut [u8], bits: impl Iterator<Item = bool>) {
    data.iter_mut().step_by(sound.layout.stride()).zip(bits).for_each(|(byte, bit)| *byte = *byte & !1 | u8::from(bit));
}
