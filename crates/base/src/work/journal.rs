//! An append-only file of lines, from which a build or a run that was killed goes on.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::error::{Context, Result};

pub struct Journal {
    file: Mutex<File>,
    path: PathBuf,
}

impl Journal {
    /// Opens or starts the journal at `path`. It is `None` while another process has it open.
    ///
    /// `replay` is given the whole lines, and returns how many of them still hold. The rest are cut off, and so is a
    /// line that a kill left unfinished.
    pub fn resume(path: &Path, replay: impl FnOnce(&mut dyn Iterator<Item = String>) -> usize) -> Result<Option<Self>> {
        // Windows cannot shorten a file that was opened for appending.
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path).on("open", path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Ok(None);
        }
        let kept = replay(&mut whole_lines(&file).on("read", path)?);
        let length = whole_lines(&file).on("read", path)?.take(kept).map(|line| line.len() as u64 + 1).sum();
        file.set_len(length).and_then(|()| file.seek(SeekFrom::Start(length))).on("write", path)?;
        Ok(Some(Self { file: file.into(), path: path.into() }))
    }

    /// Each of the `lines` has its ending. Threads may share the journal.
    pub fn append(&self, lines: &str) -> Result<()> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner).write_all(lines.as_bytes()).on("write", &self.path)
    }

    pub fn remove(self) -> Result<()> {
        fs::remove_file(&self.path).on("remove", &self.path)
    }
}

/// It ends at the first line that cannot be read, since the work from there on can be done again.
fn whole_lines(mut file: &File) -> io::Result<impl Iterator<Item = String>> {
    file.rewind()?;
    let mut reader = BufReader::new(file);
    let next = move || {
        let mut line = String::new();
        reader.read_line(&mut line).ok()?;
        (line.pop() == Some('\n')).then_some(line)
    };
    Ok(std::iter::from_fn(next).fuse())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_lines_that_the_caller_keeps_outlast_a_resumption() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("journal");
        for (written, kept, expected) in [("a\nb\nc", 9, "a\nb\nd\n"), ("a\nb\n", 1, "a\nd\n"), ("a\nb\n", 0, "d\n")] {
            fs::write(&path, written).unwrap();
            let replay = |lines: &mut dyn Iterator<Item = String>| {
                assert_eq!(Vec::from_iter(lines), ["a", "b"]);
                kept
            };
            let journal = Journal::resume(&path, replay).unwrap().unwrap();
            assert!(Journal::resume(&path, |_| 0).unwrap().is_none());
            journal.append("d\n").unwrap();
            // A lock on Windows keeps readers out too.
            drop(journal);
            assert_eq!(fs::read_to_string(&path).unwrap(), expected);
        }
    }
}
