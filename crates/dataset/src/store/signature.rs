//! Minisign signatures of the tag manifest, which covers the card and the payload manifest.

use std::io::Cursor;
use std::path::Path;

use minisign::{PublicKey, SignatureBox};
use undertext_base::error::{Context, Result};
use undertext_base::files::read_limited;
use undertext_base::report::Problem;

use super::bag;
use super::reader::Dataset;

pub(crate) const MAX_BYTES: u64 = 1 << 20;

/// The last line of a key file, after its comment.
pub(crate) fn key_line(path: &Path) -> Result<String> {
    let bytes = read_limited(path, MAX_BYTES)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.split_whitespace().last().unwrap_or_default().into())
}

/// `key` is a public key file, or the key itself.
pub(crate) fn public_key(key: &Path) -> Result<PublicKey> {
    PublicKey::from_base64(&key.to_string_lossy()).or_else(|_| {
        PublicKey::from_base64(&key_line(key)?).context(format_args!("{} is not a minisign public key", key.display()))
    })
}

pub(crate) fn check(dataset: &Dataset, key: &PublicKey) -> Option<Problem> {
    let checked = dataset.read_whole(bag::SIGNATURE, MAX_BYTES).and_then(|signature| {
        let signature =
            SignatureBox::from_string(&String::from_utf8_lossy(&signature)).context("it is no signature")?;
        let signed = Cursor::new(dataset.read_whole(bag::TAG_MANIFEST, MAX_BYTES)?);
        minisign::verify(key, &signature, signed, true, false, true)
            .context("it is not this key's signature of the tag manifest")
    });
    checked.err().map(|error| Problem::new("signature", bag::SIGNATURE, error))
}
