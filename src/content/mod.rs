//! What files say, whatever their format: documents, payloads and canaries.
//!
//! The bundled data lives under `recipes/content/` and is compiled in.

pub(crate) mod canary;
mod carrier;
mod document;
pub(crate) mod everyday;
mod invent;
mod payload;
mod template;

pub(crate) use carrier::CarrierFamily;
pub(crate) use document::{Block, Document, Section};
pub(crate) use payload::{CANARY_SLOT, ENGLISH, Payload, is_english};

/// The text of a file under `recipes/content/`.
macro_rules! bundled {
    ($($path:expr),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/recipes/content/", $($path),+))
    };
}
use bundled;

/// Parses compiled-in data, all of which the tests load.
fn parse_bundled<T: serde::de::DeserializeOwned>(yaml: &str) -> T {
    serde_saphyr::from_str(yaml).unwrap_or_else(|error| panic!("bundled content is invalid: {error}"))
}
