//! Reads a calendar's texts, and where in each event a plant can go.

use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use icalendar::parser::{Property, read_components, unfold};
use undertext_base::error::{Error, Result, bail};
use undertext_kit::passage::Passage;
use undertext_kit::splice;

use super::techniques::Method;

/// No program shows this many blank lines of a description at once.
pub(super) const FOLD: usize = 30;
const DAMAGED: &str = "it is damaged, or not an iCalendar file";

pub(crate) struct Invitation {
    pub(super) source: String,
    pub(super) passages: Vec<Passage<Method>>,
    pub(super) events: Vec<Event>,
}

/// Byte offsets.
#[derive(Default)]
pub(super) struct Event {
    /// The start of each of its own properties, and the end of that property's name.
    pub properties: Vec<Range<usize>>,
    pub description_end: Option<usize>,
    /// The start of the line that closes it.
    pub end: usize,
}

/// The bytes of each line together with those that continue it.
fn content_lines(source: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (start, line) in splice::lines(source).filter(|(_, line)| !line.is_empty()) {
        match spans.last_mut().filter(|_| line.starts_with([' ', '\t'])) {
            Some(continued) => continued.end = start + line.len(),
            None => spans.push(start..start + line.len()),
        }
    }
    spans
}

impl Invitation {
    pub fn parse(source: String) -> Result<Self> {
        let mut invitation = Self { source: String::new(), passages: Vec::new(), events: Vec::new() };
        let (mut open, mut event) = (Vec::<String>::new(), Event::default());
        for span in content_lines(&source) {
            let line = unfold(&source[span.clone()]);
            let (name, rest) = line.split_at(line.find([':', ';']).ok_or_else(|| Error::new(DAMAGED))?);
            let (name, component) = (name.to_ascii_uppercase(), || rest[1..].trim().to_ascii_uppercase());
            match (name.as_str(), open.last().map(String::as_str)) {
                ("BEGIN", _) => open.push(component()),
                ("END", Some(closed)) if closed == component() => {
                    if open.pop().as_deref() == Some("VEVENT") && !event.properties.is_empty() {
                        invitation.events.push(Event { end: span.start, ..std::mem::take(&mut event) });
                    }
                }
                ("END", _) | (_, None) => bail!("{DAMAGED}"),
                (_, Some(component)) => {
                    if component == "VEVENT" {
                        event.properties.push(span.start..span.start + name.len());
                        event.description_end = event.description_end.or((name == "DESCRIPTION").then_some(span.end));
                    }
                    // The library reads whole components, and gives no places.
                    let alone = format!("BEGIN:X\r\n{name}{rest}\r\nEND:X\r\n");
                    let read = read_components(&alone)
                        .map_err(|_| Error::new(format!("{DAMAGED}: its `{name}` cannot be read")))?;
                    read.iter()
                        .flat_map(|read| &read.properties)
                        .for_each(|property| invitation.read(property, component, &span));
                }
            }
        }
        if !open.is_empty() {
            bail!("{DAMAGED}: it is cut short");
        } else if invitation.events.is_empty() {
            bail!("it has no event");
        }
        Ok(Self { source, ..invitation })
    }

    fn read(&mut self, property: &Property, component: &str, span: &Range<usize>) {
        let mut add = |construct, text: &str| self.passages.extend(Passage::of(construct, text, span.clone()));
        for parameter in property.params.iter().filter(|parameter| parameter.key.as_str().starts_with("X-")) {
            // The library leaves the quotes on an empty value.
            let value = parameter.val.as_ref().map_or("", |value| value.as_str().trim_matches('"'));
            add(Method::Parameter, &unescape_parameter(value));
        }
        let (name, value) = (property.name.as_str(), property.val.as_str());
        match (name, BASE64_STANDARD.decode(value).ok().filter(|_| name == "ATTACH")) {
            _ if component == "VALARM" && ["ACTION", "TRIGGER"].contains(&name) => {}
            _ if component == "VALARM" => add(Method::Alarm, value),
            (_, Some(file)) => add(Method::Attachment, &String::from_utf8_lossy(&file)),
            ("DESCRIPTION", _) => {
                let (above, below) = value.split_once(&"\n".repeat(FOLD)).unwrap_or((value, ""));
                above.lines().for_each(|line| add(Method::PlainText, line));
                below.lines().for_each(|line| add(Method::BelowTheFold, line));
            }
            _ if name.starts_with("X-") => add(Method::Extension, value),
            _ => add(Method::PlainText, value),
        }
    }
}

/// RFC 6868.
fn unescape_parameter(value: &str) -> String {
    value.split("^^").map(|piece| piece.replace("^n", "\n").replace("^'", "\"")).collect::<Vec<_>>().join("^")
}
