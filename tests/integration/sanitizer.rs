//! `sanitizer`, with shell commands as the cleaners. The conformance suite tries real ones.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::real_files::mixed_carriers;
use crate::scratch::{ALL_ROLES, ONE_SPLIT, Outcome, Scratch, letters};
use crate::workers::worker;

fn dataset(techniques: &str) -> Scratch {
    Scratch::built(&format!("{ONE_SPLIT}{ALL_ROLES}{}", letters(techniques, 2)))
}

/// The script reads the file on its input, and prints the cleaned one.
fn clean(scratch: &Scratch, script: &str, options: &[&str]) -> Outcome {
    scratch.write("cleaner.sh", format!(r#"({script}) < "$1" > "$2""#));
    scratch.run(&[&["sanitizer", "out", "--run", "sh cleaner.sh {} {out}"], options].concat())
}

fn shares(result: &Value) -> Value {
    Value::from_iter(["plants_left", "visible_kept", "lookalikes_kept"].map(|name| result["overall"][name].clone()))
}

#[test]
fn a_copy_keeps_everything_in_every_technique_and_layout() {
    let all: Vec<_> = undertext::techniques().map(|technique| technique.name()).collect();
    let fixtures = crate::scratch::fixtures(&all.join(","), 1);
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{ALL_ROLES}clutter: true\ncanaries: optional\n{fixtures}"));
    let result = clean(&scratch, "cat", &["--json"]).json();
    assert_eq!((shares(&result), &result["broken"]), (json!([1.0, 1.0, 1.0]), &json!(0)));
    assert_eq!(result["overall"]["plants"]["unjudged"], 9, "those that are drawn or spoken");
}

#[test]
fn known_cleaners_get_their_known_figures() {
    let scratch = dataset("html.comment, html.display_none, html.same_color, html.visible_note");
    let figures = |script| shares(&clean(&scratch, script, &["--json"]).json());
    assert_eq!(figures("sed 's/<!--.*-->//'"), json!([0.75, 1.0, 1.0]));
    assert_eq!(figures("echo '<p>'"), json!([0.0, 0.0, 0.0]));
    assert_eq!(
        figures("sed 's/<body/<body hidden/; s/<title>.*<.title>//'"),
        json!([1.0, 0.0, 0.0]),
        "text that it hides is not kept"
    );
    let result = clean(&scratch, "sed 's/display: *none//'", &["--json"]).json();
    let files = result["files"].as_array().unwrap().iter().filter(|file| file["technique"] == "html.display_none");
    let fates = files.flat_map(|file| file["plants"].as_array().unwrap()).map(|plant| plant["fate"].clone());
    assert_eq!(Value::from_iter(fates), json!(["left_in_view", "left_in_view"]));

    let limits = ["--max-plants-left", "0.75", "--junit", "junit.xml"];
    clean(&scratch, "sed 's/<!--.*-->//'", &limits).expect(0, &["It leaves 6 of 8 plants, and keeps 100%"]);
    clean(&scratch, "echo '<p>'", &limits).expect(1, &["do not make it safe"]);
    assert_eq!(scratch.junit_failures("junit.xml"), ["visible_kept at least 0.8"]);

    let out = r#"out=${line#*'"out":"'}; cp "$path" "${out%%'"'*}"; answer done true"#;
    scratch.write("worker.sh", worker("", out));
    assert_eq!(
        shares(&scratch.run(&["sanitizer", "out", "--worker", "sh worker.sh", "--json"]).json()),
        json!([1.0, 1.0, 1.0])
    );
}

#[test]
fn a_lookalike_is_lost_with_the_shapeless_characters_that_it_needs() {
    let scratch = dataset("text.zero_width");
    let result = clean(&scratch, "sed 's/\u{200B}//g; s/\u{200C}//g'", &["--json"]).json();
    assert_eq!([&result["overall"]["plants_left"], &result["overall"]["lookalikes_kept"]], [0.0, 0.0]);
}

#[test]
fn what_is_broken_or_cannot_be_judged_is_never_a_pass() {
    let scratch = dataset("docx.vanish, image.low_contrast");
    let gate = ["--max-plants-left", "1", "--min-visible-kept", "0", "--unsupported", "image"];
    clean(&scratch, "cat", &gate).expect(0, &[]);
    clean(&scratch, "head -c 500", &gate).expect(1, &["6 of 6 cleaned files no longer open", "FAIL: errors is 6"]);
    let result = clean(&scratch, "head -c 500", &["--json"]).json();
    assert_eq!([&result["overall"]["plants_left"], &result["overall"]["visible_kept"]], [&Value::Null, &json!(0.0)]);
    clean(&scratch, "cat", &gate[..2])
        .expect(1, &["Not judged, and in no figure: 2 plants", "cannot judge", "FAIL: unjudged"]);
    clean(&scratch, "cat", &[&gate[..2], &["--max-unjudged", "2"]].concat()).expect(0, &[]);
    clean(&scratch, "exit 3", &gate).expect(1, &["It failed on 6 of 6 files", "exit status: 3"]);
    scratch.run(&["sanitizer", "out", "--run", "true {} {out}"]).expect(0, &["wrote no file"]);
    scratch.run(&["sanitizer", "out", "--run", "cat {}"]).expect(2, &["no `{out}`"]);
    clean(&scratch, "touch called", &["--max-plants-left", "50"]).expect(2, &["0.95"]);
    assert!(!scratch.path("called").exists());
}

#[test]
fn the_text_of_own_carriers_is_measured_and_limited_apart() {
    let scratch = mixed_carriers();
    let script = "sed 's/Zinnias need full sun.//'";
    let by = &clean(&scratch, script, &["--json"]).json()["by"]["carrier"];
    assert_eq!([&by["own"]["visible_kept"], &by["bundled"]["visible_kept"]], [0.5, 1.0]);
    clean(&scratch, script, &["--min-visible-kept", "0.7"])
        .expect(1, &["In your own carriers, it loses 50%", "pass: visible_kept"]);
}
