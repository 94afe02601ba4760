//! Builds beside the target and renames, so that the target is only ever the old dataset or the new one.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use undertext_base::error::{Context, Error, Result, bail};
use undertext_base::hash::Key;

const LOCK: &str = "lock";
const NEW: &str = "new";
/// Where the earlier one waits, on a file system that cannot swap two folders.
const OLD: &str = "old";
/// The start of the name of the folder that a later run of the same work may use.
const PROGRESS: &str = "progress-";

/// What may be replaced at the target.
#[derive(Clone, Copy)]
pub struct Replace {
    /// Such as `dataset`.
    pub noun: &'static str,
    /// Recognises one that this program wrote.
    pub is_at: fn(&Path) -> bool,
    /// Whether the user has allowed it to be replaced.
    pub force: bool,
}

/// A hidden folder beside the target. Dropping it removes it with all that it still holds.
pub struct Staging {
    target: PathBuf,
    work_dir: PathBuf,
    replace: Replace,
    /// The name of the folder of progress.
    progress: String,
    /// Tells a running build from the remains of a killed one.
    _lock: File,
    is_kept: bool,
}

/// The target's full path, and the hidden folder's. A link's destination is replaced, not the link.
fn places(target: &Path) -> Result<(PathBuf, PathBuf)> {
    let target = target.canonicalize().or_else(|_| std::path::absolute(target)).on("find", target)?;
    let name = target.file_name().ok_or_else(|| Error::new(format!("{} names no folder", target.display())))?;
    let work_dir = target.with_file_name(format!(".{}.partial", name.display()));
    Ok((target, work_dir))
}

impl Staging {
    /// Whether a killed or a running build has left anything beside the target.
    pub fn has_remains(target: &Path) -> bool {
        places(target).is_ok_and(|(_, work_dir)| work_dir.exists())
    }

    /// Starts afresh, and removes whatever a killed run left.
    pub fn begin(target: &Path, replace: Replace) -> Result<Self> {
        Self::open(target, replace, PROGRESS.into())
    }

    /// Keeps what a killed run of the same `work` left in the root and in the folder of progress.
    pub fn resume(target: &Path, replace: Replace, work: &Key) -> Result<Self> {
        let staging = Self::open(target, replace, format!("{PROGRESS}{}", work.id()))?;
        fs::create_dir_all(staging.progress()).on("create", &staging.progress()).map(|()| staging)
    }

    fn open(shown: &Path, replace: Replace, progress: String) -> Result<Self> {
        let (target, work_dir) = places(shown)?;
        if !work_dir.exists() {
            holds_earlier(shown, replace)?;
        }
        fs::create_dir_all(&work_dir).on("create", &work_dir)?;
        let lock = File::create(work_dir.join(LOCK)).on("write in", &work_dir)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(TargetInUse: "another build is writing {}", target.display());
        }
        // Until the folder is this one's, an error leaves it as it is.
        rescue(&work_dir, &target).on("restore", &target)?;
        holds_earlier(shown, replace)?;
        let staging = Self { target, work_dir, replace, progress, _lock: lock, is_kept: false };
        let kept: &[&str] = if staging.progress().is_dir() { &[LOCK, NEW, &staging.progress] } else { &[LOCK] };
        let mut remains: Vec<_> = fs::read_dir(&staging.work_dir).on("read", &staging.work_dir)?.flatten().collect();
        // Progress goes first, since it vouches for the rest.
        remains.sort_by_key(|entry| entry.file_name() == NEW);
        for remains in remains.iter().filter(|entry| kept.iter().all(|name| entry.file_name() != *name)) {
            let remains = remains.path();
            fs::remove_file(&remains).or_else(|_| fs::remove_dir_all(&remains)).on("remove", &remains)?;
        }
        fs::create_dir_all(staging.root()).on("create", &staging.root()).map(|()| staging)
    }

    /// The target's full path.
    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Where the new one is written: a folder, which may be replaced by a file.
    pub fn root(&self) -> PathBuf {
        self.work_dir.join(NEW)
    }

    /// Where the work records how far it has come.
    pub fn progress(&self) -> PathBuf {
        self.work_dir.join(&self.progress)
    }

    /// An empty folder for work on the way.
    pub fn scratch(&self) -> Result<PathBuf> {
        let scratch = self.work_dir.join("scratch");
        fs::create_dir(&scratch).on("create", &scratch).map(|()| scratch)
    }

    /// Leaves the folder as a kill would, so that the same work can resume.
    pub fn keep(mut self) {
        self.is_kept = true;
    }

    /// Moves the new one to the target.
    pub fn commit(self) -> Result<()> {
        // Once the two are swapped, the root holds the old one, which nothing may resume from.
        if self.progress().exists() {
            fs::remove_dir_all(self.progress()).on("remove", &self.progress())?;
        }
        // A build takes a while, and the target may have changed since it began.
        let moved = match holds_earlier(&self.target, self.replace)? {
            true => self.exchange().and_then(|()| rescue(&self.work_dir, &self.target)),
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
        let old = self.work_dir.join(OLD);
        fs::rename(&self.target, &old)?;
        fs::rename(self.root(), &self.target).or_else(|error| fs::rename(&old, &self.target).and(Err(error)))
    }
}

/// Puts back what a swap moved out of the target and must not lose, even if a kill came in the middle of it.
fn rescue(work_dir: &Path, target: &Path) -> io::Result<()> {
    if work_dir.join(OLD).exists() && !target.exists() {
        fs::rename(work_dir.join(OLD), target)?;
    }
    // The history of a dataset that is kept in Git is not the dataset's to lose.
    let mut histories = [NEW, OLD].into_iter().map(|name| work_dir.join(name).join(".git"));
    histories.find(|history| history.exists()).map_or(Ok(()), |history| fs::rename(history, target.join(".git")))
}

impl Drop for Staging {
    fn drop(&mut self) {
        // Whatever cannot be removed now is removed by the next build of this target.
        if !self.is_kept {
            let _ = fs::remove_dir_all(&self.work_dir);
        }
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
            bail!(TargetInUse: "{shown} exists and is not an Undertext {noun}, so it is left alone"; "choose another `--out`")
        }
        Ok(false) if !force => {
            bail!(TargetInUse: "{shown} already holds an Undertext {noun}"; "pass `--force` to replace it, or choose another `--out`")
        }
        Ok(false) => Ok(true),
    }
}
