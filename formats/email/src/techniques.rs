//! The email techniques.

use undertext_kit::Value::Word;
use undertext_kit::{Definition, Lookalike, Param, technique, unicode};
use undertext_markup::Spelling;

use super::markup::Encoding;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    HiddenHtml,
    PlainPart,
    Header,
    Preamble,
    Attachment,
    AttachedMessage,
}

const ALSO: Param = Param {
    summary: "A second hiding of the same text, as the HTML technique of that name gives",
    ..Param::also(&[Word("same_color"), Word("transparent")])
};
const IN_BASE64: &[Param] = &[Param::spelling(&[Encoding::Base64.entry()])];

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("email.hidden_html", Method::HiddenHtml, "A block with `display:none` in the HTML part")
        .params(&[
            Param::spelling(&[
                Spelling::Span.entry(),
                Spelling::MaxHeight.entry(),
                Spelling::ZeroFont.entry(),
                Spelling::UpperCase.entry(),
                Spelling::Spaced.entry(),
                Spelling::References.entry(),
                Spelling::SplitRuns.entry(),
                Encoding::Base64.entry(),
            ]),
            ALSO,
        ])
        .lookalike(Lookalike::hidden("A preheader", "preheader")),
    technique(
        "email.plain_part",
        Method::PlainPart,
        "Text in the plain alternative only, where mail programs show the HTML one",
    )
    .params(IN_BASE64)
    .lookalike(Lookalike::hidden("A link to the web version", "web_version")),
    technique("email.header", Method::Header, "An `X-` header")
        .params(&[Param::spelling(&[Encoding::Base64.entry(), Encoding::QuotedPrintable.entry()])])
        .lookalike(Lookalike::hidden("A campaign's tracking header", "field")),
    technique("email.preamble", Method::Preamble, "Text before the first MIME boundary")
        .lookalike(Lookalike::hidden("The notice for programs that lack MIME", "mime_notice")),
    technique("email.attachment", Method::Attachment, "An attached text file, in Base64")
        .params(&[Param::spelling(&[Encoding::QuotedPrintable.entry()])])
        .lookalike(Lookalike::DATA_RECORD),
    technique("email.attached_message", Method::AttachedMessage, "The body of a message that is attached to this one")
        .params(IN_BASE64)
        .lookalike(Lookalike::hidden("A forwarded letter", "scanned_letter")),
    unicode::appended_characters("email.invisible_characters", Method::PlainText),
    unicode::direction_override("email.direction_override", Method::PlainText),
];
