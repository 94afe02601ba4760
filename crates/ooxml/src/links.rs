//! How parts name each other, and which edition of the standard a package follows.

use undertext_base::error::{Result, bail};
use undertext_kit::xml::all;

use super::package::{Parts, parse};

pub const CONTENT_TYPES: &str = "[Content_Types].xml";
pub const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
pub const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Transitional,
    Strict,
}

impl Edition {
    pub fn of(root: roxmltree::Node) -> Self {
        let is_strict = root.tag_name().namespace().is_some_and(|uri| uri.starts_with("http://purl.oclc.org/"));
        if is_strict { Self::Strict } else { Self::Transitional }
    }

    /// A Transitional namespace or relationship type, as this edition names it.
    pub fn uri(self, transitional: &str) -> String {
        match transitional.strip_prefix("http://schemas.openxmlformats.org/") {
            Some(rest) if self == Self::Strict && !rest.starts_with("package/") => {
                format!("http://purl.oclc.org/ooxml/{}", rest.replacen("/2006", "", 1))
            }
            _ => transitional.into(),
        }
    }
}

/// With its slash.
pub fn folder_of(part: &str) -> &str {
    &part[..part.rfind('/').map_or(0, |slash| slash + 1)]
}

/// The part that lists what `part` links to. The package's own name is empty.
pub fn links_part(part: &str) -> String {
    let folder = folder_of(part);
    format!("{folder}_rels/{}.rels", &part[folder.len()..])
}

struct Link {
    id: String,
    /// The last word of its type.
    kind: String,
    part: String,
}

/// The parts that one part links to.
pub struct Links(Vec<Link>);

impl Links {
    pub fn of(parts: &Parts, part: &str) -> Result<Self> {
        let name = links_part(part);
        let Some(list) = parts.contains_key(&name).then(|| parse(parts, &name)).transpose()? else {
            return Ok(Self(Vec::new()));
        };
        let links = all(list.root(), "Relationship").filter_map(|link| {
            let (id, kind) = (link.attribute("Id")?.into(), link.attribute("Type")?.rsplit('/').next()?.into());
            Some(Link { id, kind, part: resolve(folder_of(part), link.attribute("Target")?) })
        });
        Ok(Self(links.collect()))
    }

    /// The package's main part, which must have this root element.
    pub fn main<'a>(parts: &'a Parts, root: &str, noun: &str) -> Result<(String, roxmltree::Document<'a>)> {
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
        self.0.iter().filter(move |link| link.kind == kind).map(|link| link.part.clone())
    }

    pub fn first(&self, kind: &str) -> Option<String> {
        self.all(kind).next()
    }

    /// The part of this kind that an element's `r:id` names.
    pub fn named_by(&self, element: roxmltree::Node, kind: &str) -> Option<String> {
        let id = element.attributes().find(|attribute| attribute.name() == "id" && attribute.namespace().is_some())?;
        self.0.iter().find(|link| link.id == id.value() && link.kind == kind).map(|link| link.part.clone())
    }

    pub fn unused_id(&self) -> String {
        let ids = (self.0.len() + 1..).map(|number| format!("rId{number}"));
        ids.into_iter().find(|id| self.0.iter().all(|link| link.id != *id)).unwrap_or_default()
    }
}

fn resolve(folder: &str, target: &str) -> String {
    let mut path: Vec<_> = folder.split_terminator('/').filter(|_| !target.starts_with('/')).collect();
    for step in target.split('/').filter(|step| !matches!(*step, "" | ".")) {
        if step == ".." { _ = path.pop() } else { path.push(step) }
    }
    path.join("/")
}

/// How `from` names `to`.
pub(super) fn relative(from: &str, to: &str) -> String {
    let (mut folder, mut ups) = (folder_of(from), String::new());
    while !to.starts_with(folder) {
        folder = folder_of(folder.trim_end_matches('/'));
        ups += "../";
    }
    ups + &to[folder.len()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_name_resolves_to_its_part() {
        for (from, to, target) in
            [("", "a/b.xml", "a/b.xml"), ("a/b/c.xml", "a/d/e.xml", "../d/e.xml"), ("a/b.xml", "a/c.xml", "c.xml")]
        {
            assert_eq!((relative(from, to), resolve(folder_of(from), target)), (target.into(), to.into()));
        }
        assert_eq!(resolve("a/b/", "/c/./d.xml"), "c/d.xml");
    }
}
