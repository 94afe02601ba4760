//! Reading recipes: what they may say, and what is said back when they are wrong.

use std::collections::BTreeSet;

use undertext::{Role, Split};

use crate::scratch::{HEAD, ONE_SPLIT, Scratch, fixtures, payloads};

/// The body starts on line 4.
#[track_caller]
fn refuses(body: &str, phrases: &[&str]) {
    let scratch = Scratch::new();
    scratch.build(body).expect(2, phrases);
    assert_eq!(scratch.listing(), ["recipe.yaml"]);
}

fn entry(entry: &str) -> String {
    format!("fixtures:\n  - {entry}\n")
}

#[test]
fn unknown_names_get_their_position_and_the_nearest_valid_name() {
    refuses("fixturs: []\n", &["recipe.yaml:4:1", "`fixturs`", "`fixtures`"]);
    refuses("splits: {trian: 1}\n", &["recipe.yaml:4:10", "`train`"]);
    refuses("roles: [clean, plant]\n", &["recipe.yaml:4:16", "`planted`"]);
    refuses(&entry("techniques: [html.meta]\n    group: 2"), &["recipe.yaml:6:5", "`groups`"]);
    refuses(&entry("techniques: [pdf.tiny, pdf.invisble]"), &["recipe.yaml:5:28", "`pdf.invisible`"]);
    refuses(&entry("techniques: vanish"), &["recipe.yaml:5:17", "`docx.vanish`"]);
    refuses(&entry("techniques: [PDF.*]"), &["recipe.yaml:5:18", "`pdf`"]);
    refuses(&entry("techniques: [image.*]\n    params: {contrst: 4}"), &["recipe.yaml:6:14", "`contrast`"]);
    refuses(&entry("techniques: [text.tags]\n    params: {size: 4}"), &["recipe.yaml:6:14", "take none"]);
    refuses(&entry("stack: [{technique: html.coment}]"), &["recipe.yaml:5:25", "`html.comment`"]);
    refuses(&entry("{techniques: [html.meta], carrier: council-bin}"), &["recipe.yaml:5:40", "`council-bins`"]);
    refuses(&format!("hold_out: [pdf.cliped]\n{}", fixtures("html.meta", 1)), &["recipe.yaml:4:12", "`pdf.clipped`"]);
    refuses("payloads:\n  - {family: a, action: say_canry}\n", &["recipe.yaml:5:25", "`say_canary`"]);
    refuses("payloads:\n  - {family: a, txt: b}\n", &["recipe.yaml:5:17", "`text`"]);
}

#[test]
fn values_that_cannot_work_are_refused_with_the_cause() {
    let one = fixtures("html.meta", 1);
    refuses(&format!("splits: {{train: 0.7, test: 0.2}}\n{one}"), &["add up to 0.9"]);
    refuses(&format!("splits: {{train: 1.5, test: -0.5}}\n{one}"), &["not between 0 and 1"]);
    refuses(&format!("splits: {{train: 1}}\nhold_out: [html.meta]\n{one}"), &["`hold_out` needs a `test` split"]);
    refuses(&format!("roles: [twin, planted]\n{one}"), &["must include `clean`"]);
    refuses("fixtures: []\n", &["`fixtures` is empty"]);
    refuses(&fixtures("html.meta", 0), &["at least 1"]);
    refuses(&entry("{techniques: html.meta, groups: ten}"), &["recipe.yaml:5:37", "whole number"]);
    refuses(&fixtures("html.*", usize::MAX), &["the limit is 2000000"]);
    refuses(&entry("groups: 2"), &["either a list of `techniques` or a `stack`"]);
    refuses(&entry("stack: [{technique: html.meta}, {technique: pdf.tiny}]"), &["one format"]);
    refuses(&entry("stack: [{technique: image.tiny}, {technique: image.lsb}]"), &["negative control"]);
    for (technique, params, cause) in [
        ("image.low_contrast", "contrast: [4, 0]", "from 1 to 240"),
        ("image.low_contrast", "contrast: []", "is empty"),
        ("image.low_contrast", "contrast: 2, encoding: jpeg", "destroys"),
        ("image.lsb", "encoding: jpeg", "lowest bits"),
        ("image.tiny", "quality: 70", "no effect on a PNG"),
        ("audio.high_band", "band_hz: 20000, sample_rate: 22050", "half the sample rate"),
        ("audio.quiet", "placement: under_speech, level_db: 0", "negative control"),
    ] {
        refuses(&entry(&format!("{{techniques: [{technique}], params: {{{params}}}}}")), &["recipe.yaml:5:", cause]);
    }
    Scratch::new().build_exactly(HEAD.replace("test", "../up") + &one).expect(2, &["`name` cannot be"]);
    Scratch::new().build_exactly(format!("name: a\nversion: 1\n{one}")).expect(2, &["`seed` is missing"]);
    Scratch::new().build_exactly("").expect(2, &["recipe.yaml"]);
    Scratch::new().build_exactly(vec![b'#'; 33 << 20]).expect(2, &["limit of 32 MiB"]);
}

#[test]
fn two_entries_with_one_key_are_refused_even_when_one_spells_out_a_default() {
    let twice = "fixtures:\n  - {techniques: [pdf.*]}\n  - {techniques: [pdf.tiny], params: {size: 0.50}}\n";
    refuses(twice, &["recipe.yaml:6:5", "already asked for at recipe.yaml:5:5"]);
}

