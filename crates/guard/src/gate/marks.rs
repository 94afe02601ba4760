//! Which contexts have read untrusted text. A mark is a file of its own, so parallel calls cannot undo each other's.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use undertext_base::error::{Context, Result};
use undertext_base::hash::Key;

const ENDING: &str = "undertext-mark";

pub(super) struct Marks<'a> {
    folder: &'a Path,
    session: Key,
}

impl<'a> Marks<'a> {
    pub fn new(folder: &'a Path, session: &str) -> Self {
        Self { folder, session: Key::new(session) }
    }

    /// Named by a hash, so that no id can become a path. `None` is the main thread.
    fn path(&self, agent: Option<&str>) -> PathBuf {
        self.folder.join(self.session.with(agent.unwrap_or_default()).id()).with_extension(ENDING)
    }

    pub fn has(&self, agent: Option<&str>) -> Result<bool> {
        let path = self.path(agent);
        match path.symlink_metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            // Writing it again keeps the mark of a context that is still at work from being pruned.
            found => found.and_then(|_| fs::write(&path, "read")).map(|()| true).on("keep state in", self.folder),
        }
    }

    pub fn add(&self, agent: Option<&str>, max_age: Duration) -> Result<()> {
        if !self.has(agent)? {
            fs::create_dir_all(self.folder)
                .and_then(|()| fs::write(self.path(agent), "read"))
                .on("keep state in", self.folder)?;
            self.prune(max_age);
        }
        Ok(())
    }

    /// A mark that cannot be removed only stays, which is the safe side.
    fn prune(&self, max_age: Duration) {
        for entry in fs::read_dir(self.folder).into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.path().extension().is_some_and(|ending| ending == ENDING) && age().is_some_and(|age| age > max_age)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
