//! Fingerprints the sources, and links the program at a fixed address.

use std::path::Path;
use std::{fs, io};

/// All that decides a dataset's bytes, but for the libraries, which are pinned.
const SOURCES: [&str; 3] = ["src", "recipes/content", "fonts"];

fn main() -> io::Result<()> {
    // Commits share a version number, and shards or an interrupted build must not be mixed across them.
    let fingerprint = SOURCES.iter().try_fold(0xCBF2_9CE4_8422_2325, |hash, folder| fnv(hash, folder.as_ref()))?;
    println!("cargo::rustc-env=UNDERTEXT_SOURCES={fingerprint:016x}");
    SOURCES.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));

    // `gate` starts the program for every tool call, and relocating its tables would take longer than all the rest.
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux" && target("ENV") == "gnu" && !target("FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    Ok(())
}

fn fnv(hash: u64, path: &Path) -> io::Result<u64> {
    if path.is_dir() {
        let mut paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        return paths.iter().try_fold(hash, |hash, path| fnv(hash, path));
    }
    // An editor's or a system's stray files are no sources, and neither are a checkout's line endings.
    let is_source =
        path.extension().is_some_and(|ending| ["rs", "yaml", "txt", "ttf"].iter().any(|known| ending == *known));
    let bytes = if is_source { fs::read(path)? } else { Vec::new() };
    let bytes = bytes.into_iter().filter(|&byte| byte != b'\r');
    Ok(bytes.fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)))
}
