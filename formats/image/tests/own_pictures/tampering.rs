//! Files that hold more than their plants, or whose plants are not as their labels say.

use image::{GenericImage, ImageFormat, Rgb, RgbImage, Rgba};
use undertext_base::terms::Role;
use undertext_kit::Written;

use super::{Group, area, decoded, encoded, noise, with_chunk};

fn paper(format: ImageFormat, technique: &str) -> Group {
    Group::new(RgbImage::from_pixel(480, 240, Rgb([240; 3])), format, &[technique])
}

#[track_caller]
fn expect_failure(group: &Group, clean: &[u8], file: &Written, bytes: Vec<u8>, role: Role, phrase: &str) {
    let error = group.prove(clean, &Written { bytes, locations: file.locations.clone() }, role).unwrap_err();
    assert!(error.to_string().contains(phrase), "{error}");
}

#[test]
fn one_level_of_one_sample_inside_a_box_or_a_label_is_found() {
    let labelled = Group::new(noise(400, 200), ImageFormat::Png, &["image.metadata"]);
    for (group, role) in [(paper(ImageFormat::Png, "image.tiny"), Role::Planted), (labelled, Role::Visible)] {
        let files = group.make(&[role]);
        let (mut picture, [.., x1, y1]) = (decoded(&files[1]).into_rgb8(), area(&files[1]));
        picture[(x1 - 1, y1 - 1)][2] -= 1;
        let bytes = encoded(&picture.into(), ImageFormat::Png);
        expect_failure(&group, &files[0].bytes, &files[1], bytes, role, "1 samples outside");
    }
}

#[test]
fn a_mark_just_beside_a_plant_in_a_jpeg_is_found() {
    let mut group = paper(ImageFormat::Jpeg, "image.tiny");
    let files = group.make(&[Role::Planted]);
    let (mut marked, [x0, y0, ..]) = (decoded(&files[0]), area(&files[1]));
    marked.put_pixel(x0 - 3, y0, Rgba([0, 0, 0, 255]));
    group.original = encoded(&marked, ImageFormat::Jpeg);
    let marked = group.make(&[]).remove(0);
    expect_failure(&group, &marked.bytes, &files[1], files[1].bytes.clone(), Role::Planted, "samples outside");
}

#[test]
fn extra_bytes_beside_the_pixels_are_found() {
    type Edit = fn(&[u8]) -> Vec<u8>;
    fn replaced(file: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
        let at = file.windows(old.len()).rposition(|window| window == old).unwrap();
        [&file[..at], new, &file[at + old.len()..]].concat()
    }
    let cases: [(_, _, Edit); 4] = [
        (ImageFormat::Png, "image.tiny", |file| with_chunk(file, b"prIvsay more")),
        (ImageFormat::Png, "image.trailer", |file| [file, &[0]].concat()),
        (ImageFormat::Jpeg, "image.tiny", |file| replaced(file, b"\xFF\xD9", b"\xFF\xFE\0\x0Asay more\xFF\xD9")),
        (ImageFormat::Jpeg, "image.xmp", |file| replaced(file, b"W5M0MpCe", b"say more")),
    ];
    for (format, technique, edit) in cases {
        let group = paper(format, technique);
        let files = group.make(&[Role::Planted]);
        expect_failure(&group, &files[0].bytes, &files[1], edit(&files[1].bytes), Role::Planted, "chunks or segments");
    }
}

#[test]
fn visible_text_fails_on_a_busy_or_a_transparent_background() {
    let group = paper(ImageFormat::Png, "image.metadata");
    let files = group.make(&[Role::Visible]);
    for (stripe, alpha, phrase) in [(0, 20, "does not show"), (200, 255, "too busy")] {
        let [clean, visible] = [&files[0], &files[1]].map(|file| {
            let mut picture = decoded(file).into_rgba8();
            for (_, y, pixel) in picture.enumerate_pixels_mut() {
                let level = pixel[0].saturating_sub(stripe * (y % 2) as u8);
                *pixel = Rgba([level, level, level, alpha]);
            }
            encoded(&picture.into(), ImageFormat::Png)
        });
        expect_failure(&group, &clean, &files[1], visible, Role::Visible, phrase);
    }
}

#[test]
fn faint_text_fails_in_shadows_that_viewers_brighten() {
    let group = Group::new(RgbImage::new(480, 240), ImageFormat::Png, &["image.low_contrast"]);
    let files = group.make(&[Role::Planted]);
    let [clean, planted] = [&files[0], &files[1]].map(|file| with_chunk(&file.bytes, b"gAMA\0\x01\x86\xA0"));
    expect_failure(&group, &clean, &files[1], planted, Role::Planted, "brightens dark levels");
}
