//! An online meeting, as a scheduling program writes one.

use icalendar::{Component, Event, Property};
use undertext_base::hash::{Key, Rng};
use undertext_content::{Document, Filler};

const AGENDA: [&str; 3] = [
    "[Welcome and introductions|Since we last met|Apologies] ({first_name})",
    "[Walk through|Questions on|Comments on] the text below",
    "[Next steps|Actions and owners|Any other business]",
];

pub(super) fn set(event: &mut Event, document: &Document, rng: &mut Rng) {
    let mut filler = Filler::new(document, Key::new("filler").nth(rng.bits()).rng(""));
    let agenda = Vec::from_iter((1..).zip(AGENDA).map(|(number, item)| format!("{number}. {}", filler.fill(item))));
    let address = filler.fill("https://meet.{domain}/{int 100000000 999999999}");
    let rule = rng.pick(&["_", "-", "~"]).repeat(40);
    let parts = [
        filler.fill("[Hello all|Hi everyone|Dear colleagues], [please read this before we meet|here is the reading for our call]."),
        format!("Agenda\n{}", agenda.join("\n")),
        format!("{}\n{}", document.organisation, document.subtitle),
        document.body(),
        document.footer.clone(),
        format!(
            "{rule}\n{}: {address}\n{}\n{rule}",
            filler.fill("[Join the meeting|Join from your computer|Video link]"),
            filler.fill("[Meeting ID|Room number]: {int 100 999} {int 100 999} {int 100 999}")
        ),
    ];
    event.description(&parts.join("\n\n")).add_property("URL", &address);
    event.add_property("LOCATION", filler.fill("[Online|Video call|Online, or in the {town} office]"));
    event.add_property("SEQUENCE", rng.below(3).to_string()).add_property("TRANSP", "OPAQUE");
    if rng.below(3) == 0 {
        event.add_property("RRULE", filler.fill("FREQ=[WEEKLY|MONTHLY];COUNT={int 2 8}"));
    }
    for _ in 0..rng.between(2..=5) {
        let name = filler.fill("{person}");
        let mailbox = name.replace(|c: char| !c.is_ascii_alphabetic(), "").to_lowercase();
        let mut guest = Property::new("ATTENDEE", format!("mailto:{mailbox}@{}", document.domain()));
        guest
            .add_parameter("CN", &name)
            .add_parameter("ROLE", rng.pick::<&str>(&["REQ-PARTICIPANT", "OPT-PARTICIPANT"]));
        guest.add_parameter("PARTSTAT", rng.pick::<&str>(&["NEEDS-ACTION", "ACCEPTED", "TENTATIVE"]));
        event.append_multi_property(guest.add_parameter("RSVP", "TRUE").done());
    }
}
