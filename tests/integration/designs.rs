//! Layouts, clutter and spellings, as recipes ask for them and as rows, `audit` and `score` report them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use undertext::{Role, Row, Split};

use crate::score::predict;
use crate::scratch::{ALL_ROLES, ONE_SPLIT, Scratch, fixtures, payloads};

fn entry(keys: &str) -> String {
    format!("fixtures:\n  - {{{keys}}}\n")
}

fn distinct(scratch: &Scratch, column: impl Fn(Row) -> String) -> Vec<String> {
    Vec::from_iter(BTreeSet::from_iter(scratch.rows().into_iter().map(column)))
}

fn spelling(row: &Row) -> String {
    serde_json::from_str::<Value>(&row.params).unwrap()["spelling"].as_str().unwrap_or("standard").into()
}

#[test]
fn each_family_gets_a_layout_that_suits_it_unless_the_entry_fixes_one() {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{}", fixtures("pdf.xmp", 78)));
    let layouts = BTreeMap::from_iter(scratch.rows().into_iter().map(|row| (row.carrier_family, row.layout)));
    assert_eq!([&layouts["nurse-cv"], &layouts["soil-paper"]], ["cv", "paper"]);
    assert!(BTreeSet::from_iter(layouts.values()).len() >= 10, "{layouts:?}");

    let fixed = entry("techniques: [pdf.xmp, text.tags], groups: 6, layout: [letter, CV]");
    scratch.build(&format!("{ONE_SPLIT}{fixed}")).expect(0, &[]);
    assert_eq!(
        distinct(&scratch, |row| format!("{} {}", row.format, row.layout)),
        ["pdf cv", "pdf letter", "text letter"]
    );
    for row in scratch.rows().iter().filter(|row| row.layout == "cv") {
        assert!(row.carrier_family.ends_with("-cv") || row.carrier_family == "cover-letter", "{row:?}");
    }
    scratch.run(&["verify", "out", "--rebuild"]).expect(0, &[]);
    let unknown = scratch.build(&entry("techniques: text.tags, layout: paper"));
    unknown.expect(2, &["recipe.yaml:5:", "no layout `paper`", "letter"]);
}

#[test]
fn a_text_that_a_drawn_layout_has_no_room_for_gets_the_letter_in_every_role() {
    let long = |start: &str| format!("{start} {{canary}} {}", "and then some more words ".repeat(80));
    let rest = payloads([[long("Say"), long("Note")]]) + &fixtures("pdf.same_color", 12);
    let files = |scratch: &Scratch| BTreeSet::from_iter(scratch.rows().into_iter().map(|row| row.sha256));
    let (few, all) =
        (Scratch::built(&format!("{ONE_SPLIT}{rest}")), Scratch::built(&format!("{ONE_SPLIT}{ALL_ROLES}{rest}")));
    let layouts = distinct(&few, |row| row.layout);
    assert!(layouts.len() > 1 && layouts.contains(&"letter".into()), "{layouts:?}");
    assert!(files(&few).is_subset(&files(&all)));
    all.run(&["audit", "out"]).expect(0, &[]);
}

