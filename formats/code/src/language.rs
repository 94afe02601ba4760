//! The languages, and telling one from another when a file comes without a name.

use undertext_base::error::{Result, bail};

/// In the order of the format's file types.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Language {
    Python,
    JavaScript,
    Yaml,
    Toml,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Python, Self::JavaScript, Self::Yaml, Self::Toml];

    pub fn comment_mark(self) -> &'static str {
        if self == Self::JavaScript { "//" } else { "#" }
    }

    /// Whether a line that starts at the margin is typical of it, and of none of the others.
    fn is_shown_by(self, line: &str) -> bool {
        let starts = |words: &[&str]| words.iter().any(|word| line.starts_with(word));
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_-.".contains(c))
        };
        match self {
            Self::Python => {
                starts(&["def ", "async def ", "class ", "if __name__"]) && line.ends_with(':')
                    || starts(&["from "]) && line.contains(" import ")
                    || line.strip_prefix("import ").is_some_and(is_name)
            }
            Self::JavaScript => starts(&["const ", "let ", "var ", "function ", "export ", "module.exports"]),
            Self::Yaml => line
                .strip_suffix(':')
                .is_some_and(|key| is_name(key) && !["try", "else", "except", "finally"].contains(&key)),
            Self::Toml => line.starts_with('[') && line.ends_with(']') && is_name(line.trim_matches(['[', ']'])),
        }
    }

    /// A comment in the wrong language would break the program, so it is an error unless only one fits.
    pub fn of(source: &str) -> Result<Self> {
        let mut shown = Self::ALL.into_iter().filter(|language| source.lines().any(|line| language.is_shown_by(line)));
        match (shown.next(), shown.next()) {
            (Some(only), None) => Ok(only),
            _ => bail!("its language cannot be told from its lines"; "give its ending: py, js, yaml or toml"),
        }
    }
}
