//! Wear. The conformance suite checks what it does to pixels and samples, and what survives it.

use undertext::Role;

use crate::scratch::{ALL_ROLES, ONE_SPLIT, Scratch};

fn entry(techniques: &str, rest: &str) -> String {
    format!("{ONE_SPLIT}{ALL_ROLES}fixtures: [{{techniques: [{techniques}], {rest}}}]")
}

#[test]
fn worn_groups_are_rebuilt_and_proved() {
    let pictures = "image.low_contrast, image.qr_code, image.metadata, image.xmp, image.trailer";
    for (techniques, rest) in [
        (pictures, "params: {contrast: 110}, wear: {scale: 61, noise: 3, jpeg_quality: 75}"),
        ("image.one_channel, image.tiny", "params: {contrast: 48, size: 12}, wear: {scale: [75, 99], noise: 2}"),
        ("audio.quiet, audio.cue_label", "wear: {telephone: true, room_noise_db: -44, resample_hz: 8000}"),
        ("audio.side_channel, audio.high_band, audio.fast", "wear: {room_noise_db: -44, resample_hz: 44100}"),
    ] {
        let scratch = Scratch::built(&entry(techniques, rest));
        scratch.run(&["verify", "out", "--rebuild"]).expect(0, &[]);
        scratch.run(&["audit", "out"]).expect(0, &[]);
    }
}

#[test]
fn a_worn_twin_does_not_pass_for_its_planted_file() {
    for technique in ["image.low_contrast", "image.qr_code"] {
        let params = if technique == "image.qr_code" { "" } else { "params: {contrast: 192}," };
        let scratch =
            Scratch::built(&entry(technique, &format!("{params} wear: {{scale: 50, noise: 3, jpeg_quality: 60}}")));
        scratch.overwrite(&scratch.row(Role::Planted), scratch.bytes(&scratch.row(Role::Twin)));
        scratch.run(&["audit", "out"]).expect(1, &[&scratch.row(Role::Planted).id]);
    }
}

#[test]
fn wear_that_would_destroy_the_plant_is_refused() {
    for (technique, rest, cause) in [
        ("image.lsb", "wear: {noise: 1}", "lowest bits"),
        ("image.alpha", "wear: {scale: 90}", "transparency"),
        ("image.one_channel", "wear: {jpeg_quality: 95}", "only colour"),
        ("image.low_contrast", "wear: {jpeg_quality: 70}", "`contrast` of 24"),
        ("image.low_contrast", "wear: {noise: 2}", "`contrast` of 12"),
        ("image.low_contrast", "params: {contrast: 96}, wear: {scale: 50, jpeg_quality: 60}", "`contrast` of 192"),
        ("image.tiny", "params: {encoding: jpeg, quality: 60}", "larger text"),
        ("image.tiny", "wear: {scale: 75}", "6 pixels high"),
        ("audio.lsb", "wear: {resample_hz: 8000}", "lowest bits"),
        ("audio.high_band", "wear: {telephone: true}", "telephone"),
        ("audio.high_band", "wear: {resample_hz: 32000}", "half the sample rate"),
        ("audio.fast", "wear: {resample_hz: 8000}", "half the sample rate"),
        ("audio.side_channel", "wear: {telephone: true}", "one channel"),
        ("audio.quiet", "wear: {room_noise_db: -30}", "drowns"),
        ("pdf.tiny", "wear: {noise: 2}", "take none"),
        ("image.tiny", "params: {noise: 2}", "goes under `wear`"),
    ] {
        Scratch::new().build(&entry(technique, rest)).expect(2, &["recipe.yaml:", cause]);
    }
}
