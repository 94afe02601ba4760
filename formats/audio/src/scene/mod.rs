//! Where a layout's words are spoken: a signal before them, a room, and what else can be heard there.
//!
//! It is added once the plants' pauses are open, so that it runs through them unbroken.

mod background;
mod room;
mod tones;

use std::ops::Range;

use undertext_base::hash::Rng;
use undertext_kit::Plant;

pub(super) use self::background::Background;
pub(super) use self::room::Room;
pub(super) use self::tones::Signal;
use super::carrier::{SPEECH_LEVEL, add_room_noise};
use super::dsp::{self, frame_length, gain};
use super::sound::Sound;
use super::techniques::Method;

/// The share of full scale that the mix may reach, so that a delayed copy of it can be a plant.
const LOUDEST: f32 = 0.66;
const SIGNAL_DB: f32 = -6.0;

pub(super) struct Scene {
    pub signal: Option<Signal>,
    pub room: Room,
    pub backgrounds: Vec<Background>,
}

/// A scene for speech that has been recorded over silence.
pub(super) struct Pending {
    pub scene: Scene,
    /// The frames between the sentences.
    pub rests: Vec<Range<usize>>,
    pub rng: Rng,
}

impl Pending {
    /// Gives the number of frames by which the speech now starts later.
    pub fn add_to(self, sound: &mut Sound, plants: &[Plant<Method>]) -> usize {
        let (Self { scene, mut rng, .. }, rate, depth) = (self, sound.rate, sound.depth());
        let speech = sound.channel(0);
        let mut mix = scene.signal.map_or_else(Vec::new, |signal| signal.sound(rate, &mut rng));
        dsp::set_level(&mut mix, rate, SPEECH_LEVEL * gain(SIGNAL_DB));
        let delay = mix.len() / frame_length(rate);
        mix.extend(&speech);
        add_room_noise(&mut mix, &mut rng);
        scene.room.echo(&mut mix, rate, &mut rng);
        dsp::set_level(&mut mix, rate, SPEECH_LEVEL);
        for background in scene.backgrounds {
            let level = SPEECH_LEVEL * gain(background.decibels(plants, &mut rng));
            let added = background.sound(&speech, mix.len(), rate, &mut rng);
            mix.iter_mut().zip(added).for_each(|(sample, added)| *sample += level * added);
        }
        let factor = (LOUDEST * depth.full_scale() / dsp::peak(&mix)).min(1.0);
        mix.iter_mut().for_each(|sample| *sample = depth.nearest(*sample * factor));
        *sound = Sound::new(rate, sound.layout, |_| mix.clone());
        delay
    }
}
