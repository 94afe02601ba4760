//! The columns that even a withheld row keeps.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use undertext_base::terms::Split;

use super::COLUMNS;
use super::columns::{Column, Kind};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Listing {
    pub id: String,
    pub path: String,
    pub sha256: String,
    pub bytes: u64,
    pub format: String,
    pub split: Split,
}

impl Listing {
    /// A row with every other column empty.
    pub fn withheld_line(&self) -> String {
        let kept = json!(self);
        let fields = COLUMNS.iter().map(|&Column { name, kind, .. }| {
            let empty = match kind {
                Kind::Flag => json!(false),
                Kind::Plants => json!([]),
                Kind::Text | Kind::Integer => json!(""),
            };
            format!("{}:{}", Value::from(name), kept.get(name).unwrap_or(&empty))
        });
        format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
    }
}
