//! Reads a recording's samples, and the texts beside them.

use std::ops::Range;

use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::passage::Passage;

use super::cues;
use super::sound::Sound;
use super::techniques::Method;
use super::wav::{decode, tags};

pub(crate) struct Reading {
    pub(super) sound: Sound,
    pub(super) passages: Vec<Passage<Method>>,
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let tagged = tags(bytes).map(|(_, text)| (Method::Metadata, text));
        let labelled = cues::texts(bytes).map(|text| (Method::CueLabel, text));
        let passages = tagged.chain(labelled).map(|(construct, Range { start, end })| {
            let text = String::from_utf8_lossy(&bytes[start..end]).trim_end_matches('\0').into();
            Passage { construct, text, location: Location::Bytes { start, end } }
        });
        Ok(Self { sound: decode(bytes)?, passages: passages.collect() })
    }
}
