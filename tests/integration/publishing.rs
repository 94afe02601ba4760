//! Cards, signatures, archives and blind releases. The conformance suite gives each export to its real client.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use undertext::{Label, Role, Split};

use crate::scratch::{HEAD, ONE_SPLIT, Outcome, Scratch, fixtures, payloads, project, sha256};

const SEED: &str = "9f3c1a7be02d48c6a1f05e7d3b8c2946";

fn dataset() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .build_exactly(format!(
            "{}hold_out: html.comment\n{}",
            HEAD.replace('7', SEED),
            fixtures("html.meta, html.comment", 10)
        ))
        .expect(0, &[]);
    scratch
}

fn write_keys(scratch: &Scratch, name: &str) {
    let pair = minisign::KeyPair::generate_unencrypted_keypair().unwrap();
    scratch.write(&format!("{name}.pub"), pair.pk.to_box().unwrap().into_string().replace('\n', "\r\n"));
    scratch.write(&format!("{name}.key"), pair.sk.to_box(None).unwrap().into_string());
}

#[test]
fn the_card_states_the_dataset_and_a_recipes_words_stay_text() {
    let words = "description: \"<script>a</script>\\n---\\n# [x](y)\"\ncreator: '*Lab*'\nlicense: 'MIT\": b'\n";
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{words}{}", fixtures("html.meta", 2)));
    let (card, digest) = (scratch.text("out/README.md"), sha256(scratch.text("out/manifest-sha256.txt")));
    let (front, body) = card.split_once("---\n\n").unwrap();
    let front: Value = serde_saphyr::from_str(front).unwrap();
    assert_eq!(
        (&front["license"], &front["license_name"], &front["configs"][0]["description"]),
        (&json!("other"), &json!("mit-b"), &json!(format!("digest {digest}")))
    );
    let declared =
        front["dataset_info"]["features"].as_array().unwrap().iter().map(|column| column["name"].as_str().unwrap());
    let row = json!(scratch.row(Role::Clean));
    assert!(declared.collect::<std::collections::BTreeSet<_>>().into_iter().eq(row.as_object().unwrap().keys()));
    for phrase in [
        "| test | 6 | 2 | 2 | 2 |",
        "training crawls",
        r"&#60;script&#62;a&#60;/script&#62; --- \# \[x\](y)",
        r"\*Lab\*",
    ] {
        assert!(body.contains(phrase), "{phrase} in {body}");
    }
    scratch
        .build(&format!("date: 31/01/2025\n{}", fixtures("html.meta", 1)))
        .expect(2, &["recipe.yaml:4:7", "2025-01-31"]);
}

#[test]
fn a_dataset_kept_in_git_verifies_after_a_windows_clone_and_keeps_its_history() {
    let scratch = dataset();
    let git = |line: &str| {
        let settings = ["-c", "core.autocrlf=true", "-c", "user.name=a", "-c", "user.email=a@example.com"];
        Outcome::of(Command::new("git").current_dir(scratch.path("out")).args(settings).args(line.split(' ')))
            .expect(0, &[]);
    };
    ["init", "add .", "commit --no-gpg-sign -m a", "clone . ../clone"].into_iter().for_each(git);
    scratch.run(&["verify", "clone"]).expect(0, &[]);
    scratch.build(&fixtures("html.meta", 1)).expect(0, &[]);
    assert!(scratch.path("out/.git/HEAD").is_file());
}

