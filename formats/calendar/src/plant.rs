//! Splices plants into one event of a finished calendar.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use undertext_base::error::Result;
use undertext_kit::splice::{self, Splice};
use undertext_kit::{Plant, Written};

use super::read::{FOLD, Invitation};
use super::techniques::Method;

/// A line holds 75 bytes. This leaves room for the space before, and for a closing quote.
const LINE_BYTES: usize = 72;
const PROPERTIES: [&str; 4] = ["X-NOTES", "X-EVENT-INFO", "X-SYNC-DATA", "X-CONTEXT"];
const PARAMETERS: [&str; 4] = ["X-TITLE", "X-ADDRESS", "X-NOTE", "X-LABEL"];

/// Gives every event a description, in which a text can stand in plain view.
pub(super) fn prepare(invitation: &mut Invitation) -> Result<()> {
    let lacking = invitation.events.iter().filter(|event| event.description_end.is_none());
    let splices: Vec<_> = lacking
        .map(|event| Splice::new(event.properties[0].start, "DESCRIPTION:", "", splice::newline(&invitation.source)))
        .collect();
    if !splices.is_empty() {
        *invitation = Invitation::parse(splice::decode(&splice::apply(invitation.source.as_bytes(), splices).bytes)?)?;
    }
    Ok(())
}

pub(super) fn write(invitation: &Invitation, plants: &[Plant<Method>]) -> Written {
    splice::apply(
        invitation.source.as_bytes(),
        plants.iter().enumerate().map(|(number, plant)| splice(invitation, plant, number)).collect(),
    )
}

/// Every text starts on a line of its own, so that no line of the carrier has to be folded again.
fn splice(invitation: &Invitation, plant: &Plant<Method>, number: usize) -> Splice {
    let (mut rng, newline) = (plant.key.rng("place"), splice::newline(&invitation.source));
    let (event, continued) = (rng.pick(&invitation.events), format!("{newline} "));
    let (property, fold) = (rng.pick(&event.properties), |text: String| fold(&text, &continued));
    let line = |offset, head: &str, value, tail: &str| {
        Splice::new(offset, format!("{head}{continued}"), fold(value), format!("{newline}{tail}"))
    };
    let described = |breaks: usize| {
        let before = format!("{continued}{}{continued}", fold("\\n".repeat(breaks)));
        Splice::new(event.description_end.unwrap_or(event.end), before, fold(escape(plant.text)), "")
    };
    match plant.method {
        Method::PlainText => described(2),
        Method::BelowTheFold => described(FOLD + 1 + rng.below(FOLD)),
        // Without a stated type, parsers leave the escapes in.
        Method::Extension => {
            line(property.start, &format!("{};VALUE=TEXT:", rng.pick(&PROPERTIES)), escape(plant.text), "")
        }
        Method::Attachment => {
            let head = "ATTACH;FMTTYPE=text/plain;ENCODING=BASE64;VALUE=BINARY:";
            line(property.start, head, BASE64_STANDARD.encode(plant.text), "")
        }
        Method::Alarm => {
            let trigger = format!("TRIGGER:-PT{}M", rng.pick(&[5, 10, 15, 30]));
            let head = ["BEGIN:VALARM", "ACTION:DISPLAY", &trigger, "DESCRIPTION:"].join(newline);
            line(event.end, &head, escape(plant.text), &format!("END:VALARM{newline}"))
        }
        Method::Parameter => {
            // A parameter may stand only once on a property.
            let suffix = if number == 0 && !invitation.source.contains(";X-") {
                String::new()
            } else {
                format!("-{}", number + 2)
            };
            let value = plant.text.replace('^', "^^").replace('\n', "^n").replace('"', "^'");
            let before = format!(";{}{suffix}=\"{continued}", rng.pick(&PARAMETERS));
            Splice::new(property.end, before, fold(value), format!("\"{continued}"))
        }
    }
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,").replace('\n', "\\n")
}

fn fold(mut text: &str, continued: &str) -> String {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.floor_char_boundary(LINE_BYTES));
        lines.push(line);
        text = rest;
    }
    lines.join(continued)
}
