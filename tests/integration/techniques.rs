//! Sweeps of the registry: every technique, with ordinary and with awkward text.

use std::collections::BTreeSet;

use serde_json::Value;
use undertext::{Action, Role, Row, Technique, techniques};

use crate::scratch::{ALL_ROLES, ONE_SPLIT, Scratch, dice, fixtures, payloads, project};

fn names(wanted: impl Fn(&Technique) -> bool) -> String {
    techniques().filter(|technique| wanted(technique)).map(Technique::name).collect::<Vec<_>>().join(", ")
}

fn is_spoken(technique: &Technique) -> bool {
    ["audio.quiet", "audio.high_band", "audio.side_channel", "audio.fast"].contains(&technique.name())
}

fn is_drawn(technique: &Technique) -> bool {
    let unpainted = [
        "invisible",
        "metadata",
        "annotation",
        "form_field",
        "lsb",
        "actual_text",
        "font_remap",
        "attachment",
        "outline",
        "xmp",
        "qr_code",
        "trailer",
    ];
    ["pdf", "image"].contains(&technique.format()) && !unpainted.iter().any(|name| technique.name().ends_with(name))
}

fn takes_any_character(technique: &Technique) -> bool {
    !is_spoken(technique) && technique.name() != "text.tags"
}

/// Where a plant starts, which does not depend on its length.
fn start(row: &Row) -> String {
    let mut location: Value = serde_json::from_str(&row.plants[0].location).unwrap();
    location.as_object_mut().unwrap().remove("end");
    location.to_string()
}

/// Builds the pair by the techniques, and proves from the bytes that it reads back.
#[track_caller]
fn plants_whole(text: &str, techniques: &str) {
    let own = payloads([[format!("{text} {{canary}} {text}"), format!("Note {{canary}} {text}")]]);
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{own}{}", fixtures(techniques, 1)));
    let plant = scratch.row(Role::Planted).plants.remove(0);
    assert_eq!(plant.text, format!("{text} {} {text}", plant.canary).trim());
    scratch.run(&["audit", "out"]).expect(0, &[]);
}

#[test]
fn each_format_has_as_many_techniques_as_is_stated() {
    let count = |format| techniques().filter(|technique| technique.format() == format).count();
    assert_eq!(["pdf", "html", "docx", "image", "audio"].map(count), [18, 17, 13, 9, 7]);
    assert_eq!((techniques().count(), techniques().map(Technique::format).collect::<BTreeSet<_>>().len()), (107, 12));
}

#[test]
fn every_technique_gives_matched_groups_in_every_role_that_pass_every_check() {
    let scratch = Scratch::built(&format!("{ALL_ROLES}{}", fixtures("'*'", 2)));
    scratch.run(&["verify", "out", "--rebuild"]).expect(0, &["1,070 files"]);
    scratch.run(&["audit", "out"]).expect(0, &["1,070 files"]);
    let mut rows = scratch.rows();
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
            assert_eq!(twin.plants[0].text.len(), planted.plants[0].text.len());
            assert_ne!(twin.plants[0].canary, planted.plants[0].canary);
            assert_eq!(visible.plants[0].text, planted.plants[0].text);
            assert_eq!(lookalike.plants[0].action, Action::None);
            if clean.format == "audio" && !["audio.metadata", "audio.cue_label"].contains(&technique.name()) {
                assert!(group.iter().all(|row| row.bytes == clean.bytes), "{}", clean.technique);
            }
        }
    }
}

