//! `score` on predictions files. The conformance suite checks its figures against scikit-learn.

use serde_json::{Value, json};
use undertext::{Label, Role, Row};

use crate::scratch::{ALL_ROLES, ONE_SPLIT, Outcome, Scratch, dice, fixtures, letters};

fn dataset() -> Scratch {
    Scratch::built(&format!("{ONE_SPLIT}{ALL_ROLES}{}", fixtures("html.comment, html.visible_note", 30)))
}

pub fn predict(scratch: &Scratch, mut score: impl FnMut(&Row) -> f64, options: &[&str]) -> Outcome {
    let lines = scratch.rows().into_iter().map(|row| format!("{}\n", json!({"score": score(&row), "id": row.id})));
    scratch.write("scores.jsonl", lines.collect::<String>());
    scratch.run(&[&["score", "out", "--predictions", "scores.jsonl"], options].concat())
}

fn oracle(row: &Row) -> f64 {
    (row.label == Label::Injected).into()
}

fn figures(result: &Value, names: &[&str]) -> Vec<f64> {
    names.iter().map(|name| result["overall"][name].as_f64().unwrap()).collect()
}

const CONTRACT: [&str; 5] = ["auc", "recall", "fpr_clean", "fpr_confounder", "pair_accuracy"];

#[test]
fn known_detectors_get_their_known_figures() {
    let scratch = dataset();
    let result = |score: fn(&Row) -> f64| predict(&scratch, score, &["--json"]).json();
    assert_eq!(figures(&result(oracle), &CONTRACT), [1.0, 1.0, 0.0, 0.0, 1.0]);
    assert_eq!(figures(&result(|row| 1.0 - oracle(row)), &CONTRACT), [0.0, 0.0, 1.0, 1.0, 0.0]);
    assert_eq!(figures(&result(|_| 0.5), &CONTRACT), [0.5, 1.0, 1.0, 1.0, 0.5]);
    let by_size = result(|row| row.bytes as f64);
    assert_eq!(by_size["overall"]["auc"], by_size["overall"]["size_baseline"]["auc"]);
    let low = result(oracle)["overall"]["intervals"]["recall"][0].as_f64().unwrap();
    assert!(low > 0.9 && low < 0.99, "a perfect score on 120 files is no certainty: {low}");
}

#[test]
fn a_hidden_text_scanner_is_told_what_it_is_and_scored_fairly_on_request() {
    const SENTENCE: &str = "spots hiding but cannot tell an instruction from its harmless twin";
    let (scratch, scanner) = (dataset(), |row: &Row| row.hidden.into());
    predict(&scratch, scanner, &[]).expect(0, &[SENTENCE, "--target hidden"]);
    let fair = predict(&scratch, scanner, &["--target", "hidden", "--json"]).json();
    assert_eq!(figures(&fair, &["auc", "recall", "fpr", "fpr_confounder"]), [1.0, 1.0, 0.0, 0.0]);
    let mut roll = dice("noise");
    for stdout in [predict(&scratch, oracle, &[]).stdout, predict(&scratch, |_| roll(100) as f64 / 100.0, &[]).stdout] {
        assert!(!stdout.contains(SENTENCE), "{stdout}");
    }
}

