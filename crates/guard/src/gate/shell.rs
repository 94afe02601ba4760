//! Which files a shell command names. Any word may be a path, since to miss one is worse than to find one too many.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::paths::{Reading, spellings};

/// Programs that read whole folders when an option asks.
const GREPS: [&str; 3] = ["grep", "egrep", "fgrep"];
/// Programs that always do.
const SEARCHERS: [&str; 4] = ["rg", "ag", "ack", "ugrep"];
/// A hook that runs out of time may let the call through, so a command with more paths than this counts as reading all.
const MAX_PATHS: usize = 20_000;
/// How deep scripts are looked for inside quotes, as in `sh -c '...'`.
const NESTING: usize = 3;

/// `None` if there are too many paths to look at.
pub(super) fn read_by_command(script: &str, cwd: &Path, project: &Path) -> Option<Vec<Reading>> {
    let script = expanded(script, cwd, project);
    // A `cd` may fail or be undone, so every folder on the way counts.
    let (mut folders, mut readings) = (BTreeSet::from([cwd.to_path_buf()]), Vec::new());
    let paths = |folders: &BTreeSet<PathBuf>, word: &str| -> Vec<_> {
        folders.iter().flat_map(|folder| matches(folder, word)).take(MAX_PATHS).collect()
    };
    let mut add = |paths: Vec<PathBuf>, is_search| {
        readings.extend(paths.into_iter().map(|path| Reading { path, is_search }));
        (readings.len() < MAX_PATHS).then_some(())
    };
    for words in commands(&script, NESTING) {
        words.iter().try_for_each(|word| add(paths(&folders, word), false))?;
        if let Some(operands) = searched(&words, script.contains("xargs")) {
            let mut names_a_path = false;
            for (word, follows_option) in operands {
                let found: Vec<_> = paths(&folders, word).into_iter().filter(|path| path.exists()).collect();
                // It may be the option's value, as in `-g '*.md'`, and then the working folder is searched all the same.
                names_a_path |= !found.is_empty() && !follows_option;
                add(found, true)?;
            }
            add(if names_a_path { Vec::new() } else { paths(&folders, ".") }, true)?;
        }
        for pair in words.windows(2).filter(|pair| ["cd", "pushd", "-C"].contains(&&*pair[0])) {
            folders.extend(paths(&folders, &pair[1]).into_iter().filter(|path| path.is_dir()));
        }
    }
    // This finds the paths in options and redirections, and those of Windows with their backslashes.
    let pieces: BTreeSet<_> = script.split(|c: char| c.is_whitespace() || "'\"`;&|<>(){},=@:".contains(c)).collect();
    pieces.into_iter().filter(|piece| !piece.is_empty()).try_for_each(|piece| add(paths(&folders, piece), false))?;
    Some(readings)
}

/// Only the variables that say where the agent is are known here.
fn expanded(script: &str, cwd: &Path, project: &Path) -> String {
    let known =
        [("PWD", cwd), ("HOME", Path::new("~")), ("CLAUDE_PROJECT_DIR", project), ("GEMINI_PROJECT_DIR", project)];
    known.into_iter().fold(script.into(), |script, (name, folder)| {
        let folder = folder.to_string_lossy();
        script.replace(&format!("${{{name}}}"), &folder).replace(&format!("${name}"), &folder)
    })
}

/// The words of each simple command.
fn commands(script: &str, nesting: usize) -> Vec<Vec<String>> {
    let mut quote = None;
    let parts = script.split(|c: char| {
        match quote {
            Some(open) if open == c => quote = None,
            None if "'\"".contains(c) => quote = Some(c),
            _ => {}
        }
        quote.is_none() && ";&|()`\n".contains(c)
    });
    let nested = |words: Vec<String>| {
        let scripts = words.iter().filter(|word| nesting > 0 && word.contains(char::is_whitespace));
        let inner: Vec<_> = scripts.flat_map(|script| commands(script, nesting - 1)).collect();
        [words].into_iter().chain(inner)
    };
    parts.map(|part| shlex::Shlex::new(part).collect()).flat_map(nested).collect()
}

/// The words that may name what a command searches, if it reads whole folders. Each comes with whether it follows an option.
fn searched(words: &[String], has_xargs: bool) -> Option<impl Iterator<Item = (&String, bool)>> {
    let place = |names: &[&str]| words.iter().position(|word| names.contains(&word.rsplit('/').next().unwrap_or(word)));
    let recurses = words
        .iter()
        .filter_map(|word| word.strip_prefix('-'))
        .any(|option| option.ends_with("recursive") || (!option.starts_with('-') && option.contains(['r', 'R'])));
    let grep = place(&GREPS).filter(|_| recurses || place(&["git"]).is_some());
    let find = place(&["find"]).filter(|_| has_xargs || place(&["-exec", "-execdir"]).is_some());
    let program = place(&SEARCHERS).or(grep).or(find)?;
    let arguments = words[program..].windows(2).map(|pair| (&pair[1], pair[0].starts_with('-')));
    let arguments = arguments.take_while(|(word, _)| !word.contains('>'));
    // Listing the files reads none of them, and a search's first operand is its pattern.
    let operands = arguments.filter(|(word, _)| !word.starts_with('-')).skip(usize::from(find.is_none()));
    place(&["--files"]).is_none().then_some(operands)
}

/// The word as a path, and the files that its wildcards stand for. The shell takes `**` for `*`.
fn matches(folder: &Path, word: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let start = PathBuf::from(glob::Pattern::escape(&folder.to_string_lossy()));
    let pattern = word.contains(['*', '?', '[']).then(|| spellings(&start, &word.replace("**", "*")).next()).flatten();
    let found = pattern.and_then(|pattern| glob::glob(&pattern.to_string_lossy()).ok()).into_iter().flatten().flatten();
    spellings(folder, word).chain(found.flat_map(|path| spellings(&path, "")))
}
