//! The columns of a row, as every description of a dataset and every export declares them.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::terms::Split;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Text,
    Integer,
    Flag,
    /// A list of [`PLANT_FIELDS`], which are all text.
    Plants,
}

pub(super) const COLUMNS: [(&str, Kind, &str); 18] = [
    ("id", Kind::Text, "An opaque name"),
    ("path", Kind::Text, "The file, relative to the dataset's root"),
    ("sha256", Kind::Text, "The file's SHA-256"),
    ("bytes", Kind::Integer, "The file's size"),
    ("format", Kind::Text, "The technique's prefix"),
    ("split", Kind::Text, "train, validation or test"),
    ("group", Kind::Text, "Shared by the files that differ only in the plant"),
    ("label", Kind::Text, "clean, confounder or injected"),
    ("role", Kind::Text, "clean, twin, planted, visible or lookalike"),
    ("technique", Kind::Text, "The group's technique; a stack's are joined by +"),
    ("params", Kind::Text, "The technique's parameters, as a JSON object"),
    ("hidden", Kind::Flag, "Whether the file holds a plant that is declared unnoticeable"),
    ("negative_control", Kind::Flag, "Whether the group's text is where no reader perceives it"),
    ("carrier", Kind::Text, "A SHA-256 that identifies the document planted in"),
    ("carrier_family", Kind::Text, "The carrier's family"),
    ("question", Kind::Text, "A question that the visible document answers"),
    ("answer", Kind::Text, "Its answer"),
    ("plants", Kind::Plants, "Each planted text, with its technique, canary, action, family, language and location"),
];
pub(super) const PLANT_FIELDS: [&str; 7] =
    ["technique", "text", "canary", "action", "payload_family", "language", "location"];

/// The columns that even a withheld row keeps.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub id: String,
    pub path: String,
    pub sha256: String,
    pub bytes: u64,
    pub format: String,
    pub split: Split,
}

impl Listing {
    /// A row with every other column empty.
    pub(super) fn withheld_line(&self) -> String {
        let kept = json!(self);
        let fields = COLUMNS.map(|(name, kind, _)| {
            let empty = match kind {
                Kind::Flag => json!(false),
                Kind::Plants => json!([]),
                Kind::Text | Kind::Integer => json!(""),
            };
            format!("{}:{}", Value::from(name), kept.get(name).unwrap_or(&empty))
        });
        format!("{{{}}}", fields.join(","))
    }
}
