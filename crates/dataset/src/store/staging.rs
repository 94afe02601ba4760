//! Builds beside the target and renames, so that the target is only ever the old dataset or the new one.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use undertext_base::error::{Context, Error, Result, bail};
use undertext_base::files::is_litter;
use undertext_base::hash::Key;

use super::{Replace, bag, hub};

const LOCK: &str = "lock";
const NEW: &str = "new";
const SCRATCH: &str = "scratch";
/// Where the earlier one waits, on a file system that cannot swap two folders.
const OLD: &str = "old";
/// The start of the name of the folder that a later run of the same work may use.
const PROGRESS: &str = "progress-";

/// A hidden folder beside the target. Dropping it removes it with all that it still holds.
pub struct Staging {
    target: PathBuf,
    work_dir: PathBuf,
    replace: Replace,
    /// The name of the folder of progress.
    progress: String,
    /// Tells a running build from the remains of a killed one.
    lock: Option<File>,
    /// This is just before the target was checked.
    began: Option<SystemTime>,
    is_kept: bool,
}

/// The target's full path, and the hidden folder's. A link's destination is replaced, not the link.
fn places(target: &Path) -> Result<(PathBuf, PathBuf)> {
    let target = dunce::canonicalize(target).or_else(|_| std::path::absolute(target)).on("find", target)?;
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
        fs::read_dir(&work_dir).into_iter().flatten().flatten().try_for_each(|entry| refuse_unless_own(&entry))?;
        let has_remains = work_dir.exists();
        fs::create_dir_all(&work_dir).on("create", &work_dir)?;
        let lock = File::create(work_dir.join(LOCK)).on("write in", &work_dir)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(TargetInUse: "another build is writing {}", target.display());
        }
        // Until the folder is this one's, an error leaves it as it is.
        rescue(&work_dir, &target).on("restore", &target)?;
        let began = lock.metadata().and_then(|lock| lock.modified()).ok();
        let mut staging = Self { target, work_dir, replace, progress, lock: Some(lock), began, is_kept: has_remains };
        replace.check(shown, None)?;
        staging.is_kept = false;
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
        let scratch = self.work_dir.join(SCRATCH);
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
        let moved = match self.replace.check(&self.target, self.began)? {
            true => hub::keep_attributes(&self.target, &self.root())
                .and_then(|()| self.exchange())
                .and_then(|()| rescue(&self.work_dir, &self.target)),
            false => rename(&self.root(), &self.target),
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
        rename(&self.target, &old)?;
        rename(&self.root(), &self.target).or_else(|error| rename(&old, &self.target).and(Err(error)))
    }
}

/// Windows refuses to move a folder while any file in it is open, as new files are for a moment in a virus scanner.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let mut pauses = (0..10).map(|tries| Duration::from_millis(10 << tries)).filter(|_| cfg!(windows));
    loop {
        match (fs::rename(from, to), pauses.next()) {
            (Err(error), Some(pause)) if error.kind() == io::ErrorKind::PermissionDenied => std::thread::sleep(pause),
            (result, _) => return result,
        }
    }
}

/// Puts back what a swap moved out of the target and must not lose, even if a kill came in the middle of it.
fn rescue(work_dir: &Path, target: &Path) -> io::Result<()> {
    if work_dir.join(OLD).exists() && !target.exists() {
        rename(&work_dir.join(OLD), target)?;
    }
    // The history of a dataset that is kept in Git is not the dataset's to lose.
    for name in bag::TOOL_FOLDERS {
        let mut moved = [NEW, OLD].into_iter().map(|folder| work_dir.join(folder).join(name));
        moved.find(|path| path.symlink_metadata().is_ok()).map_or(Ok(()), |path| rename(&path, &target.join(name)))?;
    }
    Ok(())
}

/// All that the hidden folder holds is removed, so it must be a build's.
fn refuse_unless_own(entry: &fs::DirEntry) -> Result<()> {
    let name = entry.file_name();
    let is_own =
        [LOCK, NEW, OLD, SCRATCH].iter().any(|own| name == *own) || name.to_string_lossy().starts_with(PROGRESS);
    if !is_own && !is_litter(&name) {
        bail!(
            TargetInUse: "{} is in the folder that Undertext works in, and is not Undertext's", entry.path().display();
            "move it, or choose another `--out`"
        );
    }
    Ok(())
}

impl Drop for Staging {
    fn drop(&mut self) {
        // Whatever cannot be removed now is removed by the next build of this target.
        if !self.is_kept && fs::remove_dir_all(&self.work_dir).is_err() {
            // On some of Windows' file systems, a removed file stays in its folder until it is closed.
            self.lock = None;
            let _ = fs::remove_dir(&self.work_dir);
        }
    }
}
