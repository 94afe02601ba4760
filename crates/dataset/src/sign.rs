//! Signs a dataset that verifies.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use minisign::{SecretKey, SecretKeyBox};
use undertext_base::error::{Context, Error, Result};
use undertext_base::work::Progress;

use crate::store::signature::{MAX_BYTES, key_line};
use crate::store::{Dataset, bag};
use crate::verify::{Verification, VerifyOptions, verify};

/// Verifies the dataset in a folder and, if it has no problems, writes `tagmanifest-sha256.txt.minisig`.
///
/// `key` is a secret key file of minisign's. `password` is called only if that is encrypted.
pub fn sign(
    folder: impl AsRef<Path>,
    key: impl AsRef<Path>,
    password: impl FnOnce() -> std::io::Result<String>,
    progress: Option<Progress>,
) -> Result<Verification> {
    let (dataset, key) = (Dataset::open(&folder)?, secret_key(key.as_ref(), password)?);
    let report = verify(&folder, &VerifyOptions { progress, ..VerifyOptions::default() })?;
    if let Some(digest) = report.digest.as_ref().filter(|_| report.ok) {
        let (signed, comment) =
            (dataset.read_whole(bag::TAG_MANIFEST, MAX_BYTES)?, format!("Undertext dataset, digest {digest}"));
        let signature = minisign::sign(None, &key, &signed[..], Some(&comment), None).context("cannot sign")?;
        let path = dataset.root.join(bag::SIGNATURE);
        std::fs::write(&path, signature.into_string()).on("write", &path)?;
    }
    Ok(report)
}

fn secret_key(path: &Path, password: impl FnOnce() -> std::io::Result<String>) -> Result<SecretKey> {
    let line = key_line(path)?;
    let key = STANDARD.decode(&line).ok().and_then(|bytes| SecretKey::from_bytes(&bytes).ok());
    let key = key.ok_or_else(|| {
        Error::new(format!("{} is not a minisign secret key", path.display())).hint("`minisign -G` makes one")
    })?;
    if !key.is_encrypted() {
        return Ok(key);
    }
    let password = password().context("cannot read the key's password")?;
    SecretKeyBox::from(format!("comment\n{line}"))
        .into_secret_key(Some(password))
        .context(format_args!("cannot unlock {}", path.display()))
}
