//! Turns the core's errors into the package's exceptions.

use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use undertext_base::error::{Context, Error};

/// The flags that messages suggest, and what a Python caller writes in their place.
const FLAGS: [(&str, &str); 6] = [
    ("`--details`", "`details()`"),
    ("`--force`", "`force=True`"),
    ("`--out`", "`out`"),
    ("`--split`", "`split`"),
    ("`--target hidden`", "`target='hidden'`"),
    ("`--threshold`", "`threshold`"),
];

pub fn in_python_terms(message: String) -> String {
    FLAGS.iter().fold(message, |message, (flag, argument)| message.replace(flag, argument))
}

/// An exception on its way to Python. Both kinds of error convert to it.
pub struct Raised(PyErr);

pub type Outcome<T> = Result<T, Raised>;

impl From<Error> for Raised {
    fn from(error: Error) -> Self {
        let (name, message) = (format!("{:?}Error", error.kind()), in_python_terms(error.to_string()));
        Python::attach(|py| {
            let class = py.import("undertext._errors").and_then(|all| all.getattr(name).or(all.getattr("Error")));
            Self(class.and_then(|class| class.call1((message,))).map_or_else(|cause| cause, PyErr::from_value))
        })
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Raised> for PyErr {
    fn from(Raised(error): Raised) -> Self {
        error
    }
}

pub fn to_json(value: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(value).context("cannot pass the result on")
}

/// `what` names the argument.
pub fn from_json<T: DeserializeOwned>(json: &str, what: &str) -> Result<T, Error> {
    // A value has no lines and columns, which would mean nothing to the caller.
    let parsed = serde_json::from_str::<serde_json::Value>(json).and_then(serde_json::from_value);
    parsed.context(format_args!("{what} is not valid"))
}
