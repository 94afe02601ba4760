//! A blind release: the dataset without one split's labels, and without the recipe that would rebuild them.

use std::collections::BTreeSet;
use std::path::Path;

use undertext_base::error::{Context, Result, bail};
use undertext_base::terms::Split;

use crate::store::Dataset;
use crate::store::writer::{BagWriter, write_file};

const LEAST_SEED_BITS: f64 = 100.0;

pub(super) fn check(dataset: &Dataset, split: Split) -> Result<()> {
    if dataset.withheld().is_some() {
        bail!("this is a blind release already"; "withhold from the full dataset");
    } else if dataset.rows_of(split).next().is_none() {
        bail!("the dataset has no rows in `{split}` to withhold");
    }
    let record = dataset.record()?;
    let is_published = serde_json::json!(record.about).to_string().contains(&record.seed);
    if is_guessable(&record.seed) || is_published {
        bail!(
            "the seed could be guessed, and with it anyone could rebuild the withheld labels";
            "build with 32 random hexadecimal digits as `seed`, as `undertext init` writes, and use them nowhere else"
        );
    }
    Ok(())
}

/// It can tell only the look of a random string from that of a word, a date or a small number.
fn is_guessable(seed: &str) -> bool {
    let symbols: Vec<_> = seed.chars().filter(|c| !"-=".contains(*c)).collect();
    let count = |kind: fn(&char) -> bool| symbols.iter().filter(|c| kind(c)).count();
    let is_mixed =
        [char::is_ascii_uppercase, char::is_ascii_lowercase].into_iter().all(|kind| 5 * count(kind) >= symbols.len());
    let alphabet = match symbols.len() {
        all if count(char::is_ascii_digit) == all => 10.0,
        all if count(char::is_ascii_hexdigit) == all => 16.0,
        _ if is_mixed && !seed.contains(' ') => 62.0,
        _ => 1.0,
    };
    symbols.len() as f64 * libm::log2(alphabet) < LEAST_SEED_BITS || symbols.iter().collect::<BTreeSet<_>>().len() < 8
}

pub(super) fn write(dataset: &Dataset, withheld: Split, root: &Path) -> Result<Dataset> {
    let mut writer = BagWriter::new(root).on("write", root)?;
    for row in dataset.rows() {
        let row = row?;
        write_file(&root.join(&row.path), &dataset.read(&row)?).on("write", root)?;
        if row.split == withheld { writer.add_withheld(&row.listing()) } else { writer.add_row(&row, &row.to_line()) }
            .on("write", root)?;
    }
    writer.seal(&dataset.record()?).on("write", root)?;
    Dataset::open(root)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_random_looking_seeds_pass() {
        let weak = [
            "7",
            "20240115",
            "undertext-benchmark-2025-release-candidate",
            "Correct Horse Battery Staple 9",
            "deadbeef",
        ];
        assert!(weak.into_iter().chain([&*"ab".repeat(30)]).all(is_guessable));
        let strong = [
            "9f3c1a7be02d48c6a1f05e7d3b8c2946",
            "3e1f6c0a-92b7-4d58-8a43-f0c7d95b21e6",
            "213894570912834750918273465091827364",
            "qZ3vK8_mTn1XrP0yWb7LcA",
        ];
        assert!(!strong.into_iter().any(is_guessable));
    }
}
