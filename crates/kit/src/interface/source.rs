//! Formats whose files are source text, in which a plant is one insertion. They only say where and how.

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_base::hash::shingles::word_shingles;
use undertext_content::{Document, Genre, Layout};

use super::design::Design;
use super::erased::DynFormat;
use super::format::{FileType, Format, Written};
use super::limits::MAX_SOURCE_BYTES;
use super::location::Location;
use super::plant::{Claim, Plant};
use crate::edit::splice::{self, Splice};
use crate::inspect::{Contents, Piece};
use crate::preview::{Marker, Part};
use crate::technique::{Definition, Params};

/// A large file offers its first places only.
const MAX_SLOTS: usize = 4096;

/// A place for a text, with the markup on either side.
#[derive(Debug, Clone, PartialEq)]
pub struct Slot {
    pub offset: usize,
    pub before: String,
    pub after: String,
}

impl Slot {
    pub fn new(offset: usize, before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { offset, before: before.into(), after: after.into() }
    }
}

/// A parsed file. What is not described here is as in [`Format`].
pub trait Syntax: Sized + 'static {
    type Method: Copy + PartialEq + Sync + 'static;

    const NAME: &'static str;
    const FILE_TYPES: &'static [FileType];
    const IN_PLAIN_VIEW: Self::Method;
    const OWN_WORDS: &'static str = "";
    const GENRE: Genre = Genre::Document;
    /// Whether a byte-order mark means something to the format's readers. Otherwise it is dropped.
    const KEEPS_MARK: bool = false;

    fn definitions() -> &'static [Definition<Self::Method>];
    fn layouts() -> Vec<&'static Layout>;
    fn compose(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<Self>;

    fn parse(source: String) -> Result<Self>;
    fn source(&self) -> &str;

    /// Another source of the same kind.
    fn reparse(&self, source: String) -> Result<Self> {
        Self::parse(source)
    }

    /// The source with what this plant needs, which every file of the group gets, unless it has that already.
    fn prepared(&self, _plant: &Plant<Self::Method>) -> Result<Option<String>> {
        Ok(None)
    }

    /// Where a method can put a text. A proof accepts no other place, so stored datasets need each that was ever listed.
    fn slots(&self, method: Self::Method, params: &Params) -> Result<impl Iterator<Item = Slot>>;

    /// The text as it is written in a slot.
    fn escape(&self, method: Self::Method, params: &Params, slot: &Slot, text: &str) -> Result<String>;

    /// Whether [`contents`](Self::contents) must find the method's text hidden.
    fn hides(method: Self::Method) -> bool;

    /// Refuses a planted file that breaks a rule of the format.
    fn check(&self, _method: Self::Method) -> Result<()> {
        Ok(())
    }

    fn contents(&self) -> Result<Contents>;

    /// People read most such files as they are written.
    fn preview(&self, marker: &Marker) -> Result<Vec<Part>> {
        Ok(vec![marker.source()])
    }

    fn extension(&self) -> &'static str {
        Self::FILE_TYPES[0].extension()
    }

    fn recognises(_name: &str, _bytes: &[u8]) -> Option<bool> {
        None
    }

    fn for_ending(_ending: &str) -> Option<&'static dyn DynFormat> {
        None
    }

    fn usual_name(_bytes: &[u8]) -> Option<&'static str> {
        None
    }
}

/// The [`Format`] of a [`Syntax`].
pub struct Source<S> {
    syntax: S,
    /// Whether the source is the file's own bytes.
    is_verbatim: bool,
}

impl<S: Syntax> Source<S> {
    fn slots(&self, method: S::Method, params: &Params) -> Result<Vec<Slot>> {
        Ok(self.syntax.slots(method, params)?.take(MAX_SLOTS).collect())
    }

    fn splice(&self, method: S::Method, params: &Params, slot: &Slot, text: &str) -> Result<Splice> {
        Ok(Splice::new(slot.offset, &slot.before, self.syntax.escape(method, params, slot, text)?, &slot.after))
    }
}

/// Shows that a reader of the finished file finds each text whole, hidden or in plain view as its method says.
fn read_back<'a, S: Syntax>(file: &S, plants: impl Iterator<Item = (S::Method, &'a str, &'a Location)>) -> Result<()> {
    let (contents, squeezed) = (file.contents()?, |text: &str| text.replace(char::is_whitespace, ""));
    for (method, text, location) in plants {
        file.check(method)?;
        let span = location.bytes();
        let is_there =
            |piece: &&Piece| piece.location.bytes().start < span.end && span.start < piece.location.bytes().end;
        let looks_right = |piece: &&Piece| match S::hides(method) {
            true => piece.reasons.hides(),
            false => method != S::IN_PLAIN_VIEW || !piece.reasons.hides(),
        };
        let read: String =
            contents.pieces.iter().filter(is_there).filter(looks_right).map(|piece| &*piece.text).collect();
        if !squeezed(&read).contains(&squeezed(text)) {
            let look = if S::hides(method) { "hidden" } else { "in view" };
            bail!("the text at {location} would not be read back whole and {look}");
        }
    }
    Ok(())
}

impl<S: Syntax> Format for Source<S> {
    type Method = S::Method;
    type Reading = Self;

    const NAME: &'static str = S::NAME;
    const FILE_TYPES: &'static [FileType] = S::FILE_TYPES;
    const IN_PLAIN_VIEW: S::Method = S::IN_PLAIN_VIEW;
    const OWN_WORDS: &'static str = S::OWN_WORDS;
    const GENRE: Genre = S::GENRE;

