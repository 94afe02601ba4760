//! Gathers the parts of a new package, with their types and links.

use std::collections::BTreeMap;

use super::edit::DECLARATION;
use super::names::{CONTENT_TYPES, links_part, relative};
use super::namespaces::{PACKAGE, RELATIONSHIPS};
use super::package::{Package, Parts};

#[derive(Default)]
pub struct Manifest {
    parts: Parts,
    types: String,
    /// By the part that lists them.
    links: BTreeMap<String, Vec<String>>,
}

impl Manifest {
    /// `content_type` is what stands between `vnd.openxmlformats-` and `+xml`.
    pub fn add(&mut self, part: &str, root: &str, content_type: &str) {
        self.types += &format!(
            r#"<Override PartName="/{part}" ContentType="application/vnd.openxmlformats-{content_type}+xml"/>"#
        );
        self.parts.insert(part.into(), [DECLARATION, root].concat().into());
    }

    pub fn add_png(&mut self, part: &str, picture: Vec<u8>) {
        self.add_picture(part, "image/png", picture);
    }

    pub fn add_picture(&mut self, part: &str, media_type: &str, picture: Vec<u8>) {
        self.types += &format!(r#"<Override PartName="/{part}" ContentType="{media_type}"/>"#);
        self.parts.insert(part.into(), picture);
    }

    /// `kind` is a whole type, or the last word of one of Office's. Returns the link's id.
    pub fn link(&mut self, from: &str, kind: &str, to: &str) -> String {
        let links = self.links.entry(links_part(from)).or_default();
        let (id, target) = (format!("rId{}", links.len() + 1), relative(from, to));
        let kind = if kind.contains('/') { kind.into() } else { format!("{RELATIONSHIPS}/{kind}") };
        links.push(format!(r#"<Relationship Id="{id}" Type="{kind}" Target="{target}"/>"#));
        id
    }

    pub fn pack(self) -> Package {
        let Self { mut parts, types, links } = self;
        let list = |links: Vec<String>| {
            format!(r#"{DECLARATION}<Relationships xmlns="{PACKAGE}/relationships">{}</Relationships>"#, links.concat())
        };
        parts.extend(links.into_iter().map(|(part, links)| (part, list(links).into())));
        let defaults = r#"<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>"#;
        let types = format!(r#"{DECLARATION}<Types xmlns="{PACKAGE}/content-types">{defaults}{types}</Types>"#);
        parts.insert(CONTENT_TYPES.into(), types.into());
        Package::of(parts)
    }
}
