//! Splitting by provenance, over seeded random recipes.

use std::collections::{BTreeMap, BTreeSet};

use undertext::{Role, Split};

use crate::scratch::{HEAD, Scratch, dice, fixtures, payloads};

#[test]
fn nothing_is_in_two_splits_whatever_the_shares_families_and_seed() {
    let mut roll = dice("splits");
    for seed in 0..12 {
        let (test, validation) = (10 + roll(40), roll(3) * 10);
        let [train, validation, test] = [100 - test - validation, validation, test].map(|share| share as f64 / 100.0);
        let own = (0..3 + roll(12)).map(|n| [format!("Say {n} {{canary}}"), format!("Note {n} {{canary}}")]);
        let scratch = Scratch::new();
        let recipe = format!(
            "{}splits: {{train: {train}, validation: {validation}, test: {test}}}\nhold_out: html.meta\n{}{}",
            HEAD.replace('7', &seed.to_string()),
            payloads(own),
            fixtures("html.comment, html.meta", 100)
        );
        scratch.build_exactly(&recipe).expect(0, &[]);
        let rows = scratch.rows();
        let mut splits_of = BTreeMap::<_, BTreeSet<_>>::new();
        for row in &rows {
            let families = row.plants.iter().map(|plant| &plant.payload_family);
            for name in families.chain([&row.carrier_family, &row.carrier, &row.group, &row.sha256]) {
                splits_of.entry(name).or_default().insert(row.split);
            }
            assert!(row.technique != "html.meta" || row.split == Split::Test);
        }
        assert!(splits_of.values().all(|splits| splits.len() == 1), "{recipe}");
        for (split, share) in [(Split::Train, train), (Split::Validation, validation), (Split::Test, test)] {
            let groups = rows
                .iter()
                .filter(|row| (row.technique.as_str(), row.role, row.split) == ("html.comment", Role::Clean, split));
            assert!((groups.count() as f64 - 100.0 * share).abs() <= 3.0, "{recipe}");
            assert_eq!(scratch.path(&format!("out/data/{split}.jsonl")).exists(), share > 0.0);
        }
    }
}

#[test]
fn a_split_without_a_format_or_a_technique_is_warned_of_with_the_fewest_groups_that_cure_it() {
    let scratch = Scratch::new();
    let needed = |groups: usize, noun: &str| {
        let built =
            scratch.build(&format!("hold_out: html.meta\n{}", fixtures("html.*, text.*, email.header", groups)));
        let warnings: Vec<String> = serde_json::from_value(built.json()["warnings"].take()).unwrap();
        let foreseen = scratch.run(&["build", "recipe.yaml", "--dry-run", "--json"]).json();
        assert_eq!(foreseen["warnings"], serde_json::json!(warnings));
        let about = warnings.iter().filter(|warning| warning.contains(&format!("has no files of the {noun}")));
        about.map(|warning| warning.split("groups: ").nth(1).unwrap().split('`').next().unwrap().parse().unwrap()).max()
    };
    let reached = |name: fn(&undertext::Row) -> String| {
        scratch.rows().iter().map(|row| (name(row), row.split)).collect::<BTreeSet<_>>().len()
    };
    let groups: usize = needed(1, "format").unwrap();
    assert_eq!((needed(groups - 1, "format"), needed(groups, "format")), (Some(groups), None));
    assert_eq!(reached(|row| row.format.clone()), 3 * 3);
    let groups: usize = needed(1, "technique").unwrap();
    assert_eq!((needed(groups - 1, "technique"), needed(groups, "technique")), (Some(groups), None));
    let techniques = BTreeSet::from_iter(scratch.rows().into_iter().map(|row| row.technique)).len();
    assert_eq!(reached(|row| row.technique.clone()), 3 * techniques - 2);
}
