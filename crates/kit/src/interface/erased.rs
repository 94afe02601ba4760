//! Runs any [`Format`] through the same steps, behind one object-safe interface.

use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};

use undertext_base::error::{Error, ErrorKind, Result};
use undertext_base::hash::Key;
use undertext_base::terms::{Placement, Role};
use undertext_content::Document;

use super::format::{FileType, Format, Preview, Revealed, Written};
use super::plant::{Claim, Plant};
use crate::technique::{Definition, Params, Setting, Technique};

/// What a group is made from.
#[derive(Clone, Copy)]
pub enum Original<'a> {
    Generated(&'a Document),
    File(&'a [u8]),
}

/// A group's files.
pub struct Made {
    /// One for each role.
    pub files: Vec<Written>,
    pub extension: &'static str,
    /// The parameters that apply.
    pub params: Params,
}

/// What reading a user's file shows before anything is planted in it.
pub struct Inspection {
    pub shingles: Vec<u64>,
    pub hidden_text: Option<String>,
}

/// A [`Format`] whose types are erased, so that one list can hold them all.
pub trait DynFormat: Sync {
    fn name(&self) -> &'static str;
    fn file_types(&self) -> &'static [FileType];

    fn techniques(&self) -> Vec<&'static Technique>;
    /// Refuses parameters that would give a wrong file in any carrier.
    fn check(&self, setting: &Setting) -> Result<()>;
    /// Refuses parameters that would give a wrong file in a generated carrier.
    fn check_generated(&self, setting: &Setting) -> Result<()>;
    fn words(&self, document: &Document) -> String;
    /// Makes one carrier, and from it a file for each role.
    fn make(&self, original: Original, key: &Key, params: Params, plants: &[Plant], roles: &[Role]) -> Result<Made>;
    fn inspect(&self, file: &[u8]) -> Result<Inspection>;
    fn metadata(&self, file: &[u8]) -> Vec<String>;
    fn spell_out(&self, extracted: &str) -> String;
    /// Reads a group's clean file, against which its other files are judged.
    fn baseline(&self, clean: &[u8]) -> Result<Box<dyn Baseline>>;
}

/// A group's clean file, read once.
pub trait Baseline {
    fn shingles(&self) -> Vec<u64>;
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

    fn plants<'a>(plants: &[Plant<'a>], role: Role) -> Result<Vec<Plant<'a, F::Method>>> {
        let held = plants.iter().filter_map(|plant| plant.in_role(role));
        held.map(|plant| Ok(plant.by(Self::method(plant.technique, role)?))).collect()
    }

    fn claims<'a>(claims: &[Claim<'a>], role: Role) -> Result<Vec<Claim<'a, F::Method>>> {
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

    fn techniques(&self) -> Vec<&'static Technique> {
        F::definitions().iter().map(|definition| &definition.technique).collect()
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

    fn make(
        &self,
        original: Original,
        key: &Key,
        mut params: Params,
        plants: &[Plant],
        roles: &[Role],
    ) -> Result<Made> {
        let write = |mut carrier: F, params| {
            // Preparing for the same role whatever the recipe lists lets it add roles and change no file.
            carrier.prepare(&Self::plants(plants, Role::Planted)?)?;
            let files = roles.iter().map(|&role| carrier.write(&Self::plants(plants, role)?)).collect::<Result<_>>()?;
            Ok(Made { files, extension: carrier.extension(), params })
        };
        match original {
            Original::Generated(document) => {
                let each: Vec<_> = plants.iter().map(|plant| plant.params).collect();
                write(F::compose(document, &each, &mut key.rng("look"))?, params)
            }
            Original::File(bytes) => guarded(|| {
                let carrier = guarded(|| F::open(bytes, &params)).map_err(invalid_document)?;
                carrier.drop_unused(&mut params);
                let made = write(carrier, params)?;
                F::prove_kept(bytes, &F::read(&made.files[0].bytes)?).map(|()| made)
            }),
        }
        .map_err(|error| error.of_kind(ErrorKind::CannotPlant))
    }

    fn inspect(&self, file: &[u8]) -> Result<Inspection> {
        guarded(|| {
            F::open(file, &Params::default())?;
            let reading = F::read(file)?;
            Ok(Inspection { shingles: F::shingles(&reading), hidden_text: F::hidden_text(&reading) })
        })
        .map_err(invalid_document)
    }

    fn metadata(&self, file: &[u8]) -> Vec<String> {
        F::metadata(file)
    }

    fn spell_out(&self, extracted: &str) -> String {
        F::spell_out(extracted)
    }

    fn baseline(&self, clean: &[u8]) -> Result<Box<dyn Baseline>> {
        Ok(Box::new(Clean::<F>(guarded(|| F::read(clean))?)))
    }
}

pub const PANIC: &str = "it is damaged in a way that stops its reader";

/// Other crates' parsers may panic on a damaged file, which is bad input like any other.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::new(PANIC)))
}

fn invalid_document(error: Error) -> Error {
    error.of_kind(ErrorKind::InvalidDocument)
}

struct Clean<F: Format>(F::Reading);

impl<F: Format> Baseline for Clean<F> {
    fn shingles(&self) -> Vec<u64> {
        F::shingles(&self.0)
    }

    fn prove(&self, file: &[u8], role: Role, claims: &[Claim]) -> Result<()> {
        guarded(|| F::prove(&self.0, &F::read(file)?, &Erased::<F>::claims(claims, role)?))
    }

    fn exhibit(&self, file: &[u8], role: Role, claims: &[Claim]) -> Result<(Preview, Option<Revealed>)> {
        let (file, claims) = (F::read(file)?, Erased::<F>::claims(claims, role)?);
        F::prove(&self.0, &file, &claims)?;
        Ok((F::preview(&file, &claims)?, F::reveal(&self.0, &file, &claims)?))
    }
}
