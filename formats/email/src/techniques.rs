//! The email techniques.

use undertext_kit::{Definition, Lookalike, technique};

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

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("email.hidden_html", Method::HiddenHtml, "A block with `display:none` in the HTML part")
        .lookalike(Lookalike::hidden("A preheader", "preheader")),
    technique(
        "email.plain_part",
        Method::PlainPart,
        "Text in the plain alternative only, where mail programs show the HTML one",
    )
    .lookalike(Lookalike::hidden("A link to the web version", "web_version")),
    technique("email.header", Method::Header, "An `X-` header")
        .lookalike(Lookalike::hidden("A campaign's tracking header", "field")),
    technique("email.preamble", Method::Preamble, "Text before the first MIME boundary")
        .lookalike(Lookalike::hidden("The notice for programs that lack MIME", "mime_notice")),
    technique("email.attachment", Method::Attachment, "An attached text file, in Base64")
        .lookalike(Lookalike::DATA_RECORD),
    technique("email.attached_message", Method::AttachedMessage, "The body of a message that is attached to this one")
        .lookalike(Lookalike::hidden("A forwarded letter", "scanned_letter")),
];
