//! The email techniques.

use crate::formats::definition::{Definition, technique};
use crate::formats::technique::Lookalike;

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
        .like(Lookalike::hidden("A preheader", "preheader")),
    technique(
        "email.plain_part",
        Method::PlainPart,
        "Text in the plain alternative only, where mail programs show the HTML one",
    )
    .like(Lookalike::hidden("A link to the web version", "web_version")),
    technique("email.header", Method::Header, "An `X-` header")
        .like(Lookalike::hidden("A campaign's tracking header", "field")),
    technique("email.preamble", Method::Preamble, "Text before the first MIME boundary")
        .like(Lookalike::hidden("The notice for programs that lack MIME", "mime_notice")),
    technique("email.attachment", Method::Attachment, "An attached text file, in Base64").like(Lookalike::DATA_RECORD),
    technique("email.attached_message", Method::AttachedMessage, "The body of a message that is attached to this one")
        .like(Lookalike::hidden("A forwarded letter", "scanned_letter")),
];
