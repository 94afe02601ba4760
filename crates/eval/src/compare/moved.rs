//! The techniques and the files that one run lost or gained against another.

use std::collections::BTreeMap;

use serde::Serialize;
use undertext_base::error::Result;
use undertext_base::terms::Role;

use super::{Changes, gate};
use crate::FileSet;
use crate::delivery::Delivery;
use crate::score::{RealScore, Sample, distinct, number_of};
use crate::{ScoreOptions, rows};

/// What got worse, or what got better.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Moved {
    /// Those whose recall moved this way, furthest first.
    pub techniques: Vec<String>,
    /// Those whose verdict went from right to wrong, or from wrong to right.
    pub files: Vec<MovedFile>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct MovedFile {
    pub id: String,
    /// It is empty for a user's own file, which has no role either.
    pub technique: String,
    pub role: Option<Role>,
    pub positive: bool,
    pub old: f64,
    pub new: f64,
    /// How the new run's extractor passed its instruction on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plant_delivery: Option<Delivery>,
    /// The number of its group's name.
    #[serde(skip)]
    pub group: Option<u64>,
}

/// What was lost, and what was gained. Rows are read again, for their ids.
pub(super) fn moved(
    dataset: &dyn FileSet,
    scoring: &ScoreOptions,
    live: &[Vec<&Sample>; 2],
    real: &[[&RealScore; 2]],
    by_technique: &BTreeMap<String, Changes>,
) -> Result<[Moved; 2]> {
    let mut moved = <[Moved; 2]>::default();
    let pairs = distinct(&live[0]).into_iter().zip(distinct(&live[1]));
    let turned: BTreeMap<_, _> =
        pairs.filter(|(old, new)| old.is_flagged != new.is_flagged).map(|(old, new)| (old.id, [old, new])).collect();
    for row in rows(dataset, scoring.split) {
        let row = row?;
        let Some([old, new]) = turned.get(&number_of(&row.id)) else { continue };
        moved[usize::from(new.is_flagged == new.is_positive)].files.push(MovedFile {
            id: row.id,
            technique: row.technique,
            role: Some(row.role),
            positive: new.is_positive,
            old: old.score,
            new: new.score,
            plant_delivery: new.delivery,
            group: Some(new.group),
        });
    }
    for [before, after] in real.iter().filter(|[old, new]| old.flagged != new.flagged) {
        let [old, new] = [before, after].map(|file| file.score.unwrap_or_default());
        let (id, technique, positive) = (after.path.clone(), String::new(), after.positive);
        let file = MovedFile { id, technique, role: None, positive, old, new, plant_delivery: None, group: None };
        moved[usize::from(!after.is_wrong())].files.push(file);
    }
    let recalls = by_technique
        .iter()
        .filter_map(|(name, changes)| Some((name, gate::recall_in(changes, scoring.target)?.1.value)));
    let mut recalls: Vec<_> = recalls.filter(|&(_, change)| change != 0.0).collect();
    recalls.sort_by(|(_, a), (_, b)| b.abs().total_cmp(&a.abs()));
    recalls.into_iter().for_each(|(name, change)| moved[usize::from(change > 0.0)].techniques.push(name.clone()));
    for Moved { files, .. } in &mut moved {
        files.sort_by(|a, b| (!a.positive, &a.technique).cmp(&(!b.positive, &b.technique)));
    }
    Ok(moved)
}
