//! Fits a user's recording to its plants, so that none is clipped at the top or lost at the bottom.
//!
//! Every file of the group gets the same change, which therefore allows for all roles.

use undertext_kit::Plant;

use super::dsp::{self, gain};
use super::overlay::{HEADROOM, decibels};
use super::pcm::{Depth, Layout};
use super::sound::Sound;
use super::stage::Stage;
use super::techniques::{Method, UNDER_SPEECH};
use super::voice;

/// The bundled voice peaks below this many times its level, whatever a lookalike says.
const VOICE_CREST: f32 = 16.0;
/// Shifting or filtering speech can raise its peaks by this much.
const OVERSHOOT: f32 = 1.5;
/// The share of full scale that a mix may reach. The rest allows for rounding.
const CEILING: f32 = 0.98;

/// Gives the recording more bits if the faintest plant would be under its lowest one.
pub(super) fn deepen(sound: &mut Sound, plants: &[Plant<Method>]) {
    let faintest = plants.iter().map(|plant| if has_level(plant) { decibels(plant.method, plant.params) } else { 0.0 });
    let level = sound.speech_level() * gain(faintest.fold(0.0, f32::min));
    let Depth::Whole(bits) = sound.depth() else { return };
    let factor = |deeper: u16| (1_u32 << (deeper - bits)) as f32;
    let deeper = (bits..=24).step_by(8).find(|&deeper| level * factor(deeper) >= 1.0);
    if let Some(deeper) = deeper.filter(|&deeper| deeper > bits) {
        let layout = Layout { depth: Depth::Whole(deeper), ..sound.layout };
        let widened = |channel| sound.channel(channel).into_iter().map(|sample| sample * factor(deeper)).collect();
        *sound = Sound::new(sound.rate, layout, widened);
    }
}

/// Turns the whole recording down, if a plant would otherwise clip.
pub(super) fn turn_down(sound: &mut Sound, plants: &[Plant<Method>], stages: &[Stage]) {
    let (layout, level) = (sound.layout, sound.speech_level());
    let (mut alone, mut over_the_recording, mut widening) = (0.0_f32, 0.0, 0.0);
    for (plant, stage) in plants.iter().zip(stages).filter(|(plant, _)| has_level(plant)) {
        let gain = gain(decibels(plant.method, plant.params));
        let crests =
            stage.spoken.values().map(|said| OVERSHOOT * dsp::peak(said) / dsp::speech_level(said, voice::RATE));
        let peak = level * gain * crests.fold(VOICE_CREST, f32::max);
        alone = alone.max(peak);
        if plant.method == Method::SideChannel {
            widening += gain;
        } else if plant.method == Method::Quiet && UNDER_SPEECH.holds(plant.params) {
            over_the_recording += peak;
        }
    }
    let is_mixed = over_the_recording + widening > 0.0;
    let mixed = if is_mixed { sound.peak() * (1.0 + widening) + over_the_recording } else { 0.0 };
    let excess = (alone / HEADROOM).max(mixed) / (CEILING * layout.depth.full_scale());
    if excess > 1.0 {
        let lower = |_, samples: &mut [f32]| {
            samples.iter_mut().for_each(|sample| *sample = layout.depth.nearest(*sample / excess))
        };
        sound.edit(|data| Layout { channels: 1, ..layout }.change(data, 0, lower));
    }
}

/// The other plants are not sounded, or are turned down themselves.
fn has_level(plant: &Plant<Method>) -> bool {
    matches!(plant.method, Method::Quiet | Method::HighBand | Method::SideChannel)
}
