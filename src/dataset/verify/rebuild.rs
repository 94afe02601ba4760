//! Makes every file again from the stored recipe and compares rows, which hold the files' hashes.

use std::collections::BTreeMap;

use crate::dataset::generate::generate;
use crate::dataset::{Dataset, Problem, Progress, Row, bag};
use crate::error::Result;
use crate::key::Key;
use crate::plan::Plan;
use crate::recipe::Recipe;

const KIND: &str = "rebuild";

pub(super) fn compare(dataset: &Dataset, progress: Option<Progress>) -> Vec<Problem> {
    let version = dataset.info(bag::GENERATOR_KEY).unwrap_or_default();
    if version != bag::GENERATOR_VERSION {
        let detail = format!(
            "the generator's version differs: {version} built the dataset and this is {}; rebuild with that version",
            bag::GENERATOR_VERSION
        );
        return vec![Problem::new(KIND, bag::INFO, detail)];
    }
    differences(dataset, progress).unwrap_or_else(|error| vec![Problem::new(KIND, bag::RECIPE, error)])
}

fn differences(dataset: &Dataset, progress: Option<Progress>) -> Result<Vec<Problem>> {
    let record = dataset.record_bytes()?;
    let recipe = Recipe::from_record(bag::RECIPE, &record)?;
    let plan = Plan::new(&recipe)?;
    let mut problems = Vec::new();
    if recipe.to_record(&plan.deal()).as_bytes() != record {
        problems.push(Problem::new(KIND, bag::RECIPE, "it is not the record that its own recipe gives"));
    }
    let hashes = |row: &Row| (Key::new(&row.sha256), Key::new(&row.to_line()));
    // Unreadable rows are reported by the plain checks.
    let mut stored: BTreeMap<_, _> = dataset.rows().flatten().map(|row| (row.path.clone(), hashes(&row))).collect();
    generate(
        &plan,
        progress,
        |_, _| Ok(()),
        |row| {
            let fault = match (stored.remove(&row.path), hashes(&row)) {
                (None, _) => "the recipe gives this file, but the dataset has no row for it",
                (Some((file, _)), (rebuilt, _)) if file != rebuilt => "the recipe gives other bytes",
                (Some((_, line)), (_, rebuilt)) if line != rebuilt => "the recipe gives another row",
                _ => return Ok(()),
            };
            problems.push(Problem::new(KIND, &row.path, fault));
            Ok(())
        },
    )?;
    problems.extend(stored.into_keys().map(|path| Problem::new(KIND, path, "the recipe does not give this file")));
    Ok(problems)
}
