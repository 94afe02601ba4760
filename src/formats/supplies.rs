//! What a recipe supplies for drawing and speaking its payloads. Proving a plant takes the same.

use super::audio::Recording;
use crate::error::Result;
use crate::typeset::{Font, Fonts};

#[derive(Default)]
pub(crate) struct Supplies {
    pub(super) fonts: Fonts,
    pub(super) recordings: Vec<Recording>,
}

impl Supplies {
    pub fn add_font(&mut self, bytes: Vec<u8>) -> Result<()> {
        Font::own(bytes).map(|font| self.fonts.0.push(font))
    }

    pub fn add_recording(&mut self, text: &str, wav: &[u8]) -> Result<()> {
        Recording::new(text, wav).map(|recording| self.recordings.push(recording))
    }
}

impl std::fmt::Debug for Supplies {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Supplies").finish_non_exhaustive()
    }
}
