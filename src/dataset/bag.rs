//! The BagIt layer: the names and contents of the tag files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::recipe::Recipe;
use crate::terms::Split;

pub(super) const DECLARATION: &str = "bagit.txt";
pub(super) const INFO: &str = "bag-info.txt";
pub(super) const MANIFEST: &str = "manifest-sha256.txt";
pub(super) const TAG_MANIFEST: &str = "tagmanifest-sha256.txt";
pub(super) const RECIPE: &str = "data/recipe.json";
pub(super) const FILES: &str = "data/files";
/// Fonts and recordings, each named by its hash.
pub(super) const INPUTS: &str = "data/inputs/";

pub(super) const DECLARATION_TEXT: &str = "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n";
pub(super) const FORMAT_VERSION: u32 = 1;
pub(super) const GENERATOR_VERSION: &str = env!("CARGO_PKG_VERSION");

pub(super) const FORMAT_KEY: &str = "Undertext-Format-Version";
pub(super) const GENERATOR_KEY: &str = "Undertext-Generator-Version";
pub(super) const TITLE_KEY: &str = "External-Identifier";
pub(super) const OXUM_KEY: &str = "Payload-Oxum";

pub(super) fn rows_path(split: Split) -> String {
    format!("data/{split}.jsonl")
}

/// Two spaces, as `sha256sum` writes.
pub(super) fn manifest_line(sha256: &str, path: &str) -> String {
    format!("{sha256}  {path}\n")
}

/// The size and count of everything under `data/`.
pub(super) fn oxum(bytes: u64, files: u64) -> String {
    format!("{bytes}.{files}")
}

/// There is no `Bagging-Date`: it would differ between builds.
pub(super) fn info_text(recipe: &Recipe, oxum: &str) -> String {
    format!(
        "{TITLE_KEY}: {} {}\n{OXUM_KEY}: {oxum}\n{FORMAT_KEY}: {FORMAT_VERSION}\n{GENERATOR_KEY}: {GENERATOR_VERSION}\n",
        recipe.name, recipe.version
    )
}

pub(super) fn info_value<'a>(info: &'a str, key: &str) -> Option<&'a str> {
    info.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':')).map(str::trim)
}

pub(super) fn hash_file(path: &Path) -> io::Result<(String, u64)> {
    hash(File::open(path)?)
}

/// A file's SHA-256 and size, read in pieces.
pub(super) fn hash(mut file: impl Read) -> io::Result<(String, u64)> {
    let (mut hasher, mut buffer, mut size) = (Sha256::new(), [0; 1 << 16], 0);
    loop {
        let count = file.read(&mut buffer)?;
        if count == 0 {
            return Ok((hex::encode(hasher.finalize()), size));
        }
        hasher.update(&buffer[..count]);
        size += count as u64;
    }
}
