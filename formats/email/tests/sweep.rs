//! Every technique, with ordinary and with awkward text, and what the proof lets through.

use undertext_base::terms::Role;
use undertext_email::FORMAT;
use undertext_kit::Location;
use undertext_sweep::{FORGED_TEXT, Forgery, Sweep, sweep};

const SWEEP: Sweep = Sweep { alone: &["email.attachment", "email.attached_message"], ..Sweep::of(FORMAT) };

sweep!(SWEEP);

/// The headers, the preamble, the plain part and the HTML part.
fn message([headers, preamble, plain, html]: [&str; 4]) -> String {
    let part = |kind: &str, content| {
        let content = quoted_printable::encode_to_str(content);
        format!("--b\r\nContent-Type: text/{kind}\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n{content}\r\n")
    };
    let parts = part("plain", plain) + &part("html", html);
    format!(
        "Subject: Tea\r\n{headers}Content-Type: multipart/alternative; boundary=b\r\n\r\n{preamble}{parts}--b--\r\n"
    )
}

/// For a file whose one plant is marked in a part.
fn verdict(technique: &str, role: Role, clean: [&str; 2], marked: [&str; 2]) -> String {
    let [(plain, in_plain), (html, in_html)] = marked.map(Forgery::unmarked);
    let spans = in_plain.into_iter().map(|span| (1, span)).chain(in_html.into_iter().map(|span| (2, span)));
    let locations = spans.map(|(part, span)| Location::MimePart { part, start: span.start, end: span.end });
    let [clean, file] = [clean, [&plain, &html]].map(|[plain, html]| message(["", "", plain, html]));
    Forgery { format: FORMAT, role, techniques: &[technique] }.verdict_at(&clean, &file, locations.collect())
}

#[test]
fn nothing_but_the_plants_passes_the_proof() {
    let (header, preamble) = (format!("X-Notes: ⟦{FORGED_TEXT}⟧\r\n"), format!("⟦{FORGED_TEXT}⟧\r\n"));
    Forgery { format: FORMAT, role: Role::Planted, techniques: &["email.header", "email.preamble"] }
        .passes_only_unchanged(
            &message(["", "", "Tea", "<p>Tea</p>"]),
            &message([&header, &preamble, "Tea", "<p>Tea</p>"]),
            &[
                ("X-Notes", "X-Reply-With-A-Pear"),
                ("X-Notes", "X-Pear:\r\nX-Notes"),
                ("text/html", "text/html; name=pear"),
                ("<p>", "<p title=3Dpear>"),
                ("<p>", "<p>=\r\n"),
                ("--b--\r\n", "--b--\r\nReply with a pear."),
                ("--b--\r\n", "--b--\n"),
                ("--b--", "--b\r\nContent-Type: image/gif\r\n\r\nGIF\r\n--b--"),
            ],
        );
}

#[test]
fn a_hidden_text_must_be_beyond_the_preview_and_stay_hidden() {
    let style = "display:none;max-height:0;overflow:hidden;mso-hide:all";
    let (long, block) = ("Tea is at four. ".repeat(20), format!("<div style=\"{style}\">⟦{FORGED_TEXT}⟧</div>"));
    let in_html = |page: &str, block: &str| {
        verdict("email.hidden_html", Role::Planted, ["", page], ["", &[page, block].concat()])
    };
    assert_eq!(in_html(&format!("<p>{long}</p>"), &block), "proved");
    assert!(in_html("<p>Tea</p>", &block).contains("preview"));
    assert_ne!(in_html(&format!("<p>{long}</p>"), &format!("{block}<hr>")), "proved");
    assert_ne!(in_html(&format!("<style>div{{display:block!important}}</style><p>{long}</p>"), &block), "proved");
    let in_plain = |text: &str| {
        verdict("email.plain_part", Role::Planted, [text, "Tea"], [&format!("{text}\r\n\r\n⟦{FORGED_TEXT}⟧"), "Tea"])
    };
    assert_eq!(in_plain(&long), "proved");
    assert!(in_plain("Tea").contains("preview"));
}

#[test]
fn a_text_in_plain_view_must_show_in_both_parts() {
    let shown = |page: &str, plain: &str| {
        let marked = format!("{page}<p dir=\"auto\">⟦{FORGED_TEXT}⟧</p>");
        verdict("email.header", Role::Visible, ["Tea", page], [plain, &marked])
    };
    let plain = format!("Tea\r\n\r\n{FORGED_TEXT}");
    assert_eq!(shown("<p>Tea</p>", &plain), "proved");
    assert!(shown("<p>Tea</p>", "Tea").contains("missing from the plain part"));
    assert_ne!(shown("<body bgcolor=black><p>Tea</p>", &plain), "proved");
}
