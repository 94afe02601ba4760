//! Builds beside the target and renames, so that the target is only ever the old dataset or the new one.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::error::{Context, Error, Result, bail};
use crate::key::Key;

const LOCK: &str = "lock";
const NEW: &str = "new";
/// Where the earlier one waits, on a file system that cannot swap two folders.
const OLD: &str = "old";
/// The start of the name of the folder that a later run of the same work may use.
const PROGRESS: &str = "progress-";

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
    /// The name of the folder of progress.
    progress: String,
    /// Tells a running build from the remains of a killed one.
    _lock: File,
}

/// The target's full path, and the hidden folder's. A link's destination is replaced, not the link.
fn places(target: &Path) -> Result<(PathBuf, PathBuf)> {
    let target = target.canonicalize().or_else(|_| std::path::absolute(target)).on("find", target)?;
    let name = target.file_name().ok_or_else(|| Error::new(format!("{} names no folder", target.display())))?;
    let workshop = target.with_file_name(format!(".{}.partial", name.display()));
    Ok((target, workshop))
}

impl Staging {
    /// Whether a killed or a running build has left anything beside the target.
    pub fn has_remains(target: &Path) -> bool {
        places(target).is_ok_and(|(_, workshop)| workshop.exists())
    }

    pub fn begin(target: &Path, replace: Replace) -> Result<Self> {
        Self::open(target, replace, PROGRESS.into())
    }

    /// Keeps what a killed run of the same `work` left in the root and in the folder of progress.
    pub fn resume(target: &Path, replace: Replace, work: &Key) -> Result<Self> {
        let staging = Self::open(target, replace, format!("{PROGRESS}{}", work.id()))?;
        fs::create_dir_all(staging.progress()).on("create", &staging.progress()).map(|()| staging)
    }

    fn open(shown: &Path, replace: Replace, progress: String) -> Result<Self> {
        let (target, workshop) = places(shown)?;
        if !workshop.exists() {
            holds_earlier(shown, replace)?;
        }
        fs::create_dir_all(&workshop).on("create", &workshop)?;
        let lock = File::create(workshop.join(LOCK)).on("write in", &workshop)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another build is writing {}", target.display());
        }
        // Until the folder is this one's, an error leaves it as it is.
        rescue(&workshop, &target).on("restore", &target)?;
        holds_earlier(shown, replace)?;
        let staging = Self { target, workshop, replace, progress, _lock: lock };
        let kept: &[&str] = if staging.progress().is_dir() { &[LOCK, NEW, &staging.progress] } else { &[LOCK] };
        let mut remains: Vec<_> = fs::read_dir(&staging.workshop).on("read", &staging.workshop)?.flatten().collect();
        // Progress goes first, since it vouches for the rest.
        remains.sort_by_key(|entry| entry.file_name() == NEW);
        for remains in remains.iter().filter(|entry| kept.iter().all(|name| entry.file_name() != *name)) {
            let remains = remains.path();
            fs::remove_file(&remains).or_else(|_| fs::remove_dir_all(&remains)).on("remove", &remains)?;
        }
        fs::create_dir_all(staging.root()).on("create", &staging.root()).map(|()| staging)
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Where the new one is written: a folder, which may be replaced by a file.
    pub fn root(&self) -> PathBuf {
        self.workshop.join(NEW)
    }

    pub fn progress(&self) -> PathBuf {
        self.workshop.join(&self.progress)
    }

    /// An empty folder for work on the way.
    pub fn scratch(&self) -> Result<PathBuf> {
        let scratch = self.workshop.join("scratch");
        fs::create_dir(&scratch).on("create", &scratch).map(|()| scratch)
    }

    pub fn commit(self) -> Result<()> {
        // Once the two are swapped, the root holds the old one, which nothing may resume from.
        if self.progress().exists() {
            fs::remove_dir_all(self.progress()).on("remove", &self.progress())?;
        }
        // A build takes a while, and the target may have changed since it began.
        let moved = match holds_earlier(&self.target, self.replace)? {
            true => self.exchange().and_then(|()| rescue(&self.workshop, &self.target)),
            // Windows renames onto nothing, not onto an empty folder.
            false if self.target.exists() => {
                fs::remove_dir(&self.target).and_then(|()| fs::rename(self.root(), &self.target))
            }
            false => fs::rename(self.root(), &self.target),
        };
        moved.on("move the result to", &self.target)
    }

    fn exchange(&self) -> io::Result<()> {
        #[cfg(any(target_os = "linux", target_os = "macos"))]
        {
            use rustix::fs::{CWD, RenameFlags, renameat_with};
            if renameat_with(CWD, self.root(), CWD, &self.target, RenameFlags::EXCHANGE).is_ok() {
                return Ok(());
            }
        }
        // Not every file system can swap two folders in one step.
        let old = self.workshop.join(OLD);
        fs::rename(&self.target, &old)?;
        fs::rename(self.root(), &self.target).or_else(|error| fs::rename(&old, &self.target).and(Err(error)))
    }
}

/// Puts back what a swap moved out of the target and must not lose, even if a kill came in the middle of it.
fn rescue(workshop: &Path, target: &Path) -> io::Result<()> {
    if workshop.join(OLD).exists() && !target.exists() {
        fs::rename(workshop.join(OLD), target)?;
    }
    // The history of a dataset that is kept in Git is not the dataset's to lose.
    let mut histories = [NEW, OLD].into_iter().map(|name| workshop.join(name).join(".git"));
    histories.find(|history| history.exists()).map_or(Ok(()), |history| fs::rename(history, target.join(".git")))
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
