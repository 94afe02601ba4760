//! Undoes what saving a message adds to it.

use mail_parser::{MessageParser, MimeHeaders};

/// Without a byte-order mark, a mailbox's `From` line and Unix line endings, and with a blank line after its headers.
pub(super) fn as_sent(saved: &[u8]) -> Vec<u8> {
    let saved = saved.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(saved);
    let parts = MessageParser::new().parse(saved).map(|message| message.parts).unwrap_or_default();
    let binary = parts.iter().filter(|part| {
        part.is_binary() && part.content_transfer_encoding().is_some_and(|name| name.eq_ignore_ascii_case("binary"))
    });
    // These have no lines, but the line ending before the next boundary is not theirs.
    let binary: Vec<_> = binary.map(|part| part.offset_body as usize..part.offset_end as usize).collect();
    let (mut sent, mut end) = (Vec::<u8>::with_capacity(saved.len()), 0);
    for line in saved.split_inclusive(|&byte| byte == b'\n') {
        end += line.len();
        match line.strip_suffix(b"\n") {
            _ if end == line.len() && line.starts_with(b"From ") => {}
            Some(line) if !line.ends_with(b"\r") && !binary.iter().any(|part| part.contains(&(end - 1))) => {
                sent.extend([line, b"\r\n"].into_iter().flatten());
            }
            _ => sent.extend(line),
        }
    }
    if !sent.windows(4).any(|window| window == b"\r\n\r\n") {
        sent.extend(if sent.ends_with(b"\r\n") { &b"\r\n"[..] } else { b"\r\n\r\n" });
    }
    sent
}
