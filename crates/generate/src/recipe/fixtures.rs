//! Expands a recipe's `fixtures` into series: one for each technique, or stack, and set of parameters.

use std::collections::{BTreeMap, BTreeSet};

use serde_saphyr::Spanned;
use undertext_base::error::{Error, Result, bail};
use undertext_kit::{DynFormat, Param, Params, Setting, Technique};

use super::carriers::Carriers;
use super::payloads::Payloads;
use super::raw::{MAX_STACK, RawEntry, RawSweeps};
use super::source::Source;
use crate::registry::{format_named, technique_named, techniques};

const MAX_COMBINATIONS: usize = 10_000;

/// Groups that differ only in their index.
#[derive(Debug)]
pub struct Series {
    pub layers: Vec<Layer>,
    pub carrier: Option<usize>,
    pub language: Option<String>,
    pub groups: u64,
    /// All that a group's key takes from its series.
    pub identity: String,
    /// `file:line:column` of the entry.
    pub place: String,
}

/// One plant of each file in a series.
#[derive(Debug)]
pub struct Layer {
    pub setting: Setting,
    /// An index into the recipe's payload families, when the entry fixes it.
    pub payload: Option<usize>,
}

impl Series {
    /// The `technique` column.
    pub fn technique(&self) -> String {
        self.layers.iter().map(|layer| layer.setting.technique.name()).collect::<Vec<_>>().join("+")
    }

    pub fn format(&self) -> Result<&'static dyn DynFormat> {
        format_named(self.format_name())
    }

    pub fn format_name(&self) -> &'static str {
        self.layers[0].setting.technique.format()
    }

    /// The `params` column. It leaves out a parameter on whose default a stack's techniques differ.
    pub fn params(&self) -> Params {
        let all = || self.layers.iter().flat_map(|layer| &layer.setting.params.0);
        let agreed = all().filter(|&(name, value)| all().all(|(other, given)| other != name || given == value));
        Params(agreed.map(|(name, value)| (*name, *value)).collect())
    }

    fn check(&self) -> Result<()> {
        let format = self.format()?;
        for Layer { setting, .. } in &self.layers {
            let name = setting.technique.name();
            if setting.technique.format() != format.name() {
                bail!("a stack has one format, but `{name}` follows a technique of {}", format.name());
            }
            if self.layers.len() > 1 && setting.is_negative_control() {
                bail!("`{name}` is a negative control here, and a stack cannot hold one"; "give it an entry of its own");
            }
            format.check(setting).and_then(|()| format.check_generated(setting)).map_err(|error| error.within(name))?;
        }
        Ok(())
    }
}

/// The techniques that a name, `format.*` or `*` stands for.
pub(super) fn matching(pattern: &Spanned<String>, source: &Source) -> Result<Vec<&'static Technique>> {
    let found = match pattern.value.as_str() {
        "*" => Ok(techniques().collect()),
        name => match name.strip_suffix(".*") {
            Some(format) => format_named(format).map(|format| format.techniques()),
            None => technique_named(name).map(|technique| vec![technique]),
        },
    };
    found.map_err(|error| source.at(pattern, error))
}

pub(super) fn resolve(
    entries: &Spanned<Vec<Spanned<RawEntry>>>,
    payloads: &Payloads,
    carriers: &Carriers,
    source: &Source,
) -> Result<Vec<Series>> {
    let mut all = BTreeMap::<String, Series>::new();
    for entry in &entries.value {
        for series in (Entry { raw: entry, payloads, carriers, source }).expand()? {
            if let Some(first) = all.get(&series.identity) {
                let (technique, params) = (series.technique(), series.params().to_json());
                let error = Error::new(format!("`{technique}` with {params} is already asked for at {}", first.place));
                return Err(
                    source.at(entry, error.hint("both would yield the same groups; keep one, and raise its `groups`"))
                );
            }
            all.insert(series.identity.clone(), series);
        }
    }
    if all.is_empty() {
        return Err(
            source.at(entries, Error::new("`fixtures` is empty").hint("add an entry such as `- techniques: [pdf.*]`"))
        );
    }
    Ok(all.into_values().collect())
}

fn sweeps(given: &Option<RawSweeps>) -> impl Iterator<Item = (&Spanned<String>, &[Spanned<String>])> {
    given.iter().flat_map(|given| &given.0).map(|(name, values)| (name, &values.0[..]))
}

/// A technique and, if it is fixed, the payload family that it plants.
type Choice = (&'static Technique, Option<usize>);

struct Entry<'a> {
    raw: &'a Spanned<RawEntry>,
    payloads: &'a Payloads,
    carriers: &'a Carriers,
    source: &'a Source,
}

