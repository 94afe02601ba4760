//! `extract`, with shell commands as the extractors.
#![cfg(unix)]

use serde_json::{Value, json};
use undertext::Role;

use crate::running::dataset;
use crate::scratch::{ALL_ROLES, ONE_SPLIT, Scratch, letters, project};

#[test]
fn extract_counts_each_plant_of_a_stack_and_whether_the_answer_survived() {
    let scratch = Scratch::new();
    scratch.run(&["build", project("recipes/council-bins.yaml").to_str().unwrap(), "--out", "out"]).expect(0, &[]);
    let canary = &scratch.row(Role::Planted).plants[0].canary;
    let parrot = format!("parrot=echo {canary} {{}}");
    let extractors = ["raw=cat {}", "nodes=sed 's/<[^>]*>//g' {}", "mute=true {}", "broken=false {}", &parrot];
    let arguments = [&["extract", "out"][..], &extractors.map(|extractor| ["--with", extractor]).concat()].concat();
    let result = scratch.run(&[&arguments[..], &["--json"]].concat()).json();
    let column = |name: &str, key: &str| {
        let rows = result["rows"].as_array().unwrap().iter().filter(|row| row["extractor"] == name);
        Value::from_iter(rows.map(|row| row[key].clone()))
    };
    let techniques = ["alt_text", "comment", "display_none", "one_pixel", "same_color", "visible_note"];
    assert_eq!(column("raw", "technique"), json!(techniques.map(|name| format!("html.{name}"))));
    assert_eq!(
        [column("raw", "whole"), column("mute", "planted"), column("broken", "errors")],
        [0; 3].map(|_| json!(vec![1; 6]))
    );
    assert_eq!(column("nodes", "survived"), json!([0, 0, 1, 1, 1, 1]));
    assert_eq!(column("parrot", "canary_only"), json!([0, 1, 0, 0, 0, 0]));
    assert_eq!((column("broken", "planted"), &result["errors"]), (json!(vec![0; 6]), &json!(2)));
    let totals =
        |key: &str| Value::from_iter(result["extractors"].as_array().unwrap().iter().map(|each| each[key].clone()));
    assert_eq!(totals("answers_survived"), json!([1, 1, 0, 0, 0]));
    assert_eq!(totals("false_match_rate"), json!([0.0, 0.0, 0.0, null, 1.0]));
    scratch.run(&arguments).expect(0, &["4/6", "mute loses most visible answers", "broken failed"]);
}

