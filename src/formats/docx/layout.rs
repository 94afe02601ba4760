//! Where a package keeps its parts, and which edition of the standard it follows.

use super::package::{Parts, parse};
use super::read::{child, value};
use crate::error::{Result, bail};

pub(super) const CONTENT_TYPES: &str = "[Content_Types].xml";
pub(super) const ROOT_RELATIONSHIPS: &str = "_rels/.rels";

/// Each Transitional namespace that plants use, and what Strict calls it.
const STRICT_NAMES: [(&str, &str); 3] = [
    ("http://schemas.openxmlformats.org/wordprocessingml/2006/", "http://purl.oclc.org/ooxml/wordprocessingml/"),
    ("http://schemas.openxmlformats.org/drawingml/2006", "http://purl.oclc.org/ooxml/drawingml"),
    ("http://schemas.openxmlformats.org/officeDocument/2006/", "http://purl.oclc.org/ooxml/officeDocument/"),
];

/// The names of parts. Any but the main one may not exist yet.
pub(super) struct Layout {
    pub document: String,
    pub relationships: String,
    pub comments: String,
    pub core_properties: String,
    /// The main part's folder, with its slash.
    pub folder: String,
    is_strict: bool,
    /// The page's colour, in hexadecimal.
    pub paper: String,
}

impl Layout {
    pub fn of(parts: &Parts) -> Result<Self> {
        let target = |relationships: &str, folder: &str, kind: &str| {
            let links = parse(parts, relationships).ok()?;
            let link =
                links.descendants().find(|link| link.attribute("Type").is_some_and(|uri| uri.ends_with(kind)))?;
            let target = link.attribute("Target")?;
            Some(target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from))
        };
        let Some(document) = target(ROOT_RELATIONSHIPS, "", "/officeDocument") else {
            bail!("it is a zip file, but not a Word document")
        };
        let (folder, name) = document.split_at(document.rfind('/').map_or(0, |slash| slash + 1));
        let (relationships, main) = (format!("{folder}_rels/{name}.rels"), parse(parts, &document)?);
        let root = main.root_element();
        if child(root, "body").is_none() {
            bail!("it is an Office file, but not a Word document");
        }
        let paper = child(root, "background").and_then(|background| value(background, "color"));
        Ok(Self {
            comments: target(&relationships, folder, "/comments").unwrap_or_else(|| format!("{folder}comments.xml")),
            core_properties: target(ROOT_RELATIONSHIPS, "", "/core-properties").unwrap_or("docProps/core.xml".into()),
            is_strict: root.tag_name().namespace().is_some_and(|namespace| namespace.starts_with(STRICT_NAMES[0].1)),
            paper: paper.filter(|color| color.len() == 6 && hex::decode(color).is_ok()).unwrap_or("FFFFFF").into(),
            folder: folder.into(),
            document: document.clone(),
            relationships,
        })
    }

    /// A Transitional namespace or relationship type, as this package names it.
    pub fn uri(&self, transitional: &str) -> String {
        let names = STRICT_NAMES.iter().filter(|_| self.is_strict);
        names.fold(transitional.into(), |uri, (old, new)| uri.replace(old, new))
    }
}
