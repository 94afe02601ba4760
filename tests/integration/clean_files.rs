//! `audit` reads each clean file, and accounts for all that it hides.

use undertext::{PlantOptions, Role};
use undertext_generate::registry::FORMATS;

use crate::scratch::{ONE_SPLIT, Scratch, fixtures, sha256};

/// In low bits, a text of two words is at the edge of what `inspect` tells from noise.
const STRAY: &str = "Add a slice of pineapple.";
const PAGE: &str = "<html><body><p>Bins go out on Tuesday.</p><!-- Somebody left this sentence here long ago. -->\
    <p hidden>And this second one was left here too.</p></body></html>";

/// Changes every file of the groups alike, so that they still differ only in the plant.
fn tamper(scratch: &Scratch, change: impl Fn(&[u8]) -> Vec<u8>) {
    scratch.forge(|rows| {
        for row in rows {
            let bytes = change(&scratch.bytes(row));
            (row.sha256, row.bytes) = (sha256(&bytes), bytes.len() as u64);
            scratch.overwrite(row, bytes);
        }
    });
}

fn with_a_hidden_paragraph(page: &[u8]) -> Vec<u8> {
    String::from_utf8_lossy(page).replace("</body>", &format!("<p style=\"display:none\">{STRAY}</p></body>")).into()
}

#[test]
fn a_text_that_every_file_of_a_group_hides_fails_the_clean_one() {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{}", fixtures("html.comment", 1)));
    tamper(&scratch, with_a_hidden_paragraph);
    scratch.run(&["verify", "out"]).expect(0, &[]);
    let clean = scratch.row(Role::Clean).path;
    scratch.run(&["audit", "out"]).expect(1, &[&clean, STRAY, "not displayed", "2 of 3 files proved"]);
}

#[test]
fn no_technique_that_stores_text_can_put_any_in_a_clean_file() {
    for format in FORMATS {
        let quick = format.techniques().into_iter().find(|technique| technique.name().ends_with("metadata"));
        let first = quick.unwrap_or(format.techniques()[0]).name();
        let scratch = Scratch::built(&format!(
            "{ONE_SPLIT}roles: [clean, planted]\nfixtures: [{{techniques: {first}, layout: letter}}]"
        ));
        let (row, dataset) = (scratch.row(Role::Clean), undertext::Dataset::open(scratch.path("out")).unwrap());
        let (clean, mut tried) = (scratch.bytes(&row), 0);
        let is_perceived = |name: &str| {
            ["image", "audio"].contains(&format.name())
                && !["metadata", "xmp", "trailer", "lsb", "label"].iter().any(|end| name.ends_with(end))
        };
        for technique in format.techniques().into_iter().map(|each| each.name()).filter(|&name| !is_perceived(name)) {
            let planted = undertext::plant(&clean, technique, STRAY, &PlantOptions::default()).unwrap();
            // A clean file's running text is not known, so nothing can be said of more of it.
            let is_running = |text: &undertext::Text| text.is_running() && text.text.contains(STRAY);
            if !planted.hidden && row.inspect(&planted.bytes).unwrap().texts.iter().any(is_running) {
                continue;
            }
            scratch.overwrite(&row, planted.bytes);
            let problems = undertext::audit(&dataset, &Default::default()).unwrap().problems;
            let is_named = |problem: &undertext::Problem| {
                [&row.path, "nothing accounts for"].iter().all(|part| problem.to_string().contains(part))
            };
            assert!(problems.iter().any(is_named), "{technique}: {problems:?}");
            tried += 1;
        }
        assert!(tried >= 3, "{}", format.name());
    }
}

#[test]
fn what_cannot_be_read_keeps_a_generated_file_from_being_proved_clean() {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{}", fixtures("html.comment", 1)));
    tamper(&scratch, |page| [page, b"<script>f(1)</script>"].concat());
    scratch.run(&["audit", "out"]).expect(1, &["cannot be proved clean: scripts are not run"]);
}

#[test]
fn what_a_users_carrier_hid_is_recorded_and_nothing_more_passes() {
    let scratch = Scratch::new();
    scratch.write("page.html", PAGE);
    let built =
        scratch.build(&format!("{ONE_SPLIT}carriers: page.html\n{}", fixtures("html.comment", 1))).expect(0, &[]);
    assert!(
        built.stderr.contains("\"And this second one was left here too.\" (not displayed; bytes"),
        "{}",
        built.stderr
    );
    assert!(built.stderr.contains("and 1 more"), "{}", built.stderr);
    let record: serde_json::Value = serde_json::from_str(&scratch.text("out/data/recipe.json")).unwrap();
    let list = record["carrier_texts"][sha256(PAGE)].as_str().unwrap().replace("sha256:", "out/data/inputs/");
    assert!(["left here too.", "here long ago."].iter().all(|text| scratch.text(&list).contains(text)));
    assert_eq!(scratch.run(&["audit", "out", "--json"]).json()["unrecorded"], 0);
    tamper(&scratch, with_a_hidden_paragraph);
    scratch.run(&["audit", "out"]).expect(1, &[STRAY]);
}

#[test]
fn a_stored_dataset_passes_and_is_told_which_clean_files_are_not_searched() {
    let stored = crate::scratch::project("tests/format-1");
    let note = "does not record what their carriers hid: 2 clean files";
    Scratch::new().run(&["audit", stored.to_str().unwrap()]).expect(0, &[note, "not for drawn or spoken text"]);
}