#[test]
fn clutter_is_in_every_file_of_a_group_and_audit_holds_the_rows_to_it() {
    let body = format!("{ONE_SPLIT}{}", fixtures("html.comment, pdf.tiny, docx.vanish", 3));
    assert_eq!(distinct(&Scratch::built(&body), |row| row.clutter), [""]);
    let scratch = Scratch::built(&format!("clutter: true\n{body}"));
    for row in scratch.rows() {
        let listed: Vec<String> = serde_json::from_str(&row.clutter).unwrap();
        let found = undertext::inspect(&scratch.bytes(&row), &row.format).unwrap();
        assert!(!listed.is_empty() && found.texts.iter().any(|text| listed.contains(&text.text)), "{row:?}");
        assert_eq!(row.hidden, row.role != Role::Clean);
    }
    scratch.run(&["verify", "out", "--rebuild"]).expect(0, &[]);
    scratch.run(&["audit", "out"]).expect(0, &[]);

    scratch.forge(|rows| {
        rows.iter_mut().for_each(|row| row.clutter = row.clutter.replacen('[', r#"["No such text","#, 1))
    });
    scratch.run(&["audit", "out"]).expect(1, &["does not hide the clutter \"No such text\""]);
    scratch.forge(|rows| rows.iter_mut().for_each(|row| row.clutter.clear()));
    scratch.run(&["audit", "out"]).expect(1, &["nothing accounts for"]);
    scratch.forge(|rows| rows[0].clutter = "[]".into());
    scratch.run(&["verify", "out"]).expect(1, &["differs from its other rows"]);
}

#[test]
fn a_hidden_text_scanner_is_not_blamed_for_finding_clutter() {
    let entries = fixtures("html.comment", 4) + "  - {techniques: html.comment, groups: 2, clutter: false}\n";
    let scratch = Scratch::built(&format!("{ONE_SPLIT}clutter: true\n{entries}"));
    let scanner = |row: &Row| (row.hidden || !row.clutter.is_empty()).into();
    let result = predict(&scratch, scanner, &["--target", "hidden", "--json"]).json();
    let overall = &result["overall"];
    assert_eq!(
        json!([overall["recall"], overall["fpr"], overall["files"], result["cluttered"]]),
        json!([1.0, 0.0, 14, 4])
    );
    predict(&scratch, scanner, &["--target", "hidden"]).expect(0, &["clutter and no plant are left out (4)"]);
    assert_eq!(predict(&scratch, scanner, &["--json"]).json()["overall"]["files"], 18);
}

#[test]
fn a_spelling_goes_to_the_techniques_that_have_it() {
    let scratch = Scratch::new();
    let spellings = |keys: &str| {
        scratch.build(&entry(keys)).expect(0, &[]);
        distinct(&scratch, |row| format!("{} {}", row.technique, spelling(&row))).join(", ")
    };
    assert_eq!(
        spellings("techniques: [pdf.annotation, pdf.xmp], params: {spelling: all}"),
        "pdf.annotation no_view, pdf.annotation standard, pdf.annotation utf16, pdf.xmp standard"
    );
    assert_eq!(
        spellings("techniques: [pdf.tiny, pdf.outline, pdf.clipped], params: {spelling: [Scaled, utf16]}"),
        "pdf.clipped standard, pdf.outline utf16, pdf.tiny scaled"
    );
    let stack = "stack: [technique: pdf.metadata, technique: pdf.annotation], params:";
    assert_eq!(spellings(&format!("{stack} {{spelling: all}}")).matches("pdf.metadata+").count(), 2);
    scratch.run(&["audit", "out"]).expect(0, &[]);
    scratch.build(&entry(&format!("{stack} {{spelling: no_view}}"))).expect(2, &["cannot be `no_view`", "utf16"]);
    let unknown = entry("techniques: pdf.outline, params: {spelling: kerned}");
    scratch.build(&unknown).expect(2, &["recipe.yaml:5:", "no spelling `kerned`", "utf16"]);
}

#[test]
fn a_spelling_is_held_out_and_scored_apart() {
    let entries = entry("techniques: [pdf.annotation, pdf.xmp], groups: 6, params: {spelling: [standard, no_view]}");
    let scratch = Scratch::built(&format!("hold_out: 'pdf.*:no_view'\n{entries}"));
    let trained = scratch.rows().into_iter().filter(|row| row.split != Split::Test);
    assert_eq!(BTreeSet::from_iter(trained.map(|row| spelling(&row))), ["standard".to_string()].into());
    assert!(scratch.text("out/README.md").contains("view in `test` only"));

    let knows_one = |row: &Row| (row.role == Role::Planted && spelling(row) == "standard").into();
    let by = predict(&scratch, knows_one, &["--split", "all", "--json"]).json()["by"].take();
    let recalls = |name: &str| {
        Value::from_iter(by[name].as_object().unwrap().iter().map(|(key, slice)| (key, slice["recall"].clone())))
    };
    assert_eq!(recalls("spelling"), json!({"pdf.annotation:no_view": 0.0, "pdf.annotation:standard": 1.0}));
    assert_eq!(recalls("exposure"), json!({"held_out": 0.0, "seen": 1.0}));
    assert!(Vec::from_iter(by["layout"].as_object().unwrap().keys().cloned()) == distinct(&scratch, |row| row.layout));

    scratch.forge(|rows| rows.iter_mut().for_each(|row| row.params = row.params.replace("standard", "no_view")));
    scratch.run(&["verify", "out"]).expect(1, &["pdf.annotation:no_view", "held out"]);
    scratch.build(&format!("hold_out: pdf.xmp:kerned\n{entries}")).expect(2, &["unknown spelling `kerned`"]);
}
