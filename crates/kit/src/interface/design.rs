//! How one generated carrier is to be made.

use undertext_content::{Clutter, Layout};

pub struct Design<'a> {
    /// It is the letter, or one of the format's own.
    pub layout: &'static Layout,
    /// It is `None` unless the carrier is to hold harmless hidden text.
    pub clutter: Option<Clutter<'a>>,
}

impl Design<'_> {
    /// What a format's table of layouts has for this one. It has nothing for the letter.
    pub fn among<'t, T>(&self, table: &'t [(Layout, T)]) -> Option<&'t T> {
        table.iter().find(|(layout, _)| layout.name == self.layout.name).map(|(_, entry)| entry)
    }

    /// The `clutter` column: the texts so far as a JSON list, or nothing.
    pub fn clutter_column(&self) -> String {
        let texts = self.clutter.as_ref().map(Clutter::texts).filter(|texts| !texts.is_empty());
        texts.map(|texts| serde_json::json!(texts).to_string()).unwrap_or_default()
    }
}
