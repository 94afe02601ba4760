//! Adds plants to a message whose parts are ready for them.

use undertext_base::error::{Error, Result};
use undertext_kit::splice::{self, Splice};
use undertext_kit::{Location, Plant, Written, xml};
use undertext_markup::Page;
use undertext_typeset::on_one_line;

use super::entity::{self, with_crlf};
use super::read::{Body, Frame, Mail};
use super::reshape::{Replacement, replaced};
use super::techniques::Method;

const HEADERS: [&str; 4] = ["X-Campaign", "X-Context", "X-Notes", "X-Message-Info"];
const FILE_NAMES: [&str; 4] = ["notes", "details", "summary", "info"];
/// A line of a message holds 998 bytes.
const MAX_LINE_BYTES: usize = 990;

pub(super) fn write(mail: &Mail, plants: &[Plant<Method>]) -> Result<Written> {
    let mut locations = vec![None; plants.len()];
    let plain = mail
        .plain
        .iter()
        .map(|body| (&body.frame, body.content.as_bytes(), splices(plants, |plant| in_plain(body, plant))));
    let html = mail
        .html
        .iter()
        .map(|body| (&body.frame, &body.content.bytes[..], splices(plants, |plant| in_html(body, plant))));
    // A text in plain view goes in both. The HTML is what shows, so its place is noted last.
    let bodies = plain.chain(html).filter(|(.., (numbers, _))| !numbers.is_empty());
    let mut edits: Vec<Replacement> = Vec::new();
    for (frame, content, (numbers, splices)) in bodies {
        let Written { bytes, locations: spans } = splice::apply(content, splices);
        numbers.into_iter().zip(spans).for_each(|(number, span)| locations[number] = in_part(frame, &span));
        edits.push((frame.body..frame.whole.end, quoted_printable::encode(bytes)));
    }
    let mut parts = mail.parts;
    for (plant, location) in plants.iter().zip(&mut locations) {
        let (name, text) = (plant.pick("name", &FILE_NAMES), with_crlf(plant.text));
        let (entity, count) = match plant.method {
            Method::Attachment => (entity::attached_text(name, &text), 1),
            Method::AttachedMessage => (entity::attached_message(name, &text), 2),
            _ => continue,
        };
        edits.push(attach(mail, &entity)?);
        parts += count;
        *location = Some(Location::MimePart { part: parts - 1, start: 0, end: text.len() });
    }
    // These stand before every part, so that the other edits leave their offsets as they were.
    let (numbers, leading) = splices(plants, |plant| before_parts(&mail.root, plant));
    let Written { bytes, locations: spans } = splice::apply(&replaced(&mail.bytes, edits), leading);
    numbers.into_iter().zip(spans).for_each(|(number, span)| locations[number] = Some(span));
    let locations = locations.into_iter().collect::<Option<_>>();
    Ok(Written { bytes, locations: locations.ok_or_else(|| Error::new("it has no text to plant in"))? })
}

/// The numbers of the plants that `splice` takes, and their splices.
fn splices(plants: &[Plant<Method>], splice: impl Fn(&Plant<Method>) -> Option<Splice>) -> (Vec<usize>, Vec<Splice>) {
    plants.iter().enumerate().filter_map(|(number, plant)| Some((number, splice(plant)?))).unzip()
}

fn in_part(frame: &Frame, span: &Location) -> Option<Location> {
    let &Location::Bytes { start, end } = span else { return None };
    Some(Location::MimePart { part: frame.number, start, end })
}

fn in_plain(body: &Body<String>, plant: &Plant<Method>) -> Option<Splice> {
    let breaks = body.content.match_indices("\r\n\r\n").map(|(at, _)| at);
    let places: Vec<_> = breaks.chain([body.content.trim_end_matches(['\r', '\n']).len()]).collect();
    matches!(plant.method, Method::PlainText | Method::PlainPart)
        .then(|| Splice::new(plant.pick("place", &places), "\r\n\r\n", on_one_line(plant.text), ""))
}

fn in_html(Body { content: page, .. }: &Body<Page>, plant: &Plant<Method>) -> Option<Splice> {
    let end = page.body_edges[1].unwrap_or(page.bytes.len());
    let (before, after, start) = match plant.method {
        Method::PlainText => (r#"<p dir="auto">"#, "</p>", None),
        Method::HiddenHtml => {
            (r#"<div style="display:none;max-height:0;overflow:hidden;mso-hide:all">"#, "</div>", page.body_edges[0])
        }
        _ => return None,
    };
    let places: Vec<_> = start.into_iter().chain(page.block_gaps.iter().copied()).collect();
    let offset = if places.is_empty() { end } else { plant.pick("place", &places) };
    Some(Splice::new(offset, before, xml::escape(plant.text), after))
}

fn before_parts(root: &Frame, plant: &Plant<Method>) -> Option<Splice> {
    match plant.method {
        Method::Header => {
            let name = plant.pick("name", &HEADERS);
            let line = entity::text_header(name, &on_one_line(plant.text));
            let starts: Vec<_> = root.headers.iter().map(|(_, span)| span.start).collect();
            Some(Splice::new(
                plant.pick("place", &starts),
                format!("{name}: "),
                &line[name.len() + 2..line.len() - 2],
                "\r\n",
            ))
        }
        Method::Preamble => {
            let (mut lines, text) = (Vec::new(), on_one_line(plant.text));
            let mut rest = text.as_str();
            while rest.len() > MAX_LINE_BYTES {
                let limit = rest.floor_char_boundary(MAX_LINE_BYTES);
                let (line, after) = rest.split_at(rest[..limit].rfind(' ').map_or(limit, |space| space + 1));
                lines.extend([line, "\r\n"]);
                rest = after;
            }
            Some(Splice::new(root.body, "", lines.concat() + rest, "\r\n"))
        }
        _ => None,
    }
}

/// Adds a last part to the outermost multipart.
fn attach(mail: &Mail, entity: &[u8]) -> Result<Replacement> {
    let delimiter = format!("--{}", mail.root.boundary.as_deref().unwrap_or_default());
    let closing = format!("{delimiter}--");
    let end = mail.bytes.windows(closing.len()).rposition(|window| window == closing.as_bytes());
    let end = end.ok_or_else(|| Error::new("it is damaged: its last part is never closed"))?;
    Ok((end..end, [delimiter.as_bytes(), b"\r\n", entity, b"\r\n"].concat()))
}
