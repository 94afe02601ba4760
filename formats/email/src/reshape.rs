//! Gives every file of a group the parts that its plants need, in one encoding.

use std::ops::Range;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_kit::{Plant, passage};
use undertext_markup::{Construct, escape};

use super::entity::{self, Transfer, with_crlf};
use super::read::{Body, Frame, Mail};
use super::techniques::Method;
use super::{Email, markup, places};

/// Bytes of the message, and what takes their place.
pub(super) type Replacement = (Range<usize>, Vec<u8>);

pub(super) fn replaced(bytes: &[u8], mut replacements: Vec<Replacement>) -> Vec<u8> {
    replacements.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut copied) = (Vec::new(), 0);
    for (span, new) in replacements {
        result.extend(&bytes[copied..span.start]);
        result.extend(new);
        copied = span.end;
    }
    result.extend(&bytes[copied..]);
    result
}

fn headers(mail: &Mail, frame: &Frame, wanted: impl Fn(&str) -> bool) -> Vec<u8> {
    frame
        .headers
        .iter()
        .filter(|(name, _)| wanted(name))
        .flat_map(|(_, span)| &mail.bytes[span.clone()])
        .copied()
        .collect()
}

/// The part as `entity`, with those of its headers that do not describe its old content.
fn recast(mail: &Mail, frame: &Frame, is_stale: fn(&str) -> bool, entity: Vec<u8>) -> Replacement {
    let lacks_version = frame.number == 0 && frame.headers.iter().all(|(name, _)| name != "mime-version");
    let version = if lacks_version { "MIME-Version: 1.0\r\n" } else { "" };
    (frame.whole.clone(), [headers(mail, frame, |name| !is_stale(name)), version.into(), entity].concat())
}

/// A text part with this content, in UTF-8.
fn reencoded(mail: &Mail, frame: &Frame, content: &[u8], transfer: Transfer) -> Replacement {
    let is_stale = |name: &str| ["content-type", "content-transfer-encoding", "content-length"].contains(&name);
    let content = with_crlf(&String::from_utf8_lossy(content));
    recast(mail, frame, is_stale, transfer.text(&frame.media_type, "", content.as_bytes()))
}

fn reencoded_bodies(mail: &Mail, transfer: Transfer) -> Vec<Replacement> {
    let plain = mail.plain.iter().map(|body| (&body.frame, body.content.as_bytes()));
    let bodies = plain.chain(mail.html.iter().map(|body| (&body.frame, body.content.source.as_bytes())));
    bodies.map(|(frame, content)| reencoded(mail, frame, content, transfer)).collect()
}

fn text(media_type: &str, content: &str) -> Vec<u8> {
    entity::text(media_type, with_crlf(content).as_bytes())
}

/// A new multipart that holds the part, with a new one before it or after it.
fn wrapped(mail: &Mail, frame: &Frame, subtype: &str, added: [Option<Vec<u8>>; 2], rng: &mut Rng) -> Replacement {
    let describes_content = |name: &str| name.starts_with("content-");
    let inner = [&headers(mail, frame, describes_content), &b"\r\n"[..], &mail.bytes[frame.content()]].concat();
    let [before, after] = added;
    let parts: Vec<_> = [before, Some(inner), after].into_iter().flatten().collect();
    recast(mail, frame, describes_content, entity::multipart(subtype, &parts, rng))
}

fn edit(mail: &mut Mail, replacements: impl FnOnce(&Mail) -> Vec<Replacement>) -> Result<()> {
    let bytes = replaced(&mail.bytes, replacements(mail));
    if bytes != mail.bytes {
        *mail = Mail::parse(bytes)?;
    }
    Ok(())
}

