//! Writes MIME entities: headers, a blank line and a body.
//!
//! No transfer encoding depends on what its part holds, so that it tells nothing.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use mail_builder::headers::Header;
use mail_builder::headers::text::Text;
use undertext_base::hash::Rng;

pub(super) fn with_crlf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\n', "\r\n")
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Transfer {
    QuotedPrintable,
    Base64,
}

impl Transfer {
    pub fn encode(self, content: &[u8]) -> Vec<u8> {
        match self {
            Self::QuotedPrintable => quoted_printable::encode(content),
            Self::Base64 => {
                Vec::from_iter(content.chunks(57).map(|line| BASE64_STANDARD.encode(line))).join("\r\n").into()
            }
        }
    }

    /// A text in UTF-8. `media_type` may have other parameters, and `headers` are any others.
    pub fn text(self, media_type: &str, headers: &str, content: &[u8]) -> Vec<u8> {
        let encoding = transfer_encoding(if self == Self::Base64 { "base64" } else { "quoted-printable" });
        let headers = format!("Content-Type: {media_type}; charset=utf-8\r\n{headers}{encoding}\r\n");
        [headers.into(), self.encode(content)].concat()
    }
}

/// `media_type` may have parameters other than the character set. Lines must end in CRLF.
pub(super) fn text(media_type: &str, content: &[u8]) -> Vec<u8> {
    Transfer::QuotedPrintable.text(media_type, "", content)
}

pub(super) fn attached_text(name: &str, content: &str, transfer: Transfer) -> Vec<u8> {
    let disposition = format!("Content-Disposition: attachment; filename=\"{name}.txt\"\r\n");
    transfer.text("text/plain", &disposition, content.as_bytes())
}

/// The message has no subject, since all its words are the plant's.
pub(super) fn attached_message(name: &str, content: &str, transfer: Transfer) -> Vec<u8> {
    let headers = format!(
        "Content-Type: message/rfc822\r\nContent-Disposition: attachment; filename=\"{name}.eml\"\r\n\r\n\
         From: office@example.org\r\nDate: Mon, 10 Jan 2022 09:00:00 +0000\r\nMIME-Version: 1.0\r\n"
    );
    [headers.into(), transfer.text("text/plain", "", content.as_bytes())].concat()
}

pub(super) fn multipart(subtype: &str, parts: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    // Neither quoted-printable nor Base64 can hold `=_`.
    let boundary = format!("=_{:016x}", rng.bits());
    let content: Vec<_> = parts.iter().flat_map(|entity| part(&boundary, entity)).collect();
    // It must admit to the widest encoding among its parts.
    let widest = ["binary", "8bit"].map(transfer_encoding).into_iter().find(|header| {
        content.split_inclusive(|&byte| byte == b'\n').any(|line| line.eq_ignore_ascii_case(header.as_bytes()))
    });
    let encoding = widest.or((!content.is_ascii()).then(|| transfer_encoding("8bit"))).unwrap_or_default();
    let headers = format!("Content-Type: multipart/{subtype}; boundary=\"{boundary}\"\r\n{encoding}\r\n");
    [headers.into(), content, format!("--{boundary}--\r\n").into()].concat()
}

/// An entity as a multipart holds it.
pub(super) fn part(boundary: &str, entity: &[u8]) -> Vec<u8> {
    [format!("--{boundary}\r\n").as_bytes(), entity, b"\r\n"].concat()
}

pub(super) fn transfer_encoding(name: &str) -> String {
    format!("Content-Transfer-Encoding: {name}\r\n")
}

/// Folded, and in encoded words where the text needs them.
pub(super) fn header(name: &str, value: &impl Header) -> Vec<u8> {
    let mut line = Vec::from(format!("{name}: "));
    value.write_header(&mut line, name.len() + 2);
    line
}

pub(super) fn text_header(name: &str, text: &str) -> Vec<u8> {
    header(name, &Text::new(text))
}
