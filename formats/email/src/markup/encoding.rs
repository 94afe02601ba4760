//! The encodings in which a header or a part can be written.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use undertext_kit::spellings;

spellings! {
    pub(crate) enum Spelling {
        Base64 = "base64": "Encoded in Base64",
        QuotedPrintable = "quoted_printable": "Encoded as quoted-printable",
    }
}

/// A line with encoded words holds 76 characters, and the first has the header's name too.
const MAX_ENCODED_LENGTH: usize = 48;

/// A header's value as the encoded words of RFC 2047, a line each.
pub(super) fn encoded_words(text: &str, is_base64: bool) -> String {
    let quoted = |byte: u8| match byte {
        b' ' => "_".into(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("={byte:02X}"),
    };
    let encode =
        |piece: &str| if is_base64 { BASE64_STANDARD.encode(piece) } else { piece.bytes().map(quoted).collect() };
    let (mut words, mut start) = (Vec::new(), 0);
    // No word may end inside a character.
    for (at, c) in text.char_indices() {
        if encode(&text[start..at + c.len_utf8()]).len() > MAX_ENCODED_LENGTH {
            words.push(&text[start..at]);
            start = at;
        }
    }
    words.push(&text[start..]);
    let letter = if is_base64 { 'B' } else { 'Q' };
    Vec::from_iter(words.into_iter().map(|word| format!("=?UTF-8?{letter}?{}?=", encode(word)))).join("\r\n ")
}
