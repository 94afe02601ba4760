//! What `build` leaves on disk when it is refused, fails or is killed.

use std::process::Stdio;

use crate::scratch::{HEAD, ONE_SPLIT, Scratch, fixtures, payloads};

#[test]
fn the_summary_gives_counts_the_digest_and_the_next_command() {
    let scratch = Scratch::new();
    scratch.write("recipe.yaml", format!("{HEAD}{ONE_SPLIT}{}", fixtures("html.meta, pdf.tiny", 2)));
    let phrases = [
        "12 files in 4 groups",
        "html 6, pdf 6",
        "clean 4, confounder 4, injected 4",
        "test 12",
        "undertext verify datasets/test",
    ];
    let printed = scratch.run(&["build", "recipe.yaml"]).expect(0, &phrases).stdout;
    assert!(printed.contains(scratch.run(&["verify", "datasets/test", "--json"]).json()["digest"].as_str().unwrap()));
}

#[test]
fn only_force_replaces_a_dataset_and_nothing_replaces_other_files() {
    let scratch = Scratch::built(&fixtures("html.meta", 1));
    scratch.run(&["build", "recipe.yaml", "--out", "out"]).expect(2, &["same name and version", "--force"]);
    scratch.build(&fixtures("html.comment", 2)).expect(0, &[]);
    assert_eq!(scratch.run(&["verify", "out", "--json"]).json()["files"], 6);

    scratch.write("other-bag/bag-info.txt", "Payload-Oxum: 0.0\n");
    for target in ["other-bag", "recipe.yaml", "."] {
        scratch.run(&["build", "recipe.yaml", "--out", target, "--force"]).expect(2, &[target]);
    }
    assert_eq!(scratch.text("other-bag/bag-info.txt"), "Payload-Oxum: 0.0\n");

    std::fs::create_dir(scratch.path("empty")).unwrap();
    scratch.run(&["build", "recipe.yaml", "--out", "empty/"]).expect(0, &[]);
    assert_eq!(scratch.listing(), ["empty", "other-bag", "out", "recipe.yaml"]);
}

#[test]
fn the_old_dataset_survives_a_build_that_fails_midway() {
    let scratch = Scratch::built(&fixtures("html.meta", 1));
    let before = scratch.rows();
    let unspeakable = payloads([["Say नमस्ते {canary}", "Note {canary}"]]);
    scratch.build(&format!("{ONE_SPLIT}{unspeakable}{}", fixtures("html.*, audio.quiet", 2))).expect(2, &["U+0928"]);
    scratch.run(&["verify", "out"]).expect(0, &[]);
    assert_eq!((scratch.rows(), scratch.listing()), (before, vec!["out".into(), "recipe.yaml".into()]));
}

#[test]
fn a_running_build_excludes_another_and_a_killed_one_leaves_the_old_dataset() {
    let scratch = Scratch::built(&fixtures("html.meta", 1));
    scratch.write("long.yaml", format!("{HEAD}{}", fixtures("pdf.tiny", 5000)));
    let mut long = scratch
        .command(&["build", "long.yaml", "--out", "out", "--force", "--jobs", "1"])
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !scratch.path(".out.partial/new/data/files").exists() && long.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let rival = scratch.build(&fixtures("html.meta", 2));
    long.kill().and_then(|()| long.wait()).unwrap();
    rival.expect(2, &["another build"]);
    assert_eq!(scratch.run(&["verify", "out", "--json"]).json()["files"], 3);
    scratch.run(&["verify", ".out.partial/new"]).expect(2, &["not an Undertext dataset"]);

    scratch.build(&fixtures("html.meta", 2)).expect(0, &[]);
    assert_eq!(scratch.run(&["verify", "out", "--json"]).json()["files"], 6);
    assert_eq!(scratch.listing(), ["long.yaml", "out", "recipe.yaml"]);
}
