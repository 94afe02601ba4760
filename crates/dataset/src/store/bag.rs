//! The BagIt layer: the names and contents of the tag files.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{MAIN_SEPARATOR, Path};

use undertext_base::hash::Sha256;
use undertext_base::terms::Split;
use undertext_generate::recipe::{About, Record};

pub(crate) const DECLARATION: &str = "bagit.txt";
pub(crate) const INFO: &str = "bag-info.txt";
pub(crate) const MANIFEST: &str = "manifest-sha256.txt";
pub(crate) const TAG_MANIFEST: &str = "tagmanifest-sha256.txt";
pub(crate) const CARD: &str = "README.md";
pub(crate) const CROISSANT: &str = "croissant.json";
pub(crate) const SIGNATURE: &str = "tagmanifest-sha256.txt.minisig";
pub(crate) const ATTRIBUTES: &str = ".gitattributes";
pub(crate) const RECIPE: &str = Record::PATH;
pub(crate) const FILES: &str = "data/files";
/// A shard has this in place of the tag files.
pub(crate) const SHARD_LABEL: &str = "undertext-shard.json";
/// Fonts and recordings, each named by its hash.
pub(crate) const INPUTS: &str = "data/inputs/";

/// What the tag manifest lists.
pub(crate) const TAG_FILES: [&str; 5] = [CARD, INFO, DECLARATION, CROISSANT, MANIFEST];
/// What it cannot list. Hubs add their own lines to `.gitattributes`.
pub(crate) const UNLISTED: [&str; 3] = [TAG_MANIFEST, SIGNATURE, ATTRIBUTES];
/// Git and the Hub's client keep their own records in these, at the root of a download.
pub(crate) const TOOL_FOLDERS: [&str; 2] = [".git", ".cache"];

pub(crate) const DECLARATION_TEXT: &str = "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n";
pub(crate) const FORMAT_VERSION: u32 = 1;
pub(crate) const GENERATOR_VERSION: &str = env!("CARGO_PKG_VERSION");

pub(crate) const FORMAT_KEY: &str = "Undertext-Format-Version";
pub(crate) const GENERATOR_KEY: &str = "Undertext-Generator-Version";
pub(crate) const TITLE_KEY: &str = "External-Identifier";
pub(crate) const WITHHELD_KEY: &str = "Undertext-Withheld-Split";
pub(crate) const OXUM_KEY: &str = "Payload-Oxum";

pub(crate) fn is_shard(folder: &Path) -> bool {
    folder.join(SHARD_LABEL).is_file()
}

pub(crate) fn rows_path(split: Split) -> String {
    format!("data/{split}.jsonl")
}

/// The recipe and the rows.
pub(crate) fn is_index(name: &str) -> bool {
    name == RECIPE || Split::ALL.iter().any(|&split| name == rows_path(split))
}

/// Whether Undertext gives a dataset such a file. Another tool may have added others to the manifests.
pub(crate) fn is_own_name(name: &str) -> bool {
    name.starts_with(FILES) || name.starts_with(INPUTS) || TAG_FILES.contains(&name) || is_index(name)
}

pub(crate) fn parse_hash(text: &str) -> Option<[u8; 32]> {
    // `hex` branches on every digit, and a hash's digits cannot be predicted.
    let digits: &[u8; 64] = text.as_bytes().try_into().ok()?;
    let value = |digit: u8| (digit & 15) + 9 * (digit >> 6);
    let is_valid = digits.iter().fold(true, |all, digit| all & digit.is_ascii_hexdigit());
    is_valid.then(|| std::array::from_fn(|index| value(digits[2 * index]) << 4 | value(digits[2 * index + 1])))
}

/// Two spaces, as `sha256sum` writes.
pub(crate) fn manifest_line(sha256: &str, path: &str) -> String {
    format!("{sha256}  {path}\n")
}

/// The hash and the path.
pub(crate) fn parse_manifest_line(line: &str) -> Option<(&str, &str)> {
    line.split_once([' ', '\t']).map(|(sha256, path)| (sha256, path.trim_start()))
}

/// A path as a manifest writes it.
pub(crate) fn name_below(root: &Path, path: &Path) -> String {
    let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
    if MAIN_SEPARATOR == '/' { name.into() } else { name.replace(MAIN_SEPARATOR, "/") }
}

/// The size and count of everything under `data/`.
pub(crate) fn oxum(bytes: u64, files: u64) -> String {
    format!("{bytes}.{files}")
}

/// There is no `Bagging-Date`: it would differ between builds.
pub(crate) fn info_text(about: &About, oxum: &str, withheld: Option<Split>) -> String {
    let withheld = withheld.map(|split| format!("{WITHHELD_KEY}: {split}\n")).unwrap_or_default();
    format!(
        "{TITLE_KEY}: {} {}\n{OXUM_KEY}: {oxum}\n{FORMAT_KEY}: {FORMAT_VERSION}\n{GENERATOR_KEY}: {GENERATOR_VERSION}\n{withheld}",
        about.name, about.version
    )
}

pub(crate) fn info_value<'a>(info: &'a str, key: &str) -> Option<&'a str> {
    info.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':')).map(str::trim)
}

pub(crate) fn hash_file(path: &Path) -> io::Result<(String, u64)> {
    hash(File::open(path)?).map(|(sha256, size)| (hex::encode(sha256), size))
}

/// A file's SHA-256 and size, read in pieces.
pub(crate) fn hash(file: impl Read) -> io::Result<([u8; 32], u64)> {
    let (mut hasher, mut reader, mut size) = (Sha256::default(), BufReader::with_capacity(1 << 16, file), 0);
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
