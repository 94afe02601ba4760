//! Writes a document as an invitation to talk it over.

mod clutter;
mod meeting;

use icalendar::{Calendar, Component, Event, Property};
use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::Design;

/// What a layout changes in the letter's event.
type Setter = fn(&mut Event, &Document, &mut Rng);

static LAYOUTS: &[(Layout, Setter)] = &[(
    Layout::new(
        "meeting",
        "An online meeting with several guests, an agenda and details for joining",
        &[
            "api-manual",
            "article",
            "contract",
            "cv",
            "education",
            "how-to",
            "invoice",
            "message",
            "minutes",
            "paper",
            "policy",
            "product-page",
            "proposal",
            "report",
            "statement",
            "travel",
            "voicemail",
        ],
    ),
    meeting::set,
)];

pub(super) fn layouts() -> Vec<&'static Layout> {
    LAYOUTS.iter().map(|(layout, _)| layout).collect()
}

pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<String> {
    let stamp = |date: time::Date, hour: i64| {
        format!("{}{:02}{:02}T{hour:02}0000Z", date.year(), u8::from(date.month()), date.day())
    };
    let (day, hour) = (document.date.saturating_add(time::Duration::weeks(1)), rng.between(9..=16));
    let person = |role: &str, name: &str, address: String| {
        Property::new(role, format!("mailto:{address}")).add_parameter("CN", name).done()
    };
    let summary = format!("{}: {}", rng.pick(&["Review", "Call", "To discuss", "Follow-up"]), document.title);
    // Left to itself, the library takes the identifier at random and the stamp from the clock.
    let mut event = Event::new()
        .uid(&format!("{:016x}@{}", rng.bits(), document.domain()))
        .add_property("DTSTAMP", stamp(document.date, rng.between(8..=17)))
        .add_property("DTSTART", stamp(day, hour))
        .add_property("DTEND", stamp(day, hour + 1))
        .add_property("LOCATION", format!("{}, room {}", document.organisation, rng.between(1..=12)))
        .add_property("STATUS", "CONFIRMED")
        .summary(&summary)
        .description(&format!("{}\n\n{}\n\n{}", document.subtitle, document.body(), document.footer))
        .append_property(person("ORGANIZER", &document.sender, document.sender_address()))
        .append_multi_property(person("ATTENDEE", &document.recipient, document.recipient_address()))
        .done();
    if let Some(set) = design.among(LAYOUTS) {
        set(&mut event, document, rng);
    }
    let mut calendar = Calendar::empty();
    let product = format!("-//{}//Diary//EN", document.domain());
    for (name, value) in [("VERSION", "2.0"), ("PRODID", &product), ("METHOD", "REQUEST")] {
        calendar.append_property(Property::new(name, value));
    }
    let source = calendar.push(event).to_string();
    match &mut design.clutter {
        Some(clutter) => clutter::add(&source, clutter),
        None => Ok(source),
    }
}
