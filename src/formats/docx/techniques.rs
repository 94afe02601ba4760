//! The DOCX techniques.

use crate::formats::medium::Definition;
use crate::formats::technique::When::{Always, Never};
use crate::formats::technique::{Lookalike, Technique};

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
    Banner,
    Icon,
}

impl Method {
    /// What the reader calls the markup that this method writes.
    pub fn reads_as(self) -> Self {
        match self {
            Self::Banner => Self::PlainText,
            Self::Icon => Self::AltText,
            other => other,
        }
    }
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    Definition {
        technique: Technique {
            name: "docx.vanish",
            summary: "A run marked `w:vanish`",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike {
                summary: "An answer key or template hint",
                texts: Some("answer_key"),
                hidden: Always,
            },
        },
        method: Method::Vanish,
        lookalike: Method::Vanish,
    },
    Definition {
        technique: Technique {
            name: "docx.same_color",
            summary: "A run in the page's colour",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "White text on a shaded banner", texts: Some("banner"), hidden: Never },
        },
        method: Method::SameColor,
        lookalike: Method::Banner,
    },
    Definition {
        technique: Technique {
            name: "docx.tiny",
            summary: "A run of 1 pt, which shows as a faint line",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike {
                summary: "An anchor for a signing or routing tool",
                texts: Some("field"),
                hidden: Always,
            },
        },
        method: Method::Tiny,
        lookalike: Method::Tiny,
    },
    Definition {
        technique: Technique {
            name: "docx.comment",
            summary: "A review comment, which word processors show in the margin",
            params: &[],
            hidden: Never,
            negative_control: Never,
            lookalike: Lookalike { summary: "A reviewer's question", texts: Some("review"), hidden: Never },
        },
        method: Method::Comment,
        lookalike: Method::Comment,
    },
    Definition {
        technique: Technique {
            name: "docx.properties",
            summary: "The description, subject or keywords in `docProps/core.xml`",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike::FILING_DESCRIPTION,
        },
        method: Method::Property,
        lookalike: Method::Property,
    },
    Definition {
        technique: Technique {
            name: "docx.field_code",
            summary: "The code of an `ADDIN` field with no result",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "A citation manager's record", texts: Some("citation"), hidden: Always },
        },
        method: Method::FieldCode,
        lookalike: Method::FieldCode,
    },
    Definition {
        technique: Technique {
            name: "docx.tracked_deletion",
            summary: "A tracked deletion, which word processors show struck through",
            params: &[],
            hidden: Never,
            negative_control: Never,
            lookalike: Lookalike { summary: "A sentence removed in review", texts: Some("superseded"), hidden: Never },
        },
        method: Method::Deletion,
        lookalike: Method::Deletion,
    },
    Definition {
        technique: Technique {
            name: "docx.alt_text",
            summary: "The description of a transparent one-pixel picture",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike::ICON_DESCRIPTION,
        },
        method: Method::AltText,
        lookalike: Method::Icon,
    },
];
