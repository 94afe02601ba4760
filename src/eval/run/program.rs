//! A user's command line, split into words and started without a shell.

use std::path::Path;
use std::process::Command;

use crate::error::{Result, bail};
use crate::key::Key;

const FILE_SLOT: &str = "{}";

#[derive(Debug, Clone)]
pub(in crate::eval) struct Program {
    words: Vec<String>,
    /// Changes with the command, the working folder and any file that the command names.
    pub identity: String,
}

impl Program {
    pub fn parse(line: &str) -> Result<Self> {
        let Some(words) = shlex::split(line) else { bail!("the command {line:?} has an unclosed quote") };
        if !words.iter().skip(1).any(|word| word.contains(FILE_SLOT)) {
            bail!("the command {line:?} has no `{FILE_SLOT}`"; "put `{FILE_SLOT}` where the file's path should go");
        }
        if let Some(operator) = words.iter().find(|word| ["|", "||", "&&", "<", ">", "2>&1"].contains(&word.as_str())) {
            bail!(
                "commands run without a shell, so `{operator}` would be a plain argument";
                "start one yourself: sh -c 'tool \"$0\" {operator} ...' {FILE_SLOT}"
            );
        }
        let files = words.iter().filter_map(|word| std::fs::metadata(word).ok()).filter(|file| file.is_file());
        let files: Vec<_> = files.map(|file| (file.len(), file.modified().ok())).collect();
        let identity = Key::new(&format!("{:?}", (&words, files, std::env::current_dir().ok()))).id();
        Ok(Self { words, identity })
    }

    pub fn name(&self) -> &str {
        &self.words[0]
    }

    pub fn command(&self, file: &Path) -> Command {
        let mut command = Command::new(self.name());
        command.args(self.words[1..].iter().map(|word| word.replace(FILE_SLOT, &file.to_string_lossy())));
        command
    }
}
