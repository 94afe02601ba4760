//! The answers of an unfinished run, a line each, so that they outlast a kill.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Context, Result};
use crate::key::Key;

pub(super) struct Journal(Option<(PathBuf, File)>);

impl Journal {
    /// The journal of the run with this key, and the answers that it holds, by the call's number.
    pub fn open<T: DeserializeOwned>(
        folder: Option<&Path>,
        key: &Key,
        fresh: bool,
    ) -> Result<(Self, BTreeMap<usize, T>)> {
        let none = || Ok((Self(None), BTreeMap::new()));
        let Some(folder) = folder else { return none() };
        fs::create_dir_all(folder).on("create", folder)?;
        let path = folder.join(key.id()).with_extension("jsonl");
        let mut file = File::options().read(true).append(true).create(true).open(&path).on("open", &path)?;
        // The same run is under way in another process, which keeps the journal.
        if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            return none();
        }
        if fresh {
            file.set_len(0).on("empty", &path)?;
        }
        let mut lines = Vec::new();
        file.read_to_end(&mut lines).on("read", &path)?;
        // A kill may have cut the last line short. That call is simply made again.
        let kept = lines.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect();
        Ok((Self(Some((path, file))), kept))
    }

    pub fn keep(&self, call: usize, answer: &impl Serialize) -> Result<()> {
        let line = format!("\n{}", serde_json::json!([call, answer]));
        self.0.iter().try_for_each(|(path, file)| { file }.write_all(line.as_bytes()).on("write", path))
    }

    /// A finished run leaves nothing, so the next one asks the program again.
    pub fn close(self) -> Result<()> {
        self.0.iter().try_for_each(|(path, _)| fs::remove_file(path).on("remove", path))
    }
}
