//! Makes room for plants in a recording, alike in every file of its group.

use std::collections::BTreeMap;

use undertext_base::error::{Result, bail};
use undertext_kit::Plant;

use super::dsp::{FRAMES_PER_SECOND, frame_length, gain, root_mean_square};
use super::pause::{gaps, room_tone};
use super::pcm::Layout;
use super::sound::Sound;
use super::survival::check_band;
use super::techniques::{LEVEL, Method, UNDER_NOISE, UNDER_SPEECH};
use super::{Audio, headroom, script, voice, wear};

/// Long enough for any lookalike's announcement.
const LEAST_FRAMES: usize = 5 * FRAMES_PER_SECOND;
/// Room tone before and after a plant.
const MARGIN_FRAMES: usize = 6;

/// The frames at which one plant can start, and what it says.
pub(super) struct Stage {
    pub in_pause: usize,
    pub under_speech: usize,
    /// The instruction and the twin, if the technique speaks them.
    pub spoken: Spoken,
}

/// Samples by their text.
type Spoken = BTreeMap<String, Vec<f32>>;

/// Gives every file of the group a pause for each plant, so that all last equally long.
pub(super) fn prepare(audio: &mut Audio, plants: &[Plant<Method>]) -> Result<()> {
    let (sound, scene) = (&mut audio.sound, audio.scene.take());
    let Some(first) = plants.first() else {
        if let Some(scene) = scene {
            scene.add_to(sound, &[]);
        }
        return Ok(());
    };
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
    let lengths: Vec<_> = plants.iter().zip(&spoken).map(|(plant, spoken)| frames_needed(plant, spoken)).collect();
    let is_masked = plants.iter().any(|plant| UNDER_SPEECH.holds(plant.params));
    if is_masked {
        // No part of the plant may outlast the speech that covers it.
        let copies = (lengths.iter().max().unwrap_or(&0) + 2 * FRAMES_PER_SECOND).div_ceil(sound.frames());
        if copies > 1 {
            sound.edit(|data| *data = data.repeat(copies));
        }
    }
    let (gaps, spoken_frames) =
        (scene.as_ref().map_or_else(|| gaps(sound), |scene| scene.rests.clone()), sound.frames());
    // A scene's pauses are silent until it is added, and it brings noise enough for a negative control.
    let noisy_gaps = if scene.is_some() { &[] } else { gaps.as_slice() };
    let mut pauses = Vec::new();
    for ((plant, &length), spoken) in plants.iter().zip(&lengths).zip(spoken) {
        let mut rng = plant.key.rng("place");
        let gap = gaps.get(rng.below(gaps.len())).filter(|_| !is_masked);
        let at = gap.map_or(spoken_frames, |gap| gap.start + gap.len() / 2);
        let under_speech = FRAMES_PER_SECOND / 2 + rng.below(spoken_frames.saturating_sub(length + FRAMES_PER_SECOND));
        let tone = room_tone(sound, noisy_gaps, length + 2 * MARGIN_FRAMES, &mut rng);
        let is_under_noise = plant.method == Method::Quiet && UNDER_NOISE.holds(plant.params) && !is_masked;
        let least_noise = || sound.speech_level() * gain(plant.params.number(&LEVEL) - 3.0);
        if is_under_noise && scene.is_none() && root_mean_square(&tone[0]) < least_noise() {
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
            let (end, added) = (data.len(), tone.data());
            data.reserve_exact(added.len());
            data.extend_from_slice(added);
            data.copy_within(offset..end, offset + added.len());
            data[offset..offset + added.len()].copy_from_slice(added);
        });
        audio.stages[index].in_pause += inserted;
        inserted += lengths[index] + 2 * MARGIN_FRAMES;
    }
    if let Some(scene) = scene {
        let delay = scene.add_to(sound, plants);
        for stage in &mut audio.stages {
            stage.in_pause += delay;
            stage.under_speech += delay;
        }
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
    let speech = |text: &str| Ok((text.into(), script::speak(text, plant.language, &plant.assets.recordings)?));
    plant.pair.into_iter().filter(|_| is_spoken).map(speech).collect()
}

fn frames_needed(plant: &Plant<Method>, spoken: &Spoken) -> usize {
    // With nothing spoken, only the `visible` role would speak, and only the instruction. It reports any error itself.
    let visible = || script::length(plant.pair[0], plant.language, &plant.assets.recordings).unwrap_or(0);
    let samples = spoken.values().map(Vec::len).max().unwrap_or_else(visible);
    samples.div_ceil(frame_length(voice::RATE)).max(LEAST_FRAMES)
}