impl Entry<'_> {
    fn expand(&self) -> Result<Vec<Series>> {
        let Self { raw: Spanned { value: raw, .. }, source, .. } = self;
        if let Some(groups) = raw.groups.as_ref().filter(|groups| groups.value == 0) {
            return Err(source.at(groups, Error::new("`groups` must be at least 1")));
        }
        let groups = raw.groups.as_ref().map_or(1, |groups| groups.value);
        let carrier = raw
            .carrier
            .as_ref()
            .map(|name| self.carriers.family_named(&name.value).map_err(|error| source.at(name, error)))
            .transpose()?;
        let stacks = self.stacks()?;
        self.check_names(&stacks)?;
        let mut expanded = Vec::new();
        for stack in stacks {
            for params in self.combinations(&stack)? {
                let layers = stack
                    .iter()
                    .map(|&(technique, payload)| Layer { setting: Setting::new(technique, &params), payload });
                let layers: Vec<_> = layers.collect();
                let (identity, place) = (self.identity(&layers, carrier), source.place_of(self.raw));
                let series = Series { layers, carrier, language: self.language(), groups, identity, place };
                series.check().map_err(|error| error.within(&series.place))?;
                expanded.push(series);
            }
        }
        Ok(expanded)
    }

    /// One stack, or a stack of one for each technique.
    fn stacks(&self) -> Result<Vec<Vec<Choice>>> {
        let Self { raw: Spanned { value: raw, .. }, source, .. } = self;
        let family = |name: Option<&Spanned<String>>| {
            let name = name.or(raw.payload.as_ref());
            name.map(|name| self.payloads.family_named(&name.value).map_err(|error| source.at(name, error))).transpose()
        };
        match (&raw.techniques, &raw.stack) {
            (Some(patterns), None) if !patterns.0.is_empty() => {
                let (mut chosen, payload) = (BTreeMap::new(), family(None)?);
                for pattern in &patterns.0 {
                    chosen
                        .extend(matching(pattern, source)?.into_iter().map(|technique| (technique.name(), technique)));
                }
                Ok(chosen.into_values().map(|technique| vec![(technique, payload)]).collect())
            }
            (None, Some(layers)) if (1..=MAX_STACK).contains(&layers.len()) => {
                let choices = layers.iter().map(|layer| {
                    let technique =
                        technique_named(&layer.technique.value).map_err(|error| source.at(&layer.technique, error))?;
                    Ok((technique, family(layer.payload.as_ref())?))
                });
                Ok(vec![choices.collect::<Result<_>>()?])
            }
            _ => {
                let message =
                    format!("an entry needs either a list of `techniques` or a `stack` of 1 to {MAX_STACK} plants");
                Err(source.at(self.raw, Error::new(message)))
            }
        }
    }

    /// A parameter or wear applies to those of the entry's techniques that have it, and at least one must.
    fn check_names(&self, stacks: &[Vec<Choice>]) -> Result<()> {
        let names = |of: fn(&Technique) -> &'static [Param]| -> BTreeSet<_> {
            stacks.iter().flatten().flat_map(|(technique, _)| of(technique)).map(|param| param.name).collect()
        };
        let (params, wear) = (names(|technique| technique.params), names(|technique| technique.wear));
        let keys = [
            ("parameter", &self.raw.value.params, &params, ("wear", &wear)),
            ("wear", &self.raw.value.wear, &wear, ("params", &params)),
        ];
        for (kind, given, known, (other_key, others)) in keys {
            for (name, values) in sweeps(given) {
                let unknown = Error::new(format!("unknown {kind} `{}`", name.value));
                let error = if others.contains(name.value.as_str()) {
                    unknown.hint(format!("it goes under `{other_key}`"))
                } else if known.is_empty() {
                    unknown.hint("this entry's techniques take none")
                } else if !known.contains(name.value.as_str()) {
                    Error::unknown(kind, &name.value, known.iter().copied())
                } else if values.is_empty() {
                    Error::new(format!("the list for `{}` is empty", name.value))
                } else {
                    continue;
                };
                return Err(self.source.at(name, error));
            }
        }
        Ok(())
    }

    fn combinations(&self, stack: &[Choice]) -> Result<Vec<Params>> {
        let mut combinations = vec![Params::default()];
        for (name, texts) in sweeps(&self.raw.value.params).chain(sweeps(&self.raw.value.wear)) {
            let params: Vec<&Param> = stack.iter().filter_map(|(technique, _)| technique.param(&name.value)).collect();
            let Some(param) = params.first() else { continue };
            if combinations.len() * texts.len() > MAX_COMBINATIONS {
                let error = Error::new(format!("the sweeps make more than {MAX_COMBINATIONS} combinations"));
                return Err(self.source.at(name, error));
            }
            let mut grown = Vec::new();
            for text in texts {
                let parsed = params.iter().map(|param| param.parse(&text.value)).collect::<Result<Vec<_>>>();
                let value = parsed.map_err(|error| self.source.at(text, error))?[0];
                grown.extend(combinations.iter().cloned().map(|mut params: Params| {
                    params.0.insert(param.name, value);
                    params
                }));
            }
            combinations = grown;
        }
        Ok(combinations)
    }

    fn language(&self) -> Option<String> {
        self.raw.value.language.as_deref().map(str::to_lowercase)
    }

    fn identity(&self, layers: &[Layer], carrier: Option<usize>) -> String {
        let layers = layers.iter().map(|Layer { setting, payload }| {
            (setting.technique.name(), setting.non_default(), payload.map(|index| &self.payloads.families[index].name))
        });
        let carrier = carrier.map(|index| &self.carriers.families[index].name);
        serde_json::json!([layers.collect::<Vec<_>>(), carrier]).to_string() + &self.language().unwrap_or_default()
    }
}
