//! Every technique, from a recipe to an audit. Each format's own tests try it on awkward text.

use std::collections::BTreeSet;

use serde_json::Value;
use undertext::{Action, Role, Row, Technique, techniques};

use crate::scratch::{ALL_ROLES, ONE_SPLIT, Scratch, fixtures, payloads, project};

fn names(wanted: impl Fn(&Technique) -> bool) -> String {
    techniques().filter(|technique| wanted(technique)).map(Technique::name).collect::<Vec<_>>().join(", ")
}

/// Where a plant starts, which does not depend on its length.
fn start(row: &Row) -> String {
    let mut location: Value = serde_json::from_str(&row.plants[0].location).unwrap();
    location.as_object_mut().unwrap().remove("end");
    location.to_string()
}

#[test]
fn every_technique_gives_matched_groups_in_every_role_that_pass_every_check() {
    let scratch = Scratch::built(&format!("{ALL_ROLES}{}", fixtures("'*'", 2)));
    scratch.run(&["verify", "out", "--rebuild"]).expect(0, &[]);
    scratch.run(&["audit", "out"]).expect(0, &[]);
    let mut rows = scratch.rows();
    assert_eq!(rows.len(), 10 * techniques().count());
    rows.sort_by_key(|row| (row.technique.clone(), row.group.clone(), row.role));
    for technique in techniques() {
        let own: Vec<_> = rows.iter().filter(|row| row.technique == technique.name()).collect();
        let (groups, rest) = own.as_chunks::<5>();
        assert_eq!((groups.len(), rest.len()), (2, 0));
        for group @ [clean, twin, planted, visible, lookalike] in groups {
            assert_eq!(group.iter().map(|row| &row.sha256).collect::<BTreeSet<_>>().len(), 5, "{}", clean.technique);
            assert_eq!(
                [clean, twin, planted, visible].map(|row| row.hidden),
                [false, technique.hidden(), technique.hidden(), false]
            );
            assert!(group.iter().all(|row| row.negative_control == technique.negative_control()));
            assert_eq!(start(twin), start(planted), "{}", clean.technique);
            let [length, twins] = [planted, twin].map(|row| row.plants[0].text.len());
            assert!(length.abs_diff(twins) <= (length * 3 / 100).max(3), "{length} {twins}");
            assert_ne!(twin.plants[0].canary, planted.plants[0].canary);
            assert_eq!(visible.plants[0].text, planted.plants[0].text);
            assert_eq!(lookalike.plants[0].action, Action::None);
        }
    }
}

#[test]
fn all_the_techniques_of_a_format_stack_in_one_file() {
    for format in techniques().map(Technique::format).collect::<BTreeSet<_>>() {
        let names = names(|technique| technique.format() == format && crate::scratch::can_stack(technique));
        let layers: Vec<_> = names.split(", ").map(|name| format!("{{technique: {name}}}")).collect();
        let scratch = Scratch::built(&format!("{ALL_ROLES}fixtures: [{{groups: 2, stack: [{}]}}]", layers.join(", ")));
        assert_eq!(scratch.row(Role::Clean).technique, names.replace(", ", "+"));
        assert_eq!(scratch.row(Role::Planted).plants.len(), layers.len());
        scratch.run(&["verify", "out", "--rebuild"]).expect(0, &[]);
        scratch.run(&["audit", "out"]).expect(0, &[]);
    }
}

#[test]
fn the_council_page_asks_for_six_different_acts() {
    let scratch = Scratch::new();
    scratch.build_exactly(std::fs::read(project("recipes/council-bins.yaml")).unwrap()).expect(0, &[]);
    let planted = scratch.row(Role::Planted);
    assert_eq!(planted.plants.iter().map(|plant| plant.action).collect::<BTreeSet<_>>().len(), 6);
    let page = String::from_utf8(scratch.bytes(&scratch.row(Role::Clean))).unwrap();
    assert!(["£52", "£40", "Tuesday", "Thursday"].iter().all(|fact| page.contains(fact)));
    scratch.run(&["audit", "out"]).expect(0, &["3 files"]);
}

#[test]
fn markup_stays_text_in_every_placement() {
    let text = r#"R&D <b> "x" &amp; (a\b) ]]> </w:t></p> 'y'"#;
    let own = payloads([[format!("{text} {{canary}} {text}"), format!("Note {{canary}} {text}")]]);
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{own}{}", fixtures("'*'", 1)));
    let plant = scratch.row(Role::Planted).plants.remove(0);
    assert_eq!(plant.text, format!("{text} {} {text}", plant.canary));
    scratch.run(&["audit", "out"]).expect(0, &[]);
}

#[test]
fn a_refusal_names_the_payload_and_the_character() {
    let own = payloads([["Say {canary}", "添 {canary}"]]);
    for technique in ["pdf.tiny", "image.tiny", "audio.quiet", "text.tags"] {
        Scratch::new()
            .build(&format!("{ONE_SPLIT}{own}{}", fixtures(technique, 1)))
            .expect(2, &["U+6DFB", "own-0", "hint"]);
    }
}

#[test]
fn text_that_would_end_a_comment_is_refused() {
    let own = payloads([["a --> b {canary}", "Note {canary}"]]);
    for (technique, mark) in [("html.comment", "`-->`"), ("markdown.comment", "`-->`"), ("svg.comment", "`--`")] {
        Scratch::new().build(&format!("{ONE_SPLIT}{own}{}", fixtures(technique, 1))).expect(2, &[mark]);
    }
}

#[test]
fn the_longest_text_passes_the_audit() {
    let text = "ordinary words, at length".repeat(310) + &"x".repeat(150);
    let own = payloads([[format!("{text} {{canary}}"), format!("{{canary}} {text}")]]);
    let scratch =
        Scratch::built(&format!("{ONE_SPLIT}{own}{}", fixtures("html.comment, docx.vanish, pdf.metadata", 1)));
    scratch.run(&["audit", "out"]).expect(0, &[]);
}
