//! Every technique, with ordinary and with awkward text, and what the proof lets through.

use undertext_base::terms::Role;
use undertext_html::FORMAT;
use undertext_kit::{Assets, Claim, Params, Value};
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

/// Why a planted file with these parameters fails its proof, or "proved".
fn verdict(name: &str, params: &[(&'static str, &'static str)], clean: &str, marked: &str) -> String {
    let (file, ranges) = Forgery::unmarked(&marked.replace('@', &format!("⟦{FORGED_TEXT}⟧")));
    let claim = Claim {
        technique: FORMAT.techniques().into_iter().find(|technique| technique.name() == name).unwrap(),
        params: Params(params.iter().map(|&(name, word)| (name, Value::Word(word))).collect()),
        method: (),
        text: FORGED_TEXT,
        canary: "",
        language: "en",
        location: ranges[0].clone().into(),
        assets: &Assets::default(),
    };
    let proof = FORMAT.baseline(clean.as_bytes()).unwrap().prove(file.as_bytes(), Role::Planted, &[claim]);
    proof.map_or_else(|error| error.to_string(), |()| "proved".into())
}

#[test]
fn a_span_must_end_a_paragraph() {
    let (clean, span) = (page("", ""), r#"<span style="display:none"> @</span>"#);
    let before = |tag: &str| {
        verdict("html.display_none", &[("spelling", "span")], &clean, &clean.replace(tag, &format!("{span}{tag}")))
    };
    assert_eq!(before("</p>"), "proved");
    assert!(before("</body>").contains("ends none of its paragraphs"));
}

#[test]
fn a_page_may_undo_neither_a_second_hiding_nor_the_slightness_of_a_trace() {
    let specks = "font-size:1px;line-height:0;position:fixed;margin:0;padding:0;border:0;background:none;top:0";
    let faint = "opacity:.01;position:fixed;pointer-events:none";
    for (technique, param, style, rule) in [
        (
            "html.display_none",
            ("also", "invisible"),
            "display:none;visibility:hidden",
            "p+p{visibility:visible!important}",
        ),
        ("html.transparent", ("spelling", "faint"), faint, "p+p{opacity:.04!important}"),
        ("html.tiny", ("spelling", "one_pixel"), specks, "body{transform:translateY(9px)}"),
    ] {
        let under = |head: &str| {
            let clean = page(head, "");
            verdict(
                technique,
                &[param],
                &clean,
                &clean.replace("</body>", &format!(r#"<p style="{style}">@</p></body>"#)),
            )
        };
        assert_eq!(under(""), "proved", "{style}");
        assert_ne!(under(&format!("<style>{rule}</style>")), "proved", "{rule}");
    }
}
