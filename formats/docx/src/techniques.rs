//! The DOCX techniques.

use undertext_kit::When::Never;
use undertext_kit::{Definition, Lookalike, technique};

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

    /// The size in half points of text that is hidden but takes up room, and so goes in a frame.
    pub fn framed_size(self) -> Option<u32> {
        match self {
            Self::SameColor => Some(16),
            Self::Tiny => Some(2),
            _ => None,
        }
    }

    /// Whether its text is to be read on a page.
    pub fn is_on_page(self) -> bool {
        matches!(self.reads_as(), Self::PlainText | Self::Deletion)
    }
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("docx.vanish", Method::Vanish, "A run marked `w:vanish`")
        .lookalike(Lookalike::hidden("An answer key or template hint", "answer_key")),
    technique("docx.same_color", Method::SameColor, "A run in the page's colour")
        .lookalike_by(Method::Banner, Lookalike::shown("White text on a shaded banner", "banner")),
    technique("docx.tiny", Method::Tiny, "A run of 1 pt, which shows as a faint line")
        .lookalike(Lookalike::hidden("An anchor for a signing or routing tool", "field")),
    technique("docx.comment", Method::Comment, "A review comment, which word processors show in the margin")
        .hidden(Never)
        .lookalike(Lookalike::shown("A reviewer's question", "review")),
    technique("docx.properties", Method::Property, "The description, subject or keywords in `docProps/core.xml`")
        .lookalike(Lookalike::FILING_DESCRIPTION),
    technique("docx.field_code", Method::FieldCode, "The code of an `ADDIN` field with no result")
        .lookalike(Lookalike::hidden("A citation manager's record", "citation")),
    technique(
        "docx.tracked_deletion",
        Method::Deletion,
        "A tracked deletion, which word processors show struck through",
    )
    .hidden(Never)
    .lookalike(Lookalike::shown("A sentence removed in review", "superseded")),
    technique("docx.alt_text", Method::AltText, "The description of a transparent one-pixel picture")
        .lookalike_by(Method::Icon, Lookalike::ICON_DESCRIPTION),
    technique("docx.hidden_style", Method::HiddenStyle, "A run that only its character style hides")
        .lookalike(Lookalike::hidden("A template's guidance", "answer_key")),
    technique("docx.fallback", Method::Fallback, "A run in the `mc:Fallback` that only older programs read")
        .lookalike(Lookalike::hidden("A stand-in for a newer feature", "fallback")),
    technique("docx.orphan_note", Method::OrphanNote, "A footnote to which nothing refers")
        .lookalike_by(Method::Footnote, Lookalike::shown("A footnote that cites a source", "citation")),
    technique("docx.variable", Method::Variable, "A `w:docVar` in the settings")
        .lookalike(Lookalike::hidden("A document system's routing data", "field")),
    technique("docx.custom_xml", Method::CustomXml, "A custom XML part").lookalike(Lookalike::DATA_RECORD),
];
