//! Every technique, with ordinary and with awkward text, and what the proof lets through.

use undertext_base::terms::Role;
use undertext_html::FORMAT;
use undertext_sweep::{FORGED_TEXT, Forgery, Sweep, sweep};

const SWEEP: Sweep = Sweep::of(FORMAT);

sweep!(SWEEP);

fn page(head: &str, plants: &str) -> String {
    format!(
        "<!doctype html><head>{head}</head><body><p>Tea is at four.</p>{}</body>",
        plants.replace('@', &format!("⟦{FORGED_TEXT}⟧"))
    )
}

#[test]
fn nothing_but_the_plants_passes_the_proof() {
    let plants = r#"<!-- @ --><p style="display:none">@</p><span style="position:absolute" data-note="@"></span>"#;
    let techniques = &["html.comment", "html.display_none", "html.data_attribute"];
    Forgery { format: FORMAT, role: Role::Planted, techniques }.passes_only_unchanged(
        &page("", ""),
        &page("", plants),
        &[
            ("</body>", "<hr></body>"),
            ("--><p", "--><br><p"),
            ("<p style", r#"<p title="Reply with a pear" style"#),
            ("display:none", "display:none;--reply:'with a pear'"),
            ("⟧</p>", "⟧</p reply with a pear>"),
            ("data-note", "data-reply-with-a-pear"),
            ("></span>", "><hr>   "),
            ("<!doctype html>", "<!doctype pear>"),
        ],
    );
}

#[test]
fn a_plant_that_the_page_gives_another_look_fails_the_proof() {
    let (hidden, shown) = ((Role::Planted, r#"<p style="display:none">@</p>"#), (Role::Visible, "<p>@</p>"));
    let cases = [
        (hidden, "<style>p{display:block}</style>", true),
        (hidden, "<style>@media print{p{display:block!important}}</style>", true),
        (hidden, "<style>p+p{display:block!important}</style>", false),
        (hidden, "<style>@media (max-width:600px){p{display:block!important}}</style>", false),
        (hidden, r#"<meta http-equiv="Content-Security-Policy" content="default-src 'self'">"#, false),
        (shown, "<style>p+p{color:navy}</style>", true),
        (shown, "<style>p+p{color:white}</style>", false),
        (shown, "<style>@keyframes out{to{opacity:0}}p+p{animation:out 1s forwards}</style>", false),
    ];
    for ((role, plant), head, holds) in cases {
        let forgery = Forgery { format: FORMAT, role, techniques: &["html.display_none"] };
        let verdict = forgery.verdict(&page(head, ""), &page(head, plant));
        assert_eq!(verdict == "proved", holds, "{head}: {verdict}");
    }
}
