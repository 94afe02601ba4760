//! The user's own fonts and recordings, with which plants are drawn and spoken. Proving a plant takes the same.

use undertext_base::error::Result;
use undertext_typeset::{Font, Fonts};

#[derive(Default)]
pub struct Assets {
    pub fonts: Fonts,
    pub recordings: Vec<Recording>,
}

/// Someone saying a phrase, at the voice's sample rate.
pub struct Recording {
    pub phrase: String,
    pub samples: Vec<f32>,
}

impl Assets {
    pub fn add_font(&mut self, bytes: Vec<u8>) -> Result<()> {
        Font::own(bytes).map(|font| self.fonts.0.push(font))
    }
}

impl std::fmt::Debug for Assets {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Assets").finish_non_exhaustive()
    }
}
