//! Decides whether a target may be replaced.

use std::path::Path;
use std::time::SystemTime;
use std::{fs, io};

use undertext_base::error::{Context, Result, bail};
use undertext_base::files::is_litter;

use super::{Contents, archive};

const MOST_NAMED: usize = 5;

/// What may be replaced at the target.
#[derive(Clone, Copy)]
pub struct Replace {
    /// Such as `dataset`.
    pub noun: &'static str,
    /// Recognises one that this program wrote, and lists its files.
    pub contents: fn(&Path) -> Option<Contents>,
    /// Whether the user has allowed it to be replaced.
    pub force: bool,
}

impl Replace {
    /// Whether the target exists. It is an error unless it is empty or may be replaced.
    ///
    /// `since` is the time of an earlier check that passed.
    pub(super) fn check(self, target: &Path, since: Option<SystemTime>) -> Result<bool> {
        let (shown, noun) = (target.display(), self.noun);
        if !target.is_file() {
            let entries = match fs::read_dir(target) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(false),
                entries => entries.on("build in", target)?,
            };
            if entries.flatten().all(|entry| is_litter(&entry.file_name())) {
                return Ok(true);
            }
        }
        let Some(contents) = (self.contents)(target) else {
            bail!(TargetInUse: "{shown} exists and is not an Undertext {noun}, so it is left alone"; "choose another `--out`")
        };
        if !self.force {
            bail!(TargetInUse: "{shown} already holds an Undertext {noun}"; "pass `--force` to replace it, or choose another `--out`");
        }
        let mut strangers = match target.is_file() {
            true => archive::strangers(target, contents).on("read", target)?,
            false => contents.strangers(target, since)?,
        };
        if strangers.len() > MOST_NAMED {
            let rest = strangers.split_off(MOST_NAMED);
            strangers.push(format!("{} more", rest.len()));
        }
        if !strangers.is_empty() {
            bail!(
                TargetInUse: "{shown} is left alone, since besides an Undertext {noun} it holds {}", strangers.join("; ");
                "move or delete what is named, or choose another `--out`"
            );
        }
        Ok(true)
    }
}
