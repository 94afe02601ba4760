//! The harmless texts that a carrier holds out of sight, as real files do. Its rows list each one.

use undertext_base::error::Result;
use undertext_base::hash::{Key, Rng};

use super::everyday::Texts;
use super::{Document, Filler};

/// It has random streams of its own, so that a carrier looks the same with clutter and without.
pub struct Clutter<'a> {
    pub rng: Rng,
    filler: Filler,
    key: Key,
    is_open: &'a dyn Fn(u64) -> bool,
    texts: Vec<String>,
}

impl<'a> Clutter<'a> {
    /// `is_open` is as for [`Texts::draw`].
    pub fn new(document: &Document, key: Key, is_open: &'a dyn Fn(u64) -> bool) -> Self {
        let filler = Filler::new(document, key.rng("filler"));
        Self { rng: key.rng("choices"), filler, key, is_open, texts: Vec::new() }
    }

    /// Whether this carrier has something that so many real files in a hundred have.
    pub fn has(&mut self, percent: usize) -> bool {
        self.rng.below(100) < percent
    }

    /// A text of one of the kinds in `everyday.yaml`.
    pub fn draw(&mut self, kind: &'static str) -> Result<String> {
        let rng = self.key.nth(self.texts.len() as u64).rng("text");
        Texts::Shared(kind).draw(rng, self.is_open).map(|text| self.keep(text))
    }

    /// A text from a template, as [`Filler::fill`] gives.
    pub fn fill(&mut self, template: &'static str) -> String {
        let text = self.filler.fill(template);
        self.keep(text)
    }

    /// Lists a text that the format has made itself. Every listed text must be written into the carrier.
    pub fn keep(&mut self, text: impl Into<String>) -> String {
        let text = text.into();
        self.texts.push(text.clone());
        text
    }

    pub fn texts(&self) -> &[String] {
        &self.texts
    }
}
