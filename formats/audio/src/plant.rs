//! Adds plants to a finished recording.

use std::collections::BTreeMap;
use std::ops::Range;

use undertext_base::error::{Error, Result, bail};
use undertext_kit::{Location, Plant, Written, low_bits};

use super::dsp::{FRAMES_PER_SECOND, frame_length, gain, root_mean_square};
use super::overlay::Overlay;
use super::pause::{gaps, room_tone};
use super::pcm::Layout;
use super::script::speak;
use super::sound::Sound;
use super::survival::check_band;
use super::techniques::{LEVEL, Method, UNDER_NOISE, UNDER_SPEECH};
use super::{Audio, cues, headroom, voice, wav, wear};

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
    pub spoken: Spoken,
}

/// Samples by their text.
type Spoken = BTreeMap<String, Vec<f32>>;

/// Gives every file of the group a pause for each plant, so that all last equally long.
pub(super) fn prepare(audio: &mut Audio, plants: &[Plant<Method>]) -> Result<()> {
    let (sound, Some(first)) = (&mut audio.sound, plants.first()) else { return Ok(()) };
    // A generated carrier is recorded at a level that suits every plant.
    let is_own = !audio.shell.is_empty();
    if is_own {
        headroom::deepen(sound, plants);
    }
    wear::resample(sound, first.params);
    plants.iter().try_for_each(|plant| check_band(plant.method, plant.params, sound.rate))?;
    if plants.iter().any(|plant| plant.method == Method::SideChannel) && sound.layout.channels == 1 {
        *sound = Sound::new(sound.rate, Layout { channels: 2, ..sound.layout }, |_| sound.channel(0));
    }
    let (rate, layout) = (sound.rate, sound.layout);
    // Otherwise a pause at the end would part the last few samples from the rest.
    let missing = sound.length().next_multiple_of(frame_length(rate)) - sound.length();
    if missing > 0 {
        sound.edit(|data| data.extend(Sound::new(rate, layout, |_| vec![0.0; missing]).data()));
    }
    let spoken = plants.iter().map(speak_pair).collect::<Result<Vec<_>>>()?;
    let lengths: Vec<_> = spoken.iter().map(frames_needed).collect();
    let is_masked = plants.iter().any(|plant| UNDER_SPEECH.holds(plant.params));
    if is_masked {
        // No part of the plant may outlast the speech that covers it.
        let copies = (lengths.iter().max().unwrap_or(&0) + 2 * FRAMES_PER_SECOND).div_ceil(sound.frames());
        if copies > 1 {
            sound.edit(|data| *data = data.repeat(copies));
        }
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
        pauses.push((at, Sound::new(rate, layout, |channel| tone[channel].clone())));
        audio.stages.push(Stage { in_pause: at + MARGIN_FRAMES, under_speech, spoken });
    }
    let mut order: Vec<_> = (0..plants.len()).collect();
    order.sort_by_key(|&index| pauses[index].0);
    let mut inserted = 0;
    for index in order {
        let (at, tone) = &pauses[index];
        let offset = (at + inserted) * frame_length(rate) * layout.stride();
        sound.edit(|data| {
            data.reserve_exact(tone.data().len());
            data.splice(offset..offset, tone.data().iter().copied());
        });
        audio.stages[index].in_pause += inserted;
        inserted += lengths[index] + 2 * MARGIN_FRAMES;
    }
    wear::degrade(sound, first.params, &mut first.key.rng("noise"));
    if is_own {
        headroom::turn_down(sound, plants, &audio.stages);
        headroom::deepen(sound, plants);
    }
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
    let sound = &audio.sound;
    let (mut bytes, data) = wav::encode(sound, &audio.shell)?;
    let data = &mut bytes[data];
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
                let mut unused = names.filter(|name| wav::tags(&audio.shell).all(|(used, _)| used != name.as_bytes()));
                let Some(name) = unused.nth(tags.len()) else { bail!("every tag that can hold free text is in use") };
                tags.push((name, plant.text));
                None
            }
        });
    }
    let mut labelled = cues::add(&mut bytes, &labels).into_iter();
    let mut tagged = wav::add_tags(&mut bytes, &tags).into_iter();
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
