//! All the ways in which a plant may be written. Planting picks one, and the proof accepts no other.

mod encoding;
mod html;

use undertext_kit::Params;
use undertext_typeset::on_one_line;

pub(super) use self::encoding::Spelling as Encoding;
pub(super) use self::html::InHtml;
use super::entity::{self, Transfer, with_crlf};
use super::techniques::Method;

pub(super) const HEADERS: [&str; 4] = ["X-Campaign", "X-Context", "X-Notes", "X-Message-Info"];
pub(super) const FILE_NAMES: [&str; 4] = ["notes", "details", "summary", "info"];
pub(super) const PARAGRAPH_BREAK: &str = "\r\n\r\n";
/// A line of a message holds 998 bytes.
const MAX_LINE_BYTES: usize = 990;

/// What follows a header's name, its colon and a space.
pub(super) fn header_value(name: &str, text: &str, params: &Params) -> Vec<u8> {
    let (text, encoding) = (on_one_line(text), Encoding::of(params));
    if encoding != Encoding::Standard {
        return encoding::encoded_words(&text, encoding == Encoding::Base64).into();
    }
    let line = entity::text_header(name, &text);
    line[name.len() + 2..line.len() - 2].into()
}

pub(super) fn preamble(text: &str) -> String {
    let (mut lines, text) = (Vec::new(), on_one_line(text));
    let mut rest = text.as_str();
    while rest.len() > MAX_LINE_BYTES {
        let limit = rest.floor_char_boundary(MAX_LINE_BYTES);
        let (line, after) = rest.split_at(rest[..limit].rfind(' ').map_or(limit, |space| space + 1));
        lines.extend([line, "\r\n"]);
        rest = after;
    }
    lines.concat() + rest
}

/// Whether the plant needs the message's own text in Base64.
pub(super) fn needs_base64(method: Method, params: &Params) -> bool {
    matches!(method, Method::HiddenHtml | Method::PlainPart) && Encoding::of(params) == Encoding::Base64
}

/// A part with the boundary before it, and how many parts it counts as.
pub(super) fn attachment(
    method: Method,
    params: &Params,
    name: &str,
    text: &str,
    boundary: &str,
) -> Option<(Vec<u8>, usize)> {
    let transfer = |usual| match Encoding::of(params) {
        Encoding::Standard => usual,
        Encoding::Base64 => Transfer::Base64,
        Encoding::QuotedPrintable => Transfer::QuotedPrintable,
    };
    let (entity, count) = match method {
        Method::Attachment => (entity::attached_text(name, &with_crlf(text), transfer(Transfer::Base64)), 1),
        Method::AttachedMessage => {
            (entity::attached_message(name, &with_crlf(text), transfer(Transfer::QuotedPrintable)), 2)
        }
        _ => return None,
    };
    Some((entity::part(boundary, &entity), count))
}