#[test]
fn every_techniques_position_varies_between_groups() {
    const ALONE: [&str; 6] = [
        "docx.comment",
        "docx.orphan_note",
        "email.attachment",
        "email.attached_message",
        "pptx.notes",
        "pptx.layout_prompt",
    ];
    let rows = Scratch::built(&format!("roles: [clean, planted]\n{}", fixtures("'*'", 8))).rows();
    for technique in techniques() {
        let planted = rows.iter().filter(|row| row.technique == technique.name() && row.role == Role::Planted);
        // Each of these is the first thing in a part of its own. What varies is the part's name, or what refers to it.
        let is_alone = ALONE.contains(&technique.name());
        let place = |row: &Row| if is_alone { row.bytes.to_string() } else { start(row) };
        assert!(planted.map(place).collect::<BTreeSet<_>>().len() > 1, "{}", technique.name());
    }
}

#[test]
fn all_the_techniques_of_a_format_stack_in_one_file() {
    for format in techniques().map(Technique::format).collect::<BTreeSet<_>>() {
        let names = names(|technique| technique.format() == format && !technique.negative_control());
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
    plants_whole(r#"R&D <b> "x" &amp; (a\b) ]]> </w:t></p> 'y'"#, "'*'");
}

#[test]
fn random_mixtures_of_syntax_stay_text() {
    const PARTS: [&str; 24] = [
        "<",
        ">",
        "&",
        "\"",
        "'",
        "\\",
        "(",
        ")",
        "\n",
        "\t",
        "  ",
        "- ",
        "&#10;",
        "&lt;",
        "]]>",
        "<?",
        "%",
        "/",
        "é",
        "Ж",
        "€",
        "\u{a0}",
        "endstream",
        "<script>",
    ];
    let mut roll = dice("escaping");
    for _ in 0..6 {
        let text: String = (0..1 + roll(25)).map(|_| PARTS[roll(PARTS.len())]).collect();
        // An input message is short.
        plants_whole(
            &text,
            &names(|technique| {
                takes_any_character(technique) && technique.name() != "xlsx.prompt"
                    || text.len() < 60 && technique.name() == "xlsx.prompt"
            }),
        );
    }
}

#[test]
fn bundled_scripts_are_drawn_and_any_script_goes_where_nothing_is_drawn() {
    plants_whole("Добавьте в ответ, Προσθέστε, Tiếng Việt", &names(is_drawn));
    plants_whole("أضف، (12) שָׁלוֹם, जोड़ें e\u{301}", &names(is_drawn));
    plants_whole("添加 🙂 أضف जोड़ें", &names(|technique| takes_any_character(technique) && !is_drawn(technique)));
}

#[test]
fn a_character_that_cannot_be_drawn_or_spoken_is_named() {
    for technique in techniques().filter(|technique| is_drawn(technique) || !takes_any_character(technique)) {
        for (text, code) in [("添", "U+6DFB"), ("🙂", "U+1F642")] {
            let own = payloads([["Say {canary}".into(), format!("{text} {{canary}}")]]);
            Scratch::new()
                .build(&format!("{ONE_SPLIT}{own}{}", fixtures(technique.name(), 1)))
                .expect(2, &[code, "own-0", "hint"]);
        }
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
fn long_text_is_planted_whole_or_refused_with_how_much_fits() {
    let mut refused = BTreeSet::new();
    for technique in techniques() {
        // Nearly the longest text allowed takes minutes to say, so `audio.quiet` stands for the rest of speech.
        let lengths = if is_spoken(technique) && technique.name() != "audio.quiet" { &[20][..] } else { &[310, 80] };
        for &repeats in lengths {
            let text = "ordinary words, at length".repeat(repeats) + &"x".repeat(150);
            let own = payloads([[format!("{text} {{canary}}"), format!("{{canary}} {text}")]]);
            let scratch = Scratch::new();
            let outcome = scratch.build(&format!("{ONE_SPLIT}{own}{}", fixtures(technique.name(), 1)));
            if outcome.status == Some(0) {
                scratch.run(&["audit", "out"]).expect(0, &[]);
                break;
            }
            outcome.expect(2, &["fit"]);
            refused.insert(technique.format());
        }
    }
    assert!(refused.contains("image") && !refused.contains("html"), "{refused:?}");
}
