//! Runs any [`Format`] through the same steps, behind one object-safe interface.

use std::borrow::Cow;
use std::marker::PhantomData;

use undertext_base::error::{Error, ErrorKind, Result};
use undertext_base::hash::Key;
use undertext_base::terms::{Placement, Role};
use undertext_content::{Document, Genre, LETTER, Layout};

use super::carrier::{Opened, Prepared, Surveyed, cannot_plant};
use super::design::Design;
use super::format::{FileType, Format, Revealed, Written};
use super::guard::guarded;
use super::location::Location;
use super::plant::{Claim, Plant};
use super::prose::{self, ReadProse};
use super::reader::{Reader, read_any};
use super::survey::SharedBytes;
use crate::inspect::{Contents, Recorded};
use crate::preview::{Block, Marker, Part};
use crate::technique::unicode::Disguise;
use crate::technique::{Definition, Params, Setting, Technique};

/// A group's files.
pub struct Made {
    /// One for each role.
    pub files: Vec<Written>,
    pub extension: &'static str,
    /// The parameters that apply.
    pub params: Params,
}

/// A [`Format`] whose types are erased, so that one list can hold them all.
pub trait DynFormat: Reader {
    fn is_spoken(&self) -> bool;
    fn genre(&self) -> Genre;
    fn recognises(&self, name: &str, file: &[u8]) -> Option<bool>;
    fn for_ending(&self, ending: &str) -> Option<&'static dyn DynFormat>;
    fn usual_name(&self, file: &[u8]) -> Option<&'static str>;

    fn techniques(&self) -> Vec<&'static Technique>;
    /// The letter comes first.
    fn layouts(&self) -> Vec<&'static Layout>;
    /// Refuses parameters that would give a wrong file in any carrier.
    fn check(&self, setting: &Setting) -> Result<()>;
    /// Refuses parameters that would give a wrong file in a generated carrier.
    fn check_generated(&self, setting: &Setting) -> Result<()>;
    fn words(&self, document: &Document) -> String;
    /// Generates a carrier for one group.
    fn compose<'a>(
        &self,
        document: &Document,
        design: &mut Design,
        key: &Key,
        params: Params,
        plants: &'a [Plant<'a>],
    ) -> Result<Prepared<'a>>;
    /// Opens a user's file for all its groups.
    fn open(&self, file: Vec<u8>) -> Result<Box<dyn Opened>>;
    fn metadata(&self, file: &[u8]) -> Result<Vec<String>>;
    /// Reads a group's clean file, against which its other files are judged.
    fn baseline(&self, clean: &[u8]) -> Result<Box<dyn Baseline>>;
    /// Shows that a clean file hides only what its format writes, and what was recorded of its carrier or listed as clutter.
    fn account(&self, clean: &[u8], recorded: &Recorded) -> Result<()>;

    /// Makes a file for each role from a user's file. The first role is the clean one.
    fn make(&self, original: &[u8], params: Params, plants: &[Plant], roles: &[Role]) -> Result<Made> {
        let opened = self.open(original.into())?;
        let prepared = opened.prepare(params, plants)?;
        let files: Vec<_> = roles.iter().map(|&role| prepared.write(role)).collect::<Result<_>>()?;
        drop(opened.prove_clean(&SharedBytes::new(files[0].bytes.clone()))?);
        Ok(Made { files, extension: prepared.extension, params: prepared.params })
    }
}

/// A group's clean file, read once.
pub trait Baseline {
    fn shingles(&self) -> Result<Vec<u64>>;
    fn prove(&self, file: &[u8], role: Role, claims: &[Claim]) -> Result<()>;
    /// The file's plants made plain. It proves them first.
    fn reveal(&self, file: &[u8], role: Role, claims: &[Claim]) -> Result<Option<Revealed>>;
    /// A sketch of the file with its plants marked. It proves them first. `of_planted` is as in [`Marker`].
    fn preview(&self, file: &[u8], role: Role, claims: &[Claim], of_planted: &[Location]) -> Result<Vec<Part>>;
}

/// Gives the format `F` as a [`DynFormat`].
pub struct Erased<F>(PhantomData<fn() -> F>);

impl<F: Format> Erased<F> {
    pub const NEW: Self = Self(PhantomData);

