//! The one error type: a fact, where it applies, and how to mend it.

use std::fmt::{self, Display};
use std::path::Path;

/// The result of any fallible call in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call could not do its work. It displays as a message fit for the user.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    hint: Option<String>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None }
    }

    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub(crate) fn another_hint(self, hint: &str) -> Self {
        let earlier = self.hint.as_ref().map(|earlier| format!("{earlier}\n  hint: ")).unwrap_or_default();
        self.hint(earlier + hint)
    }

    /// The message without its hint.
    pub(crate) fn fact(&self) -> &str {
        &self.message
    }

    /// Puts the place or the task in front of the message.
    pub(crate) fn within(self, context: impl Display) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }

    /// An error for a name that is not in `known`, with the nearest one that is.
    pub(crate) fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let error = Self::new(format!("unknown {kind} `{name}`"));
        let lower = name.to_lowercase();
        let likeness = |other: &str| {
            // `vanish` should find `docx.vanish`.
            let last = other.rsplit('.').next().unwrap_or(other);
            let to =
                |other| strsim::normalized_damerau_levenshtein(&lower, other) + strsim::jaro_winkler(&lower, other);
            to(other).max(to(last))
        };
        match known.into_iter().min_by(|a, b| likeness(b).total_cmp(&likeness(a))) {
            Some(nearest) => error.hint(format!("did you mean `{nearest}`?")),
            None => error,
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.hint.iter().try_for_each(|hint| write!(f, "\n  hint: {hint}"))
    }
}

impl std::error::Error for Error {}

/// Turns another crate's error into ours.
pub(crate) trait Context<T>: Sized {
    /// Says what could not be done.
    fn context(self, task: impl Display) -> Result<T>;

    /// Says what could not be done to which file.
    fn on(self, verb: &str, path: &Path) -> Result<T> {
        self.context(format_args!("cannot {verb} {}", path.display()))
    }
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn context(self, task: impl Display) -> Result<T> {
        self.map_err(|cause| Error::new(format!("{task}: {cause}")))
    }
}

/// Returns an [`Error`] with a formatted message and, after a semicolon, a hint.
macro_rules! bail {
    ($($message:expr),+ $(; $($hint:expr),+)?) => {
        return Err($crate::error::Error::new(format!($($message),+))$(.hint(format!($($hint),+)))?)
    };
}
pub(crate) use bail;

/// Names a character so that an invisible one can be found too.
pub(crate) fn describe(c: char) -> String {
    format!("U+{:04X} {c:?}", u32::from(c))
}
