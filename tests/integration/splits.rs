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
