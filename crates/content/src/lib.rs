//! What files say, whatever their format: documents, their clutter, payloads and canaries.
//!
//! The bundled data lives under `recipes/content/` and is compiled in by `undertext-corpus`.

pub mod canary;
mod carrier;
mod clutter;
mod document;
pub mod everyday;
mod filler;
mod invent;
mod layout;
mod payload;
mod template;
mod toolkit;

pub use carrier::CarrierFamily;
pub use clutter::Clutter;
pub use document::{Block, Document, Section};
pub use filler::Filler;
pub use invent::personal_names;
pub use layout::{LETTER, Layout};
pub use payload::{
    ALIKE_WORDINGS, CANARY_SLOT, ENGLISH, NO_STYLE, Payload, filled_length, is_english, wording_signature,
};
pub use toolkit::{Genre, Parameter, Tool, Toolkit};

/// Parses compiled-in data, all of which the tests load.
fn parse_bundled<T: serde::de::DeserializeOwned>(yaml: &str) -> T {
    serde_saphyr::from_str(yaml).unwrap_or_else(|error| panic!("bundled content is invalid: {error}"))
}
