//! Adds characters without a shape to a paragraph of a finished file, and proves that a file has only that added.

use undertext_base::error::{Result, bail};

use super::format::Written;
use super::location::Location;
use super::plant::{Claim, Plant};
use crate::edit::splice::{self, Splice};

/// A finished file's running text.
pub trait Prose {
    /// Where each paragraph ends that such characters [can follow](crate::unicode::can_follow).
    fn ends(&self) -> Vec<Location>;

    /// The file with the characters at the end of this number.
    fn append(&self, end: usize, characters: &str) -> Result<Written>;

    /// Whether two files differ in nothing but how they are compressed.
    fn is_same(&self, file: &[u8], other: &[u8]) -> bool {
        file == other
    }
}

pub type ReadProse = fn(&[u8]) -> Result<Box<dyn Prose>>;

/// The prose of a file that is its own source.
pub struct SourceProse {
    pub source: Vec<u8>,
    pub offsets: Vec<usize>,
    /// Whether the file's encoding needs such characters as XML's references.
    pub needs_references: bool,
}

impl Prose for SourceProse {
    fn ends(&self) -> Vec<Location> {
        self.offsets.iter().map(|&offset| (offset..offset).into()).collect()
    }

    fn append(&self, end: usize, characters: &str) -> Result<Written> {
        let text = match self.needs_references {
            true => characters.chars().map(|c| format!("&#x{:X};", u32::from(c))).collect(),
            false => characters.to_string(),
        };
        Ok(splice::apply(&self.source, vec![Splice::new(self.offsets[end], "", text, "")]))
    }
}

pub(super) fn plant(prose: &dyn Prose, plant: &Plant) -> Result<Written> {
    match prose.ends().len() {
        0 => bail!("it has no paragraph that ends in a word or a full stop, for the characters to follow"),
        count => prose
            .append(plant.key.rng("place").below(count), &plant.technique.disguise.apply(plant.text, plant.params)?),
    }
}

pub(super) fn prove(clean: &dyn Prose, file: &[u8], claim: &Claim) -> Result<()> {
    let (characters, place) = (claim.technique.disguise.apply(claim.text, &claim.params)?, &claim.location);
    for (number, end) in clean.ends().iter().enumerate() {
        if end == place || end.starts_with(place) {
            let Written { bytes, locations } = clean.append(number, &characters)?;
            if locations[0] == *place && clean.is_same(&bytes, file) {
                return Ok(());
            }
        }
    }
    bail!("the file is not the clean one with the row's text, in characters without a shape, at {place}")
}
