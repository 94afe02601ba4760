//! Gives every file of a group the parts that its plants need, in one encoding.

use std::ops::Range;

use undertext_base::error::Result;
use undertext_kit::{Plant, passage};
use undertext_markup::{self, Construct, Page, escape};

use super::entity::{self, with_crlf};
use super::read::{Body, Frame, Mail};
use super::techniques::Method;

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

fn states_encoding(header: &str) -> bool {
    ["content-type", "content-transfer-encoding", "content-length"].contains(&header)
}

pub(super) fn prepare(mail: &mut Mail, plants: &[Plant<Method>]) -> Result<()> {
    let Some(mut rng) = plants.first().map(|plant| plant.key.rng("boundary")) else { return Ok(()) };
    let uses = |methods: &[Method]| plants.iter().any(|plant| methods.contains(&plant.method));
    let plain = |kind: &str, text: &str| entity::text(kind, with_crlf(text).as_bytes());
    let rich = |page: &Page| plain("text/html", &String::from_utf8_lossy(&page.bytes));
    let mut bodies = Vec::new();
    match (&mail.plain, &mail.html) {
        (Some(Body { frame, content }), None) if uses(&[Method::HiddenHtml, Method::PlainPart]) => {
            let page =
                format!("<html><body><div style=\"white-space:pre-wrap\">{}</div></body></html>", escape(content));
            let both = [plain(&frame.media_type, content), plain("text/html", &page)];
            bodies.push((frame, entity::multipart("alternative", &both, &mut rng)));
        }
        (None, Some(Body { frame, content })) if uses(&[Method::PlainPart]) => {
            let both = [plain("text/plain", &passage::shown(&content.passages, Construct::PlainText)), rich(content)];
            bodies.push((frame, entity::multipart("alternative", &both, &mut rng)));
        }
        (text, page) => {
            bodies.extend(text.iter().map(|body| (&body.frame, plain(&body.frame.media_type, &body.content))));
            bodies.extend(page.iter().map(|body| (&body.frame, rich(&body.content))));
        }
    }
    let recast_bodies = bodies.into_iter().map(|(frame, entity)| recast(mail, frame, states_encoding, entity));
    let bytes = replaced(&mail.bytes, recast_bodies.collect());
    if bytes != mail.bytes {
        *mail = Mail::parse(bytes)?;
    }
    let lacks_mixture =
        uses(&[Method::Attachment, Method::AttachedMessage]) && mail.root.media_type != "multipart/mixed";
    if lacks_mixture || (uses(&[Method::Preamble]) && mail.root.boundary.is_none()) {
        let describes_content = |name: &str| name.starts_with("content-");
        let inner =
            [&headers(mail, &mail.root, describes_content), &b"\r\n"[..], &mail.bytes[mail.root.body..]].concat();
        *mail =
            Mail::parse(recast(mail, &mail.root, describes_content, entity::multipart("mixed", &[inner], &mut rng)).1)?;
    }
    Ok(())
}
