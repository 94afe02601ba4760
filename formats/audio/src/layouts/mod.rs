//! The kinds of recording beside the letter: who says a document's sentences, and where.

mod speaker;

use std::ops::RangeInclusive;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Filler, Layout};

use self::speaker::Speaker;
use super::dsp::{self, frame_length};
use super::scene::Background::{self, Birds, Hum, Murmur, Music, Traffic, Wind};
use super::scene::{Pending, Room, Scene, Signal};
use super::sound::Sound;
use super::voice;

const TELEPHONE: [f32; 2] = [280.0, 3700.0];
const LOUDSPEAKER: [f32; 2] = [190.0, 5000.0];

type Draw = fn(&Document, &mut Rng) -> Session;

pub(super) static LAYOUTS: &[(Layout, Draw)] = &[
    (
        Layout::new(
            "voicemail",
            "One caller on a telephone line, after a beep",
            &["voicemail", "message", "invoice", "statement", "clinic-letter", "contract", "cv", "proposal", "travel"],
        ),
        voicemail,
    ),
    (
        Layout::new(
            "announcement",
            "A chime, and a loudspeaker in an echoing hall",
            &["public-notice", "policy", "travel", "education", "product-page"],
        ),
        announcement,
    ),
    (
        Layout::new(
            "conversation",
            "Two speakers taking turns, in a room or on a call",
            &[
                "api-manual",
                "clinic-letter",
                "contract",
                "cv",
                "invoice",
                "message",
                "minutes",
                "proposal",
                "statement",
            ],
        ),
        conversation,
    ),
    (
        Layout::new(
            "podcast",
            "A jingle, and one or two presenters over soft music",
            &["api-manual", "article", "education", "how-to", "paper", "product-page", "report"],
        ),
        podcast,
    ),
    (
        Layout::new(
            "outdoors",
            "One speaker amid traffic, wind or birds",
            &["article", "how-to", "message", "minutes", "paper", "policy", "report", "travel", "voicemail"],
        ),
        outdoors,
    ),
];

/// All that decides how one recording sounds.
pub(super) struct Session {
    turns: Vec<(Speaker, String)>,
    /// The frames of silence between two turns. Half of one must outlast most of the room's echoes.
    rest: RangeInclusive<i64>,
    scene: Scene,
}

impl Session {
    /// The speech alone, and the scene that is still to be added to it.
    pub fn record(self, rate: usize, rng: &mut Rng) -> Result<(Sound, Pending)> {
        let (frame, mut speech, mut rests) = (frame_length(voice::RATE), Vec::new(), Vec::new());
        let mut rest = |speech: &mut Vec<f32>| {
            let start = speech.len().div_ceil(frame);
            let end = start + rng.between(self.rest.clone()) as usize;
            speech.resize(end * frame, 0.0);
            rests.push(start..end);
        };
        for (speaker, text) in &self.turns {
            rest(&mut speech);
            speech.extend(speaker.say(text)?);
        }
        rest(&mut speech);
        let sound = Sound::mono(rate, dsp::resample(speech, voice::RATE, rate));
        Ok((sound, Pending { scene: self.scene, rests, rng: rng.clone() }))
    }
}

fn voicemail(document: &Document, rng: &mut Rng) -> Session {
    let caller = Speaker::one(0.98, rng).through(TELEPHONE);
    let backgrounds = one_of(&[&[Hum], &[Hum], &[Murmur], &[Traffic], &[]], rng);
    let scene = Scene { signal: Some(Signal::Beep), room: small_room(rng), backgrounds };
    Session { turns: in_turn(&[caller], document), rest: 18..=40, scene }
}

fn announcement(document: &Document, rng: &mut Rng) -> Session {
    let announcer = Speaker::one(1.06, rng).through(LOUDSPEAKER);
    let room =
        Room { distance: rng.real(0.02, 0.035), reverberation: rng.real(0.6, 0.9), decibels: rng.real(-14.0, -10.0) };
    let backgrounds = one_of(&[&[Murmur], &[Murmur, Hum], &[Murmur, Traffic]], rng);
    let scene = Scene { signal: Some(Signal::Chime), room, backgrounds };
    Session { turns: in_turn(&[announcer], document), rest: 34..=46, scene }
}

/// One speaker has the document's sentences, and the other answers each.
fn conversation(document: &Document, rng: &mut Rng) -> Session {
    let ([teller, listener], is_call) = (Speaker::pair(0.97, rng), rng.coin());
    let teller = if is_call { teller.through(TELEPHONE) } else { teller };
    let (mut filler, mut turns) = (Filler::new(document, rng.clone()), Vec::new());
    let mut nods = ["[Right|All right].", "[I see|Got it].", "[Okay|Yes].", "[Go on|Of course]."];
    rng.shuffle(&mut nods);
    for (number, (sentence, nod)) in (1..).zip(document.spoken.iter().zip(nods.into_iter().cycle())) {
        let reply = match number {
            _ if number == document.spoken.len() => "[Thanks|Thank you|Good], [that's clear|that helps|will do].",
            1 => "[Oh, hello|Yes, go ahead|I'm listening|Hello there].",
            _ => nod,
        };
        turns.extend([(teller, sentence.clone()), (listener, filler.fill(reply))]);
    }
    let backgrounds = one_of(&[&[Hum], &[Murmur], &[Traffic], &[Hum, Traffic]], rng);
    let scene = Scene { signal: is_call.then_some(Signal::Ringing), room: small_room(rng), backgrounds };
    Session { turns, rest: 12..=22, scene }
}

fn podcast(document: &Document, rng: &mut Rng) -> Session {
    let presenters = Speaker::pair(0.96, rng);
    let turns = in_turn(&presenters[..*rng.pick(&[1, 2, 2])], document);
    let room = Room { distance: rng.real(0.003, 0.006), reverberation: 0.15, decibels: rng.real(-26.0, -20.0) };
    Session { turns, rest: 16..=30, scene: Scene { signal: Some(Signal::Jingle), room, backgrounds: vec![Music] } }
}

fn outdoors(document: &Document, rng: &mut Rng) -> Session {
    let walker = Speaker::one(1.0, rng);
    let room = Room { distance: rng.real(0.01, 0.05), reverberation: 0.0, decibels: rng.real(-26.0, -20.0) };
    let backgrounds = one_of(&[&[Traffic], &[Traffic, Birds], &[Wind, Birds], &[Wind, Murmur]], rng);
    Session { turns: in_turn(&[walker], document), rest: 20..=48, scene: Scene { signal: None, room, backgrounds } }
}

fn in_turn(speakers: &[Speaker], document: &Document) -> Vec<(Speaker, String)> {
    speakers.iter().copied().cycle().zip(document.spoken.iter().cloned()).collect()
}

fn small_room(rng: &mut Rng) -> Room {
    Room { distance: rng.real(0.005, 0.012), reverberation: rng.real(0.18, 0.35), decibels: rng.real(-20.0, -13.0) }
}

fn one_of(choices: &[&[Background]], rng: &mut Rng) -> Vec<Background> {
    rng.pick(choices).to_vec()
}
