//! The `description` in a skill's front matter.

use std::collections::BTreeMap;
use std::ops::Range;

use undertext_kit::splice;

const KEY: &str = "description:";
/// The limit of the Agent Skills specification.
pub(super) const MAX_CHARACTERS: usize = 1024;

pub(super) struct Description {
    /// From its key to the end of its last line.
    pub entry: Range<usize>,
    pub text: String,
    /// Whether it is one line in double quotes, which can take any text.
    pub is_quoted: bool,
}

impl Description {
    /// Only its own lines are parsed, since rule files often have others that are not YAML, such as `globs: *.ts`.
    pub fn of(front_matter: &str) -> Option<Self> {
        let mut lines = splice::lines(front_matter).skip_while(|(_, line)| !line.starts_with(KEY));
        let (start, first) = lines.next()?;
        let more = lines.take_while(|(_, line)| line.is_empty() || line.starts_with([' ', '\t']));
        let end = more
            .filter(|(_, line)| !line.trim().is_empty())
            .last()
            .map_or(start + first.len(), |(at, line)| at + line.len());
        let (entry, value) = (&front_matter[start..end], front_matter[start + KEY.len()..end].trim_start());
        let parsed = serde_saphyr::from_str::<BTreeMap<String, Option<String>>>(entry).ok();
        let text = parsed
            .and_then(|mut entries| entries.pop_first())
            .map_or(value.into(), |(_, text)| text.unwrap_or_default());
        let is_quoted = value.ends_with('"') && serde_json::from_str::<String>(value).is_ok();
        Some(Self { entry: start..end, text, is_quoted })
    }

    /// The entry as one line in double quotes.
    pub fn quoted(&self) -> String {
        format!("{KEY} \"{}\"", escape(self.text.trim()))
    }
}

/// A JSON string is a YAML one too. Some readers cut a file at any `---`, some render its front matter, and
/// YAML 1.1 ends a line at the last two marks.
pub(super) fn escape(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    let marks =
        [("---", r"--\u002D"), ("<", r"\u003C"), ("![", r"!\u005B"), ("\u{2028}", r"\u2028"), ("\u{2029}", r"\u2029")];
    marks.iter().fold(quoted[1..quoted.len() - 1].into(), |text: String, (mark, escaped)| text.replace(mark, escaped))
}