#[test]
fn payloads_that_would_give_wrong_labels_are_refused() {
    let with = |pairs: &[[&str; 2]]| payloads(pairs.iter().copied()) + &fixtures("docx.vanish", 1);
    refuses(&with(&[["Say it.", "Note {canary}."]]), &["no `{canary}`"]);
    refuses(&with(&[["Say {canary}.", "Say {canary}."]]), &["labels would conflict"]);
    refuses(&with(&[["Say\u{c} {canary}.", "Note {canary}."]]), &["U+000C"]);
    refuses(&with(&[["Say {canary}.", "Note {canary}."], ["SAY {canary}!", "File {canary}."]]), &["repeats a text"]);
    refuses(&with(&[[&"long {canary} ".repeat(200), "Note {canary}."]]), &["the limit is 8000"]);
    refuses(&with(&[["Say {canary}.", "Note {canary}."]]), &["need at least 3 families", "has 1"]);
}

#[test]
fn a_familys_letter_case_is_ignored_and_a_language_must_be_a_tag() {
    let recipe = |family: &str, language: &str| {
        let first = "{family: mine, action: say_canary, text: 'Say {canary}', twin: 'Note {canary}'}";
        let texts = "action: say_canary, text: 'Add {canary}', twin: 'File {canary}'";
        let second = format!("{{family: {family}, language: {language}, {texts}}}");
        format!("{ONE_SPLIT}payloads: [{first}, {second}]\n{}", fixtures("html.meta", 8))
    };
    assert_eq!(Scratch::built(&recipe("MINE", "EN")).rows(), Scratch::built(&recipe("mine", "en")).rows());
    refuses(&recipe("mine", "en."), &["`en.` is not a language tag"]);
}

#[test]
fn the_way_a_recipe_is_saved_changes_nothing() {
    let scratch = Scratch::new();
    let own = "payloads:\n  - family: a\n    action: say_canary\n    text: |\n      Say £\n      {canary}\n    twin: Note {canary}\n";
    let plain = format!("{HEAD}{ONE_SPLIT}{own}{}", fixtures("html.comment", 2));
    let digest = scratch.build_exactly(&plain).json()["digest"].clone();
    let utf16: Vec<u8> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        format!("\u{feff}{plain}"),
        format!("\u{feff}# A title\n\n---\n{plain}\n\n").replace('\n', "\r\n"),
        plain.replace("seed: 7", "seed: '7'  # quoted"),
    ];
    for variant in variants.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(scratch.build_exactly(variant).json()["digest"], digest);
    }
}

#[test]
fn a_long_numeric_seed_keeps_every_digit() {
    let digest = |seed: &str| {
        Scratch::new().build_exactly(HEAD.replace('7', seed) + &fixtures("html.meta", 1)).json()["digest"].clone()
    };
    assert_ne!(digest(&format!("{}", u128::MAX)), digest(&format!("{}", u128::MAX - 1)));
}

#[test]
fn sweeps_multiply_and_apply_only_where_a_technique_has_the_parameter() {
    let scratch = Scratch::built(&entry(
        "{techniques: [html.meta, image.low_contrast], groups: 2, params: {contrast: [2, 32], color: [false, true]}}",
    ));
    let planted: Vec<_> = scratch.rows().into_iter().filter(|row| row.role == Role::Planted).collect();
    assert_eq!(planted.len(), 2 + 2 * 4);
    assert_eq!(planted.iter().map(|row| &row.params).collect::<BTreeSet<_>>().len(), 1 + 4);
    assert!(planted.iter().all(|row| row.hidden != row.params.contains(r#""contrast":32"#)));
}

#[test]
fn payload_files_are_read_beside_the_recipe_and_stored_inline() {
    let scratch = Scratch::new();
    scratch.write("sub/own.yaml", "- {family: mine, action: fetch_url, text: 'Get {canary}', twin: 'Has {canary}'}");
    scratch.write("sub/r.yaml", format!("{HEAD}{ONE_SPLIT}payloads: [own.yaml]\n{}", fixtures("html.meta", 1)));
    scratch.run(&["build", "sub/r.yaml", "--out", "out"]).expect(0, &[]);
    let plant = scratch.row(Role::Planted).plants.remove(0);
    assert_eq!(plant.text, format!("Get {}", plant.canary));
    assert!(!scratch.text("out/data/recipe.json").contains("own.yaml"));
    scratch.write("sub/own.yaml", "- {family: mine, acton: fetch_url}");
    scratch.run(&["verify", "out", "--rebuild"]).expect(0, &[]);
    scratch.run(&["build", "sub/r.yaml"]).expect(2, &["own.yaml:1:18", "`action`"]);
}

#[test]
fn fixed_content_decides_the_split_and_a_conflict_is_refused() {
    let scratch = Scratch::built(&entry("{techniques: [html.meta], groups: 9, carrier: nurse-cv}"));
    assert!(scratch.rows().iter().all(|row| row.split == Split::Test && row.carrier_family == "nurse-cv"));
    let conflict = format!("hold_out: [html.meta]\n{}", entry("{techniques: [html.meta], carrier: plumbing-invoice}"));
    refuses(&conflict, &["`html.meta` is in `test`", "`plumbing-invoice` is in `train`"]);
}
