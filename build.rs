//! Fingerprints all that decides a dataset's bytes.

use std::path::Path;
use std::{fs, io};

/// A packaged copy has only some of these. There, the lock file has the checksums of the other crates.
const SOURCES: [&str; 7] = ["Cargo.lock", "Cargo.toml", "crates", "fonts", "formats", "recipes/content", "src"];
/// An editor's or a system's stray files are no sources.
const ENDINGS: [&str; 6] = ["lock", "rs", "toml", "ttf", "txt", "yaml"];

fn main() -> io::Result<()> {
    // Commits share a version number, and shards or an interrupted build must not be mixed across them.
    let mut fingerprint = 0xCBF2_9CE4_8422_2325;
    for source in SOURCES.into_iter().map(Path::new).filter(|source| source.exists()) {
        fingerprint = fnv(fingerprint, source)?;
        println!("cargo::rerun-if-changed={}", source.display());
    }
    println!("cargo::rustc-env=UNDERTEXT_SOURCES={fingerprint:016x}");
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|environment| environment == "msvc") {
        // The main thread would have 1 MiB, and the limits on how deep a document may nest assume more.
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
    Ok(())
}

fn fnv(hash: u64, path: &Path) -> io::Result<u64> {
    if path.is_dir() {
        let mut paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        return paths.iter().try_fold(hash, |hash, path| fnv(hash, path));
    }
    let is_source = path.extension().is_some_and(|ending| ENDINGS.iter().any(|known| ending == *known));
    let bytes = if is_source { fs::read(path)? } else { Vec::new() };
    // A checkout's line endings change nothing.
    let bytes = bytes.into_iter().filter(|&byte| byte != b'\r');
    Ok(bytes.fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)))
}
