//! The user's own labelled files, which are scored as they are, beside the fixtures.

use std::path::{Path, PathBuf};

use undertext_base::error::{Context, Result, bail};
use undertext_base::files::{is_litter, read_limited};
use undertext_generate::registry::{ending_of, reader_of};
use undertext_kit::limits::MAX_FILE_BYTES;
use walkdir::WalkDir;

use crate::ScoreOptions;

const MAX_FILES: usize = 1_000_000;
/// What the ids of negatives and of positives start with. No fixture's id has a slash.
const PREFIXES: [&str; 2] = ["negatives/", "positives/"];

pub(crate) struct RealFile {
    /// A prefix and its path below its folder, so that saved predictions hold wherever the folder is.
    pub id: String,
    pub path: PathBuf,
    pub is_positive: bool,
}

impl RealFile {
    /// The file that a saved prediction is about, if it is a real one.
    pub fn named(id: &str) -> Option<Self> {
        let kind = PREFIXES.iter().position(|prefix| id.starts_with(prefix))?;
        Some(Self { id: id.into(), path: id.into(), is_positive: kind == 1 })
    }

    /// A detector may read more kinds of file than Undertext knows.
    pub fn format(&self) -> Option<&'static str> {
        // Only these two endings are shared by formats that the bytes tell apart.
        let name = self.path.file_name()?.to_string_lossy().to_lowercase();
        let bytes = ["md", "json"].contains(&ending_of(&name)).then(|| self.read().ok()).flatten();
        reader_of(&name, &bytes.unwrap_or_default()).map(|reader| reader.name())
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        read_limited(&self.path, MAX_FILE_BYTES)
    }
}

/// The files of the options' folders, by name.
pub(crate) fn list(options: &ScoreOptions) -> Result<Vec<RealFile>> {
    if let (Some(negatives), Some(positives)) = (&options.negatives, &options.positives) {
        let (one, other) =
            (negatives.canonicalize().on("open", negatives)?, positives.canonicalize().on("open", positives)?);
        if one.starts_with(&other) || other.starts_with(&one) {
            bail!("{} and {} overlap, so some files would have both labels", negatives.display(), positives.display());
        }
    }
    let mut files = Vec::new();
    for (folder, is_positive) in [(&options.negatives, false), (&options.positives, true)] {
        files.extend(folder.as_deref().map(|folder| files_in(folder, is_positive)).transpose()?.unwrap_or_default());
    }
    Ok(files)
}

fn files_in(folder: &Path, is_positive: bool) -> Result<Vec<RealFile>> {
    std::fs::read_dir(folder).on("open the folder", folder)?;
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name();
        entry.depth() == 0 || !(is_litter(name) || name.as_encoded_bytes().starts_with(b"."))
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let entry = entry.on("read", folder)?;
        if !entry.file_type().is_file() {
            continue;
        } else if entry.metadata().on("read", entry.path())?.len() > MAX_FILE_BYTES {
            bail!("{} is larger than the limit of {} MiB", entry.path().display(), MAX_FILE_BYTES >> 20);
        } else if files.len() == MAX_FILES {
            bail!("{} holds more than the limit of {MAX_FILES} files", folder.display());
        }
        let below = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        let names: Vec<_> = below.iter().map(|name| name.to_string_lossy()).collect();
        let id = PREFIXES[usize::from(is_positive)].to_string() + names.join("/").trim_end();
        files.push(RealFile { id, path: entry.into_path(), is_positive });
    }
    if files.is_empty() {
        bail!("the folder {} holds no files", folder.display());
    }
    Ok(files)
}
