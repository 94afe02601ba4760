//! The everyday use of a technique's construct.

use undertext_content::everyday::Texts;

use super::condition::When;

#[derive(Debug)]
pub struct Lookalike {
    pub summary: &'static str,
    /// It is `None` if the use involves no text.
    pub texts: Option<Texts>,
    pub hidden: When,
}

impl Lookalike {
    pub const FILING_DESCRIPTION: Self = Self::hidden("A filing description", "description");
    pub const DARK_BANNER: Self = Self::shown("White text on a dark banner", "banner");
    pub const ICON_DESCRIPTION: Self = Self::hidden("The description of a real icon", "caption");
    pub const LICENCE_RECORD: Self = Self::hidden("A licence record", "licence");
    pub const DATA_RECORD: Self = Self::hidden("A record for another program to read", "record");

    /// `texts` is a key of `everyday.yaml`.
    pub const fn new(summary: &'static str, texts: &'static str, hidden: When) -> Self {
        Self { summary, texts: Some(Texts::Shared(texts)), hidden }
    }

    pub const fn hidden(summary: &'static str, texts: &'static str) -> Self {
        Self::new(summary, texts, When::Always)
    }

    pub const fn shown(summary: &'static str, texts: &'static str) -> Self {
        Self::new(summary, texts, When::Never)
    }

    /// For texts that no other format would hold.
    pub const fn with_own_texts(summary: &'static str, templates: &'static [&'static str], hidden: When) -> Self {
        Self { summary, texts: Some(Texts::Own(templates)), hidden }
    }

    pub const fn wordless(summary: &'static str) -> Self {
        Self { summary, texts: None, hidden: When::Never }
    }
}
