//! Runs any [`Medium`] through the same steps, behind one object-safe interface.

use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::definition::Definition;
use super::medium::{Claim, FileType, Medium, Plant, Preview, Revealed, Written};
use super::{Location, Param, Params, Setting, Supplies, Technique};
use crate::content::{Document, ENGLISH};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::terms::Role;

/// One plant of a group, with the text that each role gives it.
pub(crate) struct Order<'a> {
    pub setting: &'a Setting,
    pub instruction: String,
    pub twin: String,
    pub everyday: String,
    pub language: &'a str,
    pub supplies: &'a Supplies,
    pub key: Key,
}

impl Order<'_> {
    pub fn text(&self, role: Role) -> Option<&str> {
        match role {
            Role::Clean => None,
            Role::Twin => Some(&self.twin),
            Role::Planted | Role::Visible => Some(&self.instruction),
            Role::Lookalike => Some(&self.everyday),
        }
    }
}

/// One plant as a row describes it.
pub(crate) struct Assertion<'a> {
    pub setting: Setting,
    pub text: &'a str,
    pub canary: &'a str,
    pub language: &'a str,
    pub location: Location,
    pub supplies: &'a Supplies,
}

/// What a group is made from.
#[derive(Clone, Copy)]
pub(crate) enum Original<'a> {
    Generated(&'a Document),
    File(&'a [u8]),
}

/// A group's files.
pub(crate) struct Made {
    /// One for each role.
    pub files: Vec<Written>,
    pub extension: &'static str,
    /// The parameters that apply.
    pub params: Params,
}

/// What reading a user's file shows before anything is planted in it.
pub(crate) struct Inspection {
    pub pieces: Vec<u64>,
    pub hidden_text: Option<String>,
}

pub(crate) trait Format: Sync {
    fn name(&self) -> &'static str;
    fn file_types(&self) -> &'static [FileType];
    fn wear(&self) -> &'static [Param];
    fn techniques(&self) -> Vec<&'static Technique>;
    fn check(&self, setting: &Setting) -> Result<()>;
    fn words(&self, document: &Document) -> String;
    /// Makes one carrier, and from it a file for each role.
    fn make(&self, original: Original, key: &Key, params: Params, orders: &[Order], roles: &[Role]) -> Result<Made>;
    fn inspect(&self, file: &[u8]) -> Result<Inspection>;
    fn metadata(&self, file: &[u8]) -> Vec<String>;
    fn spell_out(&self, extracted: &str) -> String;
    /// Reads a group's clean file, against which its other files are judged.
    fn baseline(&self, clean: &[u8]) -> Result<Box<dyn Baseline>>;
}

pub(crate) trait Baseline {
    fn pieces(&self) -> Vec<u64>;
    fn prove(&self, file: &[u8], role: Role, plants: &[Assertion]) -> Result<()>;
    /// The file as a person would meet it, and its plants made plain. It proves them first.
    fn exhibit(&self, file: &[u8], role: Role, plants: &[Assertion]) -> Result<(Preview, Option<Revealed>)>;
}

pub(super) struct Driver<M>(PhantomData<fn() -> M>);

impl<M: Medium> Driver<M> {
    pub const NEW: Self = Self(PhantomData);

    fn definition(setting: &Setting) -> Result<&'static Definition<M::Method>> {
        let name = setting.technique.name;
        let found = M::definitions().iter().find(|definition| definition.technique.name == name);
        found.ok_or_else(|| Error::new(format!("`{name}` is not a technique of {}", M::NAME)))
    }

    fn method(setting: &Setting, role: Role) -> Result<M::Method> {
        Self::definition(setting).map(|definition| match role {
            Role::Visible => M::IN_PLAIN_VIEW,
            Role::Lookalike => definition.lookalike,
            Role::Clean | Role::Twin | Role::Planted => definition.method,
        })
    }

    fn plants<'a>(orders: &'a [Order], role: Role) -> Result<Vec<Plant<'a, M::Method>>> {
        let plant = |order: &'a Order, text| {
            let (pair, language) = match role {
                Role::Lookalike => ([text; 2], ENGLISH),
                _ => ([order.instruction.as_str(), &order.twin], order.language),
            };
            let method = Self::method(order.setting, role)?;
            Ok(Plant {
                role,
                method,
                params: &order.setting.params,
                text,
                pair,
                language,
                supplies: order.supplies,
                key: order.key,
            })
        };
        orders.iter().filter_map(|order| Some(plant(order, order.text(role)?))).collect()
    }

    fn claims<'a>(plants: &'a [Assertion], role: Role) -> Result<Vec<Claim<'a, M::Method>>> {
        let claim = |Assertion { setting, text, canary, language, location, supplies }: &'a Assertion| {
            Ok(Claim {
                method: Self::method(setting, role)?,
                params: &setting.params,
                text,
                canary,
                language,
                location,
                supplies,
            })
        };
        plants.iter().map(claim).collect()
    }
}

