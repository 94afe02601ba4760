//! The small commands, and the docs that are made from them.

use std::process::Stdio;

use crate::scratch::{Scratch, project};

#[test]
fn init_writes_a_recipe_that_builds_with_a_fresh_seed_and_replaces_nothing() {
    let scratch = Scratch::new();
    scratch.run(&["init"]).expect(0, &["undertext build recipe.yaml"]);
    scratch.run(&["init", "other.yaml"]).expect(0, &[]);
    let first = scratch.text("recipe.yaml");
    assert_ne!(first, scratch.text("other.yaml"));
    let seed = first.lines().find_map(|line| line.strip_prefix("seed: ")).unwrap();
    assert_eq!(hex::decode(seed.trim_matches('"')).unwrap().len(), 16);
    scratch.run(&["init"]).expect(2, &["recipe.yaml"]);
    assert_eq!(scratch.text("recipe.yaml"), first);
    let built = scratch.run(&["build", "recipe.yaml"]).expect(0, &["datasets/my-dataset"]);
    assert!(!built.stderr.contains("warning"), "{}", built.stderr);
}

#[test]
fn the_list_and_the_schema_follow_the_registry() {
    let scratch = Scratch::new();
    let (listed, schema) = (scratch.run(&["techniques", "--json"]).json(), scratch.run(&["schema"]).json());
    let plain = scratch.run(&["techniques"]).expect(0, &[]).stdout;
    assert_eq!(listed.as_array().unwrap().len(), undertext::techniques().count());
    for (technique, entry) in undertext::techniques().zip(listed.as_array().unwrap()) {
        assert_eq!((&entry["name"], &entry["format"]), (&technique.name().into(), &technique.format().into()));
        assert!(entry["hidden"].is_boolean() && entry["params"].is_object() && plain.contains(technique.name()));
        assert_eq!(entry["negative_control"], technique.negative_control());
        assert!(schema["$defs"]["pattern"]["enum"].as_array().unwrap().contains(&entry["name"]));
    }
}

#[test]
fn the_techniques_page_is_current() {
    let page = std::fs::read_to_string(project("docs/techniques.md")).unwrap();
    assert_eq!(page, undertext::techniques_markdown(), "run `undertext techniques --markdown > docs/techniques.md`");
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        Scratch::new().run(&["completions", shell]).expect(0, &["verify", "rebuild"]);
    }
    Scratch::new().run(&["completions", "nothing"]).expect(2, &["bash"]);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Scratch::new().command(&["schema"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
