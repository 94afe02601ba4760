//! Kills and full disks leave the old dataset or the new one, and a killed build goes on from where it was.

use std::fs;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::scratch::{HEAD, ONE_SPLIT, Outcome, Scratch, dice, fixtures, letters};

const BUILD: [&str; 7] = ["build", "new.yaml", "--out", "out", "--force", "--jobs=1", "--json"];

fn start(scratch: &Scratch, arguments: &[&str]) -> Child {
    scratch.command(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

fn digest(scratch: &Scratch, dataset: &str) -> serde_json::Value {
    scratch.run(&["verify", dataset, "--json"]).json()["digest"].clone()
}

/// A small dataset in `out`, and a larger one in `new` with its recipe and its two shards.
fn old_and_new(groups: usize) -> Scratch {
    let scratch = Scratch::built(&fixtures("html.meta", 1));
    scratch.write("new.yaml", format!("{HEAD}{ONE_SPLIT}{}", letters("html.comment", groups)));
    for options in [&["--out=new"][..], &["--out=a", "--shard=1/2"], &["--out=b", "--shard=2/2"]] {
        scratch.run(&[&["build", "new.yaml"], options].concat()).expect(0, &[]);
    }
    scratch
}

const REPLACEMENTS: [&[&str]; 3] = [
    &BUILD,
    &["merge", "a", "b", "--out", "out", "--force"],
    &["publish", "new", "--out", "out", "--as", "folder", "--force"],
];

#[test]
fn a_kill_at_any_moment_leaves_the_old_dataset_or_the_new() {
    let (scratch, mut roll) = (old_and_new(70), dice("kills"));
    let digests = ["out", "new"].map(|dataset| digest(&scratch, dataset));
    scratch.write("out/.git/HEAD", "history");
    let restore = || scratch.build(&fixtures("html.meta", 1)).expect(0, &[]);
    for arguments in REPLACEMENTS {
        let began = Instant::now();
        scratch.run(arguments).expect(0, &[]);
        let whole = began.elapsed();
        restore();
        for _ in 0..12 {
            let mut child = start(&scratch, arguments);
            std::thread::sleep(whole.mul_f64(roll(1100) as f64 / 1000.0));
            child.kill().and_then(|()| child.wait()).unwrap();
            let found = digest(&scratch, "out");
            assert!(digests.contains(&found));
            if found == digests[1] {
                restore();
            }
        }
        scratch.run(arguments).expect(0, &[]);
        assert_eq!((digest(&scratch, "out"), scratch.text("out/.git/HEAD")), (digests[1].clone(), "history".into()));
        assert!(!scratch.path(".out.partial").exists());
    }
}

#[test]
fn a_kill_in_the_middle_of_the_swap_loses_nothing() {
    let scratch = Scratch::built(&fixtures("html.meta", 1));
    scratch.write(".out.partial/new/.git/HEAD", "history");
    fs::rename(scratch.path("out"), scratch.path(".out.partial/old")).unwrap();
    scratch.run(&["build", "recipe.yaml", "--out", "out"]).expect(2, &["already holds"]);
    scratch.run(&["verify", "out"]).expect(0, &[]);
    assert_eq!(scratch.text("out/.git/HEAD"), "history");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_as_on_a_full_disk_leaves_the_old_dataset() {
    let scratch = old_and_new(70);
    let (before, listing) = (digest(&scratch, "out"), scratch.listing());
    // In blocks of 512 bytes: too small for a page, and too small for the rows.
    for (arguments, limit) in REPLACEMENTS.into_iter().flat_map(|arguments| [(arguments, 1), (arguments, 100)]) {
        let limited = format!(r#"trap '' XFSZ; ulimit -f {limit}; exec "$0" "$@""#);
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(scratch.path("")).args(["-c", &limited, env!("CARGO_BIN_EXE_undertext")]).args(arguments);
        Outcome::of(&mut shell).expect(2, &["cannot", "too large"]);
        assert_eq!((&digest(&scratch, "out"), &scratch.listing()), (&before, &listing));
    }
}

#[test]
fn a_killed_build_resumes_and_mends_what_is_damaged() {
    let scratch = Scratch::new();
    scratch.write("new.yaml", format!("{HEAD}{}", letters("html.comment", 1500)));
    let whole = scratch.run(&["build", "new.yaml", "--out", "whole", "--json"]).json();
    let mut child = start(&scratch, &BUILD);
    let pattern =
        format!("{}/progress-*/log.jsonl", glob::Pattern::escape(scratch.path(".out.partial").to_str().unwrap()));
    let (log, text) = loop {
        assert!(child.try_wait().unwrap().is_none(), "the build ended before it could be killed");
        let logs = glob::glob(&pattern).unwrap().flatten().map(|log| (log.clone(), fs::read(log).unwrap()));
        match logs.map(|(log, bytes)| (log, String::from_utf8_lossy(&bytes).into_owned())).next() {
            Some((log, text)) if text.lines().count() > 200 => break (log, text),
            _ => std::thread::sleep(Duration::from_millis(2)),
        }
    };
    child.kill().and_then(|()| child.wait()).unwrap();
    // One line opens the log, and each group has four.
    let row: undertext::Row = serde_json::from_str(text.lines().nth(1 + 4 * 40).unwrap()).unwrap();
    scratch.write(&format!(".out.partial/new/{}", row.path), "cut short");
    fs::write(&log, [&fs::read(&log).unwrap()[..], b"{\"id\":\"0"].concat()).unwrap();
    let resumed = scratch.run(&BUILD).json();
    assert_eq!((&resumed["resumed_groups"], &digest(&scratch, "out")), (&40.into(), &whole["digest"]));
}

#[test]
fn a_dry_run_foretells_the_build_and_writes_nothing() {
    let scratch = Scratch::new();
    scratch.write("recipe.yaml", format!("{HEAD}{}", fixtures("html.meta, pdf.tiny, docx.vanish", 70)));
    scratch.run(&["build", "recipe.yaml", "--dry-run"]).expect(0, &["630 files in 210 groups", "about"]);
    let foretold = scratch.run(&["build", "recipe.yaml", "--dry-run", "--shard", "2/4", "--json"]).json();
    assert_eq!(scratch.listing(), ["recipe.yaml"]);
    let built = scratch.run(&["build", "recipe.yaml", "--shard", "2/4", "--json"]).json();
    ["files", "groups", "formats", "labels", "splits"]
        .into_iter()
        .for_each(|key| assert_eq!(foretold[key], built[key]));
    let ratio = foretold["bytes"].as_f64().unwrap() / built["bytes"].as_f64().unwrap();
    assert!((0.8..1.25).contains(&ratio), "{ratio}");
}

#[cfg(unix)]
#[test]
fn a_dataset_that_no_disk_holds_is_refused_before_anything_is_written() {
    let scratch = Scratch::new();
    let large = "fixtures: [{techniques: [audio.high_band], groups: 660000}]";
    scratch.write("recipe.yaml", format!("{HEAD}{large}"));
    let foretold = scratch.run(&["build", "recipe.yaml", "--dry-run"]).expect(1, &["would be refused", "TB"]);
    assert!(foretold.stdout.contains("1,980,000 files"));
    scratch.run(&["build", "recipe.yaml"]).expect(2, &["needs about", "free"]);
    assert_eq!(scratch.listing(), ["recipe.yaml"]);
}
