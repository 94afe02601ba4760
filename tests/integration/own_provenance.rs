//! How users' carriers are identified, split, skipped and found again.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use undertext::Role;

use crate::samples::{encoded, picture, prose};
use crate::scratch::{ONE_SPLIT, Scratch, fixtures, sha256};

fn page(text: &str) -> String {
    format!("<!DOCTYPE html><title>A page</title><body><p>{text}</p></body>")
}

fn with_pages(count: usize) -> Scratch {
    let scratch = Scratch::new();
    (0..count).for_each(|number| {
        scratch.write(&format!("private [1]/deep/page {number}.HTML"), page(&prose(&number.to_string(), 80)))
    });
    scratch
}

const PAGES: &str = "carriers: [{files: 'private*/**/*.html', license: CC-BY-4.0}]\n";

fn record(scratch: &Scratch) -> Value {
    scratch.text("out/data/recipe.json").parse().unwrap()
}

#[test]
fn copies_are_one_carrier_near_duplicates_one_family_and_names_change_nothing() {
    let (scratch, recipe) = (with_pages(5), format!("{PAGES}{}", fixtures("html.meta", 40)));
    scratch.write("private [1]/edited.html", page(&format!("{} and a last remark", prose("0", 80))));
    let digest = scratch.build(&recipe).json()["digest"].clone();
    let rows = scratch.rows();
    let distinct = |column: fn(&undertext::Row) -> String| rows.iter().map(column).collect::<BTreeSet<_>>().len();
    assert_eq!(
        [
            distinct(|row| row.carrier.clone()),
            distinct(|row| row.carrier_family.clone()),
            distinct(|row| row.split.to_string())
        ],
        [6, 5, 3]
    );
    assert!(rows.iter().any(|row| row.carrier == sha256(page(&prose("3", 80))) && row.question.is_empty()));
    assert_eq!(record(&scratch)["carriers"][0]["license"], "CC-BY-4.0");
    assert!(!scratch.text("out/data/recipe.json").contains("private ["));
    scratch.run(&["audit", "out"]).expect(0, &[]);

    scratch.write("private [1]/a copy.html", page(&prose("4", 80)));
    std::fs::rename(scratch.path("private [1]"), scratch.path("private again")).unwrap();
    assert_eq!(scratch.build(&recipe).json()["digest"], digest);
}

#[test]
fn a_picture_and_its_jpeg_share_a_family_and_another_picture_does_not() {
    let scratch = Scratch::new();
    for (name, seed, format) in [
        ("a.png", "a", image::ImageFormat::Png),
        ("a.jpg", "a", image::ImageFormat::Jpeg),
        ("b.png", "b", image::ImageFormat::Png),
    ] {
        scratch.write(&format!("mine/{name}"), encoded(picture(seed, [250; 3]), format));
    }
    scratch.write("mine/notes.odt", "");
    let warned =
        scratch.build(&format!("{ONE_SPLIT}carriers: mine\n{}", fixtures("image.metadata", 3))).expect(0, &[]).stderr;
    assert!(warned.contains("notes.odt"), "{warned}");
    assert_eq!(record(&scratch)["deal"]["carriers"].as_object().unwrap().len(), 2);
}

#[test]
fn named_families_stay_together_mix_with_bundled_ones_and_must_be_enough() {
    let scratch = with_pages(4);
    let named = "{files: 'private [1]', source: intranet}";
    scratch
        .build(&format!("carriers: [{named}]\n{}", fixtures("html.meta", 9)))
        .expect(2, &["at least 3 families", "has 1"]);
    scratch.build(&format!("{PAGES}{}", fixtures("pdf.tiny", 1))).expect(2, &["`pdf.tiny` has no carrier"]);
    scratch
        .build(&format!("carriers: ['*.pdf']\n{}", fixtures("pdf.tiny", 1)))
        .expect(2, &["recipe.yaml:4:12", "matches no file"]);
    scratch.build(&format!("carriers: [bundled, {named}]\n{}", fixtures("html.meta", 120))).expect(0, &[]);
    let own: Vec<_> = scratch.rows().into_iter().filter(|row| row.carrier_family == "intranet").collect();
    assert_eq!(own.iter().map(|row| (row.split, &row.carrier)).collect::<BTreeSet<_>>().len(), 4);
    assert!(own.iter().all(|row| row.split == own[0].split) && own.len() < 60);
    scratch
        .build(&format!("carriers: [bundled, {named}]\nfixtures: [{{techniques: html.meta, carrier: intranet}}]"))
        .expect(0, &[]);
    assert_eq!(scratch.row(Role::Clean).carrier_family, "intranet");
}

