//! No command replaces a user's file or one of its own inputs, and litter blocks none.

use std::fs;

use undertext::Role;

use crate::scratch::{HEAD, ONE_SPLIT, Scratch, fixtures};

/// Each command that replaces a folder, which is named `t`.
const REPLACERS: [&[&str]; 10] = [
    &["build", "recipe.yaml", "--force"],
    &["build", "recipe.yaml", "--force", "--shard=1/1"],
    &["merge", "shard", "--force"],
    &["publish", "out", "--force", "--as=folder"],
    &["publish", "out", "--force", "--as=parquet"],
    &["publish", "out", "--force", "--as=webdataset"],
    &["publish", "out", "--force", "--as=hub"],
    &["publish", "out", "--force", "--as=webdataset-typed"],
    &["publish", "out", "--force", "--as=inspect"],
    &["view", "out"],
];

fn dataset() -> Scratch {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{}", fixtures("html.comment, image.low_contrast", 1)));
    scratch.run(&["build", "recipe.yaml", "--shard=1/1", "--out=shard"]).expect(0, &[]);
    scratch
}

/// Every file below a folder, by its name in the scratch folder.
fn files(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = walkdir::WalkDir::new(scratch.path(folder)).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(|entry| entry.path().strip_prefix(scratch.path("")).unwrap().to_str().unwrap().into()).collect()
}

#[test]
fn a_target_that_holds_anything_else_is_refused_and_litter_blocks_nothing() {
    let scratch = dataset();
    for arguments in REPLACERS {
        let run = || scratch.run(&[arguments, &["--out=t"]].concat());
        scratch.write("t/.DS_Store", "litter");
        run().expect(0, &[]);
        let written = files(&scratch, "t");
        let deepest = written.iter().max_by_key(|name| name.matches('/').count()).unwrap();
        for name in ["t/NOTES.md", "t/.env", &format!("{deepest}.mine")] {
            scratch.write(name, "mine");
            run().expect(2, &[&name[2..], "left alone"]);
            assert_eq!(scratch.text(name), "mine", "{arguments:?}");
            fs::remove_file(scratch.path(name)).unwrap();
        }
        scratch.write("t/mine/a.txt", "mine");
        run().expect(2, &["mine, which Undertext did not write"]);
        fs::remove_dir_all(scratch.path("t/mine")).unwrap();
        if arguments[0] != "view" {
            scratch.write(deepest, "edited");
            run().expect(2, &[&deepest[2..], "has changed"]);
            fs::remove_file(scratch.path(deepest)).unwrap();
        }
        let beside = format!("{}/Thumbs.db", deepest.rsplit_once('/').unwrap().0);
        ["t/.DS_Store", "t/._README.md", "t/__MACOSX/x", &beside].iter().for_each(|name| scratch.write(name, "litter"));
        run().expect(0, &[]);
        assert_eq!(files(&scratch, "t"), written);
        fs::remove_dir_all(scratch.path("t")).unwrap();
    }
    assert_eq!(scratch.listing(), ["out", "recipe.yaml", "shard"]);
}

#[test]
fn what_git_and_a_hub_keep_in_a_dataset_outlasts_it() {
    let scratch = dataset();
    let attributes = scratch.text("out/.gitattributes") + "*.bin filter=lfs\n";
    let kept = [("out/.gitattributes", &*attributes), ("out/.git/HEAD", "history"), ("out/.cache/hub", "record")];
    kept.iter().for_each(|(name, text)| scratch.write(name, text));
    scratch.build(&fixtures("html.meta", 1)).expect(0, &[]);
    kept.iter().for_each(|(name, text)| assert_eq!(&scratch.text(name), text));

    scratch.write(".out.partial/thesis.txt", "mine");
    scratch.build(&fixtures("html.meta", 1)).expect(2, &["thesis.txt"]);
    assert_eq!(scratch.text(".out.partial/thesis.txt"), "mine");
}

#[test]
fn an_archive_with_another_member_is_not_replaced() {
    let scratch = dataset();
    scratch.run(&["publish", "out", "--out=a.tar"]).expect(0, &[]);
    let mut bytes = fs::read(scratch.path("a.tar")).unwrap();
    bytes.truncate(bytes.len() - 1024);
    let mut tar = tar::Builder::new(bytes);
    tar.append_path_with_name(scratch.path("recipe.yaml"), "test-1.0.0/mine.yaml").unwrap();
    scratch.write("a.tar", tar.into_inner().unwrap());
    scratch.run(&["publish", "out", "--out=a.tar", "--force"]).expect(2, &["mine.yaml", "left alone"]);
}

