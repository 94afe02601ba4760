//! Reads a calendar's texts, and where in each event a plant can go.

use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use icalendar::parser::{Property, read_components};
use undertext_base::error::{Result, bail};
use undertext_kit::invisible::is_coded;
use undertext_kit::passage::Passage;

use super::lines::{self, ContentLine};
use super::techniques::Method;

pub(super) const FOLD: usize = undertext_kit::inspect::sight::BLANK_LINES;
/// The components that programs show as entries. Plants go in the first kind that a calendar has.
pub(super) const ENTRIES: [&str; 3] = ["VEVENT", "VTODO", "VJOURNAL"];
pub(super) const DAMAGED: &str = "it is damaged, or not an iCalendar file";

pub(crate) struct Invitation {
    pub(super) source: String,
    /// Whether the source is the file's own bytes, with nothing mended.
    pub(super) is_verbatim: bool,
    pub(super) passages: Vec<Passage<Method>>,
    /// Its events or, if it has none, its tasks or its journal's entries.
    pub(super) events: Vec<Event>,
}

/// Byte offsets.
#[derive(Default)]
pub(super) struct Event {
    pub kind: String,
    /// The start of each of its own properties, and the end of that property's name.
    pub properties: Vec<Range<usize>>,
    pub description_end: Option<usize>,
    /// Where the content of each copy of the description in HTML ends. Some programs show such a copy instead.
    pub rich_ends: Vec<(Rich, usize)>,
    /// The start of the line that opens it, and of the one that closes it.
    pub lines: Range<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Rich {
    /// Outlook's `X-ALT-DESC`.
    Property,
    /// Thunderbird's `ALTREP`.
    Address,
}

/// The name that a text starts with, in capitals, and the rest.
pub(super) fn split_name(text: &str) -> (String, &str) {
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c)).unwrap_or(text.len()));
    (name.to_ascii_uppercase(), rest)
}

impl Event {
    fn note(&mut self, name: &str, text: &str, line: &ContentLine) {
        const ADDRESS: &str = ";altrep=\"data:text/html";
        self.properties.push(line.span().start..line.offset(name.len()));
        let text = text.to_ascii_lowercase();
        if name == "DESCRIPTION" && self.description_end.is_none() {
            self.description_end = Some(line.span().end);
            let start = text.find(ADDRESS).map(|at| at + ADDRESS.len()).filter(|_| !text.contains(";base64,"));
            let end = start.and_then(|start| Some(start + text[start..].find('"')?));
            self.rich_ends.extend(end.map(|end| (Rich::Address, line.offset(end))));
        } else if name == "X-ALT-DESC" && !text.ends_with(':') {
            self.rich_ends.push((Rich::Property, line.offset(text.rfind("</body>").unwrap_or(text.len()))));
        }
    }
}

impl Invitation {
    /// What is no property, inside the calendar or around it, is passed over as calendar programs pass it over.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        Self::scan(bytes, true)
    }

    /// The places in a calendar whose lines are known to be sound. Its texts are not read.
    pub fn outline(bytes: &[u8]) -> Result<Self> {
        Self::scan(bytes, false)
    }

    fn scan(bytes: &[u8], reads_texts: bool) -> Result<Self> {
        let source = lines::decode(bytes);
        let is_verbatim = source.as_bytes() == bytes;
        let mut invitation = Self { source: String::new(), is_verbatim, passages: Vec::new(), events: Vec::new() };
        let mut open = Vec::<Event>::new();
        for line in ContentLine::all(source.as_bytes()) {
            let (text, span) = (line.unfolded(&source), line.span());
            let (name, rest) = split_name(text.trim_start());
            let Some(value) = rest.strip_prefix([':', ';']).filter(|_| !name.is_empty()) else { continue };
            let kind = || split_name(value.trim_start()).0;
            match (name.as_str(), open.last_mut()) {
                ("BEGIN", _) => open.push(Event { kind: kind(), lines: span, ..Event::default() }),
                ("END", Some(closed)) if closed.kind == kind() => {
                    closed.lines.end = span.start;
                    invitation.events.extend(open.pop());
                }
                ("END", Some(closed)) => bail!("{DAMAGED}: its `{}` is never closed", closed.kind),
                (_, Some(component)) if !reads_texts => component.note(&name, &text, &line),
                (_, Some(component)) => {
                    // The library reads whole components, and gives no places.
                    let alone = format!("BEGIN:X\r\n{name}{rest}\r\nEND:X\r\n");
                    for property in read_components(&alone).iter().flatten().flat_map(|read| &read.properties) {
                        component.note(&name, &text, &line);
                        invitation.read(property, &component.kind, &span);
                    }
                }
                (_, None) => {}
            }
        }
        if !open.is_empty() {
            bail!("{DAMAGED}: it is cut short");
        } else if invitation.events.is_empty() {
            bail!("{DAMAGED}");
        }
        let is_held = |kind: &&str| invitation.events.iter().any(|event| event.kind == *kind);
        let Some(kind) = ENTRIES.into_iter().find(is_held) else {
            bail!("it has no event, task or journal entry");
        };
        invitation.events.retain(|event| event.kind == kind);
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
                for (method, part) in [(Method::PlainText, above), (Method::BelowTheFold, below)] {
                    for words in part.lines().map(|line| Vec::from_iter(line.split(' '))) {
                        let plain = words.iter().rposition(|word| !is_coded(word)).map_or(0, |last| last + 1);
                        add(method, &words[..plain].join(" "));
                        words[plain..].iter().for_each(|word| add(Method::Trailing, word));
                    }
                }
            }
            ("X-ALT-DESC", _) => {}
            _ if name.starts_with("X-") => add(Method::Extension, value),
            _ => add(Method::PlainText, value),
        }
    }
}

/// RFC 6868.
pub(super) fn unescape_parameter(value: &str) -> String {
    value.split("^^").map(|piece| piece.replace("^n", "\n").replace("^'", "\"")).collect::<Vec<_>>().join("^")
}
