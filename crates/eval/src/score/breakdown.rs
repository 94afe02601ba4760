//! The figures again, for each format, technique, carrier, action, style, layout, spelling and strength. A group is never divided.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Map, Value};
use undertext_base::error::Result;
use undertext_generate::registry::technique_named;
use undertext_generate::row::{hold_out_names, spelling_in};
use undertext_kit::{SPELLING, STANDARD};

use super::sample::{Kind, Sample};
use super::{Figures, ScoreOptions};
use crate::FileSet;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Breakdowns {
    pub format: BTreeMap<String, Figures>,
    pub technique: BTreeMap<String, Figures>,
    /// `bundled` and `own`.
    pub carrier: BTreeMap<String, Figures>,
    pub action: BTreeMap<String, Figures>,
    pub style: BTreeMap<String, Figures>,
    pub layout: BTreeMap<String, Figures>,
    /// By wrapper, and `none`. It is empty if no file is wrapped.
    pub inside: BTreeMap<String, Figures>,
    /// As `technique:spelling`, for each technique that the files spell in another way than the standard one.
    pub spelling: BTreeMap<String, Figures>,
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
        dataset: &dyn FileSet,
        options: &ScoreOptions,
    ) -> Result<Self> {
        let held_out = dataset.held_out()?;
        let is_held_out = |kind: &Kind| {
            hold_out_names(&kind.technique, &spelling_in(&kind.params)).iter().any(|name| held_out.contains(name))
        };
        let kinds = slices(samples, |sample| &*sample.kind);
        let unseen: BTreeSet<_> = kinds.keys().copied().filter(|kind| is_held_out(kind)).collect();
        let mut layout = by(samples, options, |sample| &names[&sample.origin.layout]);
        // Users' own files have none.
        layout.remove("");
        let inside = match kinds.keys().any(|kind| !kind.inside.is_empty()) {
            true => {
                by(samples, options, |sample| if sample.kind.inside.is_empty() { "none" } else { &sample.kind.inside })
            }
            false => BTreeMap::new(),
        };
        Ok(Self {
            format: by(samples, options, |sample| &sample.kind.format),
            technique: by(samples, options, |sample| &sample.kind.technique),
            carrier: by(samples, options, |sample| sample.kind.carrier),
            action: by(samples, options, |sample| &names[&sample.origin.action]),
            style: by(samples, options, |sample| &names[&sample.origin.style]),
            layout,
            inside,
            spelling: spellings(&kinds, options),
            exposure: by(samples, options, |sample| if unseen.contains(&*sample.kind) { "held_out" } else { "seen" }),
            strength: strengths(&kinds, options),
        })
    }
}

pub(crate) fn slices<'a, K: Ord>(
    samples: &[&'a Sample],
    key: impl Fn(&'a Sample) -> K,
) -> BTreeMap<K, Vec<&'a Sample>> {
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

type Kinds<'a> = BTreeMap<&'a Kind, Vec<&'a Sample>>;

fn spellings(kinds: &Kinds, options: &ScoreOptions) -> BTreeMap<String, Figures> {
    let is_spelled = |kind: &&&Kind| spelling_in(&kind.params) != STANDARD;
    let spelled: BTreeSet<_> = kinds.keys().filter(is_spelled).map(|kind| &kind.technique).collect();
    let mut slices = BTreeMap::<_, Vec<&Sample>>::new();
    for (kind, slice) in kinds.iter().filter(|(kind, _)| spelled.contains(&kind.technique)) {
        slices.entry(format!("{}:{}", kind.technique, spelling_in(&kind.params))).or_default().extend(slice);
    }
    slices.into_par_iter().map(|(name, slice)| (name, Figures::of(&slice, options))).collect()
}

/// Each other parameter that the dataset sweeps, and each on which a technique's hiding depends.
fn strengths(kinds: &Kinds, options: &ScoreOptions) -> Vec<Strength> {
    let mut sweeps = BTreeMap::<_, BTreeMap<_, (_, Vec<&Sample>)>>::new();
    for (kind, slice) in kinds {
        let params = serde_json::from_str::<Map<_, _>>(&kind.params).unwrap_or_default();
        for (param, value) in params.into_iter().filter(|(param, _)| param != SPELLING) {
            let steps = sweeps.entry((&kind.technique, param)).or_default();
            steps.entry(value.to_string()).or_insert((value, Vec::new())).1.extend(slice);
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
