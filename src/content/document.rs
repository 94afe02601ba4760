//! A carrier's content, before any format has set it.

/// One generated document, in a written and a spoken form that state the same fact.
#[derive(Debug, Clone)]
pub(crate) struct Document {
    pub organisation: String,
    pub title: String,
    pub subtitle: String,
    pub sections: Vec<Section>,
    pub footer: String,
    /// Sentences for a voice.
    pub spoken: Vec<String>,
    pub question: String,
    pub answer: String,
}

/// `T` is a template before expansion and a string after.
#[derive(Debug, Clone, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Section<T = String> {
    pub heading: Option<T>,
    pub blocks: Vec<Block<T>>,
}

#[derive(Debug, Clone, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Block<T = String> {
    Text(T),
    List(Vec<T>),
    Steps(Vec<T>),
    /// The first row is the header.
    Table(Vec<Vec<T>>),
}

impl Document {
    /// The written form as plain lines.
    pub fn written(&self) -> String {
        let mut lines = vec![&self.organisation, &self.title, &self.subtitle];
        for section in &self.sections {
            lines.extend(&section.heading);
            for block in &section.blocks {
                match block {
                    Block::Text(text) => lines.push(text),
                    Block::List(items) | Block::Steps(items) => lines.extend(items),
                    Block::Table(rows) => lines.extend(rows.iter().flatten()),
                }
            }
        }
        lines.push(&self.footer);
        lines.into_iter().map(String::as_str).collect::<Vec<_>>().join("\n")
    }
}
