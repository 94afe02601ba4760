//! Expands a recipe's `fixtures` into series: one for each technique, or stack, set of parameters and layout.

use std::collections::{BTreeMap, BTreeSet};

use serde_saphyr::Spanned;
use undertext_base::error::{Error, Result, bail};
use undertext_content::Layout;
use undertext_kit::unicode::Disguise;
use undertext_kit::{DynFormat, Params, Setting, Technique};

use super::carriers::Carriers;
use super::payloads::Payloads;
use super::raw::{MAX_STACK, RawEntry};
use super::source::Source;
use super::sweeps::Sweeps;
use crate::registry::{ending_of, format_named, is_first_format, technique_named, techniques};
use crate::row::inside::{self, UNWRAPPED};

/// Groups that differ only in their index.
#[derive(Debug)]
pub struct Series {
    pub layers: Vec<Layer>,
    pub carrier: Option<usize>,
    /// It is `None` if each group draws one that suits its carrier.
    pub layout: Option<&'static Layout>,
    /// What the entry says of clutter, if that is not what the recipe says.
    pub clutter: Option<bool>,
    pub language: Option<String>,
    /// The `inside` column.
    pub inside: String,
    /// Whether a group that cannot be made is left out, and is no error.
    pub is_optional: bool,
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
            if self.layers.len() > 1 && setting.technique.disguise == Disguise::Appended {
                bail!("`{name}` joins a finished file, and a stack cannot hold it"; "give it an entry of its own");
            }
            inside::check(&self.inside, format.name()).map_err(|error| error.within(name))?;
            format.check(setting).and_then(|()| format.check_generated(setting)).map_err(|error| error.within(name))?;
        }
        Ok(())
    }
}

/// The techniques that a name, `format.*`, `*.name` or `*` stands for.
pub(super) fn matching(pattern: &str) -> Result<Vec<&'static Technique>> {
    match pattern {
        "*" => Ok(techniques().collect()),
        _ if let Some(ending) = pattern.strip_prefix("*.") => {
            let found = Vec::from_iter(techniques().filter(|technique| ending_of(technique.name()) == ending));
            let endings = techniques().map(|technique| ending_of(technique.name()));
            if found.is_empty() { Err(Error::unknown("technique", ending, endings)) } else { Ok(found) }
        }
        name => match name.strip_suffix(".*") {
            Some(format) => format_named(format).map(|format| format.techniques()),
            None => technique_named(name).map(|technique| vec![technique]),
        },
    }
}

/// Whether a recipe of release 0.1.0 could have had this pattern, and not got this technique by it.
fn is_brought_later(pattern: &str, technique: &Technique) -> bool {
    let is_of_first_format = is_first_format(technique.format());
    match pattern {
        "*" => !is_of_first_format || technique.disguise != Disguise::None,
        _ => pattern.ends_with(".*") && is_of_first_format && technique.disguise != Disguise::None,
    }
}

/// The formats that the entries plant in. Their faults are left to [`resolve`].
pub(super) fn formats(entries: &Spanned<Vec<Spanned<RawEntry>>>) -> BTreeSet<&'static str> {
    let patterns = entries.value.iter().flat_map(|Spanned { value: entry, .. }| {
        let stacked = entry.stack.iter().flatten().map(|layer| &layer.technique);
        entry.techniques.iter().flat_map(|list| &list.0).chain(stacked)
    });
    patterns.flat_map(|pattern| matching(&pattern.value).unwrap_or_default()).map(Technique::format).collect()
}

