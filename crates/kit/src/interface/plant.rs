//! A text to place, and the claim that a file holds one.
//!
//! Callers use both without a method. The type-erased format adds the one that the technique and the role call for.

use std::cell::OnceCell;

use undertext_base::error::Result;
use undertext_base::hash::Key;
use undertext_base::terms::{Placement, Role, Wording};
use undertext_content::ENGLISH;

use super::assets::Assets;
use super::location::Location;
use crate::technique::{Params, Setting, Technique};

/// One plant of a group. It holds the texts of all roles, and `text` is the one for the file being written.
#[derive(Clone, Copy)]
pub struct Plant<'a, M = ()> {
    pub technique: &'static Technique,
    pub params: &'a Params,
    pub role: Role,
    pub method: M,
    pub text: &'a str,
    /// The instruction and its twin. A place must suit both, so that both get the same one.
    pub pair: [&'a str; 2],
    /// What the `lookalike` file says.
    pub everyday: &'a str,
    pub language: &'a str,
    pub assets: &'a Assets,
    /// This is the same for every file of the group.
    pub key: Key,
}

/// What one plant says in each role.
#[derive(Clone, Copy)]
pub struct Texts<'a> {
    pub instruction: &'a str,
    pub twin: &'a str,
    pub everyday: &'a str,
    /// The language of the instruction and its twin.
    pub language: &'a str,
}

impl<'a> Plant<'a> {
    /// The plant as the `planted` file holds it.
    pub fn new(setting: &'a Setting, texts: Texts<'a>, assets: &'a Assets, key: Key) -> Self {
        let (Setting { technique, params }, Texts { instruction: text, twin, everyday, language }) = (setting, texts);
        let (role, pair) = (Role::Planted, [text, twin]);
        Self { technique, params, role, method: (), text, pair, everyday, language, assets, key }
    }

    /// The plant as the file of another role holds it, if it does.
    pub fn in_role(self, role: Role) -> Option<Self> {
        Some(match role.wording()? {
            Wording::Instruction => Self { role, text: self.pair[0], ..self },
            Wording::Twin => Self { role, text: self.pair[1], ..self },
            Wording::Everyday => {
                Self { role, text: self.everyday, pair: [self.everyday; 2], language: ENGLISH, ..self }
            }
        })
    }

    /// The claim that it was written at `location`.
    pub fn claim(self, location: Location) -> Claim<'a> {
        let Self { technique, params, text, language, assets, .. } = self;
        Claim { technique, params: params.clone(), method: (), text, canary: "", language, location, assets }
    }

    pub(super) fn by<M>(self, method: M) -> Plant<'a, M> {
        let Self { technique, params, role, method: (), text, pair, everyday, language, assets, key } = self;
        Plant { technique, params, role, method, text, pair, everyday, language, assets, key }
    }
}

impl<M> Plant<'_, M> {
    /// One of `choices`, the same in every file of the group.
    pub fn pick<T: Copy>(&self, purpose: &str, choices: &[T]) -> T {
        *self.key.rng(purpose).pick(choices)
    }
}

/// What a row says about one plant.
#[derive(Clone)]
pub struct Claim<'a, M = ()> {
    pub technique: &'static Technique,
    pub params: Params,
    pub method: M,
    pub text: &'a str,
    /// The clean file must not hold it. It is empty if the text has none.
    pub canary: &'a str,
    pub language: &'a str,
    pub location: Location,
    pub assets: &'a Assets,
}

impl<'a> Claim<'a> {
    pub(super) fn by<M>(self, method: M) -> Claim<'a, M> {
        let Self { technique, params, method: (), text, canary, language, location, assets } = self;
        Claim { technique, params, method, text, canary, language, location, assets }
    }
}

/// The places of the instructions, which are also their twins' and so are sought only once.
pub struct SharedPlaces<T>(OnceCell<Result<Vec<T>>>);

impl<T> Default for SharedPlaces<T> {
    fn default() -> Self {
        Self(OnceCell::new())
    }
}

impl<T: Clone> SharedPlaces<T> {
    pub fn of<M>(&self, plants: &[Plant<M>], seek: impl FnOnce() -> Result<Vec<T>>) -> Result<Vec<T>> {
        match plants.first().and_then(|plant| plant.role.placement()) {
            Some(Placement::Technique) => self.0.get_or_init(seek).clone(),
            Some(Placement::PlainView | Placement::Lookalike) | None => seek(),
        }
    }
}