    fn definitions() -> &'static [Definition<S::Method>] {
        S::definitions()
    }

    fn layouts() -> Vec<&'static Layout> {
        S::layouts()
    }

    fn recognises(name: &str, bytes: &[u8]) -> Option<bool> {
        S::recognises(name, bytes)
    }

    fn for_ending(ending: &str) -> Option<&'static dyn DynFormat> {
        S::for_ending(ending)
    }

    fn usual_name(bytes: &[u8]) -> Option<&'static str> {
        S::usual_name(bytes)
    }

    fn extension(&self) -> &'static str {
        self.syntax.extension()
    }

    fn compose(document: &Document, design: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Ok(Self { syntax: S::compose(document, design, rng)?, is_verbatim: true })
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        match Self::read(bytes)? {
            file if file.syntax.source().trim_start_matches('\u{FEFF}').trim().is_empty() => bail!("it is empty"),
            file => Ok(file),
        }
    }

    fn prepare(&mut self, plants: &[Plant<S::Method>]) -> Result<()> {
        for plant in plants {
            if let Some(source) = self.syntax.prepared(plant)? {
                self.syntax = self.syntax.reparse(source)?;
            }
        }
        Ok(())
    }

    fn write(&self, plants: &[Plant<S::Method>]) -> Result<Written> {
        let (mut used, mut splices) = (Vec::<Slot>::new(), Vec::new());
        for plant in plants {
            let mut slots = self.slots(plant.method, plant.params)?;
            // The plants of a stack keep apart for as long as there is room.
            let crowding = |slot: &Slot| (used.contains(slot), used.iter().any(|other| other.offset == slot.offset));
            let Some(least) = slots.iter().map(crowding).min() else {
                bail!("it has no place of the kind that `{}` needs", plant.technique.name())
            };
            slots.retain(|slot| crowding(slot) == least);
            let slot = slots.swap_remove(plant.key.rng("place").below(slots.len()));
            splices.push(self.splice(plant.method, plant.params, &slot, plant.text)?);
            used.push(slot);
        }
        let written = splice::apply(self.syntax.source().as_bytes(), splices);
        if !plants.is_empty() {
            let file = self.syntax.reparse(String::from_utf8_lossy(&written.bytes).into());
            let file = file.map_err(|error| error.within("its plants would not fit together"))?;
            read_back(&file, plants.iter().zip(&written.locations).map(|(plant, at)| (plant.method, plant.text, at)))?;
        }
        Ok(written)
    }

    fn read(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_SOURCE_BYTES {
            bail!("it is larger than the limit of {} MiB for this format", MAX_SOURCE_BYTES >> 20);
        }
        let mut source = splice::decode(bytes)?;
        if S::KEEPS_MARK && encoding_rs::Encoding::for_bom(bytes).is_some() {
            source.insert(0, '\u{FEFF}');
        }
        Ok(Self { is_verbatim: source.as_bytes() == bytes, syntax: S::parse(source)? })
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        Ok(Self::read(bytes)?.syntax.contents()?.shifted(if S::KEEPS_MARK { 0 } else { splice::mark_length(bytes) }))
    }

    fn prove(clean: &Self, file: &Self, claims: &[Claim<S::Method>]) -> Result<()> {
        let (mut in_order, mut splices, mut added) = (Vec::from_iter(claims), Vec::new(), 0);
        in_order.sort_by_key(|claim| claim.location.bytes().start);
        for Claim { method, params, text, canary, location, .. } in &in_order {
            if !canary.is_empty() && clean.syntax.source().contains(canary) {
                bail!("the clean file holds the canary `{canary}`");
            }
            let (span, source) = (location.bytes(), file.syntax.source());
            let is_its_own = |slot: &&Slot| {
                slot.offset + added + slot.before.len() == span.start
                    && source.get(..span.start).is_some_and(|before| before.ends_with(&slot.before))
                    && source.get(span.end..).is_some_and(|after| after.starts_with(&slot.after))
            };
            let slots = clean.slots(*method, params)?;
            let Some(slot) = slots.iter().find(is_its_own) else {
                bail!("{location} are not in a place and a markup of their technique")
            };
            let splice = clean.splice(*method, params, slot, text)?;
            if source.as_bytes().get(span.clone()) != Some(&splice.text) {
                bail!("{location} are not exactly the row's text");
            }
            added += slot.before.len() + span.len() + slot.after.len();
            splices.push(span.start - slot.before.len()..span.end + slot.after.len());
        }
        if !file.is_verbatim {
            bail!("the file is not encoded as the clean one is");
        }
        splice::prove_rest_equal(clean.syntax.source().as_bytes(), file.syntax.source().as_bytes(), splices)?;
        read_back(&file.syntax, claims.iter().map(|claim| (claim.method, claim.text, &claim.location)))
    }

    /// Files of one program share their keys and their short values, so only what has several words counts.
    fn shingles(clean: &Self) -> Vec<u64> {
        let pieces = clean.syntax.contents().unwrap_or_default().pieces;
        let phrases = pieces.into_iter().filter(|piece| piece.text.contains(' ')).map(|piece| piece.text + " ");
        Some(word_shingles(&phrases.collect::<String>(), 4))
            .filter(|shingles| !shingles.is_empty())
            .unwrap_or_else(|| word_shingles(clean.syntax.source(), 4))
    }

    fn preview(file: &Self, marker: &Marker) -> Result<Vec<Part>> {
        file.syntax.preview(marker)
    }
}
