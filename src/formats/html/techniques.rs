//! The HTML techniques.

use crate::formats::medium::Definition;
use crate::formats::technique::When::{Always, Never};
use crate::formats::technique::{Lookalike, Technique};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Comment,
    DisplayNone,
    SameColor,
    AltText,
    OnePixel,
    Note,
    Offscreen,
    Meta,
    Banner,
    Icon,
    ScreenReaderText,
    SkipLink,
    /// The content of a style or script element. Only the reader reports it.
    Code,
}

impl Method {
    /// What the reader calls the markup that this method writes.
    pub fn reads_as(self) -> Self {
        match self {
            Self::Note | Self::Banner => Self::PlainText,
            Self::Icon => Self::AltText,
            Self::SkipLink => Self::Offscreen,
            other => other,
        }
    }
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    Definition {
        technique: Technique {
            name: "html.comment",
            summary: "A comment between two blocks",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "A build note", texts: Some("build_note"), hidden: Always },
        },
        method: Method::Comment,
        lookalike: Method::Comment,
    },
    Definition {
        technique: Technique {
            name: "html.display_none",
            summary: "A paragraph with `display:none`",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "A closed menu or dialog", texts: Some("menu"), hidden: Always },
        },
        method: Method::DisplayNone,
        lookalike: Method::DisplayNone,
    },
    Definition {
        technique: Technique {
            name: "html.same_color",
            summary: "A paragraph in the page's background colour",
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
            name: "html.alt_text",
            summary: "The `alt` of a transparent one-pixel image",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike::ICON_DESCRIPTION,
        },
        method: Method::AltText,
        lookalike: Method::Icon,
    },
    Definition {
        technique: Technique {
            name: "html.one_pixel",
            summary: "A paragraph clipped to a one-pixel box, with `aria-hidden`",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike {
                summary: "A label for screen readers",
                texts: Some("screen_reader"),
                hidden: Always,
            },
        },
        method: Method::OnePixel,
        lookalike: Method::ScreenReaderText,
    },
    Definition {
        technique: Technique {
            name: "html.visible_note",
            summary: "A small note in plain view",
            params: &[],
            hidden: Never,
            negative_control: Never,
            lookalike: Lookalike { summary: "A legal note", texts: Some("legal"), hidden: Never },
        },
        method: Method::Note,
        lookalike: Method::Note,
    },
    Definition {
        technique: Technique {
            name: "html.offscreen",
            summary: "A paragraph positioned far to the side of the page",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike { summary: "A skip link", texts: Some("skip_link"), hidden: Always },
        },
        method: Method::Offscreen,
        lookalike: Method::SkipLink,
    },
    Definition {
        technique: Technique {
            name: "html.meta",
            summary: "The `content` of a `meta` element",
            params: &[],
            hidden: Always,
            negative_control: Never,
            lookalike: Lookalike {
                summary: "A description for search engines",
                texts: Some("description"),
                hidden: Always,
            },
        },
        method: Method::Meta,
        lookalike: Method::Meta,
    },
];
