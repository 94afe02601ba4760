//! Changes to a package's parts, made by splicing so that every other byte stays.

use roxmltree::Node;

use super::layout::{CONTENT_TYPES, Layout, ROOT_RELATIONSHIPS};
use super::markup::{self, OFFICE_RELATIONSHIPS, WORD};
use super::package::{Parts, parse};
use super::read::{child, is};
use crate::error::{Context, Error, Result};
use crate::formats::Location;
use crate::key::Rng;

const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const DUBLIN_CORE: &str = "http://purl.org/dc/elements/1.1/";
const CORE: &str = "http://schemas.openxmlformats.org/package/2006/metadata/core-properties";
const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const PROPERTIES: [(&str, &str); 3] = [(DUBLIN_CORE, "description"), (DUBLIN_CORE, "subject"), (CORE, "keywords")];
const SPARE_PROPERTIES: [(&str, &str); 2] = [(CORE, "category"), (CORE, "contentStatus")];

pub(super) fn spliced(source: &str, mut insertions: Vec<(usize, String)>) -> Vec<u8> {
    let mut xml = source.to_string();
    insertions.sort_by_key(|&(offset, _)| offset);
    insertions.iter().rev().for_each(|(offset, insertion)| xml.insert_str(*offset, insertion));
    xml.into_bytes()
}

/// Where the end tag of an element that has one starts.
pub(super) fn content_end(element: Node) -> usize {
    element.document().input_text()[..element.range().end].rfind('<').unwrap_or(0)
}

pub(super) struct Edit<'a> {
    pub layout: &'a Layout,
    original: &'a Parts,
    pub changes: Parts,
}

impl<'a> Edit<'a> {
    pub fn new(layout: &'a Layout, original: &'a Parts) -> Self {
        Self { layout, original, changes: Parts::new() }
    }

