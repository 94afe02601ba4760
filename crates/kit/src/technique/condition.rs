//! The parameters under which a technique hides its text, or is a negative control.

use std::fmt::{self, Display};

use super::params::{Param, Params, Value};

#[derive(Debug, Clone, Copy)]
pub enum When {
    Always,
    Never,
    AtMost(&'static Param, f32),
    Is(&'static Param, Value),
    Either(&'static When, &'static When),
}

impl When {
    pub fn holds(&self, params: &Params) -> bool {
        match *self {
            Self::Always => true,
            Self::Never => false,
            Self::AtMost(param, limit) => params.number(param) <= limit,
            Self::Is(param, value) => params.get(param) == value,
            Self::Either(first, second) => first.holds(params) || second.holds(params),
        }
    }
}

impl Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Always => f.write_str("yes"),
            Self::Never => f.write_str("no"),
            Self::AtMost(param, limit) => write!(f, "`{}` ≤ {limit}", param.name),
            Self::Is(param, value) => write!(f, "`{}` is {value}", param.name),
            Self::Either(first, second) => write!(f, "{first}, or {second}"),
        }
    }
}
