//! Reads and writes whole files.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::error::{Context, Result, bail};

/// A file's bytes. A larger file is refused before more is read.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path).on("read", path)?, Vec::new());
    let is_small = file.metadata().on("read", path)?.len() <= limit;
    // A pipe states no length.
    if !is_small || file.take(limit + 1).read_to_end(&mut bytes).on("read", path)? as u64 > limit {
        bail!("{} is larger than the limit of {} MiB", path.display(), limit >> 20);
    }
    Ok(bytes)
}

/// Writes beside the path and renames, so that a kill or a full disk leaves no part of a file there.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    // A link, a device or a pipe is written through.
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes).on("write", path);
    }
    beside(path, bytes)?.persist(path).map(drop).map_err(|failure| failure.error).on("write", path)
}

fn beside(path: &Path, bytes: &[u8]) -> Result<NamedTempFile> {
    let folder = std::path::absolute(path).on("write", path)?.with_file_name("");
    // A temporary file is private by default, and this one should have the permissions of any other.
    let partial = tempfile::Builder::new().prefix(".partial-").make_in(folder, |partial| File::create_new(partial));
    let mut partial = partial.map_err(|cause| cause.kind()).on("write", path)?;
    partial.write_all(bytes).on("write", path).map(|()| partial)
}

/// The same for a file that must not exist yet. One that already holds these very bytes counts as written.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    if path.is_file() && read_limited(path, bytes.len() as u64).is_ok_and(|found| found == bytes) {
        return Ok(());
    }
    let folder = std::path::absolute(path).on("write", path)?.with_file_name("");
    fs::create_dir_all(&folder).on("create", &folder)?;
    match beside(path, bytes)?.persist_noclobber(path) {
        Err(_) if path.symlink_metadata().is_ok() => {
            bail!(TargetInUse: "{} already exists, so it is left alone", path.display())
        }
        persisted => persisted.map(drop).map_err(|failure| failure.error).on("write", path),
    }
}
