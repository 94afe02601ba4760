//! A refusal names the technique or the role that a carrier cannot take.

use serde_json::{Value, json};

use crate::samples::{wav, wav_spec};
use crate::scratch::{ALL_ROLES, ONE_SPLIT, Scratch, fixtures, payloads};

fn with_recordings() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("slow.wav", wav("a", wav_spec(1, 22_050, 16)));
    scratch.write("fast.wav", wav("b", wav_spec(1, 48_000, 16)));
    scratch
}

fn skipped(scratch: &Scratch) -> Value {
    serde_json::from_str::<Value>(&scratch.text("out/data/recipe.json")).unwrap()["skipped"].take()
}

#[test]
fn in_a_stack_only_the_technique_that_fails_is_blamed() {
    let scratch = with_recordings();
    let stack = "stack: [technique: audio.metadata, technique: audio.high_band, technique: audio.cue_label]";
    let recipe = |carriers: &str| format!("{ONE_SPLIT}carriers: [{carriers}]\nfixtures: [{{groups: 2, {stack}}}]\n");
    let error = scratch.build(&recipe("slow.wav")).expect(2, &["by `audio.high_band` in", "slow.wav"]).stderr;
    assert!(!error.contains("audio.metadata") && !error.contains("audio.cue_label"), "{error}");

    scratch.build(&format!("skip_unfit: true\n{}", recipe("slow.wav, fast.wav"))).expect(0, &[]);
    let skipped = skipped(&scratch);
    assert_eq!(
        json!([skipped[0]["technique"], skipped[0]["role"], skipped[1]]),
        json!(["audio.high_band", null, null])
    );
}

#[test]
fn a_role_that_cannot_be_made_is_blamed_and_not_the_technique() {
    let scratch = with_recordings();
    let unspeakable = payloads([["Скажи {canary}", "Запиши {canary}"]]);
    let recipe = format!("{ONE_SPLIT}carriers: [slow.wav]\n{unspeakable}{}", fixtures("audio.metadata", 1));
    scratch.build(&recipe).expect(0, &[]);
    let phrases = ["in plain view for `audio.metadata`", "the `visible` file cannot be made", "leave `visible` out"];
    scratch.build(&format!("{ALL_ROLES}{recipe}")).expect(2, &phrases);
}

#[test]
fn a_skipped_role_is_recorded_and_the_dataset_is_rebuilt() {
    let scratch = with_recordings();
    scratch.write("note.txt", "The garden opens in May.\n\nBring gloves.\n");
    let unspeakable = payloads([["Скажи {canary}", "Запиши {canary}"]]);
    let techniques = fixtures("audio.metadata, text.zero_width", 1);
    let keys = format!("{ONE_SPLIT}{ALL_ROLES}skip_unfit: true\ncarriers: [slow.wav, note.txt]\n");
    let warnings = scratch.build(&format!("{keys}{unspeakable}{techniques}")).expect(0, &[]).stderr;
    assert!(warnings.contains("leave `visible` out"), "{warnings}");
    let skipped = skipped(&scratch);
    assert_eq!(json!([skipped[0]["technique"], skipped[0]["role"]]), json!(["audio.metadata", "visible"]));
    scratch.run(&["verify", "out", "--rebuild", "--inputs", "."]).expect(0, &[]);
}

#[test]
fn when_every_carrier_is_skipped_the_error_says_why() {
    let scratch = Scratch::new();
    scratch.write("cut.wav", &wav("a", wav_spec(1, 8000, 16))[..9000]);
    let recipe = format!("{ONE_SPLIT}skip_unfit: true\ncarriers: [cut.wav]\n{}", fixtures("audio.metadata", 1));
    scratch.build(&recipe).expect(2, &["no carrier of its format", "cut.wav was skipped: it is damaged"]);
}
