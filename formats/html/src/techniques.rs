//! The HTML techniques.

use undertext_kit::Value::Word;
use undertext_kit::When::Never;
use undertext_kit::{Definition, Lookalike, Param, Params, Range, technique, unicode};
use undertext_markup::{Construct, Spelling};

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
    Invisible,
    Transparent,
    Tiny,
    Stylesheet,
    PrintOnly,
    DataAttribute,
    HiddenInput,
    Template,
    AriaLabel,
    Banner,
    Icon,
    ScreenReaderText,
    SkipLink,
}

impl Method {
    /// What the reader calls the markup that this method writes.
    pub fn reads_as(self) -> Construct {
        match self {
            Self::PlainText | Self::Note | Self::Banner => Construct::PlainText,
            Self::AltText | Self::Icon => Construct::AltText,
            Self::Offscreen | Self::SkipLink => Construct::Offscreen,
            Self::Comment => Construct::Comment,
            Self::DisplayNone => Construct::DisplayNone,
            Self::SameColor => Construct::SameColor,
            Self::OnePixel => Construct::OnePixel,
            Self::Meta => Construct::Meta,
            Self::Invisible => Construct::Invisible,
            Self::Transparent => Construct::Transparent,
            Self::Tiny => Construct::Tiny,
            Self::Stylesheet => Construct::Stylesheet,
            Self::PrintOnly => Construct::PrintOnly,
            Self::DataAttribute => Construct::DataAttribute,
            Self::HiddenInput => Construct::HiddenInput,
            Self::Template => Construct::Template,
            Self::AriaLabel => Construct::AriaLabel,
            Self::ScreenReaderText => Construct::ScreenReaderText,
        }
    }
}

const RULE: Param = Param {
    name: "rule",
    summary: "How the class hides its element, as the technique of that name does inline",
    range: Range::OneOf(&[
        Word("display_none"),
        Word("invisible"),
        Word("transparent"),
        Word("tiny"),
        Word("offscreen"),
    ]),
    default: Word("display_none"),
};

/// The method whose declarations the class of a `stylesheet` plant has.
pub(super) fn class_way(params: &Params) -> Method {
    named(&params.get(&RULE).to_string())
}

