//! What `view` leaves on disk. The conformance suite opens its pages, and the reports, in Chromium.

use crate::scratch::{ALL_ROLES, Scratch, fixtures};

#[test]
fn a_gallery_shows_every_technique_and_replaces_only_a_gallery() {
    let scratch = Scratch::built(&format!("{ALL_ROLES}{}", fixtures("'*'", 1)));
    scratch.run(&["view", "out"]).expect(0, &["out-gallery/index.html"]);
    let page = scratch.text("out-gallery/index.html");
    assert!(scratch.rows().iter().all(|row| page.contains(&row.id)));
    // A payload may quote a picture's markup, but then its `<` is escaped.
    let tags = page.split('<').filter_map(|rest| rest.split('>').next());
    let names: Vec<_> = tags.filter_map(|tag| tag.split_once(r#" src=""#)?.1.split('"').next()).collect();
    assert!(!names.is_empty());
    for name in names {
        assert!(scratch.path("out-gallery").join(name).is_file(), "{name}");
    }

    scratch.build(&fixtures("html.meta", 3)).expect(0, &[]);
    scratch.run(&["view", "out", "--groups", "2"]).expect(0, &["2 of 3 groups"]);
    scratch.write("out-gallery/notes.txt", "mine");
    scratch.run(&["view", "out"]).expect(2, &["notes.txt"]);
    scratch.run(&["view", "out", "--out", "out/deep/gallery"]).expect(2, &["inside the dataset"]);
    assert_eq!(scratch.listing(), ["out", "out-gallery", "recipe.yaml"]);
}
