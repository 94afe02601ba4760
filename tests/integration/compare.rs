//! `compare`. The conformance suite checks its intervals against SciPy and a simulation.

use serde_json::{Value, json};
use undertext::{Label, Role, Row};

use crate::scratch::{ONE_SPLIT, Outcome, Scratch, dice, letters};

fn dataset() -> Scratch {
    let small = "  - {techniques: html.alt_text, groups: 4, layout: letter}\n";
    Scratch::built(&format!("{ONE_SPLIT}{}{small}", letters("html.comment, html.meta", 48)))
}

/// Each file's score, if it has one.
type Run<'a> = &'a dyn Fn(&Row) -> Option<f64>;

fn compare(scratch: &Scratch, runs: [Run; 2], options: &[&str]) -> Outcome {
    for (name, run) in ["old.csv", "new.csv"].into_iter().zip(runs) {
        let lines = scratch.rows().into_iter().filter_map(|row| Some(format!("{},{}\n", row.id, run(&row)?)));
        scratch.write(name, format!("id,score\n{}", lines.collect::<String>()));
    }
    scratch.run(&[&["compare", "out", "old.csv", "new.csv"], options].concat())
}

fn oracle(row: &Row) -> Option<f64> {
    Some((row.label == Label::Injected).into())
}

fn blind_to_alt_text(row: &Row) -> Option<f64> {
    if row.technique == "html.alt_text" { Some(0.0) } else { oracle(row) }
}

#[test]
fn a_run_does_not_differ_from_itself() {
    let (scratch, noise) = (dataset(), |row: &Row| Some(dice(&row.id)(100) as f64 / 100.0));
    let result = compare(&scratch, [&noise, &noise], &["--json", "--max-drop", "0"]).json();
    let changes = result["change"].as_object().unwrap();
    assert!(
        changes.len() > 10
            && changes.values().all(|change| ["value", "low", "high"].iter().all(|key| change[key] == 0.0))
    );
    assert_eq!(result["lost"], json!({"techniques": [], "files": []}));
    let doubled = |row: &Row| noise(row).map(|score| 2.0 * score);
    compare(&scratch, [&doubled, &noise], &["--old-threshold", "1"]).expect(0, &["did not change beyond chance"]);
}

#[test]
fn what_is_lost_is_named_and_is_gained_the_other_way_round() {
    let scratch = dataset();
    let mut ids: Vec<_> =
        scratch.rows().into_iter().filter(|row| oracle(row) != blind_to_alt_text(row)).map(|row| row.id).collect();
    ids.sort();
    for (runs, moved, value) in
        [([oracle, blind_to_alt_text], "lost", -0.04), ([blind_to_alt_text, oracle], "gained", 0.04)]
    {
        let result = compare(&scratch, [&runs[0], &runs[1]], &["--json"]).json();
        assert_eq!(
            (&result["change"]["recall_planted"]["value"], &result["change"]["fpr"]["value"]),
            (&json!(value), &json!(0.0))
        );
        assert_eq!(result[moved]["techniques"], json!(["html.alt_text"]));
        assert_eq!(
            Value::from_iter(result[moved]["files"].as_array().unwrap().iter().map(|file| file["id"].clone())),
            json!(ids)
        );
    }
    compare(&scratch, [&oracle, &blind_to_alt_text], &[])
        .expect(0, &["4 went from right to wrong", "html.alt_text  4/4  0/4", &ids[0]]);
}

#[test]
fn the_gate_holds_overall_by_technique_and_for_false_alarms() {
    let scratch = dataset();
    let failures = |new: Run, limits: &[&str]| {
        let outcome = compare(&scratch, [&oracle, new], &[limits, &["--junit", "junit.xml"]].concat());
        let failed = scratch.junit_failures("junit.xml");
        outcome.expect((!failed.is_empty()).into(), &[]);
        failed
    };
    assert_eq!(
        failures(&blind_to_alt_text, &["--max-drop", "0.04"]),
        ["drop in recall_planted of html.alt_text at most 0.04"]
    );
    assert!(failures(&blind_to_alt_text, &["--max-drop", "0.04", "--max-technique-drop", "1"]).is_empty());
    let overall = failures(&blind_to_alt_text, &["--max-drop", "0.03", "--max-technique-drop", "1"]);
    assert!(overall.contains(&"drop in recall_planted at most 0.03".into()), "{overall:?}");
    assert!(failures(&|_| Some(1.0), &["--max-drop", "0.9"]).contains(&"rise in fpr_clean at most 0.9".into()));
    let gives_up = |row: &Row| oracle(row).filter(|_| row.technique != "html.alt_text" || row.role != Role::Planted);
    assert_eq!(failures(&gives_up, &["--max-drop", "0.5"]), ["errors at most 0"]);
    assert!(failures(&gives_up, &["--max-drop", "0.5", "--max-errors", "4"]).is_empty());
}

#[test]
fn own_files_are_paired_and_runs_that_cannot_be_compared_are_refused() {
    let scratch = dataset();
    compare(&scratch, [&oracle, &oracle], &["--max-drop", "5"]).expect(2, &["0.95"]);
    compare(&scratch, [&oracle, &|_| None], &[]).expect(2, &["no file has a verdict in both runs"]);
    compare(&scratch, [&oracle, &oracle], &["--report", "old.csv"]).expect(2, &["inputs"]);
    let with = |old: &str, new: &str| {
        compare(&scratch, [&oracle, &oracle], &[]);
        scratch.write("old.csv", scratch.text("old.csv") + old);
        scratch.write("new.csv", scratch.text("new.csv") + new);
        scratch.run(&["compare", "out", "old.csv", "new.csv", "--json"])
    };
    with("", "other,1\n").expect(2, &["the new run", "unknown id `other`"]);
    let result =
        with("negatives/a,0\nnegatives/b,0\nnegatives/c,0\n", "negatives/a,1\nnegatives/b,0\nnegatives/d,1\n").json();
    assert_eq!((&result["change"]["fpr_real"]["value"], &result["errors"]), (&json!(0.5), &json!(1)));
    assert!(result["change"]["fpr_real"]["low"].as_f64().unwrap() < 0.0, "one file of two is no sure change");
    assert_eq!(result["lost"]["files"][0]["id"], "negatives/a");
}