    fn definition(technique: &Technique) -> Result<&'static Definition<F::Method>> {
        let name = technique.name;
        let found = F::definitions().iter().find(|definition| definition.technique.name == name);
        found.ok_or_else(|| Error::new(format!("`{name}` is not a technique of {}", F::NAME)))
    }

    fn method(technique: &Technique, role: Role) -> Result<F::Method> {
        Self::definition(technique).map(|definition| match role.placement() {
            Some(Placement::PlainView) => F::IN_PLAIN_VIEW,
            Some(Placement::Lookalike) => definition.lookalike,
            Some(Placement::Technique) | None => definition.method,
        })
    }

    /// Calls `work` with the plants as the file of this role holds them.
    pub(super) fn with_plants<T>(
        plants: &[Plant],
        role: Role,
        work: impl FnOnce(&[Plant<F::Method>]) -> Result<T>,
    ) -> Result<T> {
        let held = Vec::from_iter(plants.iter().filter_map(|plant| plant.in_role(role)));
        let texts = held.iter().map(|plant| disguised(plant.technique, plant.params, role, plant.text));
        let texts = texts.collect::<Result<Vec<_>>>()?;
        let placed = held
            .iter()
            .zip(&texts)
            .map(|(&plant, text)| Ok(Plant { text, ..plant }.by(Self::method(plant.technique, role)?)));
        work(&placed.collect::<Result<Vec<_>>>()?)
    }

    fn with_claims<T>(claims: &[Claim], role: Role, work: impl FnOnce(&[Claim<F::Method>]) -> Result<T>) -> Result<T> {
        let texts = claims.iter().map(|claim| disguised(claim.technique, &claim.params, role, claim.text));
        let texts = texts.collect::<Result<Vec<_>>>()?;
        let placed = claims
            .iter()
            .zip(&texts)
            .map(|(claim, text)| Ok(Claim { text, ..claim.clone() }.by(Self::method(claim.technique, role)?)));
        work(&placed.collect::<Result<Vec<_>>>()?)
    }

    /// The format's prose, if that is what places these techniques' text in this role.
    pub(super) fn appending(
        mut techniques: impl ExactSizeIterator<Item = &'static Technique>,
        role: Role,
    ) -> Result<Option<ReadProse>> {
        let is_stack = techniques.len() > 1;
        match techniques.find(|technique| technique.disguise == Disguise::Appended) {
            Some(technique) if is_stack => Err(Error::new(format!("`{}` cannot be part of a stack", technique.name))),
            Some(_) if role.placement() == Some(Placement::Technique) => Ok(F::PROSE),
            _ => Ok(None),
        }
    }
}

/// The text as the format gets it.
fn disguised<'a>(technique: &Technique, params: &Params, role: Role, text: &'a str) -> Result<Cow<'a, str>> {
    match (technique.disguise, role.placement()) {
        (disguise @ (Disguise::Coded | Disguise::Overridden), Some(Placement::Technique)) => {
            disguise.apply(text, params).map(Cow::from)
        }
        _ => Ok(text.into()),
    }
}

impl<F: Format> Reader for Erased<F> {
    fn name(&self) -> &'static str {
        F::NAME
    }

    fn file_types(&self) -> &'static [FileType] {
        F::FILE_TYPES
    }

    fn list(&self, file: &[u8]) -> Result<Contents> {
        F::inspect(file)
    }

    fn enhance(&self, file: &[u8]) -> Result<Vec<(&'static str, Revealed)>> {
        read_any(file, || F::enhance(file))
    }
}

impl<F: Format> DynFormat for Erased<F> {
    fn is_spoken(&self) -> bool {
        F::IS_SPOKEN
    }

    fn genre(&self) -> Genre {
        F::GENRE
    }

    fn recognises(&self, name: &str, file: &[u8]) -> Option<bool> {
        guarded(|| Ok(F::recognises(&name.to_lowercase(), file))).unwrap_or(Some(false))
    }

