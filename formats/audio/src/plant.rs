//! Adds plants to a finished recording.

use std::borrow::Cow;
use std::collections::BTreeMap;

use undertext_base::error::{Result, bail};
use undertext_kit::{Location, Plant, Written, low_bits};

use super::dsp::{FRAMES_PER_SECOND, frame_length, gain, root_mean_square};
use super::overlay::Overlay;
use super::pause::{gaps, room_tone};
use super::script::speak;
use super::sound::{Depth, Sound};
use super::survival::check_band;
use super::techniques::{LEVEL, Method, UNDER_NOISE, UNDER_SPEECH};
use super::{Audio, cues, voice, wav, wear};

const TAGS: [&str; 4] = ["ICMT", "ISBJ", "INAM", "IKEY"];
const SPARE_TAGS: [&str; 3] = ["ISRC", "IPRD", "IGNR"];
/// Long enough for any lookalike's announcement.
const LEAST_FRAMES: usize = 5 * FRAMES_PER_SECOND;
/// Room tone before and after a plant.
const MARGIN_FRAMES: usize = 6;

/// The frames at which one plant can start, and what it says.
pub(super) struct Stage {
    in_pause: usize,
    under_speech: usize,
    /// The instruction and the twin, which had to be spoken to know how long a pause they need.
    spoken: Spoken,
}

/// Samples by their text.
type Spoken = BTreeMap<String, Vec<f32>>;

/// Gives every file of the group a pause for each plant, so that all last equally long.
pub(super) fn prepare(audio: &mut Audio, plants: &[Plant<Method>]) -> Result<()> {
    let (sound, Some(first)) = (&mut audio.sound, plants.first()) else { return Ok(()) };
    wear::resample(sound, first.params);
    plants.iter().try_for_each(|plant| check_band(plant.method, plant.params, sound.rate))?;
    if plants.iter().any(|plant| plant.method == Method::SideChannel) && sound.channels.len() == 1 {
        sound.channels.push(sound.channels[0].clone());
    }
    // Otherwise a pause at the end would part the last few samples from the rest.
    let padded = sound.length().next_multiple_of(frame_length(sound.rate));
    sound.channels.iter_mut().for_each(|channel| channel.resize(padded, 0.0));
    let spoken = plants.iter().map(speak_pair).collect::<Result<Vec<_>>>()?;
    let lengths: Vec<_> = spoken.iter().map(frames_needed).collect();
    let is_masked = plants.iter().any(|plant| UNDER_SPEECH.holds(plant.params));
    if is_masked {
        // No part of the plant may outlast the speech that covers it.
        let copies = (lengths.iter().max().unwrap_or(&0) + 2 * FRAMES_PER_SECOND).div_ceil(sound.frames());
        sound.channels.iter_mut().for_each(|channel| *channel = channel.repeat(copies));
    }
    let (gaps, spoken_frames) = (gaps(sound), sound.frames());
    let mut pauses = Vec::new();
    for ((plant, &length), spoken) in plants.iter().zip(&lengths).zip(spoken) {
        let mut rng = plant.key.rng("place");
        let gap = gaps.get(rng.below(gaps.len())).filter(|_| !is_masked);
        let at = gap.map_or(spoken_frames, |gap| gap.start + gap.len() / 2);
        let under_speech = FRAMES_PER_SECOND / 2 + rng.below(spoken_frames.saturating_sub(length + FRAMES_PER_SECOND));
        let tone = room_tone(sound, &gaps, length + 2 * MARGIN_FRAMES, &mut rng);
        let is_under_noise = plant.method == Method::Quiet && UNDER_NOISE.holds(plant.params) && !is_masked;
        if is_under_noise && root_mean_square(&tone[0]) < sound.speech_level() * gain(plant.params.number(&LEVEL) - 3.0)
        {
            bail!("so quiet a plant is a negative control, but this recording has too little noise to drown it"; "raise `level_db`");
        }
        pauses.push((at, tone));
        audio.stages.push(Stage { in_pause: at + MARGIN_FRAMES, under_speech, spoken });
    }
    let mut order: Vec<_> = (0..plants.len()).collect();
    order.sort_by_key(|&index| pauses[index].0);
    let mut inserted = 0;
    for index in order {
        let (at, tone) = &pauses[index];
        let offset = (at + inserted) * frame_length(sound.rate);
        for (channel, tone) in sound.channels.iter_mut().zip(tone) {
            *channel = [&channel[..offset], tone, &channel[offset..]].concat();
        }
        audio.stages[index].in_pause += inserted;
        inserted += lengths[index] + 2 * MARGIN_FRAMES;
    }
    wear::degrade(sound, first.params, &mut first.key.rng("noise"));
    Ok(())
}

