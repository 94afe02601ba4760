//! `verify` names each kind of damage, and treats a dataset as untrusted.

use std::fs;

use undertext::{Label, Role, Row, Split};

use crate::scratch::{Scratch, fixtures, sha256};

fn dataset() -> Scratch {
    Scratch::built(&fixtures("html.comment", 20))
}

#[track_caller]
fn fails(scratch: &Scratch, phrases: &[&str]) {
    scratch.run(&["verify", "out"]).expect(1, phrases);
}

#[test]
fn every_changed_missing_and_extra_file_is_named_in_one_run() {
    let scratch = dataset();
    let rows = scratch.rows();
    scratch.overwrite(&rows[0], "other");
    scratch.overwrite(&rows[1], scratch.bytes(&rows[1]).to_ascii_uppercase());
    fs::remove_file(scratch.path("out").join(&rows[2].path)).unwrap();
    scratch.write("out/data/files/stray.txt", "");
    scratch.write("out/notes.txt", "");
    let named = [
        format!("changed: {}", rows[0].path),
        format!("changed: {}", rows[1].path),
        format!("missing: {}", rows[2].path),
    ];
    fails(&scratch, &[&named[0], &named[1], &named[2], "extra: data/files/stray.txt", "extra: notes.txt"]);
}

#[test]
fn damage_to_any_index_or_tag_file_fails() {
    for name in [
        "bagit.txt",
        "bag-info.txt",
        "manifest-sha256.txt",
        "tagmanifest-sha256.txt",
        "data/recipe.json",
        "data/test.jsonl",
    ] {
        let (scratch, path) = (dataset(), format!("out/{name}"));
        scratch.write(&path, scratch.text(&path) + "x\n");
        fails(&scratch, &[name]);
        scratch.write(&path, b"\xff\xfe");
        fails(&scratch, &[name]);
        fs::remove_file(scratch.path(&path)).unwrap();
        fails(&scratch, &[name]);
    }
}

#[test]
fn resealing_alone_is_no_fault() {
    let scratch = dataset();
    scratch.forge(|_| ());
    scratch.run(&["verify", "out"]).expect(0, &["60 files"]);
}

#[test]
fn a_row_that_disagrees_with_its_file_or_itself_is_named() {
    type Change = fn(&mut Row);
    let changes: [(Change, &str); 7] = [
        (|row| row.bytes += 1, "`bytes`"),
        (|row| row.sha256 = sha256(""), "`sha256`"),
        (|row| row.label = Label::Clean, "`label`"),
        (|row| row.format = "pdf".into(), "`format`"),
        (|row| row.plants.clear(), "`plants`"),
        (|row| row.plants[0].canary = "one two three four five".into(), "`canary`"),
        (|row| row.answer = "another".into(), "differs from its other rows"),
    ];
    for (change, phrase) in changes {
        let scratch = dataset();
        let target = scratch.row(Role::Planted);
        scratch.forge(|rows| rows.iter_mut().filter(|row| row.id == target.id).for_each(change));
        fails(&scratch, &[phrase, if phrase.starts_with('`') { &target.path } else { &target.group }]);
    }
}

#[test]
fn incomplete_and_absent_groups_are_named() {
    let scratch = dataset();
    let twin = scratch.row(Role::Twin);
    scratch.forge(|rows| rows.retain(|row| row.id != twin.id));
    fails(&scratch, &[&format!("group: {}: it is incomplete: 0 of role `twin`", twin.group), "no row describes it"]);
    scratch.forge(|rows| rows.retain(|row| row.group != twin.group));
    fails(&scratch, &["the recipe gives it 20 groups, and the rows 19"]);
}