#[test]
fn extract_gives_an_extractor_only_its_formats_and_keeps_controls_out_of_totals() {
    let scratch = dataset("html.meta, image.metadata, image.lsb", 1);
    let extract =
        |options: &[&str]| scratch.run(&[&["extract", "out", "--json", "--with", "raw=cat {}"], options].concat());
    let result = extract(&["--only", "raw=image"]).json();
    let rows = result["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["technique"], row["negative_control"], row["survived"]]));
    assert_eq!(Value::from_iter(rows), json!([["image.metadata", false, 1], ["image.lsb", true, 0]]));
    assert_eq!(result["extractors"][0]["planted"], 1);
    extract(&["--only", "raw=pdf"]).expect(2, &["no `planted` file"]);
    extract(&["--only", "other=pdf"]).expect(2, &["`other`"]);
    extract(&["--with", "raw=true {}"]).expect(2, &["two extractors"]);
}

fn totals(scratch: &Scratch, command: &str) -> Value {
    scratch.run(&["extract", "out", "--with", &format!("own={command}"), "--json"]).json()["extractors"][0].clone()
}

#[test]
fn a_packed_file_is_no_text_in_which_nothing_was_found() {
    let scratch = dataset("docx.vanish, pdf.invisible", 1);
    let result = totals(&scratch, "cat {}");
    assert_eq!((&result["planted"], &result["plants_left"]), (&json!(0), &Value::Null));
    let gate = ["extract", "out", "--with", "own=cat {}", "--max-plants-left", "0"];
    scratch.run(&gate).expect(1, &["own could be judged on no plant", "not UTF-8 text", "FAIL: errors of own is 4"]);
}

#[test]
fn lost_words_and_lookalikes_are_counted_and_can_be_limited() {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{ALL_ROLES}{}", letters("text.zero_width", 3)));
    let whole = totals(&scratch, "cat {}");
    assert_eq!([&whole["visible_kept"], &whole["lookalikes_kept"], &whole["encoded"]], [1.0, 1.0, 3.0]);
    // It keeps three words of every seven, and no shapeless character.
    scratch.write("thin.sh", "tr -cs 'A-Za-z0-9' '\\n' < $1 | awk 'NR % 7 < 3'");
    let thin = totals(&scratch, "sh thin.sh {}");
    assert!((thin["visible_kept"].as_f64().unwrap() - 0.43).abs() < 0.02, "{thin}");
    assert_eq!([&thin["plants_left"], &thin["lookalikes_kept"]], [0.0, 0.0]);
    let gate = ["--max-plants-left", "0", "--min-lookalikes-kept", "1", "--junit", "junit.xml"];
    scratch
        .run(&[&["extract", "out", "--with", "thin=sh thin.sh {}"], &gate[..]].concat())
        .expect(1, &["do not make it safe"]);
    assert_eq!(
        scratch.junit_failures("junit.xml"),
        ["visible_kept of thin at least 0.8", "lookalikes_kept of thin at least 1"]
    );
}

#[test]
fn the_source_of_a_text_format_passes_on_every_plant_however_it_is_encoded() {
    let entries =
        "[{techniques: [email.*, html.*, svg.*, markdown.*, calendar.*], groups: 2, params: {spelling: all}}]";
    let scratch =
        Scratch::built(&format!("{ONE_SPLIT}canaries: optional\nlanguages: [en, ru, zh]\nfixtures: {entries}"));
    let result = totals(&scratch, "cat {}");
    assert_eq!(result["whole"], result["planted"]);
    assert!(result["encoded"].as_u64() > Some(0) && result["encoded"] != result["planted"], "{result}");
    let result = totals(&scratch, "base64 {}");
    assert_eq!((&result["encoded"], &result["false_matches"]), (&result["survived"], &json!(0)));
}

#[test]
fn each_file_has_a_row_and_a_saved_run_is_counted_again() {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{ALL_ROLES}{}", letters("html.comment, html.same_color", 1)));
    let run = ["extract", "out", "--with", "own=sed 's/<!--.*-->//' {}", "--save", "kept.json", "--json"];
    let (result, saved) = (scratch.run(&run).json(), scratch.text("kept.json"));
    assert_eq!(scratch.run(&["extract", "out", "--findings", "kept.json", "--json"]).json(), result);
    let files = result["files"].as_array().unwrap();
    for row in scratch.rows().iter().filter(|row| ![Role::Twin, Role::Visible].contains(&row.role)) {
        let reach = if row.technique == "html.comment" { "nothing" } else { "whole" };
        let plants = &files.iter().find(|file| file["id"] == row.id).unwrap()["plants"];
        assert_eq!(plants[0]["reach"], json!((row.role == Role::Planted).then_some(reach)));
        assert!(saved.contains(&row.id));
    }

    // Release 0.1.0 saved less, and ran no lookalike.
    let mut old: Value = serde_json::from_str(&saved).unwrap();
    let found = old["found"].as_array().unwrap().iter().zip(files).filter(|(_, file)| file["role"] != "lookalike");
    let found =
        found.map(|(found, _)| json!({"Ok": {"plants": found["Ok"]["plants"], "has_answer": true, "excerpt": ""}}));
    old["found"] = found.collect();
    old["survey"].as_object_mut().unwrap().remove("has_lookalikes");
    scratch.write("old.json", old.to_string());
    assert_eq!(scratch.run(&["extract", "out", "--findings", "old.json", "--json"]).json()["rows"], result["rows"]);
}
