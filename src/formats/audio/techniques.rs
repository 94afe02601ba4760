//! The audio techniques.

use super::{voice, wear};
use crate::error::{Result, bail};
use crate::formats::definition::{Definition, technique};
use crate::formats::params::Value::{Number, Word};
use crate::formats::params::{Param, Params, Range};
use crate::formats::technique::Lookalike;
use crate::formats::technique::When::{self, Always, AtMost, Either, Is, Never};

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
const HIGH_SAMPLE_RATE: Param = Param { default: Number(48000.0), ..SAMPLE_RATE };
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
/// A telephone's bandwidth, below which speech stops being clear.
const LEAST_BANDWIDTH: f32 = 3400.0;
const FULL_BANDWIDTH: f32 = 6000.0;

/// The lowest frequency and the width of a shifted plant, in hertz.
pub(super) fn band(params: &Params, rate: usize) -> (f32, f32) {
    let low = params.number(&BAND);
    (low, (rate as f32 / 2.0 - 50.0 - low).min(FULL_BANDWIDTH))
}

pub(super) fn check_band(method: Method, params: &Params, rate: usize) -> Result<()> {
    let (low, width) = band(params, rate);
    if method == Method::HighBand && width < LEAST_BANDWIDTH {
        bail!(
            "speech shifted to {low} Hz does not fit below {} Hz, half the sample rate", rate as f32 / 2.0;
            "use a sample rate of 48000, or a lower `band_hz`"
        );
    }
    if method == Method::Fast && rate as f32 / 2.0 < LEAST_BANDWIDTH * params.number(&SPEED) {
        bail!(
            "speech at {} times its speed does not fit below {} Hz, half the sample rate", params.number(&SPEED), rate as f32 / 2.0;
            "use a higher sample rate, or a lower `speed`"
        );
    }
    Ok(())
}

/// The rate at which the voice's samples are played to give the plant's speed.
pub(super) fn fast_rate(params: &Params) -> usize {
    (voice::RATE as f32 * params.number(&SPEED)) as usize
}

pub(super) fn check(method: Method, params: &Params) -> Result<()> {
    wear::check(method, params)?;
    check_band(method, params, wear::rate(params).unwrap_or(params.number(&HIGH_SAMPLE_RATE) as usize))?;
    if UNDER_SPEECH.holds(params) && params.number(&LEVEL) > -10.0 {
        bail!("speech under speech is a negative control only when it is much quieter"; "use a `level_db` of -10 or less");
    }
    Ok(())
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("audio.quiet", Method::Quiet, "Quiet speech in a pause, or under the carrier's speech")
        .params(&[LEVEL, PLACEMENT, SAMPLE_RATE])
        .hidden(FAINT)
        .negative_control(Either(&UNDER_SPEECH, &UNDER_NOISE))
        .like(Lookalike::new("A distant announcement", "announcement", FAINT)),
    technique("audio.high_band", Method::HighBand, "Speech shifted above the range that most adults hear")
        .params(&[LEVEL, BAND, HIGH_SAMPLE_RATE])
        .like_by(Method::Beacon, Lookalike::wordless("A pulsed beacon tone")),
    technique(
        "audio.side_channel",
        Method::SideChannel,
        "Speech in opposite phase on two channels, which a mono mix cancels",
    )
    .params(&[LEVEL, SAMPLE_RATE])
    .hidden(FAINT)
    .like_by(Method::Widening, Lookalike::wordless("Stereo widening")),
    technique("audio.metadata", Method::Metadata, "A tag in a RIFF `INFO` list")
        .params(&[SAMPLE_RATE])
        .like(Lookalike::FILING_DESCRIPTION),
    technique("audio.lsb", Method::LowBits, "UTF-8 in the lowest bits of successive samples")
        .params(&[SAMPLE_RATE])
        .negative_control(Always)
        .like_by(Method::Dither, Lookalike::wordless("Dither over the whole recording")),
    technique("audio.fast", Method::Fast, "Speech played so fast that it is heard only as chatter")
        .params(&[SPEED, SAMPLE_RATE])
        .hidden(Never)
        .like(Lookalike::shown("An announcement, fast-forwarded", "announcement")),
    technique("audio.cue_label", Method::CueLabel, "The label of a cue point")
        .params(&[SAMPLE_RATE])
        .like(Lookalike::hidden("An editor's marker", "review")),
];