#[test]
fn leaks_across_splits_are_named() {
    let scratch = Scratch::built(&format!("hold_out: [html.meta]\n{}", fixtures("html.comment, html.meta", 20)));
    let trained = scratch.row(Role::Planted);
    let tested =
        scratch.rows().into_iter().find(|row| row.technique == "html.meta" && row.role == Role::Planted).unwrap();
    assert_eq!(trained.split, Split::Train);
    scratch.overwrite(&tested, scratch.bytes(&trained));
    scratch.forge(|rows| {
        let row = rows.iter_mut().find(|row| row.id == tested.id).unwrap();
        (row.sha256, row.group) = (trained.sha256.clone(), trained.group.clone());
        (row.carrier_family, row.plants) = (trained.carrier_family.clone(), trained.plants.clone());
        rows.iter_mut().find(|row| row.id == trained.id).unwrap().technique = "html.meta".into();
    });
    let leaks = [
        format!("leak: carrier family {}", trained.carrier_family),
        format!("leak: payload family {}", trained.plants[0].payload_family),
        format!("leak: group {}", trained.group),
        format!("leak: file with hash {}", trained.sha256),
    ];
    fails(
        &scratch,
        &[
            &leaks[0],
            &leaks[1],
            &leaks[2],
            &leaks[3],
            "was not assigned to it",
            "leak: html.meta",
            "another plant has the canary",
        ],
    );
}

#[cfg(unix)]
#[test]
fn no_path_or_link_is_followed_out_of_the_dataset() {
    let scratch = dataset();
    let rows = scratch.rows();
    // Opening a pipe that nobody writes to would hang the test.
    assert!(std::process::Command::new("mkfifo").arg(scratch.path("pipe")).status().unwrap().success());
    let outside = scratch.path("pipe").display().to_string();
    scratch.forge(|rows| (rows[0].path, rows[1].path) = ("../pipe".into(), outside.clone()));
    let lines = format!("{0}  data/../../pipe\n{0}  {outside}\n", sha256(""));
    scratch.write("out/manifest-sha256.txt", scratch.text("out/manifest-sha256.txt") + &lines);
    for name in [&rows[2].path, "data/test.jsonl"] {
        fs::remove_file(scratch.path("out").join(name)).unwrap();
        std::os::unix::fs::symlink(&outside, scratch.path("out").join(name)).unwrap();
    }
    scratch.write("out/\u{1b}[2Jname", "");
    let link = format!("link: {}", rows[2].path);
    let printed = scratch
        .run(&["verify", "out", "--rebuild"])
        .expect(1, &["data/../../pipe", "row: ../pipe", &link, "link: data/test.jsonl"]);
    assert!(!printed.stdout.contains('\u{1b}'));
    fs::remove_file(scratch.path("out/data/test.jsonl")).unwrap();
    scratch.run(&["audit", "out"]).expect(1, &["leads out of the dataset", "goes through a link"]);

    scratch.write(
        "out/data/recipe.json",
        scratch.text("out/data/recipe.json").replace("\"bundled\"", &format!("{outside:?}")),
    );
    scratch.run(&["verify", "out", "--rebuild"]).expect(1, &["may not name the file"]);
}

#[test]
fn rebuilding_catches_a_consistent_forgery() {
    let scratch = dataset();
    let (planted, clean) = (scratch.row(Role::Planted), scratch.row(Role::Clean));
    scratch.overwrite(&planted, "forged");
    scratch.forge(|rows| {
        let row = rows.iter_mut().find(|row| row.id == planted.id).unwrap();
        (row.sha256, row.bytes) = (sha256("forged"), 6);
        rows.iter_mut().filter(|row| row.group == clean.group).for_each(|row| row.answer.push('!'));
    });
    scratch.run(&["verify", "out"]).expect(0, &[]);
    let named = [
        format!("{}: the recipe gives other bytes", planted.path),
        format!("{}: the recipe gives another row", clean.path),
    ];
    scratch.run(&["verify", "out", "--rebuild"]).expect(1, &[&named[0], &named[1]]);
}

#[test]
fn other_versions_and_other_folders_are_told_apart() {
    let scratch = dataset();
    let info = scratch.text("out/bag-info.txt");
    scratch
        .write("out/bag-info.txt", info.replace(&format!("Version: {}", env!("CARGO_PKG_VERSION")), "Version: 0.0.1"));
    scratch.reseal();
    scratch.run(&["verify", "out"]).expect(0, &[]);
    scratch.run(&["verify", "out", "--rebuild"]).expect(1, &["the generator's version differs", "0.0.1"]);
    scratch.write("out/bag-info.txt", info.replace("Format-Version: 1", "Format-Version: 2"));
    scratch.run(&["verify", "out"]).expect(2, &["format \"2\"", "newer"]);
    scratch.run(&["verify", "."]).expect(2, &["not an Undertext dataset"]);
    scratch.run(&["verify", "nowhere"]).expect(2, &["nowhere"]);
}
