//! A recipe's carriers: the bundled templates and the user's files, grouped into families.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;
use serde_saphyr::Spanned;
use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::minhash::Clusters;
use undertext_content::CarrierFamily;

use super::own_files::{Gatherer, OwnFile};
use super::raw::{BUNDLED, List, NameOr, RawCarrier};
use super::source::Source;
use crate::registry::format_named;

/// This is below the similarity at which `audit` reports a leak, so that whatever it would report is in one family.
const FAMILY_SIMILARITY: f64 = 0.4;

#[derive(Debug, Clone)]
pub enum Carrier {
    Template(&'static CarrierFamily),
    Own(Arc<OwnFile>),
}

impl Carrier {
    pub fn has_format(&self, format: &str) -> bool {
        match self {
            Self::Template(family) => format_named(format).is_ok_and(|format| family.is_of(format.genre())),
            Self::Own(file) => file.format == format,
        }
    }

    /// The kind of document that it is, which is not known of a user's file.
    pub fn domain(&self) -> Option<&'static str> {
        if let Self::Template(family) = self { Some(family.domain()) } else { None }
    }
}

#[derive(Debug)]
pub struct Family {
    pub name: String,
    pub members: Vec<Carrier>,
}

impl Family {
    /// Those of its members that are a user's files.
    pub fn hashes(&self) -> impl Iterator<Item = &String> {
        self.members
            .iter()
            .filter_map(|carrier| if let Carrier::Own(file) = carrier { Some(&file.sha256) } else { None })
    }
}

#[derive(Debug, Default)]
pub struct Carriers {
    /// In order of first appearance, which is the order in which splits are assigned.
    pub families: Vec<Family>,
    /// Each distinct file, those with a fault too.
    pub own: Vec<Arc<OwnFile>>,
    /// How many of those are listed before the bundled carriers, if these are used.
    bundled_at: Option<usize>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Listed<'a> {
    Bundled(&'static str),
    Own(&'a OwnFile),
}

impl Carriers {
    /// `wanted` are the formats that the fixtures plant in.
    pub(super) fn resolve(
        raw: Option<&Spanned<List<NameOr<RawCarrier>>>>,
        wanted: &BTreeSet<&str>,
        source: &Source,
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let mut carriers = Self { bundled_at: raw.is_none().then_some(0), ..Self::default() };
        let (mut hashes, gatherer) = (BTreeSet::new(), Gatherer::new(source, wanted));
        for item in raw.iter().flat_map(|raw| &raw.value.0) {
            let files = match &item.value {
                NameOr::Name(name) if name == BUNDLED => {
                    carriers.bundled_at.get_or_insert(carriers.own.len());
                    continue;
                }
                NameOr::Name(path) => gatherer
                    .gather(&RawCarrier::at(Spanned::new(path.clone(), item.referenced, item.defined)), warnings),
                NameOr::Entry(entry) => check_name(entry).and_then(|()| gatherer.gather(entry, warnings)),
            };
            let files = files.map_err(|error| source.at(item, error))?;
            carriers.own.extend(files.into_iter().filter(|file| hashes.insert(file.sha256.clone())).map(Arc::new));
        }
        if let Some(raw) = raw.filter(|raw| raw.value.0.is_empty()) {
            return Err(
                source.at(raw, Error::new("`carriers` is empty").hint("leave the key out to use the bundled ones"))
            );
        }
        warnings.extend(carriers.own.iter().filter_map(|file| {
            let text = file.hidden_text.as_ref()?;
            Some(format!("{} already seems to hold hidden text, so its `clean` label is doubtful: {text}", file.input))
        }));
        warnings.extend(carriers.own.iter().filter(|file| file.fault.is_none()).filter_map(|file| {
            let cause = file.record.as_ref().err()?.fact();
            Some(format!("the hidden text of {} is not recorded, so `audit` cannot check it: {cause}", file.input))
        }));
        carriers.families = carriers.group(warnings);
        Ok(carriers)
    }

    /// The `carriers` key of a recipe that names no path.
    pub(super) fn listed(&self) -> Vec<Listed<'_>> {
        let mut listed: Vec<_> = self.own.iter().map(|file| Listed::Own(file)).collect();
        self.bundled_at.inspect(|&at| listed.insert(at, Listed::Bundled(BUNDLED)));
        listed
    }

    pub(super) fn has_format(&self, format: &str) -> bool {
        self.families.iter().flat_map(|family| &family.members).any(|carrier| carrier.has_format(format))
    }

    /// Says why files of this format were left out, if any were.
    pub(crate) fn unfit(&self, format: &str) -> Option<String> {
        let of_format = self.own.iter().filter(|file| file.format == format);
        let mut faults = of_format.filter_map(|file| Some((&file.input, file.fault.as_ref()?.fact())));
        let (input, fault) = faults.next()?;
        Some(match faults.count() {
            0 => format!("{input} was skipped: {fault}"),
            others => format!("{} files were skipped, such as {input}: {fault}", others + 1),
        })
    }

    pub(super) fn family_named(&self, name: &str) -> Result<usize> {
        let names = || self.families.iter().map(|family| family.name.as_str());
        names().position(|known| known == name).ok_or_else(|| Error::unknown("carrier family", name, names()))
    }

    fn group(&self, warnings: &mut Vec<String>) -> Vec<Family> {
        let mut by_root = BTreeMap::<_, Vec<_>>::new();
        for (root, file) in roots(&self.own).into_iter().zip(&self.own).filter(|(_, file)| file.fault.is_none()) {
            by_root.entry(root).or_default().push(file);
        }
        let before_bundled = by_root.range(..self.bundled_at.unwrap_or(0)).count();
        let families = by_root.into_values().map(|files| {
            let mut names = files.iter().filter_map(|file| file.family.as_ref());
            let name = names.next().cloned().unwrap_or_else(|| format!("own-{}", &files[0].sha256[..12]));
            if let Some(other) = names.find(|other| **other != name) {
                warnings.push(format!(
                    "the carrier families `{name}` and `{other}` hold near-duplicates, so both count as `{name}`"
                ));
            }
            Family { name, members: files.into_iter().cloned().map(Carrier::Own).collect() }
        });
        let mut families: Vec<_> = families.collect();
        let templates = CarrierFamily::all().iter().filter(|_| self.bundled_at.is_some());
        let templates =
            templates.map(|family| Family { name: family.name.into(), members: vec![Carrier::Template(family)] });
        families.splice(before_bundled..before_bundled, templates);
        families
    }
}

fn check_name(entry: &RawCarrier) -> Result<()> {
    match entry.family()?.as_deref() {
        Some(name) if name.trim().is_empty() => bail!("`family` is empty"),
        Some(name) if CarrierFamily::all().iter().any(|family| family.name == name) => {
            bail!("`{name}` is the name of a bundled family")
        }
        _ => Ok(()),
    }
}

/// For each file, the earliest one that a chain of shared names and near-duplicates leads to.
fn roots(files: &[Arc<OwnFile>]) -> Vec<usize> {
    let (mut clusters, mut first_named) = (Clusters::new(files.len()), BTreeMap::new());
    for (index, name) in files.iter().enumerate().filter_map(|(index, file)| Some((index, file.family.as_ref()?))) {
        clusters.join(index, *first_named.entry(name).or_insert(index));
    }
    let signed = files.iter().enumerate().filter_map(|(index, file)| Some((index, file.signature.as_ref()?)));
    clusters.join_alike(signed, FAMILY_SIMILARITY);
    (0..files.len()).map(|file| clusters.root(file)).collect()
}
