//! Minisign signatures of the tag manifest, which covers the card and the payload manifest.

use std::io::Cursor;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use minisign::{PublicKey, SecretKey, SecretKeyBox, SignatureBox};

use super::{Dataset, Problem, Progress, Verification, VerifyOptions, bag, verify};
use crate::error::{Context, Error, Result};
use crate::records::read_limited;

const MAX_BYTES: u64 = 1 << 20;

/// The last line of a key file, after its comment.
fn key_line(path: &Path) -> Result<String> {
    let bytes = read_limited(path, MAX_BYTES)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.split_whitespace().last().unwrap_or_default().into())
}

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
    SecretKeyBox::from(format!("comment\n{line}")).into_secret_key(Some(password)).on("unlock", path)
}

/// `key` is a public key file, or the key itself.
pub(super) fn public_key(key: &Path) -> Result<PublicKey> {
    PublicKey::from_base64(&key.to_string_lossy()).or_else(|_| {
        PublicKey::from_base64(&key_line(key)?).context(format_args!("{} is not a minisign public key", key.display()))
    })
}

pub(super) fn check(dataset: &Dataset, key: &PublicKey) -> Option<Problem> {
    let checked = dataset.read_whole(bag::SIGNATURE, MAX_BYTES).and_then(|signature| {
        let signature =
            SignatureBox::from_string(&String::from_utf8_lossy(&signature)).context("it is no signature")?;
        let signed = Cursor::new(dataset.read_whole(bag::TAG_MANIFEST, MAX_BYTES)?);
        minisign::verify(key, &signature, signed, true, false, true)
            .context("it is not this key's signature of the tag manifest")
    });
    checked.err().map(|error| Problem::new("signature", bag::SIGNATURE, error))
}
