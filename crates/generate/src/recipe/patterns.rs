//! Lists the files that a folder or a pattern in a recipe names.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use undertext_base::error::{Context, Result, bail};
use undertext_base::files::is_litter;

const MAX_FILES: usize = 100_000;

/// The `pattern` starts in `folder`. Hidden files and litter are left out.
pub(super) fn files(pattern: &str, folder: &Path) -> Result<Vec<PathBuf>> {
    let escaped = |path: &Path| PathBuf::from(Pattern::escape(&path.to_string_lossy()));
    let literal = folder.join(pattern);
    if literal.is_dir() {
        return matches(&escaped(&literal).join("**/*"), pattern, &literal);
    }
    // Folders such as `docs [2024]` are common, so the part that exists is taken as it is if the pattern finds nothing.
    let existing = literal.ancestors().find(|ancestor| ancestor.is_dir()).unwrap_or(Path::new(""));
    match matches(&escaped(folder).join(pattern), pattern, existing) {
        Ok(found) if !found.is_empty() => Ok(found),
        _ => matches(&escaped(existing).join(literal.strip_prefix(existing).unwrap_or(&literal)), pattern, existing),
    }
}

fn matches(whole: &Path, pattern: &str, start: &Path) -> Result<Vec<PathBuf>> {
    let options =
        MatchOptions { case_sensitive: false, require_literal_separator: true, require_literal_leading_dot: true };
    let paths = glob::glob_with(&whole.to_string_lossy(), options);
    let mut found = Vec::new();
    for path in paths.context(format_args!("`{pattern}` is no valid pattern"))? {
        let path = path.context("cannot list the carriers")?;
        if path.is_file() && !path.strip_prefix(start).unwrap_or(&path).iter().any(is_litter) {
            found.push(path);
        }
        if found.len() > MAX_FILES {
            bail!("`{pattern}` matches more than the limit of {MAX_FILES} files");
        }
    }
    Ok(found)
}
