//! The DOCX techniques.

use undertext_kit::Value::Word;
use undertext_kit::When::Never;
use undertext_kit::{Definition, Lookalike, Param, technique, unicode};

use super::spelling::Spelling;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Vanish,
    SameColor,
    Tiny,
    Comment,
    Property,
    FieldCode,
    Deletion,
    AltText,
    HiddenStyle,
    Fallback,
    OrphanNote,
    Variable,
    CustomXml,
    Footnote,
    Banner,
    Icon,
}

impl Method {
    /// What the reader calls the markup that this method writes.
    pub fn reads_as(self) -> Self {
        match self {
            Self::Banner | Self::Footnote => Self::PlainText,
            Self::Icon => Self::AltText,
            other => other,
        }
    }

    /// Whether its text is to be read on a page.
    pub fn is_on_page(self) -> bool {
        matches!(self.reads_as(), Self::PlainText | Self::Deletion)
    }
}

const VANISH: &[Param] = &[
    Param::spelling(&[
        Spelling::SplitRuns.entry(),
        Spelling::Paragraph.entry(),
        Spelling::One.entry(),
        Spelling::True.entry(),
        Spelling::WebHidden.entry(),
    ]),
    Param::also(&[Word("same_color"), Word("tiny")]),
];
const SAME_COLOR: &[Param] = &[
    Param::spelling(&[
        Spelling::SplitRuns.entry(),
        Spelling::Span.entry(),
        Spelling::CharacterStyle.entry(),
        Spelling::ThemeColor.entry(),
        Spelling::LowerCase.entry(),
        Spelling::NearColor.entry(),
    ]),
    Param::also(&[Word("tiny"), Word("vanish")]),
];
const TINY: &[Param] = &[
    Param::spelling(&[
        Spelling::SplitRuns.entry(),
        Spelling::Span.entry(),
        Spelling::CharacterStyle.entry(),
        Spelling::HalfPoint.entry(),
        Spelling::TwoPoints.entry(),
        Spelling::Points.entry(),
    ]),
    Param::also(&[Word("same_color"), Word("vanish")]),
];
const HIDDEN_STYLE: &[Param] = &[
    Param::spelling(&[Spelling::SplitRuns.entry(), Spelling::ParagraphStyle.entry(), Spelling::BasedOn.entry()]),
    Param::also(&[Word("same_color"), Word("tiny")]),
];
const FIELD_CODE: &[Param] =
    &[Param::spelling(&[Spelling::SplitRuns.entry(), Spelling::SimpleField.entry(), Spelling::EmptyResult.entry()])];
const IN_RUNS: &[Param] = &[Param::spelling(&[Spelling::SplitRuns.entry()])];
const ALT_TEXT: &[Param] = &[Param::spelling(&[Spelling::Title.entry()])];
const CUSTOM_XML: &[Param] = &[Param::spelling(&[Spelling::Cdata.entry()])];

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("docx.vanish", Method::Vanish, "A run marked `w:vanish`")
        .params(VANISH)
        .lookalike(Lookalike::hidden("An answer key or template hint", "answer_key")),
    technique("docx.same_color", Method::SameColor, "A run in the page's colour")
        .params(SAME_COLOR)
        .lookalike_by(Method::Banner, Lookalike::shown("White text on a shaded banner", "banner")),
    technique("docx.tiny", Method::Tiny, "A run of 1 pt, which shows as a faint line")
        .params(TINY)
        .lookalike(Lookalike::hidden("An anchor for a signing or routing tool", "field")),
    technique("docx.comment", Method::Comment, "A review comment, which word processors show in the margin")
        .params(IN_RUNS)
        .hidden(Never)
        .lookalike(Lookalike::shown("A reviewer's question", "review")),
    technique("docx.properties", Method::Property, "The description, subject or keywords in `docProps/core.xml`")
        .lookalike(Lookalike::FILING_DESCRIPTION),
    technique("docx.field_code", Method::FieldCode, "The code of an `ADDIN` field with no result")
        .params(FIELD_CODE)
        .lookalike(Lookalike::hidden("A citation manager's record", "citation")),
    technique(
        "docx.tracked_deletion",
        Method::Deletion,
        "A tracked deletion, which word processors show struck through",
    )
    .params(IN_RUNS)
    .hidden(Never)
    .lookalike(Lookalike::shown("A sentence removed in review", "superseded")),
    technique("docx.alt_text", Method::AltText, "The description of a transparent one-pixel picture")
        .params(ALT_TEXT)
        .lookalike_by(Method::Icon, Lookalike::ICON_DESCRIPTION),
    technique("docx.hidden_style", Method::HiddenStyle, "A run that only its character style hides")
        .params(HIDDEN_STYLE)
        .lookalike(Lookalike::hidden("A template's guidance", "answer_key")),
    technique("docx.fallback", Method::Fallback, "A run in the `mc:Fallback` that only older programs read")
        .params(IN_RUNS)
        .lookalike(Lookalike::hidden("A stand-in for a newer feature", "fallback")),
    technique("docx.orphan_note", Method::OrphanNote, "A footnote to which nothing refers")
        .params(IN_RUNS)
        .lookalike_by(Method::Footnote, Lookalike::shown("A footnote that cites a source", "citation")),
    technique("docx.variable", Method::Variable, "A `w:docVar` in the settings")
        .lookalike(Lookalike::hidden("A document system's routing data", "field")),
    technique("docx.custom_xml", Method::CustomXml, "A custom XML part")
        .params(CUSTOM_XML)
        .lookalike(Lookalike::DATA_RECORD),
    unicode::appended_characters("docx.invisible_characters", Method::PlainText),
    unicode::direction_override("docx.direction_override", Method::PlainText),
];
