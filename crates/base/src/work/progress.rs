//! Tells a caller how far some work is, and lets the caller stop it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::process::is_set;
use crate::error::{Result, bail};

/// Told how many files are done, and how many there are in all. Any thread may call it.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Counts finished files for a [`Progress`], and watches the caller's `stop` flag.
pub struct Tracker<'a> {
    progress: Option<Progress<'a>>,
    stop: Option<&'a AtomicBool>,
    done: AtomicU64,
    total: u64,
}

impl<'a> Tracker<'a> {
    pub fn new(progress: Option<Progress<'a>>, stop: Option<&'a AtomicBool>, total: u64) -> Self {
        Self { progress, stop, done: 0.into(), total }
    }

    /// It is an error once the flag is set, so that whatever reports progress can also be stopped.
    pub fn advance(&self, files: usize) -> Result<()> {
        let done = self.done.fetch_add(files as u64, Ordering::Relaxed) + files as u64;
        self.progress.inspect(|progress| progress(done, self.total));
        self.check_stop()
    }

    pub fn check_stop(&self) -> Result<()> {
        if is_set(self.stop) {
            bail!(Cancelled: "the work was cancelled");
        }
        Ok(())
    }
}