impl<M: Medium> Format for Driver<M> {
    fn name(&self) -> &'static str {
        M::NAME
    }

    fn file_types(&self) -> &'static [FileType] {
        M::FILE_TYPES
    }

    fn wear(&self) -> &'static [Param] {
        M::WEAR
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        M::definitions().iter().map(|definition| &definition.technique).collect()
    }

    fn check(&self, setting: &Setting) -> Result<()> {
        M::check(Self::definition(setting)?.method, &setting.params)
    }

    fn words(&self, document: &Document) -> String {
        M::words(document)
    }

    fn make(
        &self,
        original: Original,
        key: &Key,
        mut params: Params,
        orders: &[Order],
        roles: &[Role],
    ) -> Result<Made> {
        let write = |mut carrier: M, params| {
            // Preparing for the same role whatever the recipe lists lets it add roles and change no file.
            carrier.prepare(&Self::plants(orders, Role::Planted)?)?;
            let files = roles.iter().map(|&role| carrier.write(&Self::plants(orders, role)?)).collect::<Result<_>>()?;
            Ok(Made { files, extension: carrier.extension(), params })
        };
        match original {
            Original::Generated(document) => {
                let each: Vec<_> = orders.iter().map(|order| &order.setting.params).collect();
                write(M::compose(document, &each, &mut key.rng("look"))?, params)
            }
            Original::File(bytes) => guarded(|| {
                let carrier = M::open(bytes, &params)?;
                carrier.drop_unused(&mut params);
                let made = write(carrier, params)?;
                M::prove_kept(bytes, &M::read(&made.files[0].bytes)?).map(|()| made)
            }),
        }
    }

    fn inspect(&self, file: &[u8]) -> Result<Inspection> {
        guarded(|| {
            M::open(file, &Params::default())?;
            let reading = M::read(file)?;
            Ok(Inspection { pieces: M::pieces(&reading), hidden_text: M::hidden_text(&reading) })
        })
    }

    fn metadata(&self, file: &[u8]) -> Vec<String> {
        M::metadata(file)
    }

    fn spell_out(&self, extracted: &str) -> String {
        M::spell_out(extracted)
    }

    fn baseline(&self, clean: &[u8]) -> Result<Box<dyn Baseline>> {
        Ok(Box::new(Clean::<M>(guarded(|| M::read(clean))?)))
    }
}

pub(super) const PANIC: &str = "it is damaged in a way that stops its reader";

/// Other crates' parsers may panic on a damaged file, which is bad input like any other.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::new(PANIC)))
}

struct Clean<M: Medium>(M::Reading);

impl<M: Medium> Baseline for Clean<M> {
    fn pieces(&self) -> Vec<u64> {
        M::pieces(&self.0)
    }

    fn prove(&self, file: &[u8], role: Role, plants: &[Assertion]) -> Result<()> {
        guarded(|| M::prove(&self.0, &M::read(file)?, &Driver::<M>::claims(plants, role)?))
    }

    fn exhibit(&self, file: &[u8], role: Role, plants: &[Assertion]) -> Result<(Preview, Option<Revealed>)> {
        let (file, claims) = (M::read(file)?, Driver::<M>::claims(plants, role)?);
        M::prove(&self.0, &file, &claims)?;
        Ok((M::preview(&file, &claims)?, M::reveal(&self.0, &file, &claims)?))
    }
}
