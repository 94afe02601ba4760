//! A fault that a check found.

#![warn(missing_docs)]

use std::fmt::{self, Display};

use serde::Serialize;

/// One fault in a dataset, or in the settings that `replay` reads.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// One word for the kind of fault, such as `changed`, `missing`, `extra` or `leak`.
    pub kind: &'static str,
    /// The file, group, family, feature or token at fault.
    pub subject: String,
    /// What is wrong with it.
    pub detail: String,
}

impl Problem {
    #[doc(hidden)]
    pub fn new(kind: &'static str, subject: impl Display, detail: impl Display) -> Self {
        Self { kind, subject: subject.to_string(), detail: detail.to_string() }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}: {}", self.kind, self.subject, self.detail)
    }
}
