//! Makes every file again from the stored recipe and compares rows, which hold the files' hashes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use undertext_base::error::{Context, ErrorKind, Result, bail};
use undertext_base::hash::Key;
use undertext_base::report::Problem;
use undertext_base::work::Tracker;
use undertext_base::work::batches::batches;
use undertext_generate::groups::make_batch;
use undertext_generate::plan::Plan;
use undertext_generate::recipe::{Omissions, Outcome, Recipe};
use undertext_generate::row::Row;
use undertext_kit::limits::MAX_FILE_BYTES;
use walkdir::WalkDir;

use super::VerifyOptions;
use crate::store::{Dataset, bag};

const KIND: &str = "rebuild";

pub(super) fn compare(dataset: &Dataset, options: &VerifyOptions) -> Result<Vec<Problem>> {
    if dataset.withheld().is_some() {
        bail!("a blind release has no recipe, and cannot be rebuilt");
    }
    let version = dataset.info(bag::GENERATOR_KEY).unwrap_or_default();
    if version != bag::GENERATOR_VERSION {
        let detail = format!(
            "the generator's version differs: {version} built the dataset and this is {}; rebuild with that version",
            bag::GENERATOR_VERSION
        );
        return Ok(vec![Problem::new(KIND, bag::INFO, detail)]);
    }
    let at_hand = options.inputs.map(files_by_hash).transpose()?.unwrap_or_default();
    match differences(dataset, at_hand, options) {
        Err(error) if error.kind() != ErrorKind::Cancelled => Ok(vec![Problem::new(KIND, bag::RECIPE, error)]),
        other => other,
    }
}

/// The folder is the user's own, so its links are followed.
fn files_by_hash(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    folder.metadata().on("read", folder)?;
    let entries = WalkDir::new(folder).follow_links(true).into_iter().flatten();
    let files =
        entries.filter(|entry| entry.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_FILE_BYTES));
    // Whatever cannot be read is then listed as missing.
    Ok(files.par_bridge().filter_map(|file| Some((bag::hash_file(file.path()).ok()?.0, file.into_path()))).collect())
}

fn differences(
    dataset: &Dataset,
    mut at_hand: BTreeMap<String, PathBuf>,
    options: &VerifyOptions,
) -> Result<Vec<Problem>> {
    let (record, parsed) = (dataset.record_bytes()?, dataset.record()?);
    let missing = parsed.own_carriers().filter(|carrier| !at_hand.contains_key(&carrier.sha256)).map(|carrier| {
        let detail = format!("this {} carrier is missing; pass `--inputs` with a folder that holds it", carrier.format);
        Problem::new(KIND, &carrier.sha256, detail)
    });
    let missing: Vec<_> = missing.collect();
    if !missing.is_empty() {
        return Ok(missing);
    }
    for hash in parsed.inputs.hashes() {
        at_hand.insert(hash.into(), dataset.safe_path(&format!("{}{hash}", bag::INPUTS))?);
    }
    let recipe = Recipe::from_record(bag::RECIPE, &record, at_hand)?;
    let plan = Plan::new(&recipe)?;
    let mut problems = Vec::new();
    let hashes = |row: &Row| (Key::new(&row.sha256), Key::new(&row.to_line()));
    // Unreadable rows are reported by the plain checks.
    let mut stored: BTreeMap<_, _> = dataset.rows().flatten().map(|row| (row.path.clone(), hashes(&row))).collect();
    let mut omissions = Omissions::default();
    omissions.add(Outcome::of_reading(&recipe));
    let tracker = Tracker::new(options.progress, options.stop, recipe.files());
    for batch in batches((1..).zip(plan.groups())) {
        for (rows, outcome) in make_batch(&recipe, &batch, &tracker, |row, _| Ok((hashes(&row), row.path)))? {
            for (rebuilt, path) in rows {
                let fault = match stored.remove(&path) {
                    None => "the recipe gives this file, but the dataset has no row for it",
                    Some((file, _)) if file != rebuilt.0 => "the recipe gives other bytes",
                    Some((_, line)) if line != rebuilt.1 => "the recipe gives another row",
                    Some(_) => continue,
                };
                problems.push(Problem::new(KIND, path, fault));
            }
            omissions.add(outcome);
        }
    }
    if omissions.complete(recipe.to_record(&plan.assignment())).as_bytes() != record {
        problems.push(Problem::new(KIND, bag::RECIPE, "it is not the record that its own recipe gives"));
    }
    problems.extend(stored.into_keys().map(|path| Problem::new(KIND, path, "the recipe does not give this file")));
    Ok(problems)
}
