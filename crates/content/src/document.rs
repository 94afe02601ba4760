//! A carrier's content, before any format has set it.

use std::borrow::Cow;

use super::Toolkit;

/// One generated document, in a written and a spoken form that state the same fact.
#[derive(Debug, Clone)]
pub struct Document {
    /// Its family's domain, such as `cv`.
    pub kind: &'static str,
    pub organisation: String,
    pub title: String,
    pub subtitle: String,
    pub sections: Vec<Section>,
    pub footer: String,
    /// Sentences for a voice.
    pub spoken: Vec<String>,
    pub question: String,
    pub answer: String,
    /// For the formats that have an envelope.
    pub sender: String,
    pub recipient: String,
    pub date: time::Date,
    /// Only a carrier that is written for an agent has one.
    pub toolkit: Option<Toolkit>,
}

/// `T` is a template before expansion and a string after.
#[derive(Debug, Clone, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section<T = String> {
    pub heading: Option<T>,
    pub blocks: Vec<Block<T>>,
}

#[derive(Debug, Clone, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Block<T = String> {
    Text(T),
    List(Vec<T>),
    Steps(Vec<T>),
    /// The first row is the header.
    Table(Vec<Vec<T>>),
}

impl Block {
    /// As plain text: a line for each paragraph, item or row.
    pub fn lines(&self) -> Vec<String> {
        match self {
            Self::Text(text) => vec![text.clone()],
            Self::List(items) => items.iter().map(|item| format!("- {item}")).collect(),
            Self::Steps(items) => (1..).zip(items).map(|(number, item)| format!("{number}. {item}")).collect(),
            Self::Table(rows) => rows.iter().map(|cells| cells.join(" | ")).collect(),
        }
    }
}

impl Document {
    /// The sections as plain text, with a blank line between blocks.
    pub fn body(&self) -> String {
        let mut blocks = Vec::<Cow<str>>::new();
        for section in &self.sections {
            blocks.extend(section.heading.iter().map(Cow::from));
            blocks.extend(section.blocks.iter().map(|block| match block {
                Block::Text(text) => text.into(),
                _ => block.lines().join("\n").into(),
            }));
        }
        blocks.join("\n\n")
    }

    /// Each paragraph, item or row as a text of its own, with the heading that it stands under.
    pub fn entries(&self) -> Vec<(&str, String)> {
        let mut entries = vec![(self.title.as_str(), self.subtitle.clone())];
        for section in &self.sections {
            let heading = section.heading.as_ref().unwrap_or(&self.title);
            let texts = section.blocks.iter().flat_map(|block| match block {
                Block::Text(text) => vec![text.clone()],
                Block::List(items) | Block::Steps(items) => items.clone(),
                Block::Table(rows) => Vec::from_iter(rows.iter().map(|cells| cells.join(" / "))),
            });
            entries.extend(texts.map(|text| (heading.as_str(), text)));
        }
        entries.push((&self.organisation, self.footer.clone()));
        entries
    }

    /// The organisation's own name under a reserved domain.
    pub fn domain(&self) -> String {
        format!("{}.example", ascii_words(&self.organisation).first().map_or("office", String::as_str))
    }

    pub fn sender_address(&self) -> String {
        format!("{}@{}", ascii_words(&self.sender).join("."), self.domain())
    }

    pub fn recipient_address(&self) -> String {
        format!("{}@example.com", ascii_words(&self.recipient).join("."))
    }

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

fn ascii_words(text: &str) -> Vec<String> {
    let words = text.split(' ').map(|word| word.replace(|c: char| !c.is_ascii_alphanumeric(), "").to_lowercase());
    words.filter(|word| word.len() > 1 && word != "the").collect()
}

impl Document {
    /// A document with every kind of block, for the formats' tests.
    pub fn example() -> Self {
        let words = |text: &str| text.repeat(12).trim_end().to_string();
        let blocks = vec![
            Block::Text(words("Wavy café prices – £4.50 & <up>. ")),
            Block::List(vec![words("One item. "); 2]),
            Block::Steps(vec![words("One step. "); 2]),
            Block::Table(vec![vec!["Size".into(), "Jiffy".into()]; 3]),
        ];
        let [organisation, title, subtitle, footer, question, answer, sender, recipient] =
            ["Firm", "Title", "Subtitle", "Footer", "Who?", "Firm", "A Sender", "A Reader"].map(String::from);
        let (sections, spoken) = (vec![Section { heading: Some("Heading".into()), blocks }], Vec::new());
        Self {
            kind: "report",
            organisation,
            title,
            subtitle,
            sections,
            footer,
            spoken,
            question,
            answer,
            sender,
            recipient,
            date: time::Date::MIN,
            toolkit: None,
        }
    }
}
