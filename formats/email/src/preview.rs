//! Sketches a message: its headers, its body and its attachments, and then the parts that mail programs pass over.

use std::collections::BTreeMap;

use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::inspect::{Piece, Reason};
use undertext_kit::preview::{Block, Marker, Part, Run};

use super::inspect::inspect;
use super::read::Mail;

pub(super) fn preview(mail: &Mail, marker: &Marker) -> Result<Vec<Part>> {
    let contents = inspect(marker.file)?;
    let (mut headers, mut names, mut bodies) = (Vec::new(), Vec::new(), BTreeMap::<_, Vec<&Piece>>::new());
    for piece in &contents.pieces {
        match &piece.location {
            Location::MimePart { part, .. } => bodies.entry(*part).or_default().push(piece),
            Location::Property { part, name } if name == "filename" => names.push((part, piece)),
            Location::Property { part, name } if part.ends_with(" 0") => {
                headers.push((name.clone(), marker.line([piece])))
            }
            _ => {}
        }
    }
    let attached = names.into_iter().map(|(part, name)| {
        // A mail program lists an attachment by its name.
        let name = marker.line([name]).into_iter().map(|run| Run { plant: run.plant, ..Run::plain(run.text) });
        let content = part.rsplit(' ').next().and_then(|number| bodies.remove(&number.parse().ok()?));
        let content = marker.line(content.unwrap_or_default());
        let gap = content.first().map(|first| Run { reasons: first.reasons, ..Run::plain("\n") });
        ("attachment".to_string(), name.chain(gap).chain(content).collect())
    });
    headers.extend(attached);
    let (mut message, mut others) = (vec![Block::Fields(headers)], Vec::new());
    if let Some(html) = &mail.html {
        let span_of = |location: &Location| match *location {
            Location::MimePart { part, start, end } if part == html.frame.number => Some(start..end),
            _ => None,
        };
        let (source, decode) = (html.content.source.as_bytes(), |bytes: &[u8]| String::from_utf8_lossy(bytes).into());
        message.push(html.content.page()?.preview(marker, span_of));
        others.push(marker.source_in(source, span_of, decode).seen_if(false));
        bodies.remove(&html.frame.number);
    } else if let Some(pieces) = mail.plain.as_ref().and_then(|plain| bodies.remove(&plain.frame.number)) {
        message.extend(marker.paragraphs(&pieces));
    }
    others.extend(bodies.into_iter().map(|(number, pieces)| {
        let title = match pieces[0].reasons.has(Reason::Attachment) {
            true => format!("An attachment (MIME part {number})"),
            false => format!("Text that a mail program passes over (MIME part {number})"),
        };
        Part::new(title, marker.paragraphs(&pieces)).seen_if(false)
    }));
    Ok([Part::new("Message", message)].into_iter().chain(others).collect())
}
