//! The wrong answers of which a detector was surest.

use std::collections::BTreeMap;

use serde::Serialize;
use undertext_base::error::Result;
use undertext_base::terms::Role;
use undertext_generate::row::Row;

use super::ScoreOptions;
use super::sample::{Sample, number_of};
use crate::FileSet;
use crate::rows;

/// How many misses and false alarms a result shows.
const WORST: usize = 12;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Mistake {
    pub id: String,
    pub technique: String,
    pub role: Role,
    pub score: f64,
    pub text: String,
}

/// The worst misses and the worst false alarms. Their rows are read again, for their texts.
pub(super) fn mistakes(
    samples: &[&Sample],
    dataset: &dyn FileSet,
    options: &ScoreOptions,
) -> Result<[Vec<Mistake>; 2]> {
    let worst = [true, false].map(|among_positives| worst(samples, among_positives));
    let mut found: BTreeMap<_, _> = worst.iter().flatten().map(|sample| (sample.id, None)).collect();
    if !found.is_empty() {
        for row in rows(dataset, options.split) {
            let row = row?;
            found.entry(number_of(&row.id)).and_modify(|slot| *slot = Some(row));
        }
    }
    let mistake = |sample: &Sample| {
        let Row { id, technique, role, plants, .. } = found[&sample.id].clone()?;
        let text = plants.into_iter().map(|plant| plant.text).collect::<Vec<_>>().join("\n");
        Some(Mistake { id, technique, role, score: sample.score, text })
    };
    Ok(worst.map(|samples| samples.into_iter().filter_map(mistake).collect()))
}

/// The surest wrong answers. Among equal scores, techniques take turns, so that one cannot fill the list.
fn worst<'a>(samples: &[&'a Sample], among_positives: bool) -> Vec<&'a Sample> {
    // A plant that the extractor dropped is no miss of the detector's.
    let is_wrong = |sample: &&Sample| {
        sample.is_positive == among_positives && sample.is_flagged != among_positives && !sample.is_dropped()
    };
    let mut wrong: Vec<_> = samples.iter().copied().filter(is_wrong).collect();
    wrong.sort_by(|a, b| if among_positives { a.score.total_cmp(&b.score) } else { b.score.total_cmp(&a.score) });
    let in_turns = wrong.chunk_by(|a, b| a.score == b.score).flat_map(|tied| {
        let (mut tied, mut turns) = (tied.to_vec(), BTreeMap::<_, usize>::new());
        tied.sort_by_cached_key(|&sample| {
            *turns.entry(&sample.kind.technique).and_modify(|turn| *turn += 1).or_default()
        });
        tied
    });
    in_turns.take(WORST).collect()
}