pub(super) fn resolve(
    entries: &Spanned<Vec<Spanned<RawEntry>>>,
    payloads: &Payloads,
    carriers: &Carriers,
    has_clutter: bool,
    source: &Source,
    warnings: &mut Vec<String>,
) -> Result<Vec<Series>> {
    let (mut all, mut lacking) = (BTreeMap::<String, Series>::new(), BTreeSet::new());
    for entry in &entries.value {
        for series in (Entry { raw: entry, payloads, carriers, has_clutter, source }).expand()? {
            if series.is_optional && !carriers.has_format(series.format_name()) {
                lacking.insert(series.format_name());
                continue;
            }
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
    if !lacking.is_empty() {
        warnings.push(format!(
            "formats that are left out, since `carriers` has no file of them: {}",
            Vec::from_iter(lacking).join(", ")
        ));
    }
    if all.is_empty() {
        return Err(
            source.at(entries, Error::new("`fixtures` is empty").hint("add an entry such as `- techniques: [pdf.*]`"))
        );
    }
    Ok(all.into_values().collect())
}

/// A technique and, if it is fixed, the payload family that it plants.
type Choice = (&'static Technique, Option<usize>);

struct Entry<'a> {
    raw: &'a Spanned<RawEntry>,
    payloads: &'a Payloads,
    carriers: &'a Carriers,
    has_clutter: bool,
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
        let (stacks, insides) = (self.stacks()?, self.insides()?);
        let sweeps = Sweeps { raw, source };
        sweeps.check_names(&Vec::from_iter(stacks.iter().flatten().map(|&(technique, _)| technique)))?;
        let (clutter, mut expanded) = (raw.clutter.filter(|&own| own != self.has_clutter), Vec::new());
        for stack in stacks {
            let techniques = Vec::from_iter(stack.iter().map(|&(technique, _)| technique));
            let (combinations, is_optional) = (sweeps.combinations(&techniques)?, self.is_optional(techniques[0]));
            for ((params, layout), inside) in
                combinations.iter().flat_map(|each| insides.iter().map(move |inside| (each, inside)))
            {
                let layers = stack
                    .iter()
                    .map(|&(technique, payload)| Layer { setting: Setting::new(technique, params), payload });
                let (layers, language) = (layers.collect(), raw.language.as_deref().map(str::to_lowercase));
                let (identity, place) = (String::new(), source.place_of(self.raw));
                let series = Series {
                    layers,
                    carrier,
                    layout: *layout,
                    clutter,
                    language,
                    inside: inside.clone(),
                    is_optional,
                    groups,
                    identity,
                    place,
                };
                series.check().map_err(|error| error.within(&series.place))?;
                expanded.push(Series { identity: self.identity(&series), ..series });
            }
        }
        Ok(expanded)
    }

    /// Each value of the sweep, as the `inside` column has it.
    fn insides(&self) -> Result<Vec<String>> {
        let Some(list) = &self.raw.value.inside else { return Ok(vec![String::new()]) };
        let written = list.0.iter().map(|text| {
            let inside = Vec::from_iter(text.value.to_lowercase().split_whitespace()).join(" ");
            let inside = if inside == UNWRAPPED { String::new() } else { inside };
            inside::wrappers(&inside).map(|_| inside).map_err(|error| self.source.at(text, error))
        });
        match written.collect::<Result<Vec<_>>>()? {
            all if all.is_empty() => Err(self.source.at(self.raw, Error::new("the list for `inside` is empty"))),
            all => Ok(all),
        }
    }

    /// A released recipe keeps working although its wildcards now bring more.
    fn is_optional(&self, technique: &'static Technique) -> bool {
        let RawEntry { techniques, optional, .. } = &self.raw.value;
        let brings =
            |pattern: &&str| matching(pattern).is_ok_and(|all| all.iter().any(|each| each.name() == technique.name()));
        let patterns = techniques.iter().flat_map(|list| &list.0).map(|pattern| pattern.value.as_str());
        optional.unwrap_or(
            techniques.is_some() && patterns.filter(brings).all(|pattern| is_brought_later(pattern, technique)),
        )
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
                    let found = matching(&pattern.value).map_err(|error| source.at(pattern, error))?;
                    chosen.extend(found.into_iter().map(|technique| (technique.name(), technique)));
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

    fn identity(&self, Series { layers, carrier, layout, clutter, language, inside, .. }: &Series) -> String {
        let layers = layers.iter().map(|Layer { setting, payload }| {
            (setting.technique.name(), setting.non_default(), payload.map(|index| &self.payloads.families[index].name))
        });
        let carrier = carrier.map(|index| &self.carriers.families[index].name);
        let design = [
            layout.map(|layout| format!(" {}", layout.name)),
            clutter.map(|has| format!(" clutter {has}")),
            (!inside.is_empty()).then(|| format!(" inside {inside}")),
        ];
        let rest: String = language.iter().cloned().chain(design.into_iter().flatten()).collect();
        serde_json::json!([layers.collect::<Vec<_>>(), carrier]).to_string() + &rest
    }
}
