//! Which files a call reads, and whether a pattern covers them.

use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, Pattern};
use serde_json::{Map, Value};

use super::clients::SEARCHING;

const PATH_FIELDS: [&str; 6] = ["file_path", "filePath", "absolute_path", "notebook_path", "path", "dir_path"];
/// Some file systems ignore case, and the safe side is to match.
pub(crate) const ANY_CASE: MatchOptions =
    MatchOptions { case_sensitive: false, require_literal_separator: true, require_literal_leading_dot: false };

pub(super) struct Reading {
    pub path: PathBuf,
    /// All that lies below it is read too.
    pub is_search: bool,
}

/// What a tool other than a shell reads.
pub(super) fn read_by_tool(tool: &str, input: &Map<String, Value>, cwd: &Path) -> Vec<Reading> {
    let is_search = SEARCHING.contains(&tool);
    let patterns = input.get("include").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str);
    let mut named: Vec<_> = PATH_FIELDS.iter().filter_map(|field| input.get(*field)?.as_str()).collect();
    named.extend(patterns.map(|pattern| split_at_wildcard(pattern).0));
    if named.is_empty() && is_search {
        named.push(".");
    }
    // Gemini CLI also finds a file behind an `@`, and with its name encoded as in an address.
    let decoded = named.iter().map(|path| percent_encoding::percent_decode_str(path.trim_start_matches('@')));
    let decoded: Vec<_> = decoded.map(|path| path.decode_utf8_lossy()).collect();
    let all = named.iter().copied().chain(decoded.iter().map(|path| &**path));
    all.flat_map(|path| spellings(cwd, path)).map(|path| Reading { path, is_search }).collect()
}

/// An untrusted folder or pattern, made absolute.
pub(super) struct Area {
    folder: PathBuf,
    below: Pattern,
}

impl Area {
    /// A relative pattern starts at each of `projects`.
    pub fn all_of(pattern: &str, projects: &[PathBuf]) -> Vec<Self> {
        let (fixed, rest) = split_at_wildcard(pattern);
        let below = Pattern::new(rest).unwrap_or_default();
        if pattern.starts_with("**") {
            return vec![Self { folder: PathBuf::new(), below }];
        }
        let folders = projects.iter().flat_map(|project| spellings(project, fixed));
        folders.map(|folder| Self { folder, below: below.clone() }).collect()
    }

    pub fn is_read_by(&self, Reading { path, is_search }: &Reading) -> bool {
        // A pattern that starts with `**` holds everywhere, on whichever drive the path is.
        let root = path.ancestors().last().filter(|_| self.folder.as_os_str().is_empty());
        match path.strip_prefix(root.unwrap_or(&self.folder)) {
            Ok(below) => {
                (*is_search && !path.is_file())
                    || below.ancestors().any(|part| self.below.matches_path_with(part, ANY_CASE))
            }
            Err(_) => *is_search && self.folder.starts_with(path),
        }
    }
}

/// The folders before the first wildcard, and the pattern below them.
pub(super) fn split_at_wildcard(pattern: &str) -> (&str, &str) {
    let start = |first| pattern[..first].rfind(std::path::is_separator).map_or(0, |slash| slash + 1);
    pattern.split_at(pattern.find(['*', '?', '[']).map_or(pattern.len(), start))
}

/// The path with its `..` worked out, and again with its links followed.
pub(super) fn spellings(cwd: &Path, path: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let in_home =
        Path::new(path).strip_prefix("~").ok().zip(std::env::home_dir()).map(|(below, home)| home.join(below));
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
