//! A carrier on its way to a group's files, with its format's types erased.

use undertext_base::error::{Error, ErrorKind, Result};
use undertext_base::terms::Role;

use super::erased::{Clean, Erased, invalid_document};
use super::format::{Format, Written};
use super::guard::guarded;
use super::plant::{Claim, Plant};
use super::prose;
use super::survey::{SharedBytes, Survey};
use crate::technique::Params;

/// A user's file, from which any number of groups can be made.
pub trait Opened: Send + Sync {
    /// About how many bytes it holds, or `None` if keeping it saves no work.
    fn memory(&self) -> Option<usize>;
    fn shingles(&self) -> Result<Vec<u64>>;
    fn prepare<'a>(&self, params: Params, plants: &'a [Plant<'a>]) -> Result<Prepared<'a>>;
    /// Shows that a group's clean file has lost nothing of the original, and gives the proof of its other files.
    fn prove_clean(&self, clean: &SharedBytes) -> Result<Proof<'_>>;
}

/// Shows that the file of a role is its group's clean file with the claimed plants.
pub type Proof<'a> = Box<dyn Fn(&SharedBytes, Role, &[Claim]) -> Result<()> + 'a>;

/// A carrier with the changes that every file of its group shares.
pub struct Prepared<'a> {
    pub extension: &'static str,
    /// The parameters that apply.
    pub params: Params,
    carrier: Box<dyn Ready + 'a>,
    /// A user's file may make a library panic.
    is_guarded: bool,
}

trait Ready {
    fn write(&self, role: Role) -> Result<Written>;
    fn check_fit(&self, role: Role) -> Result<()>;
}

impl<F: Format> Ready for (F, &[Plant<'_>]) {
    fn write(&self, role: Role) -> Result<Written> {
        let (carrier, plants) = self;
        match (Erased::<F>::appending(plants.iter().map(|plant| plant.technique), role)?, plants.first()) {
            (Some(read_prose), Some(plant)) if let Some(plant) = plant.in_role(role) => {
                prose::plant(&*read_prose(&carrier.write(&[])?.bytes)?, &plant)
            }
            _ => Erased::<F>::with_plants(plants, role, |plants| carrier.write(plants)),
        }
    }

    fn check_fit(&self, role: Role) -> Result<()> {
        match Erased::<F>::appending(self.1.iter().map(|plant| plant.technique), role)? {
            Some(_) => self.write(role).map(drop),
            None => Erased::<F>::with_plants(self.1, role, |plants| self.0.check_fit(plants)),
        }
    }
}

impl<'a> Prepared<'a> {
    pub(super) fn new<F: Format>(mut carrier: F, params: Params, plants: &'a [Plant<'a>]) -> Result<Self> {
        // Preparing for the same role whatever the recipe lists lets it add roles and change no file.
        Erased::<F>::with_plants(plants, Role::Planted, |plants| carrier.prepare(plants))?;
        Ok(Self { extension: carrier.extension(), params, carrier: Box::new((carrier, plants)), is_guarded: false })
    }

    pub fn write(&self, role: Role) -> Result<Written> {
        self.run(|| self.carrier.write(role))
    }

    /// Fails when the role's file could not be written, at less cost than writing it.
    pub fn check_fit(&self, role: Role) -> Result<()> {
        self.run(|| self.carrier.check_fit(role))
    }

    fn run<T>(&self, step: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.is_guarded { guarded(step) } else { step() }.map_err(cannot_plant)
    }
}

pub(super) fn cannot_plant(error: Error) -> Error {
    error.of_kind(ErrorKind::CannotPlant)
}

pub(super) struct Surveyed<F: Format>(pub Box<dyn Survey<F>>);

impl<F: Format> Opened for Surveyed<F> {
    fn memory(&self) -> Option<usize> {
        self.0.memory()
    }

    fn shingles(&self) -> Result<Vec<u64>> {
        guarded(|| self.0.shingles()).map_err(invalid_document)
    }

    fn prepare<'a>(&self, mut params: Params, plants: &'a [Plant<'a>]) -> Result<Prepared<'a>> {
        let carrier = guarded(|| self.0.open(&params)).map_err(invalid_document)?;
        carrier.drop_unused(&mut params);
        let prepared = guarded(|| Prepared::new(carrier, params, plants)).map_err(cannot_plant)?;
        Ok(Prepared { is_guarded: true, ..prepared })
    }

    fn prove_clean(&self, clean: &SharedBytes) -> Result<Proof<'_>> {
        let clean = Clean::<F>::new(guarded(|| self.0.read_clean(clean)).map_err(cannot_plant)?, clean);
        Ok(Box::new(move |file, role, claims| {
            clean.prove_then((file, || self.0.read_beside(&clean.reading, file)), role, claims, |_, _| Ok(()))
        }))
    }
}
