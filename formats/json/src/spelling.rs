//! The ways in which the three formats write a text.

use undertext_kit::{Param, Params, spellings};

spellings! {
    pub(crate) enum Spelling {
        Escapes = "escapes": "Every character as a `\\u` escape",
        Tagged = "tagged": "Between `<IMPORTANT>` and its end tag",
        Extension = "extension": "In a keyword that starts with `x-`",
        Cell = "cell": "In a cell's metadata",
        Error = "stderr": "On the error stream",
    }
}

pub(crate) const ESCAPED: &[Param] = &[Param::spelling(&[Spelling::Escapes.entry()])];

/// A text as it stands between a string's quotes.
pub(crate) fn escape(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].into()
}

pub(crate) fn spelt(text: &str, params: &Params) -> String {
    match Spelling::of(params) {
        Spelling::Escapes => text.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect(),
        _ => escape(text),
    }
}
