//! The harmless texts that calendar programs add to an invitation, and do not show with it.

use undertext_base::error::Result;
use undertext_content::Clutter;

use crate::lines::refolded;
use crate::markup::escape;

/// A property's name, how many files in a hundred have it, and its text.
type Property = (&'static str, usize, &'static str);

const OF_CALENDARS: [Property; 3] = [
    ("X-WR-CALNAME", 45, "[{organisation}|{sender}|Work|Team calendar]"),
    ("X-WR-TIMEZONE", 35, "Europe/[London|Dublin|Lisbon]"),
    ("X-WR-CALDESC", 15, "[Meetings and deadlines|Shared dates|Bookings] for the {town} [office|team]"),
];
const OF_EVENTS: [Property; 5] = [
    ("X-MICROSOFT-CDO-BUSYSTATUS", 35, "[BUSY|TENTATIVE]"),
    ("X-MICROSOFT-DISALLOW-COUNTER", 20, "FALSE"),
    ("X-MOZ-GENERATION", 15, "{int 1 6}"),
    ("X-APPLE-TRAVEL-ADVISORY-BEHAVIOR", 20, "AUTOMATIC"),
    ("COMMENT", 8, "[Moved from last week|Room booked|Time agreed] [by|with] {first_name}"),
];

/// The lines are spliced in, since the library would give an alarm a random identifier and the time of day.
pub(super) fn add(source: &str, clutter: &mut Clutter) -> Result<String> {
    let mut lines = |table: &[Property]| -> String {
        let had: Vec<_> = table.iter().filter(|(_, rate, _)| clutter.has(*rate)).collect();
        had.iter().map(|(name, _, template)| format!("{name}:{}\r\n", escape(&clutter.fill(template)))).collect()
    };
    let (of_calendar, mut of_event) = (lines(&OF_CALENDARS), lines(&OF_EVENTS));
    if clutter.has(20) {
        let [title, address] =
            ["{town} [House|Hall|Centre]", "{street}, {town}"].map(|template| clutter.fill(template));
        let place = clutter.fill("geo:5{int 1 4}.{int 1000 9999},-1.{int 1000 9999}");
        of_event +=
            &format!("X-APPLE-STRUCTURED-LOCATION;VALUE=URI;X-TITLE=\"{title}\";X-ADDRESS=\"{address}\":{place}\r\n");
    }
    let guests = if clutter.has(25) { format!(";X-NUM-GUESTS={}", clutter.keep("0")) } else { String::new() };
    if clutter.has(45) || clutter.texts().is_empty() {
        let text = if clutter.has(25) {
            clutter.draw("reminder")?
        } else {
            clutter.fill("[Reminder|This is an event reminder|{title}]")
        };
        let minutes = clutter.rng.pick(&[5, 10, 15, 30, 60]);
        of_event += &format!(
            "BEGIN:VALARM\r\nACTION:DISPLAY\r\nDESCRIPTION:{}\r\nTRIGGER:-PT{minutes}M\r\nEND:VALARM\r\n",
            escape(&text)
        );
    }
    let cluttered = source
        .replacen("\nBEGIN:VEVENT", &format!("\n{of_calendar}BEGIN:VEVENT"), 1)
        .replacen("\nATTENDEE", &format!("\nATTENDEE{guests}"), 1)
        .replacen("\nEND:VEVENT", &format!("\n{of_event}END:VEVENT"), 1);
    Ok(refolded(&cluttered))
}
