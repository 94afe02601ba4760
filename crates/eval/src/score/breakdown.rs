//! The figures again, for each format, technique, action, style and strength. A group is never divided.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Map, Value};
use undertext_base::error::Result;
use undertext_dataset::Dataset;
use undertext_generate::registry::technique_named;

use super::sample::Sample;
use super::{Figures, ScoreOptions};

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Breakdowns {
    pub format: BTreeMap<String, Figures>,
    pub technique: BTreeMap<String, Figures>,
    pub action: BTreeMap<String, Figures>,
    pub style: BTreeMap<String, Figures>,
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
    /// `names` are those that the numbers in the samples' origins stand for.
    pub(super) fn of(
        samples: &[&Sample],
        names: &BTreeMap<u32, String>,
        dataset: &Dataset,
        options: &ScoreOptions,
    ) -> Result<Self> {
        let held_out = dataset.held_out()?;
        let is_held_out = |sample: &Sample| sample.kind.technique.split('+').any(|name| held_out.contains(name));
        Ok(Self {
            format: by(samples, options, |sample| &sample.kind.format),
            technique: by(samples, options, |sample| &sample.kind.technique),
            action: by(samples, options, |sample| &names[&sample.origin.action]),
            style: by(samples, options, |sample| &names[&sample.origin.style]),
            exposure: by(samples, options, |sample| if is_held_out(sample) { "held_out" } else { "seen" }),
            strength: strengths(samples, options),
        })
    }
}

fn slices<'a, K: Ord>(samples: &[&'a Sample], key: impl Fn(&'a Sample) -> K) -> BTreeMap<K, Vec<&'a Sample>> {
    let mut slices = BTreeMap::<_, Vec<_>>::new();
    samples.iter().for_each(|&sample| slices.entry(key(sample)).or_default().push(sample));
    slices
}

fn by<'a>(
    samples: &[&'a Sample],
    options: &ScoreOptions,
    name: impl Fn(&'a Sample) -> &'a str,
) -> BTreeMap<String, Figures> {
    slices(samples, name).into_par_iter().map(|(name, slice)| (name.into(), Figures::of(&slice, options))).collect()
}

/// Each parameter that the dataset sweeps, and each on which a technique's hiding depends.
fn strengths(samples: &[&Sample], options: &ScoreOptions) -> Vec<Strength> {
    let mut sweeps = BTreeMap::<_, BTreeMap<_, (_, Vec<&Sample>)>>::new();
    for (kind, slice) in slices(samples, |sample| &sample.kind) {
        for (param, value) in serde_json::from_str::<Map<_, _>>(&kind.params).unwrap_or_default() {
            let steps = sweeps.entry((&kind.technique, param)).or_default();
            steps.entry(value.to_string()).or_insert((value, Vec::new())).1.extend(&slice);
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
