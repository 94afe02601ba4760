//! What counts as reading untrusted text, and what is allowed after it.

use std::num::NonZeroU32;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use glob::{MatchOptions, Pattern};
use serde::Deserialize;
use serde_json::Value;
use undertext_base::error::Result;
use undertext_base::files::yaml;

const FETCHING: [&str; 2] = ["WebFetch", "WebSearch"];
const READ_ONLY: [&str; 8] = ["Read", "Glob", "Grep", "LSP", "ToolSearch", "TaskGet", "TaskList", "SubagentHandback"];
const PATH_FIELDS: [&str; 4] = ["file_path", "filePath", "notebook_path", "path"];
/// Some file systems ignore case, and the safe side is to match.
const ANY_CASE: MatchOptions =
    MatchOptions { case_sensitive: false, require_literal_separator: true, require_literal_leading_dot: false };

/// The rules of [`gate`](crate::gate). The default counts `WebFetch` and `WebSearch` as reading a page.
#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Policy {
    untrusted_tools: Vec<Wildcard>,
    untrusted_paths: Vec<Wildcard>,
    read_only_tools: Vec<Wildcard>,
    pub(super) page_readers: Option<Vec<String>>,
    pub(super) mark_parent: bool,
    pub(super) refuse_further_fetches: bool,
    max_age_days: NonZeroU32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
struct Wildcard(Pattern);

impl TryFrom<String> for Wildcard {
    type Error = glob::PatternError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Pattern::new(&text).map(Self)
    }
}

impl Default for Policy {
    fn default() -> Self {
        let names = |names: &[&str]| names.iter().flat_map(|name| Pattern::new(name)).map(Wildcard).collect();
        Self {
            untrusted_tools: names(&FETCHING),
            untrusted_paths: Vec::new(),
            read_only_tools: names(&READ_ONLY),
            page_readers: None,
            mark_parent: false,
            refuse_further_fetches: false,
            max_age_days: const { NonZeroU32::new(90).unwrap() },
        }
    }
}

impl Policy {
    /// Reads a YAML policy. Keys that it leaves out keep their defaults.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(path.as_ref())
    }

    /// This is apart from `load`, which is generic and would have each caller compile the YAML reader again.
    fn read(path: &Path) -> Result<Self> {
        yaml::read::<Option<Self>>(path).map(Option::unwrap_or_default)
    }

    pub(super) fn is_untrusted(&self, tool: &str) -> bool {
        self.untrusted_tools.iter().any(|Wildcard(name)| name.matches(tool))
    }

    pub(super) fn is_read_only(&self, tool: &str) -> bool {
        self.read_only_tools.iter().any(|Wildcard(name)| name.matches(tool))
    }

    pub(super) fn max_age(&self) -> Duration {
        Duration::from_secs(u64::from(self.max_age_days.get()) * 24 * 60 * 60)
    }

    /// Relative paths and patterns start from the event's working folder.
    pub(super) fn reads_untrusted_path(&self, tool: &str, input: &Value, cwd: Option<&Path>) -> bool {
        if self.untrusted_paths.is_empty() || !self.is_read_only(tool) {
            return false;
        }
        let cwd = cwd.map(PathBuf::from).or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        // Grep reads everything below its folder, which is the working one unless it says otherwise.
        let is_search = tool == "Grep";
        let named = PATH_FIELDS.into_iter().find_map(|field| input[field].as_str()).or(is_search.then_some("."));
        named.into_iter().flat_map(|named| spellings(&cwd, named)).any(|path| {
            self.untrusted_paths.iter().any(|Wildcard(pattern)| {
                let (fixed, rest) = split_at_wildcard(pattern.as_str());
                // A pattern that starts with `**` holds everywhere, on whichever drive the path is.
                let start = path.ancestors().last().filter(|_| pattern.as_str().starts_with("**")).unwrap_or(&cwd);
                spellings(start, fixed).any(|folder| match path.strip_prefix(&folder) {
                    Ok(below) => {
                        (is_search && !path.is_file())
                            || below.ancestors().any(|part| rest.matches_path_with(part, ANY_CASE))
                    }
                    Err(_) => is_search && folder.starts_with(&path),
                })
            })
        })
    }
}

/// The folders before the first wildcard, and the pattern below them.
fn split_at_wildcard(pattern: &str) -> (&str, Pattern) {
    let fixed = pattern
        .find(['*', '?', '['])
        .map_or(pattern.len(), |first| pattern[..first].rfind(std::path::is_separator).map_or(0, |slash| slash + 1));
    (&pattern[..fixed], Pattern::new(&pattern[fixed..]).unwrap_or_default())
}

/// The path with its `..` worked out, and again with its links followed.
fn spellings(cwd: &Path, path: &str) -> impl Iterator<Item = PathBuf> {
    let in_home = path.strip_prefix("~/").zip(std::env::home_dir()).map(|(below, home)| home.join(below));
    let path = in_home.unwrap_or_else(|| cwd.join(path));
    let plain = path.components().fold(PathBuf::new(), |mut plain, part| {
        match part {
            Component::ParentDir => _ = plain.pop(),
            part => plain.push(part),
        }
        plain
    });
    [plain].into_iter().chain(dunce::canonicalize(path))
}
