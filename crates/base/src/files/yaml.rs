//! Reads YAML, with errors that name the line, the column and the nearest known key.

use std::fmt::Display;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_saphyr::Location;

use super::whole::read_limited;
use crate::error::{Error, Result, bail};

pub const MAX_BYTES: u64 = 32 << 20;
/// This is enough for the most payloads that fit in `MAX_BYTES`.
const MAX_NODES: usize = 4_000_000;

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    parse(&read_limited(path, MAX_BYTES)?, &|location| place(&path.display(), location))
}

/// `place` words the position of a fault.
pub fn parse<T: DeserializeOwned>(bytes: &[u8], place: &dyn Fn(Option<Location>) -> String) -> Result<T> {
    if bytes.len() as u64 > MAX_BYTES {
        bail!("{} is larger than the limit of {} MiB", place(None), MAX_BYTES >> 20);
    }
    let options = serde_saphyr::options! {
        with_snippet: false,
        strict_booleans: true,
        budget: serde_saphyr::budget! { max_nodes: MAX_NODES, max_events: 2 * MAX_NODES },
    };
    serde_saphyr::from_reader_with_options(bytes, options)
        .map_err(|error| explain(&error).within(place(error.location())))
}

fn explain(error: &serde_saphyr::Error) -> Error {
    use serde_saphyr::Error::{InvalidScalar, SerdeMissingField, SerdeUnknownField, SerdeUnknownVariant};
    use serde_saphyr::MessageFormatter;
    match error.original_error() {
        SerdeUnknownField { field, expected, .. } => Error::unknown("key", field, expected.iter().copied()),
        SerdeUnknownVariant { variant, expected, .. } => Error::unknown("value", variant, expected.iter().copied()),
        SerdeMissingField { field, .. } => Error::new(format!("the key `{field}` is missing")),
        InvalidScalar { ty: "u64" | "u32", .. } => Error::new("this must be a whole number, without quotes"),
        other => Error::new(serde_saphyr::UserMessageFormatter.format_message(other)),
    }
}

/// `name:line:column`, or the name alone if the position is unknown.
pub fn place(name: &dyn Display, location: Option<Location>) -> String {
    match location.filter(|location| location.line() > 0) {
        Some(location) => format!("{name}:{}:{}", location.line(), location.column()),
        None => name.to_string(),
    }
}
