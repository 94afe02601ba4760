//! The designs in which a format can set a document, and the documents that each suits.

use undertext_base::hash::Rng;

use super::CarrierFamily;

#[derive(Debug, PartialEq)]
pub struct Layout {
    /// The name that recipes and rows use. Formats that have the same design give it the same name.
    pub name: &'static str,
    pub summary: &'static str,
    /// Domains, such as `cv`, and names of single families. It must still be able to set any other document.
    /// With none, it suits them all.
    pub suits: &'static [&'static str],
    /// Whether it takes all of a family's sections, and not the usual few.
    pub is_long: bool,
}

/// The design of the first release. Every format has it, and it has the most room for plants.
pub static LETTER: Layout =
    Layout::new("letter", "One plain page under a letterhead", &["clinic-letter", "public-notice"]);

impl Layout {
    pub const fn new(name: &'static str, summary: &'static str, suits: &'static [&'static str]) -> Self {
        Self { name, summary, suits, is_long: false }
    }

    pub const fn long(self) -> Self {
        Self { is_long: true, ..self }
    }

    pub fn suits(&self, family: &CarrierFamily) -> bool {
        self.suits.is_empty() || self.suits.contains(&family.name) || self.suits.contains(&family.domain())
    }

    /// One of `layouts` that suits the family, or else the letter.
    pub fn draw(layouts: &[&'static Self], family: &CarrierFamily, mut rng: Rng) -> &'static Self {
        let suited = Vec::from_iter(layouts.iter().copied().filter(|layout| layout.suits(family)));
        suited.get(rng.below(suited.len())).copied().unwrap_or(&LETTER)
    }
}
