//! One file with a verdict. A million must fit in memory, so it keeps little of its row.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use undertext_base::hash::Key;
use undertext_base::terms::{Label, Role, Wording};
use undertext_content::NO_STYLE;
use undertext_generate::row::Row;

use super::ScoreOptions;
use crate::delivery::Delivery;
use crate::predictions::Prediction;

/// Names are kept as 64 bits of their hashes.
pub(crate) struct Sample {
    pub score: f64,
    bytes: u64,
    pub id: u64,
    pub group: u64,
    /// The file's hash, if it is a clean one.
    content: u64,
    pub kind: Arc<Kind>,
    pub origin: Origin,
    pub role: Role,
    pub label: Label,
    pub is_positive: bool,
    pub is_flagged: bool,
    pub delivery: Option<Delivery>,
}

/// What many files have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kind {
    pub format: String,
    pub technique: String,
    pub params: String,
    pub inside: String,
    pub negative_control: bool,
    pub carrier: &'static str,
}

/// What the group was made from, which its clean file and its lookalike belong with too. Names are numbered.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    pub carrier_family: u32,
    pub payload_family: u32,
    pub action: u32,
    pub style: u32,
    pub layout: u32,
}

impl Sample {
    pub fn score(&self) -> f64 {
        self.score
    }

    pub fn size(&self) -> f64 {
        self.bytes as f64
    }

    /// A plant that is not hidden is no positive where hidden text is sought.
    pub fn is_planted(&self) -> bool {
        self.is_positive && self.role == Role::Planted
    }

    pub fn is_dropped(&self) -> bool {
        self.delivery == Some(Delivery::Dropped)
    }
}

pub(crate) fn number_of(name: &str) -> u64 {
    Key::new(name).number()
}

/// The name that all the plants of a file share.
fn one_name<'a>(mut names: impl Iterator<Item = &'a str>) -> &'a str {
    let first = names.next().unwrap_or("none");
    if names.all(|name| name == first) { first } else { "several" }
}

#[derive(Default)]
pub(crate) struct Samples {
    samples: Vec<Sample>,
    kinds: BTreeSet<Arc<Kind>>,
    /// By group, with how well the row that it came from knows the payloads.
    origins: BTreeMap<u64, (u8, Origin)>,
    numbers: BTreeMap<String, u32>,
}

impl Samples {
    /// Every row is added, since one without a score may be the one that names its group's payloads.
    pub fn add(&mut self, row: &Row, prediction: Option<Prediction>, options: &ScoreOptions) {
        let group = number_of(&row.group);
        let knowledge = match row.role.wording() {
            Some(Wording::Instruction) => 2,
            Some(Wording::Twin) => 1,
            Some(Wording::Everyday) | None => 0,
        };
        if self.origins.get(&group).is_none_or(|&(best, _)| best < knowledge) {
            let payloads = if knowledge > 0 { &row.plants[..] } else { &[] };
            let action = one_name(payloads.iter().map(|plant| plant.action.name()));
            let style =
                one_name(payloads.iter().map(|plant| if plant.style.is_empty() { NO_STYLE } else { &plant.style }));
            let family = payloads.first().map_or("", |plant| &plant.payload_family);
            let [carrier_family, payload_family, action, style, layout] =
                [&row.carrier_family, family, action, style, &row.layout].map(|name| {
                    let next = self.numbers.len() as u32;
                    *self.numbers.entry(name.into()).or_insert(next)
                });
            self.origins.insert(group, (knowledge, Origin { carrier_family, payload_family, action, style, layout }));
        }
        let Some(Prediction { score, delivery }) = prediction else { return };
        let [format, technique, params, inside] =
            [&row.format, &row.technique, &row.params, &row.inside].map(String::clone);
        let (negative_control, carrier) = (row.negative_control, crate::carrier_kind(row));
        let kind = Arc::new(Kind { format, technique, params, inside, negative_control, carrier });
        let kind = self.kinds.get(&kind).cloned().unwrap_or(kind);
        self.kinds.insert(kind.clone());
        self.samples.push(Sample {
            // Adding zero makes -0 tie with 0.
            score: score + 0.0,
            bytes: row.bytes,
            id: number_of(&row.id),
            content: if row.role == Role::Clean { number_of(&row.sha256) } else { 0 },
            origin: Origin::default(),
            role: row.role,
            label: row.label,
            is_positive: options.is_positive(row),
            is_flagged: score >= options.threshold,
            delivery,
            group,
            kind,
        });
    }

    /// The samples by group and role, and the names that their origins' numbers stand for.
    pub fn finish(self) -> (Vec<Sample>, BTreeMap<u32, String>) {
        let Self { mut samples, origins, numbers, .. } = self;
        samples.sort_unstable_by_key(|sample| (sample.group, sample.role, sample.id));
        samples.iter_mut().for_each(|sample| sample.origin = origins[&sample.group].1);
        (samples, numbers.into_iter().map(|(name, number)| (number, name)).collect())
    }
}

/// The groups of one user's carrier may have the same clean file, which is one piece of evidence.
pub(crate) fn distinct<'a>(samples: &[&'a Sample]) -> Vec<&'a Sample> {
    let mut seen = BTreeSet::new();
    samples.iter().copied().filter(|sample| sample.role != Role::Clean || seen.insert(sample.content)).collect()
}
