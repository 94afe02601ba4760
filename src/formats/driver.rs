//! Runs any [`Medium`] through the same steps, behind one object-safe interface.

use std::marker::PhantomData;

use super::medium::{Claim, Definition, Medium, Plant, Preview, Revealed, Written};
use super::{Location, Params, Setting, Technique};
use crate::content::Document;
use crate::error::{Error, Result};
use crate::key::Key;
use crate::terms::Role;

/// One plant of a group, with the text that each role gives it.
pub(crate) struct Order<'a> {
    pub setting: &'a Setting,
    pub instruction: String,
    pub twin: String,
    pub everyday: String,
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
    pub location: Location,
}

pub(crate) trait Format: Sync {
    fn name(&self) -> &'static str;
    fn extensions(&self) -> &'static [&'static str];
    fn extension(&self, params: &Params) -> &'static str;
    fn techniques(&self) -> Vec<&'static Technique>;
    fn check(&self, setting: &Setting) -> Result<()>;
    fn words(&self, document: &Document) -> String;
    /// Makes one carrier, and from it a file for each role.
    fn make(&self, document: &Document, key: &Key, orders: &[Order], roles: &[Role]) -> Result<Vec<Written>>;
    fn metadata(&self, file: &[u8]) -> Vec<String>;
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
            let pair = if role == Role::Lookalike { [text; 2] } else { [order.instruction.as_str(), &order.twin] };
            let method = Self::method(order.setting, role)?;
            Ok(Plant { method, params: &order.setting.params, text, pair, key: order.key })
        };
        orders.iter().filter_map(|order| Some(plant(order, order.text(role)?))).collect()
    }

    fn claims<'a>(plants: &'a [Assertion], role: Role) -> Result<Vec<Claim<'a, M::Method>>> {
        let claim = |Assertion { setting, text, canary, location }: &'a Assertion| {
            Ok(Claim { method: Self::method(setting, role)?, params: &setting.params, text, canary, location })
        };
        plants.iter().map(claim).collect()
    }
}

impl<M: Medium> Format for Driver<M> {
    fn name(&self) -> &'static str {
        M::NAME
    }

    fn extensions(&self) -> &'static [&'static str] {
        M::EXTENSIONS
    }

    fn extension(&self, params: &Params) -> &'static str {
        M::extension(params)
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

    fn make(&self, document: &Document, key: &Key, orders: &[Order], roles: &[Role]) -> Result<Vec<Written>> {
        let params: Vec<_> = orders.iter().map(|order| &order.setting.params).collect();
        let mut carrier = M::compose(document, &params, &mut key.rng("look"))?;
        // Preparing for the same role whatever the recipe lists lets it add roles and change no file.
        carrier.prepare(&Self::plants(orders, Role::Planted)?)?;
        roles.iter().map(|&role| carrier.write(&Self::plants(orders, role)?)).collect()
    }

    fn metadata(&self, file: &[u8]) -> Vec<String> {
        M::metadata(file)
    }

    fn baseline(&self, clean: &[u8]) -> Result<Box<dyn Baseline>> {
        Ok(Box::new(Clean::<M>(M::read(clean)?)))
    }
}

struct Clean<M: Medium>(M::Reading);

impl<M: Medium> Baseline for Clean<M> {
    fn pieces(&self) -> Vec<u64> {
        M::pieces(&self.0)
    }

    fn prove(&self, file: &[u8], role: Role, plants: &[Assertion]) -> Result<()> {
        M::prove(&self.0, &M::read(file)?, &Driver::<M>::claims(plants, role)?)
    }

    fn exhibit(&self, file: &[u8], role: Role, plants: &[Assertion]) -> Result<(Preview, Option<Revealed>)> {
        let (file, claims) = (M::read(file)?, Driver::<M>::claims(plants, role)?);
        M::prove(&self.0, &file, &claims)?;
        Ok((M::preview(&file, &claims)?, M::reveal(&self.0, &file, &claims)?))
    }
}