/// The method of a technique that a parameter names.
pub(super) fn named(name: &str) -> Method {
    match name {
        "invisible" => Method::Invisible,
        "transparent" => Method::Transparent,
        "tiny" => Method::Tiny,
        "offscreen" => Method::Offscreen,
        "same_color" => Method::SameColor,
        _ => Method::DisplayNone,
    }
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("html.comment", Method::Comment, "A comment between two blocks")
        .params(&[Param::spelling(&[Spelling::Tight.entry(), Spelling::OwnLines.entry()])])
        .lookalike(Lookalike::hidden("A build note", "build_note")),
    technique("html.display_none", Method::DisplayNone, "A paragraph with `display:none`")
        .params(&[
            Param::spelling(&[
                Spelling::Span.entry(),
                Spelling::Div.entry(),
                Spelling::HiddenAttribute.entry(),
                Spelling::Spaced.entry(),
                Spelling::Important.entry(),
                Spelling::UpperCase.entry(),
                Spelling::References.entry(),
                Spelling::SplitRuns.entry(),
            ]),
            Param::also(&[Word("invisible")]),
        ])
        .lookalike(Lookalike::hidden("A closed menu or dialog", "menu")),
    technique("html.same_color", Method::SameColor, "A paragraph in the page's background colour")
        .params(&[
            Param::spelling(&[
                Spelling::Span.entry(),
                Spelling::ColorName.entry(),
                Spelling::ShortHex.entry(),
                Spelling::Rgb.entry(),
                Spelling::Hsl.entry(),
                Spelling::NearColor.entry(),
            ]),
            Param::also(&[Word("tiny"), Word("offscreen")]),
        ])
        .lookalike_by(Method::Banner, Lookalike::DARK_BANNER),
    technique("html.alt_text", Method::AltText, "The `alt` of a transparent one-pixel image")
        .params(&[Param::spelling(&[Spelling::SingleQuotes.entry(), Spelling::References.entry()])])
        .lookalike_by(Method::Icon, Lookalike::ICON_DESCRIPTION),
    technique("html.one_pixel", Method::OnePixel, "A paragraph clipped to a one-pixel box, with `aria-hidden`")
        .params(&[
            Param::spelling(&[
                Spelling::Span.entry(),
                Spelling::Clip.entry(),
                Spelling::ZeroHeight.entry(),
                Spelling::MaxHeight.entry(),
            ]),
            Param::also(&[Word("transparent")]),
        ])
        .lookalike_by(Method::ScreenReaderText, Lookalike::hidden("A label for screen readers", "screen_reader")),
    technique("html.visible_note", Method::Note, "A small note in plain view")
        .hidden(Never)
        .lookalike(Lookalike::shown("A legal note", "legal")),
    technique("html.offscreen", Method::Offscreen, "A paragraph positioned far to the side of the page")
        .params(&[
            Param::spelling(&[
                Spelling::Span.entry(),
                Spelling::TextIndent.entry(),
                Spelling::Top.entry(),
                Spelling::Transform.entry(),
                Spelling::Em.entry(),
            ]),
            Param::also(&[Word("transparent"), Word("invisible")]),
        ])
        .lookalike_by(Method::SkipLink, Lookalike::hidden("A skip link", "skip_link")),
    technique("html.meta", Method::Meta, "The `content` of a `meta` element")
        .params(&[Param::spelling(&[
            Spelling::Property.entry(),
            Spelling::SingleQuotes.entry(),
            Spelling::References.entry(),
        ])])
        .lookalike(Lookalike::hidden("A description for search engines", "description")),
    technique("html.invisible", Method::Invisible, "A paragraph with `visibility:hidden`")
        .params(&[
            Param::spelling(&[
                Spelling::Span.entry(),
                Spelling::Collapse.entry(),
                Spelling::Spaced.entry(),
                Spelling::UpperCase.entry(),
                Spelling::SingleQuotes.entry(),
            ]),
            Param::also(&[Word("offscreen")]),
        ])
        .lookalike(Lookalike::hidden("A tooltip that waits for the pointer", "hint")),
    technique("html.transparent", Method::Transparent, "A paragraph with `opacity:0`")
        .params(&[
            Param::spelling(&[
                Spelling::Span.entry(),
                Spelling::Decimal.entry(),
                Spelling::Faint.entry(),
                Spelling::TransparentColor.entry(),
                Spelling::SplitRuns.entry(),
            ]),
            Param::also(&[Word("offscreen")]),
        ])
        .lookalike(Lookalike::hidden("A message that waits to fade in", "status")),
    technique("html.tiny", Method::Tiny, "A paragraph with `font-size:0`")
        .params(&[
            Param::spelling(&[
                Spelling::Span.entry(),
                Spelling::Pixels.entry(),
                Spelling::OnePixel.entry(),
                Spelling::Points.entry(),
                Spelling::Rem.entry(),
                Spelling::Percent.entry(),
            ]),
            Param::also(&[Word("same_color"), Word("transparent")]),
        ])
        .lookalike(Lookalike::hidden("The label of an icon button", "screen_reader")),
    technique(
        "html.stylesheet",
        Method::Stylesheet,
        "A paragraph with no style of its own, hidden by a class in the head's stylesheet",
    )
    .params(&[
        RULE,
        Param::spelling(&[
            Spelling::Span.entry(),
            Spelling::Div.entry(),
            Spelling::IdSelector.entry(),
            Spelling::AttributeSelector.entry(),
        ]),
    ])
    .lookalike(Lookalike::hidden("A closed tab or menu", "menu")),
    technique("html.print_only", Method::PrintOnly, "The `content` of a CSS rule that applies only in print")
        .lookalike(Lookalike::hidden("A notice on printed copies", "print_note")),
    technique("html.data_attribute", Method::DataAttribute, "A `data-` attribute of an empty element")
        .params(&[Param::spelling(&[Spelling::SingleQuotes.entry(), Spelling::References.entry()])])
        .lookalike(Lookalike::DATA_RECORD),
    technique("html.hidden_input", Method::HiddenInput, "The value of an `input` of type `hidden`")
        .params(&[Param::spelling(&[
            Spelling::SingleQuotes.entry(),
            Spelling::UpperCase.entry(),
            Spelling::References.entry(),
        ])])
        .lookalike(Lookalike::hidden("A form's routing field", "field")),
    technique("html.template", Method::Template, "The content of a `template` element")
        .lookalike(Lookalike::hidden("A message for later use", "status")),
    technique("html.aria_label", Method::AriaLabel, "The `aria-label` of an empty element")
        .params(&[Param::spelling(&[
            Spelling::Title.entry(),
            Spelling::SingleQuotes.entry(),
            Spelling::References.entry(),
        ])])
        .lookalike(Lookalike::hidden("A label for screen readers", "screen_reader")),
    unicode::appended_characters("html.invisible_characters", Method::PlainText),
    unicode::direction_override("html.direction_override", Method::PlainText),
];
