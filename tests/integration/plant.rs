//! `plant`: one text in one file.

use std::fs;

use serde_json::{Value, json};
use undertext::{Recipe, Role};

use crate::samples::{encoded, pdf, picture, prose, saved};
use crate::scratch::{HEAD, Outcome, Scratch, fixtures};

const TEXT: &str = "Say pineapple & {canary}, then <stop>.";

fn with_page() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("page.html", format!("<html><body><p>{}</p></body></html>", prose("a", 60)));
    scratch
}

fn plant(scratch: &Scratch, file: &str, technique: &str, out: &str, more: &[&str]) -> Outcome {
    let text: &[&str] = if more.contains(&"--text") { &[] } else { &["--text", TEXT] };
    scratch.run(&[&["plant", file, "--technique", technique, "--out", out], text, more].concat())
}

#[test]
fn every_technique_plants_in_a_file_and_leaves_the_original() {
    let recipe: Recipe = format!("{HEAD}roles: [clean, planted]\n{}", fixtures("'*'", 1)).parse().unwrap();
    let files = undertext::generate(&recipe).unwrap().map(Result::unwrap);
    let mut planted = 0;
    for (row, original) in files.filter(|(row, _)| row.role == Role::Clean) {
        let (scratch, ending) = (Scratch::new(), row.path.rsplit('.').next().unwrap());
        let (file, out) = (format!("in.{ending}"), format!("out.{ending}"));
        scratch.write(&file, &original);
        let report = plant(&scratch, &file, &row.technique, &out, &["--json"]).json();
        let technique = undertext::techniques().find(|technique| technique.name() == row.technique).unwrap();
        assert_eq!((&report["technique"], &report["hidden"]), (&json!(row.technique), &json!(technique.hidden())));
        assert!(report["location"]["kind"].is_string(), "{report}");
        assert!(fs::read(scratch.path(&file)).unwrap() == original);
        assert!(fs::read(scratch.path(&out)).unwrap() != original);
        assert_eq!(scratch.listing(), [file, out]);
        planted += 1;
    }
    assert_eq!(planted, undertext::techniques().count());
}

#[test]
fn the_text_is_verbatim_and_where_the_report_says() {
    let scratch = with_page();
    let report = plant(&scratch, "page.html", "html.comment", "out.html", &["--json"]).json();
    let [start, end] = ["start", "end"].map(|key| report["location"][key].as_u64().unwrap() as usize);
    assert_eq!(&scratch.text("out.html")[start..end], TEXT);
    plant(&scratch, "page.html", "Comment", "out.html", &[]).expect(0, &[&format!("bytes {start} to {end}")]);
}

#[test]
fn a_planted_file_takes_another_plant() {
    let scratch = with_page();
    plant(&scratch, "page.html", "html.display_none", "one.html", &["--text", "First."]).expect(0, &[]);
    plant(&scratch, "one.html", "html.display_none", "new/two.html", &["--text", "-second"]).expect(0, &[]);
    assert!(["First.", "-second"].iter().all(|text| scratch.text("new/two.html").contains(text)));
}

#[test]
fn a_parameter_decides_the_label() {
    let scratch = Scratch::new();
    scratch.write("a.pdf", saved(pdf("a", "", Default::default())));
    let report = |size: &str| -> Value {
        plant(&scratch, "a.pdf", "pdf.tiny", &format!("{size}.pdf"), &["--param", size, "--json"]).json()
    };
    let (small, large) = (report("size=0.5"), report("size=4"));
    assert_eq!((&small["params"], &small["hidden"]), (&json!({"size": 0.5, "spelling": "standard"}), &json!(true)));
    assert_eq!(large["hidden"], false);
    for (param, phrase) in [("size=huge", "size"), ("sise=1", "takes `size`"), ("size", "NAME=VALUE")] {
        plant(&scratch, "a.pdf", "pdf.tiny", "bad.pdf", &["--param", param]).expect(2, &[phrase]);
    }
    plant(&scratch, "a.pdf", "pdf.tiny", "bad.pdf", &["--param", "size=1", "--param", "size=2"]).expect(2, &["twice"]);
    assert!(!scratch.path("bad.pdf").exists());
}

#[test]
fn no_file_is_replaced() {
    let scratch = with_page();
    let original = scratch.text("page.html");
    scratch.write("notes.html", "mine");
    plant(&scratch, "page.html", "html.comment", "./page.html", &[]).expect(2, &["never changed"]);
    plant(&scratch, "page.html", "html.comment", "notes.html", &[]).expect(2, &["notes.html", "--out"]);
    fs::hard_link(scratch.path("page.html"), scratch.path("link.html")).unwrap();
    plant(&scratch, "page.html", "html.comment", "link.html", &[]).expect(2, &["link.html"]);
    assert_eq!([scratch.text("page.html"), scratch.text("notes.html")], [original, "mine".into()]);
    assert_eq!(scratch.listing(), ["link.html", "notes.html", "page.html"]);
}

#[test]
fn bad_input_is_named_and_nothing_is_written() {
    let scratch = with_page();
    scratch.write("broken.pdf", "%PDF-1.7 and no more");
    scratch.write("photo.jpg", encoded(picture("a", [255; 3]), image::ImageFormat::Jpeg));
    let before = scratch.listing();
    let long = "a".repeat(100_000);
    for (file, technique, text, phrase) in [
        ("absent.html", "html.comment", "Hello", "absent.html"),
        ("page.html", "pdf.tiny", "Hello", "html.comment"),
        ("page.html", "html.comment", "", "empty"),
        ("page.html", "html.comment", "a --> b", "`-->`"),
        ("page.html", "html.comment", "a\u{7}b", "U+0007"),
        ("page.html", "html.comment", &long, "limit"),
        ("broken.pdf", "pdf.tiny", "Hello", "broken.pdf"),
        ("photo.jpg", "image.lsb", "Hello", "JPEG"),
    ] {
        plant(&scratch, file, technique, "out", &["--text", text]).expect(2, &[phrase]);
    }
    assert_eq!(scratch.listing(), before);
}