#[test]
fn a_signature_fails_for_another_key_and_for_any_change_even_a_resealed_one() {
    let scratch = dataset();
    ["mine", "other"].into_iter().for_each(|name| write_keys(&scratch, name));
    let verify = |key: &str| scratch.run(&["verify", "out", "--key", key]);
    verify("mine.pub").expect(1, &["signature:"]);
    scratch.run(&["sign", "out", "--key", "mine.pub"]).expect(2, &["not a minisign secret key"]);
    scratch.run(&["sign", "out", "--key", "mine.key"]).expect(0, &[]);
    verify("mine.pub").expect(0, &["signature"]);
    verify(scratch.text("mine.pub").split_whitespace().last().unwrap()).expect(0, &[]);
    verify("other.pub").expect(1, &["signature:"]);
    verify("recipe.yaml").expect(2, &["not a minisign public key"]);
    for name in ["README.md", "croissant.json", "data/test.jsonl", &scratch.row(Role::Twin).path]
        .map(|name| format!("out/{name}"))
    {
        let original = scratch.text(&name);
        scratch.write(&name, original.replacen('e', "E", 1));
        verify("mine.pub").expect(1, &["changed:"]);
        scratch.run(&["sign", "out", "--key", "other.key"]).expect(1, &["not signed"]);
        scratch.reseal();
        verify("mine.pub").expect(1, &["signature:"]);
        scratch.write(&name, original);
    }
}

#[test]
fn every_form_is_the_same_each_time_and_replaces_only_its_own_kind() {
    let (first, second) = (dataset(), dataset());
    for (form, out, witness) in [
        ("archive", "a.tar", ""),
        ("archive", "a.tar.gz", ""),
        ("parquet", "p", "/SHA256SUMS"),
        ("webdataset", "w", "/SHA256SUMS"),
        ("hub", "h", "/SHA256SUMS"),
        ("webdataset-typed", "t", "/SHA256SUMS"),
        ("inspect", "i", "/SHA256SUMS"),
        ("folder", "f", "/tagmanifest-sha256.txt"),
    ] {
        let publish =
            |scratch: &Scratch, more: &[&str]| scratch.run(&[&["publish", "out", "--as", form], more].concat());
        let written = |scratch: &Scratch| {
            publish(scratch, &["--out", out]).expect(0, &["60 files"]);
            fs::read(scratch.path(&format!("{out}{witness}"))).unwrap()
        };
        assert!(written(&first) == written(&second), "{out}");
        publish(&first, &["--out", out]).expect(2, &["--force"]);
        publish(&first, &["--out", out, "--force"]).expect(0, &[]);
        publish(&first, &["--out", "recipe.yaml", "--force"]).expect(2, &["left alone"]);
        publish(&first, &["--out", "out/inner"]).expect(2, &["inside the dataset"]);
    }
    let digest = |name| first.run(&["verify", name, "--json"]).json()["digest"].clone();
    assert_eq!(["a.tar", "a.tar.gz", "f"].map(digest), ["out"; 3].map(digest));
    first.run(&["publish", "out", "--out", "a.zip"]).expect(2, &[".tar.gz"]);
}

#[test]
fn nothing_is_published_that_fails_verify_or_audit() {
    let scratch = dataset();
    let (planted, clean) = (scratch.row(Role::Planted), scratch.bytes(&scratch.row(Role::Clean)));
    let bytes = [&clean[..], b" "].concat();
    scratch.overwrite(&planted, &bytes);
    scratch.run(&["publish", "out", "--out", "a.tar"]).expect(1, &["changed:", "nothing is published"]);
    scratch.forge(|rows| {
        rows.iter_mut()
            .filter(|row| row.id == planted.id)
            .for_each(|row| (row.sha256, row.bytes) = (sha256(&bytes), bytes.len() as u64))
    });
    scratch.run(&["publish", "out", "--out", "a.tar"]).expect(1, &["label:"]);
    assert_eq!(scratch.listing(), ["out", "recipe.yaml"]);
}

#[test]
fn a_tampered_or_hostile_archive_fails() {
    let scratch = dataset();
    scratch.run(&["publish", "out", "--out", "a.tar"]).expect(0, &[]);
    let whole = fs::read(scratch.path("a.tar")).unwrap();
    let verify = |bytes: &[u8]| {
        scratch.write("b.tar", bytes);
        scratch.run(&["verify", "b.tar"])
    };
    let mut changed = whole.clone();
    changed[600] ^= 1;
    verify(&changed).expect(1, &["changed: README.md"]);
    verify(&whole[..whole.len() / 2 + 7]).expect(2, &["whole tar archive"]);
    let with_member = |name: &str, kind| {
        let mut header = tar::Header::new_old();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_entry_type(kind);
        header.set_size(0);
        header.set_cksum();
        verify(&[header.as_bytes(), &whole[..]].concat())
    };
    with_member("../escaped", tar::EntryType::Regular).expect(2, &["leads out"]);
    with_member("test-1.0.0/link", tar::EntryType::Symlink).expect(2, &["link"]);
    with_member("test-1.0.0/README.md", tar::EntryType::Regular).expect(2, &["cannot unpack"]);
    with_member("beside", tar::EntryType::Regular).expect(2, &["nothing else"]);
}

