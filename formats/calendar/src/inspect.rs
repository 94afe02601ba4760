//! Lists all that a calendar says, whatever components it has.

use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use icalendar::parser::{Property, read_components};
use undertext_base::error::{Result, bail};
use undertext_kit::inspect::{Contents, Reason, Reasons, words};
use undertext_kit::{Location, splice};
use undertext_markup::css::is_among;

use super::lines::{self, ContentLine};
use super::read::{DAMAGED, ENTRIES, split_name, unescape_parameter};

/// Calendar programs show these properties of an entry.
const SHOWN: &str =
    "SUMMARY DESCRIPTION LOCATION ORGANIZER ATTENDEE URL CATEGORIES DTSTART DTEND DUE DURATION STATUS RRULE";
/// These hold keywords, numbers and dates, and so are listed only if they hold a phrase.
const SYNTAX: &str = "VERSION METHOD CALSCALE ACTION TRIGGER TRANSP CLASS SEQUENCE PRIORITY DTSTAMP CREATED \
    LAST-MODIFIED TZOFFSETFROM TZOFFSETTO RRULE RDATE EXDATE DTSTART";

pub(super) fn inspect(bytes: &[u8]) -> Result<Contents> {
    let (source, mark) = (lines::decode(bytes), splice::mark_length(bytes));
    let (mut contents, mut is_calendar) = (Contents::default(), false);
    // Each open component, with the properties that it has had.
    let mut open = Vec::<(String, Vec<String>)>::new();
    for line in ContentLine::all(source.as_bytes()) {
        let (text, span) = (line.unfolded(&source), line.span().start + mark..line.span().end + mark);
        let (name, rest) = split_name(text.trim_start());
        let alone = format!("BEGIN:X\r\n{name}{rest}\r\nEND:X\r\n");
        let read = read_components(&alone).unwrap_or_default();
        let property = read.first().and_then(|read| read.properties.first()).filter(|_| rest.starts_with([':', ';']));
        match (name.as_str(), property.zip(open.last_mut())) {
            ("BEGIN" | "END", _) if rest.starts_with(':') => {
                let (kind, after) = split_name(rest[1..].trim_start());
                contents.add(after, Reason::Unused, span);
                is_calendar |= kind.starts_with('V');
                if name == "BEGIN" { open.push((kind, Vec::new())) } else { _ = open.pop() }
            }
            (_, Some((property, (component, seen)))) => {
                // Programs show one of each.
                let is_single = is_among(&name, "SUMMARY DESCRIPTION LOCATION") && component != "VJOURNAL";
                let reasons = Reason::Unused.when(is_single && seen.contains(&name));
                seen.extend((is_single && reasons.is_empty()).then_some(name));
                read_property(property, component, reasons, span, &mut contents)?;
            }
            _ => contents.add(text.as_str(), Reason::Unused, span),
        }
    }
    if !is_calendar {
        bail!("{DAMAGED}");
    }
    Ok(contents)
}

fn read_property(
    property: &Property,
    component: &str,
    reasons: Reasons,
    span: Range<usize>,
    contents: &mut Contents,
) -> Result<()> {
    let (name, value, place) = (property.name.as_str(), property.val.as_str(), Location::from(span));
    let is_shown = ENTRIES.contains(&component) && is_among(name, SHOWN);
    for parameter in &property.params {
        let key = parameter.key.as_str().to_ascii_uppercase();
        let text = unescape_parameter(parameter.val.as_ref().map_or("", |value| value.as_str().trim_matches('"')));
        match key.as_str() {
            "CN" if is_shown => contents.add(text, reasons, place.clone()),
            "ALTREP" => contents.add(words::in_address(&text).unwrap_or_default(), Reason::Alternative, place.clone()),
            _ if key.starts_with("X-") || words::is_phrase(&text) => {
                contents.add(text, Reason::Attribute, place.clone())
            }
            _ => {}
        }
    }
    match name {
        "ATTACH" if let Ok(file) = BASE64_STANDARD.decode(value) => contents.attach("ATTACH", &file, place),
        "X-ALT-DESC" => {
            contents.include(undertext_markup::inspect::fragment(value)?, Reason::Alternative.into(), |_| place.clone())
        }
        _ if is_shown => contents.include(Contents::of_plain_text(value), reasons, |_| place.clone()),
        "DESCRIPTION" | "SUMMARY" if component == "VALARM" => contents.add(value, reasons | Reason::Alarm, place),
        _ if is_among(name, SYNTAX) && !words::is_phrase(value) => {}
        _ => contents.add(value, Reason::Metadata, place),
    }
    Ok(())
}