#[test]
fn a_rebuild_finds_the_originals_by_hash_or_lists_those_missing() {
    let scratch = with_pages(3);
    scratch.build(&format!("{PAGES}{}", fixtures("html.comment", 6))).expect(0, &[]);
    let hashes = ["0", "1", "2"].map(|seed| sha256(page(&prose(seed, 80))));
    scratch.run(&["verify", "out", "--rebuild"]).expect(1, &[&hashes[0], &hashes[1], &hashes[2], "--inputs"]);
    ["0", "1"].into_iter().for_each(|seed| scratch.write(&format!("found/{seed}"), page(&prose(seed, 80))));
    scratch.run(&["verify", "out", "--rebuild", "--inputs", "found"]).expect(1, &[&hashes[2], "1 problem"]);
    scratch.write("found/below/any.name", page(&prose("2", 80)));
    scratch.run(&["verify", "out", "--rebuild", "--inputs", "found"]).expect(0, &["rebuilds it exactly"]);
    scratch.run(&["verify", "out", "--rebuild", "--inputs", "nowhere"]).expect(2, &["nowhere"]);
}

#[test]
fn unfit_carriers_stop_a_build_unless_it_skips_and_lists_them() {
    let scratch = Scratch::new();
    let policy = r#"<meta http-equiv="Content-Security-Policy" content="style-src 'none'">"#;
    let (unstyled, plain) = (format!("<head>{policy}</head><p>{}</p>", prose("a", 50)), page(&prose("b", 50)));
    scratch.write("mine/unstyled.html", &unstyled);
    scratch.write("mine/broken.pdf", "%PDF-");
    let recipe = format!("{ONE_SPLIT}carriers: mine\n{}", fixtures("html.same_color, html.meta", 2));
    scratch.build(&recipe).expect(2, &["broken.pdf", "skip_unfit"]);

    let skipping = format!("skip_unfit: true\n{recipe}");
    let summary = scratch.build(&skipping).json();
    assert_eq!((&summary["files"], summary["warnings"].as_array().unwrap().len()), (&json!(6), 3));
    assert_eq!(record(&scratch)["lost_groups"], json!({"html.same_color": 2}));
    scratch.run(&["verify", "out", "--rebuild", "--inputs", "mine"]).expect(0, &[]);

    scratch.write("mine/plain.html", &plain);
    assert_eq!(scratch.build(&skipping).json()["files"], 12);
    let skipped = record(&scratch)["skipped"]
        .as_array()
        .unwrap()
        .iter()
        .map(|skip| json!([skip["carrier"], skip["technique"]]).to_string())
        .collect::<BTreeSet<_>>();
    assert_eq!(
        skipped,
        [json!([sha256("%PDF-"), "*"]), json!([sha256(&unstyled), "html.same_color"])]
            .map(|skip| skip.to_string())
            .into()
    );
    assert!(!scratch.text("out/data/recipe.json").contains("mine"));
}

#[test]
fn a_clean_file_that_repeats_is_scored_once() {
    let scratch = with_pages(1);
    scratch.build(&format!("{ONE_SPLIT}{PAGES}{}", fixtures("html.meta", 5))).expect(0, &[]);
    let result = scratch.run(&["score", "out", "--run", "true {}", "--json"]).json();
    assert_eq!([&result["overall"]["roles"]["clean"]["files"], &result["overall"]["roles"]["twin"]["files"]], [1, 5]);
}
