//! A short message with one attachment, or with one picture in its body.

use base64::prelude::{BASE64_STANDARD, Engine};
use mail_parser::{MessageParser, MimeHeaders};
use undertext_base::error::{Context, Error, Result};
use undertext_kit::{Cover, FileType, Format, Inner, Wrapper};

use super::Email;
use super::entity::{self, Transfer};

pub static ATTACHMENT: Wrapper = Wrapper {
    name: "email",
    file_type: &Email::FILE_TYPES[0],
    pictures: &[],
    pixels_only: &[],
    stem: None,
    wrap: attach,
    open,
    is_same: <[u8]>::eq,
};

pub static INLINE: Wrapper =
    Wrapper { name: "email_inline", pictures: &["png", "jpg", "webp"], wrap: show, ..ATTACHMENT };

fn file_part(Inner { name, bytes }: &Inner, kind: &FileType, disposition: &str, headers: &str) -> Vec<u8> {
    // A part of type `message` may not be in Base64, which alone keeps every byte.
    let media_type = if kind.media_type.starts_with("message/") { "application/octet-stream" } else { kind.media_type };
    let headers = format!(
        "Content-Type: {media_type}; name=\"{name}\"\r\nContent-Disposition: {disposition}; filename=\"{name}\"\r\n{headers}{}\r\n",
        entity::transfer_encoding("base64")
    );
    [headers.into(), Transfer::Base64.encode(bytes)].concat()
}

fn message(Cover { title, key, .. }: &Cover, subtype: &str, parts: &[Vec<u8>]) -> Vec<u8> {
    let mut rng = key.rng("message");
    let (sender, hour, minute) =
        (rng.pick(&["office", "admin", "records", "frontdesk"]), rng.between(8..=17), rng.below(60));
    let headers = format!(
        "From: {sender}@example.org\r\nTo: team@example.com\r\nSubject: {title}\r\n\
         Date: Tue, 14 May 2024 {hour:02}:{minute:02}:00 +0100\r\nMessage-ID: <{:016x}@example.org>\r\nMIME-Version: 1.0\r\n",
        rng.bits()
    );
    [headers.into(), entity::multipart(subtype, parts, &mut rng)].concat()
}

fn attach(file: &Inner, kind: &FileType, cover: &Cover) -> Result<Vec<u8>> {
    let note = entity::text("text/plain", format!("Hello,\r\n\r\n{}\r\n\r\nThanks\r\n", cover.note).as_bytes());
    Ok(message(cover, "mixed", &[note, file_part(file, kind, "attachment", "")]))
}

fn show(picture: &Inner, kind: &FileType, cover: &Cover) -> Result<Vec<u8>> {
    const ID: &str = "picture1@example.org";
    let page =
        format!("<html><body>\r\n<p>{}</p>\r\n<img src=\"cid:{ID}\" alt=\"\">\r\n</body></html>\r\n", cover.note);
    let shown = file_part(picture, kind, "inline", &format!("Content-ID: <{ID}>\r\n"));
    Ok(message(cover, "related; type=\"text/html\"", &[entity::text("text/html", page.as_bytes()), shown]))
}

fn open(file: &[u8]) -> Result<Inner> {
    let message = MessageParser::new().parse(file);
    let part = message.iter().flat_map(|message| &message.parts).find(|part| part.attachment_name().is_some());
    let part = part.ok_or_else(|| Error::new("it holds no attachment"))?;
    // The parser would give a text in another encoding than its own.
    let digits = file[part.raw_body_offset() as usize..part.raw_end_offset() as usize].iter().copied();
    let bytes = BASE64_STANDARD.decode(Vec::from_iter(digits.filter(|digit| !digit.is_ascii_whitespace())));
    Ok(Inner {
        name: part.attachment_name().unwrap_or_default().into(),
        bytes: bytes.context("its attachment is damaged")?,
    })
}
