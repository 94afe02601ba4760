//! The one error type: a fact, where it applies, and how to mend it.

#![warn(missing_docs)]

use std::fmt::{self, Display};
use std::path::Path;

/// The result of any fallible call in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call could not do its work. It displays as a message fit for the user.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
}

/// The cause of an [`Error`], for a program that handles causes differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument, an option, a text to plant or a file such as predictions is not valid.
    InvalidInput,
    /// A recipe, or a file of payloads that it names, is not valid or cannot be satisfied.
    InvalidRecipe,
    /// A document is damaged, encrypted, past a limit or of another format, so nothing can be planted in it.
    InvalidDocument,
    /// The technique cannot put this text into this document with a true label. Another technique might.
    CannotPlant,
    /// A folder or an archive is no dataset that this release reads, or one of its files has changed.
    InvalidDataset,
    /// The target holds something that may not be replaced, or another process is writing it.
    TargetInUse,
    /// A file could not be read or written, or a program could not be started.
    Io,
    /// The caller set the `stop` flag.
    Cancelled,
    /// The call needs a Cargo feature that is switched off.
    FeatureDisabled,
}

impl Error {
    /// What kind of cause it has. The message is for people, and may change between releases.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

#[doc(hidden)]
impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::InvalidInput, message: message.into(), hint: None }
    }

    /// Narrows the default kind. A more exact one, set nearer to the cause, stays.
    pub fn of_kind(self, kind: ErrorKind) -> Self {
        if self.kind == ErrorKind::InvalidInput { Self { kind, ..self } } else { self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn another_hint(self, hint: &str) -> Self {
        let earlier = self.hint.as_ref().map(|earlier| format!("{earlier}\n  hint: ")).unwrap_or_default();
        self.hint(earlier + hint)
    }

    /// The message without its hint.
    pub fn fact(&self) -> &str {
        &self.message
    }

    /// Puts the place or the task in front of the message.
    pub fn within(self, context: impl Display) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }

    /// An error for a name that is not in `known`, with the nearest one that is.
    pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let error = Self::new(format!("unknown {kind} `{name}`"));
        let lower = name.to_lowercase();
        let similarity = |other: &str| {
            // `vanish` should find `docx.vanish`.
            let last = other.rsplit('.').next().unwrap_or(other);
            let to =
                |other| strsim::normalized_damerau_levenshtein(&lower, other) + strsim::jaro_winkler(&lower, other);
            to(other).max(to(last))
        };
        match known.into_iter().min_by(|a, b| similarity(b).total_cmp(&similarity(a))) {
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
pub trait Context<T>: Sized {
    /// Says what could not be done.
    fn context(self, task: impl Display) -> Result<T>;

    /// The same, for an error of a known kind.
    fn context_as(self, kind: ErrorKind, task: impl Display) -> Result<T> {
        self.context(task).map_err(|error| error.of_kind(kind))
    }

    /// Says what the operating system could not do.
    fn io(self, task: impl Display) -> Result<T> {
        self.context_as(ErrorKind::Io, task)
    }

    /// Says what could not be done to which file.
    fn on(self, verb: &str, path: &Path) -> Result<T> {
        self.io(format_args!("cannot {verb} {}", path.display()))
    }
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn context(self, task: impl Display) -> Result<T> {
        self.map_err(|cause| Error::new(format!("{task}: {cause}")))
    }
}

/// Returns an [`Error`] with a formatted message. Its kind may come before a colon, and a hint after a semicolon.
#[macro_export]
macro_rules! bail {
    ($kind:ident: $($message:expr),+ $(; $($hint:expr),+)?) => {
        return Err($crate::error::Error::new(format!($($message),+))
            .of_kind($crate::error::ErrorKind::$kind)$(.hint(format!($($hint),+)))?)
    };
    ($($message:expr),+ $(; $($hint:expr),+)?) => {
        return Err($crate::error::Error::new(format!($($message),+))$(.hint(format!($($hint),+)))?)
    };
}
pub use crate::bail;

/// Names a character so that an invisible one can be found too.
pub fn describe(c: char) -> String {
    format!("U+{:04X} {c:?}", u32::from(c))
}