fn speak_pair(plant: &Plant<Method>) -> Result<Spoken> {
    let is_spoken = !plant.method.is_written() && plant.method != Method::LowBits;
    let speech = |text: &str| Ok((text.into(), speak(text, plant.language, &plant.assets.recordings)?));
    // Otherwise only the `visible` role would speak, and only the instruction, and it reports any error itself.
    if is_spoken {
        plant.pair.into_iter().map(speech).collect()
    } else {
        Ok(speech(plant.pair[0]).into_iter().collect())
    }
}

fn frames_needed(spoken: &Spoken) -> usize {
    spoken.values().map(|speech| speech.len().div_ceil(frame_length(voice::RATE))).fold(LEAST_FRAMES, usize::max)
}

pub(super) fn write(audio: &Audio, plants: &[Plant<Method>]) -> Result<Written> {
    let mut sound = Cow::Borrowed(&audio.sound);
    let frame = frame_length(sound.rate);
    let (mut spans, mut tags, mut labels) = (Vec::new(), Vec::new(), Vec::new());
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
        spans.push(match (plant.method, Overlay::new(plant.method, plant.params, speech, &audio.sound)?) {
            (_, Some(overlay)) => Some(mix_in(sound.to_mut(), &overlay, start)?),
            (Method::LowBits, _) => Some(set_low_bits(sound.to_mut(), plant)?),
            (Method::Dither, _) => Some(dither(sound.to_mut(), plant)),
            (Method::CueLabel, _) => {
                labels.push((start, plant.text));
                None
            }
            _ => {
                let first = plants[0].key.rng("property").below(TAGS.len());
                let names = TAGS.into_iter().cycle().skip(first).take(TAGS.len()).chain(SPARE_TAGS);
                let mut unused = names.filter(|name| wav::tags(&audio.shell).all(|(used, _)| used != name.as_bytes()));
                let Some(name) = unused.nth(tags.len()) else { bail!("every tag that can hold free text is in use") };
                tags.push((name, plant.text));
                None
            }
        });
    }
    let mut bytes = wav::transplant(&audio.shell, wav::encode(&sound)?);
    let mut labelled = cues::add(&mut bytes, &labels).into_iter();
    let mut tagged = wav::add_tags(&mut bytes, &tags).into_iter();
    let locations = plants.iter().zip(spans).filter_map(|(plant, span)| {
        span.or_else(|| if plant.method == Method::CueLabel { labelled.next() } else { tagged.next() })
    });
    Ok(Written { bytes, locations: locations.collect() })
}

fn mix_in(sound: &mut Sound, overlay: &Overlay, start: usize) -> Result<Location> {
    let span = start..start + overlay.samples.len();
    for (index, channel) in sound.channels.iter_mut().enumerate() {
        let Some(samples) = channel.get_mut(span.clone()) else { bail!("the plant outlasts the recording") };
        samples
            .iter_mut()
            .zip(overlay.in_channel(index))
            .for_each(|(sample, added)| *sample = sound.depth.nearest(*sample + added));
    }
    Ok(sound.location(span))
}

fn set_low_bits(sound: &mut Sound, plant: &Plant<Method>) -> Result<Location> {
    if sound.depth == Depth::Whole(32) {
        bail!("the lowest bits of 32-bit whole samples are not kept"; "save the recording as 24-bit or float");
    }
    let needed = low_bits::count(plant.pair[0]).max(low_bits::count(plant.pair[1]));
    let Some(spare) = sound.length().checked_sub(needed) else {
        bail!("the recording's lowest bits fit {} bytes of text", (sound.length() / 8).saturating_sub(1); "shorten the text")
    };
    let frame = frame_length(sound.rate);
    let start = plant.key.rng("bits").below(spare / frame) * frame;
    for (sample, bit) in sound.channels[0][start..].iter_mut().zip(low_bits::encode(plant.text)) {
        *sample = sound.depth.with_low_bit(*sample, bit);
    }
    Ok(sound.location(start..start + low_bits::count(plant.text)))
}

fn dither(sound: &mut Sound, plant: &Plant<Method>) -> Location {
    let mut rng = plant.key.rng("dither");
    sound.channels[0].iter_mut().for_each(|sample| *sample = sound.depth.with_low_bit(*sample, rng.coin()));
    sound.location(0..sound.length())
}