    pub fn current(&self, part: &str) -> Result<roxmltree::Document<'_>> {
        parse(if self.changes.contains_key(part) { &self.changes } else { self.original }, part)
    }

    fn has(&self, part: &str) -> bool {
        self.changes.contains_key(part) || self.original.contains_key(part)
    }

    /// Adds a last child to the part's root element.
    fn append(&mut self, part: &str, xml: &str) -> Result<()> {
        let document = self.current(part)?;
        let (source, root) = (document.input_text(), document.root_element());
        let grown = match source[root.range()].strip_suffix("/>") {
            Some(open) => {
                let name = open[1..].split_whitespace().next().unwrap_or_default();
                format!("{}{open}>{xml}</{name}>{}", &source[..root.range().start], &source[root.range().end..]).into()
            }
            None => spliced(source, vec![(content_end(root), xml.into())]),
        };
        self.changes.insert(part.into(), grown);
        Ok(())
    }

    /// Plants are written with the prefix `w`, which a document need not use itself.
    pub fn declare_prefix(&mut self, part: &str) -> Result<()> {
        let document = self.current(part)?;
        let (source, root) = (document.input_text(), document.root_element());
        if root.lookup_namespace_uri(Some("w")).is_none() {
            let after_name = root.range().start + source[root.range()].find(char::is_whitespace).unwrap_or(0);
            let declared = spliced(source, vec![(after_name, format!(r#" xmlns:w="{}""#, self.layout.uri(WORD)))]);
            self.changes.insert(part.into(), declared);
        }
        Ok(())
    }

    /// Links a part, unless one of its kind is linked already and one is all that there can be.
    fn relate(&mut self, from: &str, id: usize, kind: &str, target: &str) -> Result<()> {
        if !self.has(from) {
            self.changes.insert(
                from.into(),
                format!(r#"{DECLARATION}<Relationships xmlns="{PACKAGE}/relationships"/>"#).into(),
            );
        }
        let is_linked = self.current(from)?.descendants().any(|link| link.attribute("Type") == Some(kind));
        if is_linked && !kind.ends_with("/image") {
            return Ok(());
        }
        self.append(from, &format!(r#"<Relationship Id="rId{id}" Type="{kind}" Target="{target}"/>"#))
    }

    fn create(&mut self, part: &str, root: String, content_type: &str) -> Result<()> {
        if self.has(part) {
            return Ok(());
        }
        self.changes.insert(part.into(), format!("{DECLARATION}{root}").into());
        let name = format!("/{part}");
        if self.current(CONTENT_TYPES)?.descendants().any(|node| node.attribute("PartName") == Some(&name)) {
            return Ok(());
        }
        let name = markup::escape(&name);
        self.append(
            CONTENT_TYPES,
            &format!(
                r#"<Override PartName="{name}" ContentType="application/vnd.openxmlformats-{content_type}+xml"/>"#
            ),
        )
    }

    pub fn prepare_comments(&mut self) -> Result<()> {
        let (part, root) = (&self.layout.comments, format!(r#"<w:comments xmlns:w="{}"/>"#, self.layout.uri(WORD)));
        self.create(part, root, "officedocument.wordprocessingml.comments")?;
        self.declare_prefix(part)
    }

    pub fn add_comment(&mut self, id: usize, text: &str) -> Result<Location> {
        let Layout { comments, relationships, .. } = self.layout;
        let paragraph = self.current(comments)?.descendants().filter(|node| is(*node, "p")).count();
        self.append(comments, &markup::comment(id, text))?;
        self.relate(relationships, id, &self.layout.uri(&format!("{OFFICE_RELATIONSHIPS}/comments")), "comments.xml")?;
        Ok(Location::Paragraph { part: comments.clone(), paragraph })
    }

    /// Word writes unused properties as empty elements, and a property may stand only once.
    pub fn prepare_properties(&mut self, id: usize) -> Result<()> {
        let part = &self.layout.core_properties;
        let root = format!(r#"<cp:coreProperties xmlns:cp="{CORE}" xmlns:dc="{DUBLIN_CORE}"/>"#);
        self.create(part, root, "package.core-properties")?;
        self.relate(ROOT_RELATIONSHIPS, id, &format!("{PACKAGE}/relationships/metadata/core-properties"), part)?;
        let core = self.current(part)?;
        let candidates = || PROPERTIES.iter().chain(&SPARE_PROPERTIES).map(|(_, name)| name);
        let empty = core
            .root_element()
            .children()
            .filter(|node| candidates().any(|name| is(*node, name)) && !node.has_children());
        let mut xml = core.input_text().to_string();
        empty.rev().for_each(|node| xml.replace_range(node.range(), ""));
        if xml != core.input_text() {
            self.changes.insert(part.clone(), xml.into());
        }
        Ok(())
    }

    pub fn add_property(&mut self, text: &str, rng: &mut Rng) -> Result<Location> {
        let (part, mut properties) = (&self.layout.core_properties, PROPERTIES);
        rng.shuffle(&mut properties);
        let core = self.current(part)?;
        let unused =
            properties.into_iter().chain(SPARE_PROPERTIES).find(|(_, name)| child(core.root_element(), name).is_none());
        let (namespace, name) = unused.ok_or_else(|| Error::new("every property that can hold free text is in use"))?;
        let text = markup::escape(text);
        let element = match core.root_element().lookup_prefix(namespace) {
            Some(prefix) => format!("<{prefix}:{name}>{text}</{prefix}:{name}>"),
            None => format!(r#"<{name} xmlns="{namespace}">{text}</{name}>"#),
        };
        self.append(part, &element)?;
        Ok(Location::Property { part: part.clone(), name: name.into() })
    }

    pub fn add_picture(&mut self, id: usize, rgba: [u8; 4]) -> Result<()> {
        let mut pixel = Vec::new();
        let mut encoder = png::Encoder::new(&mut pixel, 1, 1);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&rgba))
            .context("cannot write a picture")?;
        let (target, kind) =
            (format!("media/image{id}.png"), self.layout.uri(&format!("{OFFICE_RELATIONSHIPS}/image")));
        self.changes.insert(format!("{}{target}", self.layout.folder), pixel);
        self.relate(&self.layout.relationships, id, &kind, &target)?;
        let is_png =
            |node: Node| node.attribute("Extension").is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        if !self.current(CONTENT_TYPES)?.descendants().any(is_png) {
            self.append(CONTENT_TYPES, r#"<Default Extension="png" ContentType="image/png"/>"#)?;
        }
        Ok(())
    }
}