/// Any plant may stand in plain view, so there is always a text. The alternatives are added only where they are used.
fn missing_body(mail: &Mail, uses: impl Fn(Method) -> bool, rng: &mut Rng) -> Result<Option<Replacement>> {
    Ok(Some(match (&mail.plain, &mail.html, &mail.page) {
        (None, None, _) => match (&mail.root.boundary, mail.root.delimiters(&mail.bytes).next()) {
            (Some(boundary), Some(first)) if mail.root.media_type == "multipart/mixed" => {
                (first..first, entity::part(boundary, &text("text/plain", "\n")))
            }
            _ => wrapped(mail, &mail.root, "mixed", [Some(text("text/plain", "\n")), None], rng),
        },
        (Some(Body { frame, content }), None, _) if uses(Method::HiddenHtml) || uses(Method::PlainPart) => {
            let page =
                format!("<html><body><div style=\"white-space:pre-wrap\">{}</div></body></html>", escape(content));
            wrapped(mail, frame, "alternative", [None, Some(text("text/html", &page))], rng)
        }
        (None, Some(html), Some(page)) if uses(Method::PlainPart) => {
            let shown = passage::shown(&html.content.page()?.passages, Construct::PlainText) + "\n";
            wrapped(mail, page, "alternative", [Some(text("text/plain", &shown)), None], rng)
        }
        _ => return Ok(None),
    }))
}

/// A preamble has no encoding of its own, so its multipart must allow any text.
fn eight_bits(mail: &Mail) -> Option<Replacement> {
    let stated = mail.root.headers.iter().find(|(name, _)| name == "content-transfer-encoding");
    let span = stated.map_or(mail.root.body - 2..mail.root.body - 2, |(_, span)| span.clone());
    let is_binary = mail.bytes[span.clone()].trim_ascii_end().to_ascii_lowercase().ends_with(b"binary");
    (!is_binary).then(|| (span, entity::transfer_encoding("8bit").into()))
}

pub(super) fn prepare(Email { mail, is_generated }: &mut Email, plants: &[Plant<Method>]) -> Result<()> {
    let Some(mut rng) = plants.first().map(|plant| plant.key.rng("boundary")) else { return Ok(()) };
    let uses = |method| plants.iter().any(|plant| plant.method == method);
    if let Some([plain, rich]) = mail.misordered.clone().filter(|_| uses(Method::PlainPart)) {
        edit(mail, |mail| vec![(plain.clone(), mail.bytes[rich.clone()].into()), (rich, mail.bytes[plain].into())])?;
    }
    if !*is_generated {
        edit(mail, |mail| reencoded_bodies(mail, Transfer::QuotedPrintable))?;
    }
    while let Some(added) = missing_body(mail, uses, &mut rng)? {
        let bodies = mail.bodies().count();
        edit(mail, |_| vec![added])?;
        if mail.bodies().count() <= bodies {
            bail!("its parts are arranged so that a text added to them would not be shown");
        }
    }
    let mut padded = Vec::new();
    if let Some(Body { frame, content }) = mail.plain.as_ref().filter(|_| uses(Method::PlainPart)) {
        padded.extend(
            places::padded_plain(content).map(|content| reencoded(mail, frame, content.as_bytes(), frame.transfer)),
        );
    }
    if let Some(Body { frame, content }) = mail.html.as_ref().filter(|_| uses(Method::HiddenHtml)) {
        let content = places::padded_html(content.page()?, plants, *is_generated)?;
        padded.extend(content.map(|content| reencoded(mail, frame, &content, frame.transfer)));
    }
    edit(mail, |_| padded)?;
    if plants.iter().any(|plant| markup::needs_base64(plant.method, plant.params)) {
        edit(mail, |mail| reencoded_bodies(mail, Transfer::Base64))?;
    }
    let attaches = uses(Method::Attachment) || uses(Method::AttachedMessage);
    if (attaches && mail.root.media_type != "multipart/mixed")
        || (uses(Method::Preamble) && mail.root.boundary.is_none())
    {
        edit(mail, |mail| vec![wrapped(mail, &mail.root, "mixed", [None, None], &mut rng)])?;
    }
    edit(mail, |mail| eight_bits(mail).filter(|_| uses(Method::Preamble)).into_iter().collect())
}