#[test]
fn litter_is_neither_a_fault_nor_published_nor_an_input() {
    let scratch = dataset();
    let members = files(&scratch, "out").len();
    ["out/.DS_Store", "out/data/THUMBS.DB", "out/data/files/desktop.ini"]
        .iter()
        .for_each(|name| scratch.write(name, "x"));
    scratch.run(&["verify", "out", "--rebuild"]).expect(0, &[]);
    scratch.run(&["publish", "out", "--out=copy", "--as=folder"]).expect(0, &[]);
    scratch.run(&["publish", "out", "--out=a.tar"]).expect(0, &[]);
    let packed = tar::Archive::new(fs::File::open(scratch.path("a.tar")).unwrap()).entries().unwrap().count();
    assert_eq!([files(&scratch, "copy").len(), packed], [members; 2]);

    scratch.write("scores/Thumbs.db", "x");
    scratch.run(&["score", "out", "--run=true {}", "--save=scores/p.csv"]).expect(0, &[]);
    scratch.run(&["score", "out", "--predictions=scores"]).expect(0, &[]);

    let mine = ["docs [2024]/a.txt", "docs [2024]/Thumbs.db", "docs [2024]/__MACOSX/b.txt", "docs [2024]/~$c.docx"];
    mine.iter().for_each(|name| scratch.write(name, format!("A letter about {name}.")));
    for pattern in ["docs [2024]", "docs [2024]/**/*", "docs [[]2024]/*.txt"] {
        let built = scratch.build(&format!("{ONE_SPLIT}carriers: ['{pattern}']\n{}", fixtures("text.tags", 4))).json();
        assert_eq!(built["warnings"], serde_json::json!([]));
        assert!(scratch.rows().iter().all(|row| row.carrier == scratch.row(Role::Clean).carrier));
    }
    scratch.build(&format!("carriers: ['*/a [1]*.txt']\n{}", fixtures("text.tags", 1))).expect(2, &["brackets"]);
}

#[test]
fn a_build_never_replaces_its_own_inputs() {
    let scratch = dataset();
    let (before, clean) =
        (files(&scratch, "out"), scratch.rows().into_iter().find(|row| row.format == "html").unwrap());
    let keys = [format!("carriers: [out/{}]", clean.path), "carriers: ['out/**/*.html']".into(), "extends: out".into()];
    for key in keys {
        scratch.write("next.yaml", format!("{HEAD}{ONE_SPLIT}{key}\n{}", fixtures("html.meta", 1)));
        scratch.run(&["build", "next.yaml", "--out=out", "--force"]).expect(2, &["an input of this build"]);
    }
    scratch.run(&["build", "out/data/recipe.json", "--out=out", "--force"]).expect(2, &["recipe.json"]);
    assert_eq!(files(&scratch, "out"), before);
}

#[test]
fn a_single_file_replaces_only_an_earlier_one_of_its_kind() {
    let scratch =
        Scratch::built(&format!("{ONE_SPLIT}{}", fixtures("html.comment, image.low_contrast, audio.quiet", 1)));
    let rows = scratch.rows();
    let planted = |format| &*rows.iter().find(|row| row.format == format && row.role == Role::Planted).unwrap().id;
    scratch
        .write("settings.json", r#"{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]}}"#);
    let writers: [(&[&str], i32); 15] = [
        (&["score", "out", "--run=true {}", "--save"], 0),
        (&["score", "out", "--run=true {}", "--report"], 0),
        (&["score", "out", "--run=true {}", "--max-fpr=1", "--junit"], 0),
        (&["extract", "out", "--with=a=true {}", "--report"], 0),
        (&["extract", "out", "--with=a=true {}", "--shard=1/1", "--save"], 0),
        (&["extract", "out", "--with=a=true {}", "--max-errors=0", "--junit"], 0),
        (&["score", "out", "--extractor=true {}", "--run=true {}", "--save"], 0),
        (&["sanitizer", "out", "--run=cp {} {out}", "--report"], 0),
        (&["sanitizer", "out", "--run=cp {} {out}", "--max-errors=0", "--junit"], 0),
        (&["trial", "out", "--run=true {}", "--report"], 0),
        (&["inspect", "settings.json", "--report"], 0),
        (&["replay", "--settings=settings.json", "--junit"], 1),
        (&["reveal", "out", planted("html"), "--out"], 0),
        (&["reveal", "out", planted("image"), "--out"], 0),
        (&["reveal", "out", planted("audio"), "--out"], 0),
    ];
    for (arguments, status) in writers {
        let run = || scratch.run(&[arguments, &["file"]].concat());
        scratch.write("file", "mine");
        run().expect(2, &["file exists", "left alone"]);
        assert_eq!(scratch.text("file"), "mine");
        scratch.write("file", "");
        (0..2).for_each(|_| _ = run().expect(status, &[]));
    }
    scratch.run(&["score", "out", "--run=true {}", "--save=p.csv", "--report=./p.csv"]).expect(2, &["two outputs"]);
    scratch.run(&["score", "out", "--run=true {}", "--save=p.csv"]).expect(0, &[]);
    scratch.run(&["score", "out", "--predictions=p.csv", "--report=out/../p.csv"]).expect(2, &["inputs"]);
    scratch.run(&["replay", "--settings=settings.json", "--junit=settings.json"]).expect(2, &["inputs"]);
    assert!(scratch.text("p.csv").starts_with("id,score"));
}
