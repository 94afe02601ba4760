//! How parts name each other.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};
use undertext_base::error::{Result, bail};
use undertext_kit::xml::all;

use super::names::{find, folder_of, links_part, resolve};
use super::package::{Parts, parse, parse_any};

struct Link {
    id: String,
    /// The last word of its type.
    kind: String,
    /// `None` for an address outside the package.
    part: Option<String>,
}

/// The parts that one part links to.
pub struct Links(Vec<Link>);

impl Links {
    pub fn of(parts: &Parts, part: &str) -> Result<Self> {
        let spelt = |name: &str| find(parts, name).map(|(name, _)| name.clone());
        Ok(Self::listed(parse_any(parts, &links_part(part))?, part, spelt))
    }

    /// `spelt` gives a part's name as the package has it.
    pub(super) fn listed(list: Option<Document>, part: &str, spelt: impl Fn(&str) -> Option<String>) -> Self {
        let links = list.iter().flat_map(|list| all(list.root(), "Relationship")).filter_map(|link| {
            let (id, kind) = (link.attribute("Id")?.into(), link.attribute("Type")?.rsplit('/').next()?.into());
            let target = resolve(folder_of(part), link.attribute("Target")?);
            let is_internal = link.attribute("TargetMode") != Some("External");
            Some(Link { id, kind, part: is_internal.then(|| spelt(&target).unwrap_or(target)) })
        });
        Self(links.collect())
    }

    /// Every part to which some part links.
    pub(super) fn all_targets(parts: &Parts) -> BTreeSet<String> {
        let sources = parts.keys().filter_map(|list| Some(list.strip_suffix(".rels")?.replace("_rels/", "")));
        sources.flat_map(|part| Self::of(parts, &part)).flat_map(|links| links.0).filter_map(|link| link.part).collect()
    }

    /// The package's main part, which must have this root element.
    pub fn main<'a>(parts: &'a Parts, root: &str, noun: &str) -> Result<(String, Document<'a>)> {
        let Some(name) = Self::of(parts, "")?.first("officeDocument") else {
            bail!("it is a zip file, but not {noun}")
        };
        let document = parse(parts, &name)?;
        if document.root_element().tag_name().name() != root {
            bail!("it is an Office file, but not {noun}");
        }
        Ok((name, document))
    }

    pub fn all(&self, kind: &str) -> impl Iterator<Item = String> {
        self.0.iter().filter(move |link| link.kind == kind).filter_map(|link| link.part.clone())
    }

    pub fn first(&self, kind: &str) -> Option<String> {
        self.all(kind).next()
    }

    /// The part of this kind that an element's `r:id` names.
    pub fn named_by(&self, element: Node, kind: &str) -> Option<String> {
        let id = element.attributes().find(|attribute| attribute.name() == "id" && attribute.namespace().is_some())?;
        self.by_id(id.value(), kind)
    }

    pub fn by_id(&self, id: &str, kind: &str) -> Option<String> {
        self.0.iter().find(|link| link.id == id && link.kind == kind)?.part.clone()
    }

    pub fn unused_id(&self) -> String {
        let ids = (self.0.len() + 1..).map(|number| format!("rId{number}"));
        ids.into_iter().find(|id| self.0.iter().all(|link| link.id != *id)).unwrap_or_default()
    }
}
