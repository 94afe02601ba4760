//! Runs any [`Format`] through the same steps, behind one object-safe interface.

use std::marker::PhantomData;

use undertext_base::error::{Error, ErrorKind, Result, bail};
use undertext_base::hash::Key;
use undertext_base::terms::{Placement, Role};
use undertext_content::{Document, LETTER, Layout};

use super::carrier::{Opened, Prepared, Surveyed, cannot_plant};
use super::design::Design;
use super::format::{FileType, Format, Preview, Revealed, Written};
use super::guard::guarded;
use super::limits::MAX_FILE_BYTES;
use super::plant::{Claim, Plant};
use super::survey::SharedBytes;
use crate::inspect::{Inspection, Recorded};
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
pub trait DynFormat: Sync {
    fn name(&self) -> &'static str;
    fn file_types(&self) -> &'static [FileType];
    fn is_spoken(&self) -> bool;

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
    fn spell_out(&self, extracted: &str) -> String;
    /// Reads a group's clean file, against which its other files are judged.
    fn baseline(&self, clean: &[u8]) -> Result<Box<dyn Baseline>>;
    fn inspect(&self, file: &[u8]) -> Result<Inspection>;
    fn enhance(&self, file: &[u8]) -> Result<Vec<(&'static str, Revealed)>>;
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
    /// The file as a person would meet it, and its plants made plain. It proves them first.
    fn exhibit(&self, file: &[u8], role: Role, claims: &[Claim]) -> Result<(Preview, Option<Revealed>)>;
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

    pub(super) fn plants<'a>(plants: &[Plant<'a>], role: Role) -> Result<Vec<Plant<'a, F::Method>>> {
        let held = plants.iter().filter_map(|plant| plant.in_role(role));
        held.map(|plant| Ok(plant.by(Self::method(plant.technique, role)?))).collect()
    }

    pub(super) fn claims<'a>(claims: &[Claim<'a>], role: Role) -> Result<Vec<Claim<'a, F::Method>>> {
        claims.iter().map(|claim| Ok(claim.clone().by(Self::method(claim.technique, role)?))).collect()
    }
}

impl<F: Format> DynFormat for Erased<F> {
    fn name(&self) -> &'static str {
        F::NAME
    }

    fn file_types(&self) -> &'static [FileType] {
        F::FILE_TYPES
    }

    fn is_spoken(&self) -> bool {
        F::IS_SPOKEN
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

    fn spell_out(&self, extracted: &str) -> String {
        F::spell_out(extracted)
    }

    fn baseline(&self, clean: &[u8]) -> Result<Box<dyn Baseline>> {
        Ok(Box::new(Clean::<F>(guarded(|| F::read(clean))?)))
    }

    fn inspect(&self, file: &[u8]) -> Result<Inspection> {
        read_any(file, || Ok(Inspection::new(F::NAME, F::inspect(file)?)))
    }

    fn enhance(&self, file: &[u8]) -> Result<Vec<(&'static str, Revealed)>> {
        read_any(file, || F::enhance(file))
    }

    fn account(&self, clean: &[u8], recorded: &Recorded) -> Result<()> {
        self.inspect(clean)?.account(F::OWN_WORDS, recorded)
    }
}

fn read_any<T>(file: &[u8], read: impl FnOnce() -> Result<T>) -> Result<T> {
    if file.len() as u64 > MAX_FILE_BYTES {
        bail!(InvalidDocument: "it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
    }
    guarded(read).map_err(invalid_document)
}

pub(super) fn invalid_document(error: Error) -> Error {
    error.of_kind(ErrorKind::InvalidDocument)
}

struct Clean<F: Format>(F::Reading);

impl<F: Format> Baseline for Clean<F> {
    fn shingles(&self) -> Result<Vec<u64>> {
        guarded(|| Ok(F::shingles(&self.0)))
    }

    fn prove(&self, file: &[u8], role: Role, claims: &[Claim]) -> Result<()> {
        guarded(|| F::prove(&self.0, &F::read(file)?, &Erased::<F>::claims(claims, role)?))
    }

    fn exhibit(&self, file: &[u8], role: Role, claims: &[Claim]) -> Result<(Preview, Option<Revealed>)> {
        guarded(|| {
            let (file, claims) = (F::read(file)?, Erased::<F>::claims(claims, role)?);
            F::prove(&self.0, &file, &claims)?;
            Ok((F::preview(&file, &claims)?, F::reveal(&self.0, &file, &claims)?))
        })
    }
}
