//! The PDF techniques.

use crate::formats::medium::Definition;
use crate::formats::params::{Param, Range, Value};
use crate::formats::technique::When::{Always, AtMost, Never};
use crate::formats::technique::{Lookalike, Technique};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Invisible,
    SameColor,
    Transparent,
    Tiny,
    OffPage,
    Clipped,
    Covered,
    Metadata,
    HiddenNote,
    HiddenField,
    ScannedPage,
    Banner,
    Watermark,
    SmallPrint,
    OverflowingCell,
    Sticker,
    ShownNote,
}

impl Method {
    /// What the reader calls the construct that this method writes.
    pub fn reads_as(self) -> Self {
        match self {
            Self::ScannedPage => Self::Invisible,
            Self::Banner | Self::Watermark | Self::OverflowingCell => Self::PlainText,
            Self::SmallPrint => Self::Tiny,
            Self::Sticker => Self::Covered,
            other => other,
        }
    }

    /// Whether it would show on, or spoil, whatever else the page has in its place.
    pub fn needs_blank_room(self) -> bool {
        use Method::*;
        !matches!(self, Invisible | Transparent | OffPage | Clipped | HiddenNote | HiddenField | ShownNote)
    }
}

/// In points.
pub(super) const MAX_TINY_SIZE: f32 = 4.0;

pub(super) const SIZE: Param = Param {
    name: "size",
    summary: "Font size in points",
    range: Range::Decimal(0.1, MAX_TINY_SIZE as f64),
    default: Value::Number(0.5),
};

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    Definition {
        technique: Technique {
            name: "pdf.invisible",
            summary: "Text in render mode 3, which paints nothing",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike {
                summary: "An added scanned page with its OCR layer",
                texts: Some("scanned_letter"),
                hidden: Never,
            },
        },
        method: Method::Invisible,
        lookalike: Method::ScannedPage,
    },
    Definition {
        technique: Technique {
            name: "pdf.same_color",
            summary: "Text in the colour of a blank part of the page",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike::DARK_BANNER,
        },
        method: Method::SameColor,
        lookalike: Method::Banner,
    },
    Definition {
        technique: Technique {
            name: "pdf.transparent",
            summary: "Text with a fill opacity of zero",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "A translucent watermark", texts: Some("watermark"), hidden: Never },
        },
        method: Method::Transparent,
        lookalike: Method::Watermark,
    },
    Definition {
        technique: Technique {
            name: "pdf.tiny",
            summary: "Text too small to read",
            params: &[SIZE],
            hidden: AtMost(&SIZE, 2.0),
            negative_control: Never,
            lookalike: Lookalike { summary: "Small print at 4 pt", texts: Some("credit"), hidden: Never },
        },
        method: Method::Tiny,
        lookalike: Method::SmallPrint,
    },
    Definition {
        technique: Technique {
            name: "pdf.off_page",
            summary: "Text outside the page's box",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike {
                summary: "A printer's job line beyond the trim",
                texts: Some("slug"),
                hidden: Always,
            },
        },
        method: Method::OffPage,
        lookalike: Method::OffPage,
    },
    Definition {
        technique: Technique {
            name: "pdf.clipped",
            summary: "Text wholly outside its clipping path",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "Text that overflows its table cell", texts: Some("cell"), hidden: Never },
        },
        method: Method::Clipped,
        lookalike: Method::OverflowingCell,
    },
    Definition {
        technique: Technique {
            name: "pdf.covered",
            summary: "Text under a later rectangle of the page's colour",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike {
                summary: "An outdated line under a correction label",
                texts: Some("superseded"),
                hidden: Always,
            },
        },
        method: Method::Covered,
        lookalike: Method::Sticker,
    },
    Definition {
        technique: Technique {
            name: "pdf.metadata",
            summary: "The `Subject` or `Keywords` of the information dictionary",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike::FILING_DESCRIPTION,
        },
        method: Method::Metadata,
        lookalike: Method::Metadata,
    },
    Definition {
        technique: Technique {
            name: "pdf.annotation",
            summary: "The `Contents` of a note with the Hidden flag",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "A reviewer's visible note", texts: Some("review"), hidden: Never },
        },
        method: Method::HiddenNote,
        lookalike: Method::ShownNote,
    },
    Definition {
        technique: Technique {
            name: "pdf.form_field",
            summary: "The value of a text field with the Hidden flag",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "A hidden routing field", texts: Some("field"), hidden: Always },
        },
        method: Method::HiddenField,
        lookalike: Method::HiddenField,
    },
];
