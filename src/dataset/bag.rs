//! The BagIt layer: the names and contents of the tag files.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{MAIN_SEPARATOR, Path};

use crate::key::Sha256;
use crate::recipe::{About, Record};
use crate::terms::Split;

pub(super) const DECLARATION: &str = "bagit.txt";
pub(super) const INFO: &str = "bag-info.txt";
pub(super) const MANIFEST: &str = "manifest-sha256.txt";
pub(super) const TAG_MANIFEST: &str = "tagmanifest-sha256.txt";
pub(super) const CARD: &str = "README.md";
pub(super) const CROISSANT: &str = "croissant.json";
pub(super) const SIGNATURE: &str = "tagmanifest-sha256.txt.minisig";
pub(super) const ATTRIBUTES: &str = ".gitattributes";
pub(super) const RECIPE: &str = Record::PATH;
pub(super) const FILES: &str = "data/files";
/// Fonts and recordings, each named by its hash.
pub(super) const INPUTS: &str = "data/inputs/";

/// What the tag manifest lists.
pub(super) const TAG_FILES: [&str; 5] = [CARD, INFO, DECLARATION, CROISSANT, MANIFEST];
/// What it cannot list. Hubs add their own lines to `.gitattributes`.
pub(super) const UNLISTED: [&str; 3] = [TAG_MANIFEST, SIGNATURE, ATTRIBUTES];
/// Git and the Hub's client keep their own records in these, at the root of a download.
pub(super) const TOOL_FOLDERS: [&str; 2] = [".git", ".cache"];

/// Git must not change line endings, or the hashes would fail.
pub(super) const ATTRIBUTES_TEXT: &str = "* -text\n";
pub(super) const DECLARATION_TEXT: &str = "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n";
pub(super) const FORMAT_VERSION: u32 = 1;
pub(super) const GENERATOR_VERSION: &str = env!("CARGO_PKG_VERSION");

pub(super) const FORMAT_KEY: &str = "Undertext-Format-Version";
pub(super) const GENERATOR_KEY: &str = "Undertext-Generator-Version";
pub(super) const TITLE_KEY: &str = "External-Identifier";
pub(super) const WITHHELD_KEY: &str = "Undertext-Withheld-Split";
pub(super) const OXUM_KEY: &str = "Payload-Oxum";

pub(super) fn rows_path(split: Split) -> String {
    format!("data/{split}.jsonl")
}

/// Two spaces, as `sha256sum` writes.
pub(super) fn manifest_line(sha256: &str, path: &str) -> String {
    format!("{sha256}  {path}\n")
}

/// The hash and the path.
pub(super) fn parse_manifest_line(line: &str) -> Option<(&str, &str)> {
    line.split_once([' ', '\t']).map(|(sha256, path)| (sha256, path.trim_start()))
}

/// A path as a manifest writes it.
pub(super) fn name_below(root: &Path, path: &Path) -> String {
    let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
    if MAIN_SEPARATOR == '/' { name.into() } else { name.replace(MAIN_SEPARATOR, "/") }
}

/// The size and count of everything under `data/`.
pub(super) fn oxum(bytes: u64, files: u64) -> String {
    format!("{bytes}.{files}")
}

/// There is no `Bagging-Date`: it would differ between builds.
pub(super) fn info_text(about: &About, oxum: &str, withheld: Option<Split>) -> String {
    let withheld = withheld.map(|split| format!("{WITHHELD_KEY}: {split}\n")).unwrap_or_default();
    format!(
        "{TITLE_KEY}: {} {}\n{OXUM_KEY}: {oxum}\n{FORMAT_KEY}: {FORMAT_VERSION}\n{GENERATOR_KEY}: {GENERATOR_VERSION}\n{withheld}",
        about.name, about.version
    )
}

pub(super) fn info_value<'a>(info: &'a str, key: &str) -> Option<&'a str> {
    info.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':')).map(str::trim)
}

pub(super) fn hash_file(path: &Path) -> io::Result<(String, u64)> {
    hash(File::open(path)?).map(|(sha256, size)| (hex::encode(sha256), size))
}

/// A file's SHA-256 and size, read in pieces.
pub(super) fn hash(file: impl Read) -> io::Result<([u8; 32], u64)> {
    let (mut hasher, mut reader, mut size) = (Sha256::new(), BufReader::with_capacity(1 << 16, file), 0);
    loop {
        let piece = reader.fill_buf()?;
        if piece.is_empty() {
            return Ok((hasher.finish(), size));
        }
        hasher = hasher.with(piece);
        let count = piece.len();
        reader.consume(count);
        size += count as u64;
    }
}
