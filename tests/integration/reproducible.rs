//! The same bytes everywhere, and when a recipe grows.

use std::fs;

use crate::scratch::{ALL_ROLES, HEAD, Outcome, Scratch, fixtures, project, sha256};

/// Its 2 GB are built, and its digest checked, by the conformance suite's slow tests.
const LARGE_RECIPE: &str = "benchmark";

#[test]
fn bundled_recipes_give_their_committed_digests() {
    let recipes = fs::read_dir(project("recipes")).unwrap().map(|entry| entry.unwrap().path());
    let mut checked = Vec::new();
    for recipe in recipes.filter(|path| path.is_file()) {
        let name = recipe.file_stem().unwrap().to_str().unwrap().to_string();
        let committed = fs::read_to_string(project(&format!("datasets/{name}.digest"))).unwrap();
        if name != LARGE_RECIPE {
            let scratch = Scratch::new();
            let summary = scratch.run(&["build", recipe.to_str().unwrap(), "--json"]).json();
            assert_eq!(summary["digest"], committed.trim(), "if {name} should change, run datasets/refresh");
            assert_eq!(summary["digest"], sha256(scratch.text(&format!("datasets/{name}/manifest-sha256.txt"))));
            checked.push(name);
        }
    }
    checked.sort();
    assert_eq!(checked, ["council-bins", "starter"]);
}

#[test]
fn threads_time_zone_locale_folder_and_cpu_features_change_no_byte() {
    let recipe =
        format!("{HEAD}{ALL_ROLES}{}  - {{techniques: image.tiny, params: {{encoding: jpeg}}}}", fixtures("'*'", 1));
    let tags = |jobs: &str, environment: &[(&str, &str)]| {
        let scratch = Scratch::new();
        scratch.write("recipe.yaml", &recipe);
        let mut command = scratch.command(&["build", "recipe.yaml", "--jobs", jobs, "--out", &format!("ü {jobs}/out")]);
        Outcome::of(command.envs(environment.iter().copied())).expect(0, &[]);
        scratch.text(&format!("ü {jobs}/out/tagmanifest-sha256.txt"))
    };
    let elsewhere = [
        ("TZ", "Pacific/Kiritimati"),
        ("LC_ALL", "tr_TR.UTF-8"),
        ("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4"),
    ];
    assert_eq!(tags("1", &[("TZ", "UTC"), ("LC_ALL", "C")]), tags("5", &elsewhere));
}

#[test]
fn more_groups_entries_and_roles_leave_every_existing_file_as_it_was() {
    let techniques = "html.comment, pdf.covered, docx.tiny, image.tiny, audio.quiet";
    let small = Scratch::built(&fixtures(techniques, 2)).rows();
    let grown =
        format!("{ALL_ROLES}fixtures:\n  - {{techniques: pdf.tiny}}\n  - {{techniques: [{techniques}], groups: 3}}\n");
    let grown = Scratch::built(&grown).rows();
    assert_eq!((small.len(), grown.len()), (30, 80));
    assert!(small.iter().all(|row| grown.contains(row)));
}

#[test]
fn the_order_of_entries_does_not_matter_but_the_seed_does() {
    let digest = |head: &str, first: &str, second: &str| {
        let recipe = format!("{head}fixtures: [{{techniques: {first}}}, {{techniques: {second}}}]");
        Scratch::new().build_exactly(recipe).json()["digest"].clone()
    };
    assert_eq!(digest(HEAD, "html.meta", "docx.tiny"), digest(HEAD, "docx.tiny", "html.meta"));
    assert_ne!(digest(HEAD, "html.meta", "docx.tiny"), digest(&HEAD.replace('7', "8"), "html.meta", "docx.tiny"));
}
