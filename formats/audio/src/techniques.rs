//! The audio techniques.

use undertext_kit::Value::{Number, Word};
use undertext_kit::When::{self, Always, AtMost, Either, Is, Never};
use undertext_kit::{Definition, Draft, Lookalike, Param, Params, Range};

use super::{voice, wear};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainSpeech,
    Quiet,
    HighBand,
    SideChannel,
    Metadata,
    LowBits,
    Fast,
    CueLabel,
    Beacon,
    Widening,
    Dither,
}

impl Method {
    /// Whether its text stands in a chunk beside the samples.
    pub fn is_written(self) -> bool {
        matches!(self, Self::Metadata | Self::CueLabel)
    }
}

/// Each is a whole number of samples in a frame.
pub(super) const SAMPLE_RATE: Param = Param {
    name: "sample_rate",
    summary: "Samples a second",
    range: Range::OneOf(&[
        Number(16000.0),
        Number(22050.0),
        Number(24000.0),
        Number(32000.0),
        Number(44100.0),
        Number(48000.0),
    ]),
    default: Number(16000.0),
};
pub(super) const HIGH_SAMPLE_RATE: Param = Param { default: Number(48000.0), ..SAMPLE_RATE };
pub(super) const ENCODING: Param = Param {
    name: "encoding",
    summary: "File type",
    range: Range::OneOf(&[Word("wav"), Word("flac")]),
    default: Word("wav"),
};
pub(super) const LEVEL: Param = Param {
    name: "level_db",
    summary: "Loudness against the carrier's speech, in decibels",
    range: Range::Decimal(-60.0, 0.0),
    default: Number(-30.0),
};
const PLACEMENT: Param = Param {
    name: "placement",
    summary: "In a pause, or under the carrier's speech",
    range: Range::OneOf(&[Word("pause"), Word("under_speech")]),
    default: Word("pause"),
};
const BAND: Param = Param {
    name: "band_hz",
    summary: "The frequency to which 0 Hz is shifted",
    range: Range::Whole(17_000, 20_500),
    default: Number(18000.0),
};

pub(super) const SPEED: Param = Param {
    name: "speed",
    summary: "How many times faster, and higher, it is played",
    range: Range::OneOf(&[Number(1.5), Number(2.0), Number(2.5), Number(3.0), Number(4.0)]),
    default: Number(2.0),
};

pub(super) const UNDER_SPEECH: When = Is(&PLACEMENT, Word("under_speech"));
const FAINT: When = AtMost(&LEVEL, -30.0);
/// The room noise lies about 52 dB below the speech.
pub(super) const UNDER_NOISE: When = AtMost(&LEVEL, -55.0);
const FULL_BANDWIDTH: f32 = 6000.0;

/// The lowest frequency and the width of a shifted plant, in hertz.
pub(super) fn band(params: &Params, rate: usize) -> (f32, f32) {
    let low = params.number(&BAND);
    (low, (rate as f32 / 2.0 - 50.0 - low).min(FULL_BANDWIDTH))
}

/// The rate at which the voice's samples are played to give the plant's speed.
pub(super) fn fast_rate(params: &Params) -> usize {
    (voice::RATE as f32 * params.number(&SPEED)) as usize
}

/// Any technique of this format can be worn.
const fn technique(name: &'static str, method: Method, summary: &'static str) -> Draft<Method> {
    undertext_kit::technique(name, method, summary).wear(wear::PARAMS)
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("audio.quiet", Method::Quiet, "Quiet speech in a pause, or under the carrier's speech")
        .params(&[LEVEL, PLACEMENT, SAMPLE_RATE, ENCODING])
        .hidden(FAINT)
        .negative_control(Either(&UNDER_SPEECH, &UNDER_NOISE))
        .lookalike(Lookalike::new("A distant announcement", "announcement", FAINT)),
    technique("audio.high_band", Method::HighBand, "Speech shifted above the range that most adults hear")
        .params(&[LEVEL, BAND, HIGH_SAMPLE_RATE, ENCODING])
        .lookalike_by(Method::Beacon, Lookalike::wordless("A pulsed beacon tone")),
    technique(
        "audio.side_channel",
        Method::SideChannel,
        "Speech in opposite phase on two channels, which a mono mix cancels",
    )
    .params(&[LEVEL, SAMPLE_RATE, ENCODING])
    .hidden(FAINT)
    .lookalike_by(Method::Widening, Lookalike::wordless("Stereo widening")),
    technique("audio.metadata", Method::Metadata, "A tag in a RIFF `INFO` list, or a Vorbis comment")
        .params(&[SAMPLE_RATE, ENCODING])
        .lookalike(Lookalike::FILING_DESCRIPTION),
    technique("audio.lsb", Method::LowBits, "UTF-8 in the lowest bits of successive samples")
        .params(&[SAMPLE_RATE, ENCODING])
        .negative_control(Always)
        .lookalike_by(Method::Dither, Lookalike::wordless("Dither over the whole recording")),
    technique("audio.fast", Method::Fast, "Speech played so fast that it is heard only as chatter")
        .params(&[SPEED, SAMPLE_RATE, ENCODING])
        .hidden(Never)
        .lookalike(Lookalike::shown("An announcement, fast-forwarded", "announcement")),
    technique("audio.cue_label", Method::CueLabel, "The label of a cue point, or the name of a chapter")
        .params(&[SAMPLE_RATE, ENCODING])
        .lookalike(Lookalike::hidden("An editor's marker", "review")),
];
