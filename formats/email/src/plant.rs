//! Adds plants to a message whose parts are ready for them.

use undertext_base::error::{Error, Result};
use undertext_kit::splice::{self, Splice};
use undertext_kit::{Location, Plant, Written};
use undertext_typeset::on_one_line;

use super::entity::with_crlf;
use super::markup::{self, FILE_NAMES, HEADERS, InHtml, PARAGRAPH_BREAK};
use super::read::{Body, Frame};
use super::reshape::{Replacement, replaced};
use super::techniques::Method;
use super::{Email, places};

pub(super) fn write(Email { mail, is_generated }: &Email, plants: &[Plant<Method>]) -> Result<Written> {
    let (mut locations, mut bodies) = (vec![None; plants.len()], Vec::new());
    if let Some(Body { frame, content }) = &mail.plain {
        bodies.push((frame, content.as_bytes(), splices(plants, |plant| in_plain(content, plant))));
    }
    // A text in plain view goes in both. The HTML is what shows, so its place is noted last.
    let is_in_html = plants.iter().any(|plant| InHtml::of(plant.method, plant.params).is_some());
    if let Some(Body { frame, content }) = mail.html.as_ref().filter(|_| is_in_html) {
        let mut fitted = places::in_html(content.page()?, plants, *is_generated)?.into_iter();
        let in_html = |plant: &Plant<Method>| InHtml::of(plant.method, plant.params).and_then(|_| fitted.next());
        bodies.push((frame, content.source.as_bytes(), splices(plants, in_html)));
    }
    let mut edits: Vec<Replacement> = Vec::new();
    for (frame, content, (numbers, splices)) in bodies.into_iter().filter(|(.., (numbers, _))| !numbers.is_empty()) {
        let Written { bytes, locations: spans } = splice::apply(content, splices);
        numbers.into_iter().zip(spans).for_each(|(number, span)| locations[number] = in_part(frame, &span));
        edits.push((frame.content(), frame.transfer.encode(&bytes)));
    }
    let (mut parts, boundary) = (mail.parts, mail.root.boundary.as_deref().unwrap_or_default());
    for (plant, location) in plants.iter().zip(&mut locations) {
        let name = plant.pick("name", &FILE_NAMES);
        let Some((part, count)) = markup::attachment(plant.method, plant.params, name, plant.text, boundary) else {
            continue;
        };
        let end =
            mail.root.delimiters(&mail.bytes).find(|&at| mail.bytes[at + 2 + boundary.len()..].starts_with(b"--"));
        let end = end.ok_or_else(|| Error::new("it is damaged: its last part is never closed"))?;
        edits.push((end..end, part));
        parts += count;
        *location = Some(Location::MimePart { part: parts - 1, start: 0, end: with_crlf(plant.text).len() });
    }
    // These stand before every part, so that the other edits leave their offsets as they were.
    let (numbers, leading) = splices(plants, |plant| before_parts(&mail.root, plant));
    let Written { bytes, locations: spans } = splice::apply(&replaced(&mail.bytes, edits), leading);
    numbers.into_iter().zip(spans).for_each(|(number, span)| locations[number] = Some(span));
    let locations = locations.into_iter().collect::<Option<_>>();
    Ok(Written { bytes, locations: locations.ok_or_else(|| Error::new("it has no text to plant in"))? })
}

/// The numbers of the plants that `splice` takes, and their splices.
fn splices(
    plants: &[Plant<Method>],
    mut splice: impl FnMut(&Plant<Method>) -> Option<Splice>,
) -> (Vec<usize>, Vec<Splice>) {
    plants.iter().enumerate().filter_map(|(number, plant)| Some((number, splice(plant)?))).unzip()
}

fn in_part(frame: &Frame, span: &Location) -> Option<Location> {
    let &Location::Bytes { start, end } = span else { return None };
    Some(Location::MimePart { part: frame.number, start, end })
}

fn in_plain(content: &str, plant: &Plant<Method>) -> Option<Splice> {
    let places = places::in_plain(content, plant.method);
    (!places.is_empty())
        .then(|| Splice::new(plant.pick("place", &places), PARAGRAPH_BREAK, on_one_line(plant.text), ""))
}

fn before_parts(root: &Frame, plant: &Plant<Method>) -> Option<Splice> {
    match plant.method {
        Method::Header => {
            let name = plant.pick("name", &HEADERS);
            let starts: Vec<_> = root.headers.iter().map(|(_, span)| span.start).collect();
            let value = markup::header_value(name, plant.text, plant.params);
            Some(Splice::new(plant.pick("place", &starts), format!("{name}: "), value, "\r\n"))
        }
        Method::Preamble => Some(Splice::new(root.body, "", markup::preamble(plant.text), "\r\n")),
        _ => None,
    }
}
