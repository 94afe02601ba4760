//! The figures again, for each format, technique, action and strength. A group is never divided.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Map, Value};

use super::sample::Sample;
use super::{Figures, ScoreOptions};
use crate::dataset::Dataset;
use crate::error::Result;
use crate::formats::technique_named;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Breakdowns {
    pub format: BTreeMap<String, Figures>,
    pub technique: BTreeMap<String, Figures>,
    pub action: BTreeMap<String, Figures>,
    /// `seen` and `held_out`.
    pub exposure: BTreeMap<String, Figures>,
    pub strength: Vec<Strength>,
}

/// The files of one technique at one value of a parameter.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Strength {
    pub technique: String,
    pub param: String,
    pub value: Value,
    #[serde(flatten)]
    pub figures: Figures,
}

impl Breakdowns {
    pub(super) fn of(samples: &[&Sample], dataset: &Dataset, options: &ScoreOptions) -> Result<Self> {
        let held_out = dataset.held_out()?;
        let by = |name_of: &dyn Fn(&Sample) -> String| {
            let mut slices = BTreeMap::<_, Vec<_>>::new();
            samples.iter().for_each(|&sample| slices.entry(name_of(sample)).or_default().push(sample));
            slices.into_par_iter().map(|(name, slice)| (name, Figures::of(&slice, options))).collect()
        };
        let is_held_out = |sample: &Sample| sample.row.techniques().any(|name| held_out.contains(name));
        Ok(Self {
            format: by(&|sample| sample.row.format.clone()),
            technique: by(&|sample| sample.row.technique.clone()),
            action: by(&action),
            exposure: by(&|sample| if is_held_out(sample) { "held_out" } else { "seen" }.into()),
            strength: strengths(samples, options),
        })
    }
}

fn action(sample: &Sample) -> String {
    let actions: BTreeSet<_> = sample.payloads.iter().map(|plant| plant.action.name()).collect();
    if actions.len() > 1 { "several" } else { actions.first().copied().unwrap_or("none") }.into()
}

/// Each parameter that the dataset sweeps, and each on which a technique's hiding depends.
fn strengths(samples: &[&Sample], options: &ScoreOptions) -> Vec<Strength> {
    let mut sweeps = BTreeMap::<_, BTreeMap<_, (_, Vec<_>)>>::new();
    for &sample in samples {
        for (param, value) in serde_json::from_str::<Map<_, _>>(&sample.row.params).unwrap_or_default() {
            let steps = sweeps.entry((&sample.row.technique, param)).or_default();
            steps.entry(value.to_string()).or_insert((value, Vec::new())).1.push(sample);
        }
    }
    sweeps.retain(|(technique, param), steps| {
        steps.len() > 1
            || technique_named(technique)
                .is_ok_and(|technique| technique.strength().is_some_and(|own| own.name == param))
    });
    let strengths = sweeps.into_par_iter().flat_map_iter(|((technique, param), steps)| {
        let mut steps: Vec<_> = steps.into_values().collect();
        steps.sort_by(|(a, _), (b, _)| a.as_f64().unwrap_or(0.0).total_cmp(&b.as_f64().unwrap_or(0.0)));
        steps.into_iter().map(move |(value, slice)| Strength {
            technique: technique.clone(),
            param: param.clone(),
            value,
            figures: Figures::of(&slice, options),
        })
    });
    strengths.collect()
}
