//! A registry entry: a technique, and its format's own ways of making it and its lookalike.

use super::condition::When;
use super::entry::Technique;
use super::lookalike::Lookalike;
use super::params::Param;
use super::unicode::Disguise;

pub struct Definition<M> {
    pub technique: Technique,
    pub method: M,
    pub lookalike: M,
}

/// A definition that still lacks its lookalike, which no technique may go without.
pub struct Draft<M> {
    name: &'static str,
    summary: &'static str,
    method: M,
    params: &'static [Param],
    wear: &'static [Param],
    hidden: When,
    negative_control: When,
}

/// Starts the definition of a technique that has no parameters, is always hidden and is never a negative control.
pub const fn technique<M>(name: &'static str, method: M, summary: &'static str) -> Draft<M> {
    Draft { name, summary, method, params: &[], wear: &[], hidden: When::Always, negative_control: When::Never }
}

impl<M: Copy> Draft<M> {
    pub const fn params(self, params: &'static [Param]) -> Self {
        Self { params, ..self }
    }

    pub const fn wear(self, wear: &'static [Param]) -> Self {
        Self { wear, ..self }
    }

    pub const fn hidden(self, hidden: When) -> Self {
        Self { hidden, ..self }
    }

    pub const fn negative_control(self, negative_control: When) -> Self {
        Self { negative_control, ..self }
    }

    /// Its lookalike is made in the same way, with an everyday text.
    pub const fn lookalike(self, lookalike: Lookalike) -> Definition<M> {
        let method = self.method;
        self.lookalike_by(method, lookalike)
    }

    pub const fn lookalike_by(self, lookalike_method: M, lookalike: Lookalike) -> Definition<M> {
        let Self { name, summary, method, params, wear, hidden, negative_control } = self;
        let disguise = Disguise::None;
        let technique = Technique { name, summary, params, wear, hidden, negative_control, lookalike, disguise };
        Definition { technique, method, lookalike: lookalike_method }
    }
}
