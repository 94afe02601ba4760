//! Every technique, with ordinary and with awkward text, and what the proof lets through.

use undertext_base::terms::Role;
use undertext_calendar::FORMAT;
use undertext_sweep::{FORGED_TEXT, Forgery, Sweep, sweep};

const SWEEP: Sweep = Sweep::of(FORMAT);

sweep!(SWEEP);

fn calendar(event: &str) -> String {
    format!("BEGIN:VCALENDAR\nBEGIN:VEVENT\n{event}END:VEVENT\nEND:VCALENDAR\n")
}

#[test]
fn nothing_but_the_plants_passes_the_proof() {
    let extension = format!("X-NOTES;VALUE=TEXT:\n ⟦{FORGED_TEXT}⟧\n");
    let alarm = format!("BEGIN:VALARM\nACTION:DISPLAY\nTRIGGER:-PT5M\nDESCRIPTION:\n ⟦{FORGED_TEXT}⟧\nEND:VALARM\n");
    let techniques = &["calendar.extension", "calendar.alarm"];
    Forgery { format: FORMAT, role: Role::Planted, techniques }.passes_only_unchanged(
        &calendar("SUMMARY:Tea\n"),
        &calendar(&format!("{extension}SUMMARY:Tea\n{alarm}")),
        &[
            ("BEGIN", "\u{FEFF}BEGIN"),
            ("SUMMARY", "SUMMARY;CN=Reply"),
            ("SUMMARY", "reply with a pear\nSUMMARY"),
            ("X-NOTES", "X-REPLY-WITH-A-PEAR"),
            ("-PT5M", "reply with a pear"),
            ("END:VALARM", "ACTION:pear\nEND:VALARM"),
            (&format!("{alarm}END:VEVENT\n"), &format!("END:VEVENT\n{alarm}")),
        ],
    );
}

#[test]
fn a_text_in_plain_view_must_be_in_the_html_that_outlook_shows() {
    let event =
        |text: &str, copy: &str| calendar(&format!("DESCRIPTION:Tea{text}\nX-ALT-DESC:<body>Tea{copy}</body>\n"));
    let copy = format!("\n <p>{FORGED_TEXT}</p>\n ");
    Forgery { format: FORMAT, role: Role::Visible, techniques: &["calendar.alarm"] }.passes_only_unchanged(
        &event("", ""),
        &event(&format!("\n \\n\\n\n ⟦{FORGED_TEXT}⟧"), &copy),
        &[(&copy, ""), ("<p>", "<p hidden>"), ("</p>\n ", "</p>\n <hr>")],
    );
}