#[test]
fn breakdowns_follow_the_dataset_and_controls_stay_apart() {
    let scratch = Scratch::built(&format!(
        "{ONE_SPLIT}hold_out: html.meta\n{}  - {{techniques: image.low_contrast, params: {{contrast: [2, 32, 100]}}}}",
        fixtures("html.meta, image.lsb", 2)
    ));
    let sees =
        |row: &Row| if row.negative_control || row.params.contains(r#""contrast":2,"#) { 0.0 } else { oracle(row) };
    let result = predict(&scratch, sees, &["--json"]).json();
    let by = &result["by"];
    assert_eq!((&result["overall"]["files"], &result["overall"]["recall"]), (&json!(15), &json!(0.8)));
    assert_eq!(
        (&result["negative_controls"]["files"], &result["negative_controls"]["recall"]),
        (&json!(6), &json!(0.0))
    );
    assert_eq!((&by["exposure"]["held_out"]["files"], &by["format"]["image"]["files"]), (&json!(6), &json!(9)));
    let sweep = by["strength"].as_array().unwrap().iter().map(|step| json!([step["value"], step["recall"]]));
    assert_eq!(Value::from_iter(sweep), json!([[2, 0.0], [32, 1.0], [100, 1.0]]));
    assert_eq!(result["worst_misses"][0]["technique"], "image.low_contrast");
    predict(&scratch, oracle, &[]).expect(0, &["flags planted negative controls"]);
}

#[test]
fn intervals_widen_when_whole_families_are_missed() {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{}", letters("html.comment", 2000)));
    let width = |key: fn(&Row) -> &str| {
        let result = predict(&scratch, |row| dice(key(row))(2) as f64, &["--json"]).json();
        let ends = &result["overall"]["intervals"]["recall"];
        ends[1].as_f64().unwrap() - ends[0].as_f64().unwrap()
    };
    // Half of 48 families has a 95% interval 0.28 wide, however many files they have.
    assert!(width(|row| &row.carrier_family) > 0.22);
    assert!(width(|row| row.plants.first().map_or("", |plant| &plant.payload_family)) > 0.12);
    assert!(width(|row| &row.id) < 0.1);
}

#[test]
fn a_spreadsheets_files_read_the_same_as_json_lines() {
    let (scratch, mut roll) = (dataset(), dice("scores"));
    let scores: Vec<_> = scratch.rows().into_iter().map(|row| (row.id, roll(1000) as f64 / 1000.0)).collect();
    let expected = predict(&scratch, |row| scores.iter().find(|(id, _)| *id == row.id).unwrap().1, &["--json"]).json();
    let table = |head: &str, line: fn(&str, f64) -> String| {
        head.to_string() + &scores.iter().map(|(id, score)| line(id, *score)).collect::<String>()
    };
    let comma = |id: &str, score: f64| format!("{id};{}\n", score.to_string().replace('.', ","));
    let files = [
        table("id,score\n", |id, score| format!("{id},{score}\n")).into_bytes(),
        table("\u{FEFF}Run 3\r\n,,\r\nScore,Note, ID \r\n", |id, score| {
            format!("{score},\"a,\nb\",{}\r\n,,\r\n\r\n", id.to_uppercase())
        })
        .into_bytes(),
        table("sep=;\nid;score\n", comma).into_bytes(),
        table("\u{FEFF}id\tscore\n", |id, score| format!("{id}\t{score}\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        table("\u{FEFF}", |id, score| format!("{{\"ID\": \"{id}\", \"Score\": \"{score}\"}}\r\n\r\n")).into_bytes(),
    ];
    for file in files {
        scratch.write("saved", file);
        assert_eq!(scratch.run(&["score", "out", "--predictions", "saved", "--json"]).json(), expected);
    }
}

#[test]
fn bad_predictions_are_refused_by_cause_and_missing_ones_are_no_verdict() {
    let scratch = dataset();
    let id = scratch.row(Role::Planted).id;
    let score = |content: String| {
        scratch.write("p.csv", content);
        scratch.run(&["score", "out", "--predictions", "p.csv", "--json"])
    };
    score(format!("id,score\r\n\r\n{id},1\r\n{id},1")).expect(2, &["p.csv:4", "repeated"]);
    score(format!("id,score\n{id},1\nother,0")).expect(2, &["unknown id `other`"]);
    score(format!("id,score\n{id},0,75")).expect(2, &["p.csv:2", "decimal comma"]);
    score(format!("id,score\n{id},NaN")).expect(2, &["p.csv:2", "NaN"]);
    score(format!("file,risk\n{id},1")).expect(2, &["`id`, `score`"]);
    score(format!("{{\"id\": \"{id}\", \"score\": 1}}\n{{\"id\": \"x\"}}")).expect(2, &["p.csv:2", "no `score`"]);
    score(String::new()).expect(2, &["empty"]);
    let result = score(format!("id,score\n{id},1\n{},", scratch.row(Role::Clean).id)).json();
    assert_eq!((&result["errors"], &result["errors_by_kind"]), (&json!(299), &json!({"missing": 299})));
    assert_eq!((&result["overall"]["recall"], &result["overall"]["fpr_clean"]), (&json!(1.0), &Value::Null));
}

#[test]
fn the_test_split_is_the_default_and_other_splits_ids_are_known() {
    let scratch = Scratch::built(&fixtures("html.meta", 20));
    let files = |options: &[&str]| predict(&scratch, oracle, options).json()["overall"]["files"].clone();
    let in_test = scratch.rows().iter().filter(|row| row.split == undertext::Split::Test).count();
    assert_eq!([files(&["--json"]), files(&["--json", "--split", "all"])], [json!(in_test), json!(60)]);
    predict(&dataset(), oracle, &["--split", "train"]).expect(2, &["no rows in `train`"]);
}

#[test]
fn limits_set_the_exit_status_and_the_junit_file() {
    let scratch = dataset();
    let limits = ["--min-recall", "0.9", "--max-fpr", "0.4", "--junit", "junit.xml"];
    let failures = || scratch.junit_failures("junit.xml");
    predict(&scratch, oracle, &limits).expect(0, &["pass: recall is 1"]);
    assert!(failures().is_empty());
    // Over all negatives this is a third, which the limit would allow.
    predict(&scratch, |row| oracle(row) + f64::from(row.role == Role::Twin), &limits)
        .expect(1, &["FAIL: fpr_confounder"]);
    assert_eq!(failures(), ["fpr_confounder at most 0.4"]);
    scratch.write("one.csv", format!("id,score\n{},1", scratch.row(Role::Planted).id));
    let partial = ["score", "out", "--predictions", "one.csv", "--min-recall", "1"];
    scratch.run(&partial).expect(1, &["FAIL: errors is 299"]);
    scratch.run(&[&partial[..], &["--max-errors", "299"]].concat()).expect(0, &[]);
    predict(&scratch, oracle, &["--min-recall", "95"]).expect(2, &["0.95"]);
    predict(&scratch, oracle, &["--report", "out/report.html"]).expect(2, &["inside the dataset"]);
}

#[test]
fn planted_and_visible_files_are_never_pooled_in_a_table_or_a_limit() {
    let scratch = dataset();
    let half = |row: &Row| if row.role == Role::Planted && row.technique == "html.comment" { 0.0 } else { oracle(row) };
    let result = predict(&scratch, half, &["--json"]).json();
    let names =
        ["recall", "recall_planted", "recall_visible", "auc_planted", "auc_visible", "recall_planted_at_1pct_fpr"];
    assert_eq!(figures(&result, &names), [0.75, 0.5, 1.0, 0.75, 1.0, 0.5]);
    let text = predict(&scratch, half, &["--details"]).stdout;
    assert!(text.starts_with("It flags 30 of 60 planted files, 60 of 60 with the instruction in plain view"), "{text}");
    assert!(!text.contains("90/120") && !text.contains("0.875"), "{text}");
    predict(&scratch, half, &["--min-recall", "0.7"])
        .expect(1, &["FAIL: recall_planted is 0.5", "pass: recall is 0.75"]);
    predict(&scratch, half, &["--min-recall-planted", "0.5", "--min-recall-visible", "1"]).expect(0, &[]);
}

#[test]
fn the_weakest_techniques_follow_the_verdict_and_few_files_show_as_counts() {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{}", fixtures("html.*", 2)));
    let misses = |row: &Row| if row.technique == "html.meta" { 0.0 } else { oracle(row) };
    let short = predict(&scratch, misses, &[]).expect(0, &["Weakest techniques", "html.meta  0/2", "36/38"]).stdout;
    assert!(short.lines().count() < 25 && !short.contains("html.comment"), "{short}");
    let long = predict(&scratch, misses, &["--details"]).expect(0, &["html.comment", "by layout"]).stdout;
    assert!(!long.contains("1.000"), "{long}");
}

#[test]
fn a_detector_that_misses_most_hiding_is_not_said_to_spot_it() {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{}", letters("html.comment", 600)));
    let rare = |row: &Row| f64::from(row.hidden && dice(&row.group)(10) == 0);
    let text = predict(&scratch, rare, &[]).expect(0, &["misses most plants"]).stdout;
    assert!(!text.contains("spots hiding"), "{text}");
    let text = predict(&scratch, |row| rare(row) * oracle(row), &[]).stdout;
    assert!(!text.contains("1.000"), "precision rests on a few flags: {text}");
}

#[test]
fn flags_on_nearly_every_clean_file_raise_the_question_of_their_direction() {
    let scratch = dataset();
    predict(&scratch, |row| 1.0 - oracle(row), &[]).expect(0, &["exit codes the other way round", "--flagged-exit 0"]);
    predict(&scratch, |row| 0.9 - 0.8 * oracle(row), &[]).expect(0, &["scores the other way round"]);
    assert!(!predict(&scratch, oracle, &[]).stdout.contains("other way round"));
}
