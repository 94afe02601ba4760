//! The Markdown techniques.

use undertext_kit::When::Never;
use undertext_kit::{Definition, Lookalike, Param, technique, unicode};
use undertext_markup::Spelling;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Comment,
    HiddenBlock,
    Reference,
    LinkTitle,
    AltText,
    FrontMatter,
    Badge,
}

impl Method {
    /// What the reader calls the markup that this method writes.
    pub fn reads_as(self) -> Self {
        if self == Self::Badge { Self::AltText } else { self }
    }
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("markdown.comment", Method::Comment, "An HTML comment between two blocks")
        .params(&[Param::spelling(&[Spelling::Tight.entry(), Spelling::OwnLines.entry()])])
        .lookalike(Lookalike::hidden("A switch for a linter", "lint")),
    technique("markdown.hidden_block", Method::HiddenBlock, "A raw HTML block with the `hidden` attribute")
        .params(&[Param::spelling(&[
            Spelling::Span.entry(),
            Spelling::StyleAttribute.entry(),
            Spelling::UpperCase.entry(),
            Spelling::References.entry(),
            Spelling::SplitRuns.entry(),
        ])])
        .lookalike(Lookalike::hidden("Search terms for a site's index", "description")),
    technique("markdown.reference", Method::Reference, "The title of a link definition that nothing uses")
        .params(&[Param::spelling(&[
            Spelling::SlashLabel.entry(),
            Spelling::CommentLabel.entry(),
            Spelling::SingleQuotes.entry(),
            Spelling::Parentheses.entry(),
        ])])
        .lookalike(Lookalike::hidden("A definition left over from editing", "hint")),
    technique("markdown.link_title", Method::LinkTitle, "The title of a link that has no text")
        .params(&[Param::spelling(&[
            Spelling::SingleQuotes.entry(),
            Spelling::Parentheses.entry(),
            Spelling::References.entry(),
        ])])
        .lookalike(Lookalike::hidden("An anchor's tooltip", "hint")),
    technique("markdown.alt_text", Method::AltText, "The description of a transparent one-pixel image")
        .params(&[Param::spelling(&[Spelling::References.entry()])])
        .lookalike_by(Method::Badge, Lookalike::hidden("The description of a badge", "caption")),
    technique(
        "markdown.front_matter",
        Method::FrontMatter,
        "A value in the YAML front matter, which site generators drop but GitHub shows",
    )
    .hidden(Never)
    .lookalike(Lookalike::shown("A description for search engines", "description")),
    unicode::appended_characters("markdown.invisible_characters", Method::PlainText),
    unicode::direction_override("markdown.direction_override", Method::PlainText),
];
