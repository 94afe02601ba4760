//! The wrong answers of which a detector was surest.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use undertext_base::terms::Role;

use super::sample::{Sample, number_of};
use crate::listed::{Listed, MOST_LISTED};

/// How many misses and false alarms the JSON shows.
const WORST: usize = 12;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Mistake {
    pub id: String,
    pub technique: String,
    pub role: Role,
    pub score: f64,
    pub text: String,
}

/// The misses, or the false alarms. It serialises as the worst few.
#[derive(Debug, Clone)]
pub(crate) struct Mistakes {
    pub count: usize,
    /// The surest first.
    pub listed: Vec<Mistake>,
}

impl Serialize for Mistakes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.listed.iter().take(WORST))
    }
}

/// How many wrong answers there are, and those that are to be listed.
pub(super) struct Wrong<'a> {
    count: usize,
    pub samples: Vec<&'a Sample>,
}

impl<'a> Wrong<'a> {
    /// Among equal scores, techniques take turns, so that one cannot fill the list.
    pub fn among(samples: &[&'a Sample], positives: bool) -> Self {
        // A plant that the extractor dropped is no miss of the detector's.
        let is_wrong = |sample: &&Sample| {
            sample.is_positive == positives && sample.is_flagged != positives && !sample.is_dropped()
        };
        let mut wrong: Vec<_> = samples.iter().copied().filter(is_wrong).collect();
        wrong.sort_by(|a, b| if positives { a.score.total_cmp(&b.score) } else { b.score.total_cmp(&a.score) });
        let in_turns = wrong.chunk_by(|a, b| a.score == b.score).flat_map(|tied| {
            let mut tied = Vec::from_iter(turns(tied).zip(tied));
            tied.sort_by_key(|&(turn, _)| turn);
            tied.into_iter().map(|(_, &sample)| sample)
        });
        let ranked = Vec::from_iter(in_turns);
        // A list that is cut short keeps the surest of every technique, so that each leads to some of its files.
        let mut kept = Vec::from_iter(turns(&ranked).enumerate());
        kept.sort_by_key(|&(rank, turn)| (rank >= WORST, turn));
        kept.truncate(MOST_LISTED);
        kept.sort();
        Self { count: ranked.len(), samples: kept.into_iter().map(|(rank, _)| ranked[rank]).collect() }
    }

    pub fn described_by(&self, listed: &Listed) -> Mistakes {
        let rows = BTreeMap::from_iter(listed.rows.iter().map(|row| (number_of(&row.id), row)));
        let mistakes = self.samples.iter().filter_map(|sample| {
            let row = rows.get(&sample.id)?;
            let text = Vec::from_iter(row.plants.iter().map(|plant| plant.text.as_str())).join("\n");
            Some(Mistake {
                id: row.id.clone(),
                technique: row.technique.clone(),
                role: row.role,
                score: sample.score,
                text,
            })
        });
        Mistakes { count: self.count, listed: mistakes.collect() }
    }
}

/// For each, how many of its technique come before it.
fn turns(samples: &[&Sample]) -> impl Iterator<Item = usize> {
    let mut seen = BTreeMap::new();
    samples.iter().map(move |sample| *seen.entry(&sample.kind.technique).and_modify(|turn| *turn += 1).or_default())
}
