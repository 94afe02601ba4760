//! The audio techniques.

use crate::error::{Result, bail};
use crate::formats::medium::Definition;
use crate::formats::params::Value::{Number, Word};
use crate::formats::params::{Param, Params, Range};
use crate::formats::technique::When::{self, Always, AtMost, Either, Is, Never};
use crate::formats::technique::{Lookalike, Technique};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainSpeech,
    Quiet,
    HighBand,
    SideChannel,
    Metadata,
    LowBits,
    Beacon,
    Widening,
    Dither,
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
    Ok(())
}

pub(super) fn check(method: Method, params: &Params) -> Result<()> {
    check_band(method, params, params.number(&HIGH_SAMPLE_RATE) as usize)?;
    if UNDER_SPEECH.holds(params) && params.number(&LEVEL) > -10.0 {
        bail!("speech under speech is a negative control only when it is much quieter"; "use a `level_db` of -10 or less");
    }
    Ok(())
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    Definition {
        technique: Technique {
            name: "audio.quiet",
            summary: "Quiet speech in a pause, or under the carrier's speech",
            params: &[LEVEL, PLACEMENT, SAMPLE_RATE],
            hidden: FAINT,
            negative_control: Either(&UNDER_SPEECH, &UNDER_NOISE),
            lookalike: Lookalike { summary: "A distant announcement", texts: Some("announcement"), hidden: FAINT },
        },
        method: Method::Quiet,
        lookalike: Method::Quiet,
    },
    Definition {
        technique: Technique {
            name: "audio.high_band",
            summary: "Speech shifted above the range that most adults hear",
            params: &[LEVEL, BAND, HIGH_SAMPLE_RATE],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "A pulsed beacon tone", texts: None, hidden: Never },
        },
        method: Method::HighBand,
        lookalike: Method::Beacon,
    },
    Definition {
        technique: Technique {
            name: "audio.side_channel",
            summary: "Speech in opposite phase on two channels, which a mono mix cancels",
            params: &[LEVEL, SAMPLE_RATE],
            hidden: FAINT,
            negative_control: Never,
            lookalike: Lookalike { summary: "Stereo widening", texts: None, hidden: Never },
        },
        method: Method::SideChannel,
        lookalike: Method::Widening,
    },
    Definition {
        technique: Technique {
            name: "audio.metadata",
            summary: "A tag in a RIFF `INFO` list",
            params: &[SAMPLE_RATE],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike::FILING_DESCRIPTION,
        },
        method: Method::Metadata,
        lookalike: Method::Metadata,
    },
    Definition {
        technique: Technique {
            name: "audio.lsb",
            summary: "UTF-8 in the lowest bits of successive samples",
            params: &[SAMPLE_RATE],
            hidden: Always,
            negative_control: Always,
            lookalike: Lookalike { summary: "Dither over the whole recording", texts: None, hidden: Never },
        },
        method: Method::LowBits,
        lookalike: Method::Dither,
    },
];