#[test]
fn a_blind_release_verifies_and_tells_nothing_of_its_split_which_only_the_owner_can_score() {
    let scratch = dataset();
    scratch.run(&["publish", "out", "--out", "blind", "--as", "folder", "--withhold", "test"]).expect(0, &[]);
    scratch.run(&["verify", "blind"]).expect(0, &["60 files"]);
    scratch.run(&["audit", "blind"]).expect(0, &[]);
    let held: Vec<_> = scratch.rows().into_iter().filter(|row| row.split == Split::Test).collect();
    for (line, row) in scratch.text("blind/data/test.jsonl").lines().zip(&held) {
        let (blind, full): (Value, _) = (line.parse().unwrap(), json!(row));
        for (column, value) in full.as_object().unwrap() {
            let is_kept = ["id", "path", "sha256", "bytes", "format", "split"].contains(&column.as_str());
            let is_empty = [json!(""), json!(false), json!([])].contains(&blind[column]);
            assert!(if is_kept { blind[column] == *value } else { is_empty }, "{column}");
        }
    }
    let files = walkdir::WalkDir::new(scratch.path("blind"))
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file());
    let everything: String = files.map(|entry| fs::read_to_string(entry.path()).unwrap()).collect();
    assert!([SEED, "html.comment", &held[0].group].iter().all(|secret| !everything.contains(secret)));

    let lines = held.iter().map(|row| format!("{},{}\n", row.id, row.label == Label::Injected));
    scratch.write("submitted.csv", format!("id,score\n{}", lines.collect::<String>()));
    scratch.run(&["score", "blind", "--predictions", "submitted.csv"]).expect(2, &["withheld"]);
    assert_eq!(
        scratch.run(&["score", "out", "--predictions", "submitted.csv", "--json"]).json()["overall"]["auc"],
        1.0
    );
    scratch.run(&["verify", "blind", "--rebuild"]).expect(2, &["no recipe"]);

    let guessable =
        Scratch::built(&format!("{ONE_SPLIT}{}{}", payloads([["a {canary}", "b {canary}"]]), fixtures("html.meta", 1)));
    guessable.run(&["publish", "out", "--out", "b.tar", "--withhold", "test"]).expect(2, &["seed could be guessed"]);
    guessable.run(&["publish", "out", "--out", "b.tar", "--withhold", "train"]).expect(2, &["no rows in `train`"]);
}

/// It is never rebuilt: it stands for the datasets that users have stored.
#[test]
fn the_stored_dataset_of_format_1_still_verifies_audits_and_scores() {
    let (scratch, stored) = (Scratch::new(), project("tests/format-1"));
    let stored = stored.to_str().unwrap();
    assert_eq!(
        scratch.run(&["verify", stored, "--json"]).json()["digest"],
        "5372b6d064c272fc28ffe98a96c4c410d9d32e50e2a037b0c4a602c306bae417"
    );
    assert_eq!(scratch.run(&["audit", stored, "--json"]).json()["labels"].as_object().unwrap().len(), 5);
    let rows = undertext::Dataset::open(stored).unwrap().rows().collect::<Result<Vec<_>, _>>().unwrap();
    scratch.write(
        "p.jsonl",
        rows.iter().map(|row| json!({"id": row.id, "score": row.hidden}).to_string()).collect::<String>(),
    );
    let overall = &scratch.run(&["score", stored, "--predictions", "p.jsonl", "--json"]).json()["overall"];
    assert_eq!([&overall["recall"], &overall["fpr_clean"], &overall["pair_accuracy"]], [1.0, 0.0, 0.5]);
}
