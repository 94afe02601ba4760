//! Builds beside the target and renames, so that the target is only ever the old dataset or the new one.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::error::{Context, Error, Result, bail};

/// What may be replaced at the target.
#[derive(Clone, Copy)]
pub(crate) struct Replace {
    /// Such as `dataset`.
    pub noun: &'static str,
    /// Recognises one that this program wrote.
    pub is_at: fn(&Path) -> bool,
    pub force: bool,
}

/// A hidden folder beside the target. Dropping it removes it with all that it still holds.
pub(crate) struct Staging {
    target: PathBuf,
    workshop: PathBuf,
    replace: Replace,
    /// Tells a running build from the remains of a killed one.
    _lock: File,
}

impl Staging {
    pub fn begin(target: &Path, replace: Replace) -> Result<Self> {
        holds_earlier(target, replace)?;
        // A link's destination is replaced, not the link.
        let target = target.canonicalize().or_else(|_| std::path::absolute(target)).on("find", target)?;
        let name = target.file_name().ok_or_else(|| Error::new(format!("{} names no folder", target.display())))?;
        let workshop = target.with_file_name(format!(".{}.partial", name.display()));
        fs::create_dir_all(&workshop).on("create", &workshop)?;
        let lock = File::create(workshop.join("lock")).on("write in", &workshop)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another build is writing {}", target.display());
        }
        let staging = Self { target, workshop, replace, _lock: lock };
        let root = staging.root();
        for entry in fs::read_dir(&staging.workshop)
            .on("read", &staging.workshop)?
            .flatten()
            .filter(|entry| entry.file_name() != "lock")
        {
            let remains = entry.path();
            fs::remove_file(&remains).or_else(|_| fs::remove_dir_all(&remains)).on("remove", &remains)?;
        }
        fs::create_dir(&root).on("create", &root)?;
        Ok(staging)
    }

    /// Where the new one is written: an empty folder, which may be replaced by a file.
    pub fn root(&self) -> PathBuf {
        self.workshop.join("new")
    }

    /// An empty folder for work on the way.
    pub fn scratch(&self) -> Result<PathBuf> {
        let scratch = self.workshop.join("scratch");
        fs::create_dir(&scratch).on("create", &scratch).map(|()| scratch)
    }

    pub fn commit(self) -> Result<()> {
        // A build takes a while, and the target may have changed since it began.
        let moved = match holds_earlier(&self.target, self.replace)? {
            // The history of a dataset that is kept in Git is not the dataset's to lose.
            true => self.exchange().and_then(|old| match old.join(".git").exists() {
                true => fs::rename(old.join(".git"), self.target.join(".git")),
                false => Ok(()),
            }),
            // Windows renames onto nothing, not onto an empty folder.
            false if self.target.exists() => {
                fs::remove_dir(&self.target).and_then(|()| fs::rename(self.root(), &self.target))
            }
            false => fs::rename(self.root(), &self.target),
        };
        moved.on("move the result to", &self.target)
    }

    /// Returns where the old one now is.
    fn exchange(&self) -> io::Result<PathBuf> {
        #[cfg(any(target_os = "linux", target_os = "macos"))]
        {
            use rustix::fs::{CWD, RenameFlags, renameat_with};
            if renameat_with(CWD, self.root(), CWD, &self.target, RenameFlags::EXCHANGE).is_ok() {
                return Ok(self.root());
            }
        }
        // Not every file system can swap two folders in one step.
        let old = self.workshop.join("old");
        fs::rename(&self.target, &old)?;
        fs::rename(self.root(), &self.target)
            .or_else(|error| fs::rename(&old, &self.target).and(Err(error)))
            .map(|()| old)
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // Whatever cannot be removed now is removed by the next build of this target.
        let _ = fs::remove_dir_all(&self.workshop);
    }
}

/// Whether the target holds what may be replaced. It is an error unless it is that, empty or absent.
fn holds_earlier(target: &Path, Replace { noun, is_at, force }: Replace) -> Result<bool> {
    let shown = target.display();
    let is_empty =
        if target.is_file() { Ok(false) } else { fs::read_dir(target).map(|mut entries| entries.next().is_none()) };
    match is_empty {
        Ok(true) => Ok(false),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error).on("build in", target),
        Ok(false) if !is_at(target) => {
            bail!("{shown} exists and is not an Undertext {noun}, so it is left alone"; "choose another `--out`")
        }
        Ok(false) if !force => {
            bail!("{shown} already holds an Undertext {noun}"; "pass `--force` to replace it, or choose another `--out`")
        }
        Ok(false) => Ok(true),
    }
}
