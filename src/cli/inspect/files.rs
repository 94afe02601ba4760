//! Finds the files that `inspect` is given.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use undertext_base::error::{Context, Error};
use undertext_base::files::is_litter;
use undertext_generate::registry::{ending_of, file_type_of};
use undertext_kit::Reader;
use walkdir::WalkDir;

use crate::cli::Result;
use crate::cli::output::warn;

const MAX_FILES: usize = 1_000_000;

pub struct Listed {
    pub path: PathBuf,
    /// Its format's name, or why it cannot be read.
    pub format: undertext::Result<&'static str>,
    /// Its path below the folder that was named, which its revealed copies get too. No other file has it.
    pub name: PathBuf,
}

/// In a folder, links, litter, Git's own files, the `output` and files of other kinds are left out.
pub fn list(paths: &[PathBuf], format: Option<&dyn Reader>, output: Option<&Path>) -> Result<Vec<Listed>> {
    let format_of = |path: &Path| {
        let by_ending = || file_type_of(ending_of(&path.file_name().unwrap_or_default().to_string_lossy()));
        let found = format.map_or_else(|| by_ending().map(|(format, _)| format.name()), |format| Ok(format.name()));
        found.map_err(|error| error.hint("say what it is with `--format`"))
    };
    let (mut files, output) = (Vec::new(), output.and_then(|output| output.canonicalize().ok()));
    for path in paths {
        if !path.is_dir() {
            let format = path.metadata().io("it cannot be read").and_then(|_| format_of(path));
            files.push(Listed { path: path.clone(), format, name: path.file_name().unwrap_or_default().into() });
            continue;
        }
        let is_wanted = |entry: &walkdir::DirEntry| {
            let is_output =
                || entry.file_type().is_dir() && output.is_some() && entry.path().canonicalize().ok() == output;
            entry.depth() == 0 || !(is_litter(entry.file_name()) || entry.file_name() == ".git" || is_output())
        };
        let (before, mut others) = (files.len(), Vec::new());
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let (found, format) = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry)
                    if entry.file_type().is_file()
                        && let Ok(format) = format_of(entry.path()) =>
                {
                    (entry.into_path(), Ok(format))
                }
                Ok(entry) => {
                    others.push(entry.into_path());
                    continue;
                }
                Err(cause) => (cause.path().unwrap_or(path).to_path_buf(), Err(Error::new(cause.to_string()))),
            };
            files.push(Listed { name: found.strip_prefix(path).unwrap_or(&found).into(), path: found, format });
            if files.len() > MAX_FILES {
                return Err(format!("{} holds more than the limit of {MAX_FILES} files", path.display()).into());
            }
        }
        if let Some(first) = others.first() {
            warn(&format!(
                "files of {} that are links or of other kinds, and are not read: {}, such as {}",
                path.display(),
                others.len(),
                first.display()
            ));
        }
        if files.len() == before {
            files.push(Listed {
                path: path.clone(),
                format: Err(Error::new("it holds no file of a known format")),
                name: PathBuf::new(),
            });
        }
    }
    let mut taken = BTreeSet::new();
    for (file, number) in files.iter_mut().zip(1..) {
        while !taken.insert(file.name.clone()) {
            file.name = Path::new(&number.to_string()).join(&file.name);
        }
    }
    Ok(files)
}
