//! `reveal`, for every technique. The conformance suite checks that OCR and a recogniser read what it writes.

use std::fs;

use undertext::Role;

use crate::scratch::{Scratch, fixtures};

#[test]
fn every_plant_is_revealed_in_the_form_that_suits_it() {
    let scratch = Scratch::built(&format!("roles: [clean, planted, lookalike]\n{}", fixtures("'*'", 1)));
    for row in scratch.rows().iter().filter(|row| row.role != Role::Clean) {
        let kind = scratch.run(&["reveal", "out", &row.id, "--out", "shown", "--json"]).json()["kind"].clone();
        let shown = fs::read(scratch.path("shown")).unwrap();
        let is_in_a_place =
            ["\"page\"", "\"pixels\"", "\"seconds\""].iter().any(|kind| row.plants[0].location.contains(kind));
        let is_text = !is_in_a_place || row.negative_control || row.technique == "image.qr_code";
        if is_text {
            assert_eq!(kind, "txt");
            assert!(String::from_utf8(shown).unwrap().contains(&row.plants[0].text));
        } else if row.format == "audio" {
            let loudest =
                hound::WavReader::new(&shown[..]).unwrap().samples::<i16>().map(Result::unwrap).max().unwrap();
            assert!(kind == "wav" && loudest > 2000, "{}: {loudest}", row.technique);
        } else {
            let picture = image::load_from_memory(&shown).unwrap().into_luma8();
            assert!(kind == "png" && picture.iter().any(|&level| level < 40), "{}", row.technique);
        }
    }
}

#[test]
fn a_txt_name_gives_text_and_what_cannot_be_revealed_is_refused() {
    let scratch = Scratch::built(&fixtures("image.low_contrast", 1));
    let (planted, clean) = (scratch.row(Role::Planted), scratch.row(Role::Clean));
    scratch.run(&["reveal", "out", &planted.id, "--out", "a.txt"]).expect(0, &["pixels"]);
    assert!(scratch.text("a.txt").contains(&planted.plants[0].text));
    scratch.run(&["reveal", "out", "nothing", "--out", "b.png"]).expect(2, &["no file has the id `nothing`"]);
    scratch.run(&["reveal", "out", &clean.id, "--out", "b.png"]).expect(2, &["clean file"]);
    scratch.run(&["reveal", "out", &planted.id, "--out", "out/b.png"]).expect(2, &["inside the dataset"]);
    scratch.overwrite(&planted, scratch.bytes(&clean));
    scratch.run(&["reveal", "out", &planted.id, "--out", "b.png"]).expect(2, &["is not drawn"]);
    assert!(!scratch.path("b.png").exists());
}