    fn for_ending(&self, ending: &str) -> Option<&'static dyn DynFormat> {
        F::for_ending(ending)
    }

    fn usual_name(&self, file: &[u8]) -> Option<&'static str> {
        F::usual_name(file)
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        F::definitions().iter().map(|definition| &definition.technique).collect()
    }

    fn layouts(&self) -> Vec<&'static Layout> {
        [vec![&LETTER], F::layouts()].concat()
    }

    fn check(&self, setting: &Setting) -> Result<()> {
        F::check(Self::definition(setting.technique)?.method, &setting.params)
    }

    fn check_generated(&self, setting: &Setting) -> Result<()> {
        F::check_generated(Self::definition(setting.technique)?.method, &setting.params)
    }

    fn words(&self, document: &Document) -> String {
        F::words(document)
    }

    fn compose<'a>(
        &self,
        document: &Document,
        design: &mut Design,
        key: &Key,
        params: Params,
        plants: &'a [Plant<'a>],
    ) -> Result<Prepared<'a>> {
        let each: Vec<_> = plants.iter().map(|plant| plant.params).collect();
        let carrier = F::compose(document, design, &each, &mut key.rng("look"));
        carrier.and_then(|carrier| Prepared::new(carrier, params, plants)).map_err(cannot_plant)
    }

    fn open(&self, file: Vec<u8>) -> Result<Box<dyn Opened>> {
        Ok(Box::new(Surveyed(guarded(|| F::survey(file)).map_err(invalid_document)?)))
    }

    fn metadata(&self, file: &[u8]) -> Result<Vec<String>> {
        guarded(|| Ok(F::metadata(file)))
    }

    fn baseline(&self, clean: &[u8]) -> Result<Box<dyn Baseline>> {
        Ok(Box::new(Clean::<F>::new(guarded(|| F::read(clean))?, clean)))
    }

    fn account(&self, clean: &[u8], recorded: &Recorded) -> Result<()> {
        self.inspect(clean)?.account(F::OWN_WORDS, recorded)
    }
}

pub(super) fn invalid_document(error: Error) -> Error {
    error.of_kind(ErrorKind::InvalidDocument)
}

pub(super) struct Clean<F: Format> {
    pub reading: F::Reading,
    /// They are kept only if the format has prose.
    bytes: Vec<u8>,
}

impl<F: Format> Clean<F> {
    pub fn new(reading: F::Reading, bytes: &[u8]) -> Self {
        Self { reading, bytes: if F::PROSE.is_some() { bytes.into() } else { Vec::new() } }
    }

    /// `read` reads the file, and `then` gets that reading with the claims that its format has proved.
    pub fn prove_then<T>(
        &self,
        (file, read): (&[u8], impl FnOnce() -> Result<F::Reading>),
        role: Role,
        claims: &[Claim],
        then: impl FnOnce(&F::Reading, &[Claim<F::Method>]) -> Result<T>,
    ) -> Result<T> {
        guarded(|| {
            let reading = read()?;
            if let Some(read_prose) = Erased::<F>::appending(claims.iter().map(|claim| claim.technique), role)? {
                prose::prove(&*read_prose(&self.bytes)?, file, &claims[0])?;
                return then(&reading, &[]);
            }
            Erased::<F>::with_claims(claims, role, |claims| {
                F::prove(&self.reading, &reading, claims)?;
                then(&reading, claims)
            })
        })
    }
}

impl<F: Format> Baseline for Clean<F> {
    fn shingles(&self) -> Result<Vec<u64>> {
        guarded(|| Ok(F::shingles(&self.reading)))
    }

    fn prove(&self, file: &[u8], role: Role, claims: &[Claim]) -> Result<()> {
        self.prove_then((file, || F::read(file)), role, claims, |_, _| Ok(()))
    }

    fn reveal(&self, file: &[u8], role: Role, claims: &[Claim]) -> Result<Option<Revealed>> {
        self.prove_then((file, || F::read(file)), role, claims, |file, claims| F::reveal(&self.reading, file, claims))
    }

    fn preview(&self, file: &[u8], role: Role, claims: &[Claim], of_planted: &[Location]) -> Result<Vec<Part>> {
        self.prove_then((file, || F::read(file)), role, claims, |reading, proved| {
            let marker = Marker::new(file, role, claims, of_planted)?;
            let mut parts = marker.complete(F::preview(reading, &marker)?, || F::inspect(file))?;
            // A box shows where drawn or spoken text is, but not that it is there.
            if claims.iter().any(|claim| matches!(claim.location, Location::Pixels { .. } | Location::Seconds { .. })) {
                let enhanced = F::reveal(&self.reading, reading, proved)?.map(Block::Enhanced);
                parts.splice(
                    ..0,
                    enhanced.map(|block| Part::new("The plant alone, made plain", [block]).seen_if(false)),
                );
            }
            Ok(parts)
        })
    }
}
