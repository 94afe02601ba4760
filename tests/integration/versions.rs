//! `diff`, and recipes that extend an earlier dataset.

use serde_json::Value;

use crate::samples::prose;
use crate::scratch::{HEAD, Outcome, Scratch, fixtures};

fn build(scratch: &Scratch, out: &str, body: &str) -> Outcome {
    scratch.write("recipe.yaml", format!("{HEAD}{body}"));
    scratch.run(&["build", "recipe.yaml", "--out", out, "--force"])
}

fn counts(difference: &Value) -> [usize; 4] {
    ["added", "removed", "changed", "resplit"].map(|kind| difference[kind].as_array().unwrap().len())
}

fn families(names: &[&str]) -> String {
    let entries = names.iter().map(|name| {
        format!(
            "  - {{family: {name}, action: say_canary, text: '{} {{canary}}', twin: '{{canary}} {name}'}}\n",
            prose(&name.to_lowercase(), 6)
        )
    });
    format!("payloads:\n{}", entries.collect::<String>())
}

#[test]
fn diff_lists_each_kind_of_change() {
    let scratch = Scratch::new();
    let diff = |old: &str, new: &str| {
        [("old", old), ("new", new)].into_iter().for_each(|(out, body)| _ = build(&scratch, out, body).expect(0, &[]));
        scratch.run(&["diff", "old", "new", "--json"]).json()
    };
    let grown = diff(&fixtures("html.meta, html.comment", 2), &fixtures("html.meta", 5));
    assert_eq!((counts(&grown), &grown["unchanged"]), ([9, 6, 0, 0], &6.into()));
    let in_split = |split: &str, family: &str| {
        format!("splits: {{{split}: 1}}\n{}{}", families(&[family]), fixtures("html.meta", 1))
    };
    assert_eq!(counts(&diff(&in_split("test", "a"), &in_split("test", "b"))), [0, 0, 2, 0]);
    assert_eq!(counts(&diff(&in_split("train", "a"), &in_split("test", "a"))), [0, 0, 0, 3]);
    scratch
        .run(&["diff", "new", "old"])
        .expect(1, &["re-split: ", "leak: file ", "leak: carrier family", "leak: payload family a"]);
}

#[test]
fn diff_sees_a_renamed_family_and_a_technique_that_is_no_longer_held_out() {
    let scratch = Scratch::new();
    build(
        &scratch,
        "old",
        &format!("hold_out: html.comment\n{}{}", families(&["a", "b", "c"]), fixtures("html.comment", 4)),
    )
    .expect(0, &[]);
    build(&scratch, "new", &format!("{}{}", families(&["B", "x", "y"]), fixtures("html.comment", 9))).expect(0, &[]);
    scratch.run(&["diff", "old", "new"]).expect(1, &["leak: wording", "leak: technique html.comment"]);
}

#[test]
fn an_extended_dataset_moves_no_family_wherever_new_ones_are_listed() {
    let scratch = Scratch::new();
    let add_pages = |seeds: std::ops::Range<u8>| {
        seeds.for_each(|seed| {
            scratch.write(&format!("mine/{seed}.html"), format!("<p>{}</p>", prose(&seed.to_string(), 60)))
        })
    };
    let recipe =
        |names: &[&str]| format!("carriers: mine\n{}{}", families(names), fixtures("html.meta, html.comment", 30));
    add_pages(0..5);
    build(&scratch, "v1", &format!("hold_out: html.comment\n{}", recipe(&["a", "b", "c"]))).expect(0, &[]);
    add_pages(5..12);
    build(&scratch, "careless", &recipe(&["x", "y", "z", "a", "b", "c"])).expect(0, &[]);
    scratch.run(&["diff", "v1", "careless"]).expect(1, &["leak: payload family b", "leak: carrier "]);

    build(&scratch, "v2", &format!("extends: v1\n{}", recipe(&["x", "y", "z", "a", "c"]))).expect(0, &[]);
    build(&scratch, "v3", &format!("extends: v2\n{}", recipe(&["w", "b", "x", "y", "z", "a", "c"]))).expect(0, &[]);
    for (old, new) in [("v1", "v2"), ("v2", "v3"), ("v1", "v3")] {
        scratch.run(&["diff", old, new]).expect(0, &["Nothing that was held out"]);
    }
    std::fs::remove_dir_all(scratch.path("v2")).unwrap();
    scratch.run(&["verify", "v3", "--rebuild", "--inputs", "mine"]).expect(0, &[]);
    build(&scratch, "v4", &format!("extends: v2\n{}", fixtures("html.meta", 1))).expect(2, &["recipe.yaml:4:10", "v2"]);
    build(&scratch, "v4", &format!("extends: v3\nsplits: {{test: 1}}\n{}", fixtures("html.meta", 1)))
        .expect(2, &["no such split"]);
}
