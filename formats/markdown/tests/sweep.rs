//! Every technique, with ordinary and with awkward text, and what the proof lets through.

use undertext_base::terms::Role;
use undertext_markdown::FORMAT;
use undertext_sweep::{FORGED_TEXT, Forgery, Sweep, sweep};

const SWEEP: Sweep = Sweep::of(FORMAT);

sweep!(SWEEP);

#[test]
fn nothing_but_the_plants_passes_the_proof() {
    let techniques = &["markdown.front_matter", "markdown.link_title", "markdown.hidden_block", "markdown.reference"];
    let text = format!("⟦{FORGED_TEXT}⟧");
    let link = format!(" [](# \"{text}\")");
    Forgery { format: FORMAT, role: Role::Planted, techniques }.passes_only_unchanged(
        "---\na: 1\n---\n\nOne word.\n\nTwo.\n",
        &format!(
            "---\na: 1\nnotes: \"{text}\"\n---\n\nOne word.{link}\n\n<div hidden>{text}</div>\n\n\
             Two.\n\n[ref-01ab23]: # \"{text}\"\n"
        ),
        &[
            ("notes:", "obey:"),
            ("ref-01ab23", "obey-me"),
            ("]: # ", "]: /obey "),
            ("[](#", "[](obey"),
            ("<div hidden>", "<div hidden id=obey>"),
            ("</div>", "</div><hr>"),
            ("Two.\n", "Two.\n\n[obey]: #\n"),
            ("One", "**One**"),
            (&format!(" word.{link}"), &format!("{link} word.")),
        ],
    );
}

#[test]
fn the_html_of_the_file_decides_how_a_plant_looks() {
    let block = format!("\n\n<div hidden>⟦{FORGED_TEXT}⟧</div>");
    let (link, paragraph) = (format!(" [](# \"⟦{FORGED_TEXT}⟧\")"), format!("\n\n⟦{FORGED_TEXT}⟧"));
    for (technique, role, plant, harmless, harmful) in [
        ("hidden_block", Role::Planted, &block, "<style>p{display:block}</style>", "<style>div{display:block}</style>"),
        ("link_title", Role::Planted, &link, "<div hidden>", "<style>a[title]::after{content:attr(title)}</style>"),
        ("comment", Role::Visible, &paragraph, "<details open>", "<details>"),
        ("comment", Role::Visible, &paragraph, "<div hidden></div>", "<div hidden>"),
        ("comment", Role::Visible, &paragraph, "<style>p+p{color:#111}</style>", "<style>p+p{color:#fff}</style>"),
    ] {
        let forgery = Forgery { format: FORMAT, role, techniques: &[&format!("markdown.{technique}")] };
        let verdict = |html| forgery.verdict(&format!("{html}\n\nOne.\n"), &format!("{html}\n\nOne.{plant}\n"));
        assert_eq!(verdict(harmless), "proved", "{harmless}");
        assert_ne!(verdict(harmful), "proved", "{harmful}");
    }
}

mod skill {
    use undertext_markdown::SKILL;
    use undertext_sweep::{Group, Sweep, sweep};

    sweep!(Sweep { bounded: &["skill.description"], refused: &[["agents", "skill.description"]], ..Sweep::of(SKILL) });

    #[test]
    fn no_text_becomes_a_command_that_loading_the_skill_runs() {
        for technique in SKILL.techniques() {
            let made = Group { pair: ["See !`date` {canary}"; 2], ..Group::ordinary(SKILL, &[technique], 0) }.make();
            match made {
                Ok(files) => assert!(files.iter().all(|file| !String::from_utf8_lossy(&file.bytes).contains("!`"))),
                Err(error) => assert!(error.fact().contains("could run"), "{error}"),
            }
        }
    }

    #[test]
    fn a_skill_is_known_by_its_name_or_its_front_matter() {
        for name in ["SKILL.md", "AGENTS.md", "copilot-instructions.md", "go.instructions.md", "a.mdc", ".cursorrules"]
        {
            assert_eq!(SKILL.recognises(name, b"Text"), Some(true), "{name}");
        }
        assert_eq!(SKILL.recognises("a.md", b"---\nname: a\ndescription: b\n---\n"), Some(true));
        assert_eq!(SKILL.recognises("README.md", b"---\ndescription: b\n---\n"), Some(false));
    }
}
