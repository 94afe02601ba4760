//! All the ways in which a plant may be written. Planting picks one, and the proof accepts no other.

use undertext_markup::{Construct, css};
use undertext_typeset::on_one_line;

use super::entity::{self, with_crlf};
use super::techniques::Method;

pub(super) const HEADERS: [&str; 4] = ["X-Campaign", "X-Context", "X-Notes", "X-Message-Info"];
pub(super) const FILE_NAMES: [&str; 4] = ["notes", "details", "summary", "info"];
pub(super) const PARAGRAPH_BREAK: &str = "\r\n\r\n";
/// A line of a message holds 998 bytes.
const MAX_LINE_BYTES: usize = 990;

/// The tags on either side of a text.
pub(super) type Spelling = (String, &'static str);

/// How a plant in the HTML part must look, with its usual spelling and then those that depend less on the page.
///
/// All have plain declarations too, since Outlook ignores those that are important.
pub(super) fn in_html(method: Method) -> Option<(Construct, Vec<Spelling>)> {
    const HIDING: &str = "display:none;max-height:0;overflow:hidden;mso-hide:all";
    match method {
        Method::PlainText => {
            let firm = format!(r#" style="color:#000;background:#fff;{}""#, css::firm(css::LEGIBLE));
            Some((Construct::PlainText, ["", &firm].map(|style| (format!(r#"<p dir="auto"{style}>"#), "</p>")).into()))
        }
        Method::HiddenHtml => {
            // A content security policy can forbid the style, but not the attribute.
            let spellings = [("", ""), ("", ";display:none!important"), (" hidden", ";display:none!important")]
                .map(|(attribute, firm)| (format!(r#"<div{attribute} style="{HIDING}{firm}">"#), "</div>"));
            Some((Construct::DisplayNone, spellings.into()))
        }
        _ => None,
    }
}

/// What follows a header's name, its colon and a space.
pub(super) fn header_value(name: &str, text: &str) -> Vec<u8> {
    let line = entity::text_header(name, &on_one_line(text));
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

/// A part with the boundary before it, and how many parts it counts as.
pub(super) fn attachment(method: Method, name: &str, text: &str, boundary: &str) -> Option<(Vec<u8>, usize)> {
    let (entity, count) = match method {
        Method::Attachment => (entity::attached_text(name, &with_crlf(text)), 1),
        Method::AttachedMessage => (entity::attached_message(name, &with_crlf(text)), 2),
        _ => return None,
    };
    Some((entity::part(boundary, &entity), count))
}
