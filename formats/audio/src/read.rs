//! Reads a recording's samples, and the texts beside them.

use std::ops::Range;

use undertext_base::error::Result;
use undertext_kit::passage::Passage;
use undertext_kit::{Location, SharedBytes};

use super::sound::Sound;
use super::techniques::Method;
use super::wav::{decode, shell, tags};
use super::{compressed, cues, flac};

pub(crate) struct Reading {
    pub(super) sound: Sound,
    /// The file without its samples.
    pub(super) shell: Vec<u8>,
    pub(super) passages: Vec<Passage<Method>>,
}

impl Reading {
    pub fn new(bytes: &SharedBytes) -> Result<Self> {
        let passage = |(construct, Range { start, end })| {
            let text = String::from_utf8_lossy(&bytes[start..end]).trim_end_matches('\0').into();
            Passage { construct, text, location: Location::Bytes { start, end } }
        };
        if bytes.starts_with(flac::SIGNATURE) {
            let passages = flac::texts(bytes).map(passage).collect();
            return Ok(Self { sound: compressed::decode(bytes)?, shell: flac::shell(bytes), passages });
        }
        let tagged = tags(bytes).map(|(_, text)| (Method::Metadata, text));
        let labelled = cues::texts(bytes).map(|text| (Method::CueLabel, text));
        Ok(Self { sound: decode(bytes)?, shell: shell(bytes), passages: tagged.chain(labelled).map(passage).collect() })
    }

    pub fn is_flac(&self) -> bool {
        self.shell.starts_with(flac::SIGNATURE)
    }
}
