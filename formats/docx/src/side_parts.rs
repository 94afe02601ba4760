//! Plants that go in a part other than the main one, and what those parts need first.

use roxmltree::Node;
use undertext_base::error::{Context, Error, Result};
use undertext_kit::xml::{self, all, child, escape, is, value};
use undertext_kit::{Location, Plant};
use undertext_ooxml::{CONTENT_TYPES, Edit, WORD, escape_codes, folder_of};

use super::layout::Layout;
use super::page::Page;
use super::spelling::{Spelling, Way};
use super::techniques::Method;
use super::{hiding, markup};

const CUSTOM_XML: &str = "http://schemas.openxmlformats.org/officeDocument/2006/customXml";
const DUBLIN_CORE: &str = "http://purl.org/dc/elements/1.1/";
const CORE: &str = "http://schemas.openxmlformats.org/package/2006/metadata/core-properties";
pub(super) const CORE_LINK: &str =
    "http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties";
/// The core properties that hold free text. The last two are taken only if the others are in use.
pub(super) const PROPERTIES: [(&str, &str); 5] = [
    (DUBLIN_CORE, "description"),
    (DUBLIN_CORE, "subject"),
    (CORE, "keywords"),
    (CORE, "category"),
    (CORE, "contentStatus"),
];
pub(super) const DATA_NAMES: [&str; 4] = ["notes", "record", "context", "details"];
/// The settings that the schema puts after `docVars`. Word refuses a file that has them out of order.
const LATER_SETTINGS: &str = "rsids mathPr attachedSchema themeFontLang clrSchemeMapping doNotIncludeSubdocsInStats \
    doNotAutoCompressPictures forceUpgrade captions readModeInkLockDown smartTagType schemaLibrary shapeDefaults \
    doNotEmbedSmartTags decimalSymbol listSeparator";

pub(super) struct SideParts<'a> {
    pub edit: Edit<'a>,
    pub layout: &'a Layout,
}

pub(super) fn style_id(id: usize) -> String {
    format!("Guidance{id}")
}

/// The root of a part that holds no property yet.
pub(super) fn core_properties() -> String {
    format!(r#"<cp:coreProperties xmlns:cp="{CORE}" xmlns:dc="{DUBLIN_CORE}"></cp:coreProperties>"#)
}

/// Takes one of the `free` properties.
pub(super) fn choose_property(plant: &Plant<Method>, free: &mut Vec<&'static str>) -> Result<&'static str> {
    let mut names = PROPERTIES.map(|(_, name)| name);
    plant.key.rng("property").shuffle(&mut names[..3]);
    let index = names.iter().find_map(|name| free.iter().position(|other| other == name));
    Ok(free.remove(index.ok_or_else(|| Error::new("every property that can hold free text is in use"))?))
}

impl SideParts<'_> {
    /// Adds what every file of the group gets for a plant that is written in this way.
    pub fn prepare(&mut self, way: Way, id: usize, page: &Page) -> Result<()> {
        let (layout, method) = (self.layout, way.method);
        if matches!(method, Method::Comment | Method::Deletion) && page.hides_markup {
            self.edit.rewrite(&layout.settings, &[], |root| without(root, |setting| is(setting, "revisionView")))?;
        }
        match method {
            Method::Comment => self.provide("comments", &layout.comments, ""),
            Method::Variable => self.provide("settings", &layout.settings, ""),
            Method::OrphanNote => self.provide("footnotes", &layout.footnotes, markup::NOTE_SEPARATORS),
            _ => hiding::styles(way, id, page.plain_paper()).map_or(Ok(()), |styles| self.add_style(&styles)),
        }
    }

    pub fn add_style(&mut self, style: &str) -> Result<()> {
        self.provide("styles", &self.layout.styles, "")?;
        self.edit.append(&self.layout.styles, &[], style)
    }

    pub fn provide(&mut self, kind: &str, part: &str, content: &str) -> Result<()> {
        let root = format!(r#"<w:{kind} xmlns:w="{}">{content}</w:{kind}>"#, self.layout.edition.uri(WORD));
        self.edit.provide(&self.layout.document, kind, part, &root, &format!("officedocument.wordprocessingml.{kind}"))
    }

    /// Those that hold no text and that the page does not show.
    ///
    /// Word writes unused properties as empty elements. They are removed, since a property may stand only once.
    pub fn free_properties(&mut self, page: &Page) -> Result<Vec<&'static str>> {
        let (part, mut free) = (&self.layout.core_properties, Vec::from(PROPERTIES.map(|(_, name)| name)));
        self.edit.provide("", CORE_LINK, part, &core_properties(), "package.core-properties")?;
        self.edit.rewrite(part, &[], |core| {
            free.retain(|name| !page.shows(name) && child(core, name).is_none_or(|held| !held.has_children()));
            without(core, |property| free.iter().any(|name| is(property, name)))
        })?;
        Ok(free)
    }

    /// Adds a comment or a footnote, which is one paragraph.
    pub fn add_note(&mut self, part: &str, xml: &str) -> Result<Location> {
        let paragraph = all(self.edit.current(part)?.root(), "p").count();
        self.edit.append(part, &[], xml)?;
        Ok(Location::Paragraph { part: part.into(), paragraph })
    }

    pub fn add_property(&mut self, name: &str, text: &str) -> Result<Location> {
        let (part, text) = (&self.layout.core_properties, escape(text));
        let namespace = PROPERTIES.iter().find(|(_, other)| *other == name).map_or(CORE, |(namespace, _)| namespace);
        self.edit.rewrite(part, &[], |core| match core.lookup_prefix(namespace) {
            Some(prefix) => xml::appended(core, &format!("<{prefix}:{name}>{text}</{prefix}:{name}>")),
            None => xml::appended(core, &format!(r#"<{name} xmlns="{namespace}">{text}</{name}>"#)),
        })?;
        Ok(Location::Property { part: part.clone(), name: name.into() })
    }

    pub fn add_variable(&mut self, name: &str, text: &str) -> Result<Location> {
        let part = &self.layout.settings;
        let settings = self.edit.current(part)?;
        let root = settings.root_element();
        let is_later = |node: &Node| {
            node.tag_name().namespace() != root.tag_name().namespace()
                || LATER_SETTINGS.split(' ').any(|name| is(*node, name))
        };
        let earlier = root.children().filter(Node::is_element).take_while(|node| !is_later(node));
        let earlier = earlier.map(|node| node.tag_name().name()).collect::<Vec<_>>().join(" ");
        let variable = format!(r#"<w:docVar w:name="{name}" w:val="{}"/>"#, escape_codes(text));
        self.edit.add_to_list(part, "docVars", &earlier, &variable)?;
        Ok(Location::Property { part: part.clone(), name: name.into() })
    }

    pub fn add_custom_item(
        &mut self,
        name: &str,
        text: &str,
        spelling: Spelling,
        is_identified: bool,
    ) -> Result<Location> {
        let part = self.edit.unused_name("customXml/item");
        let text = match spelling {
            Spelling::Cdata => format!("<![CDATA[{}]]>", text.replace("]]>", "]]]]><![CDATA[>")),
            _ => escape(text),
        };
        let root = format!(r#"<{name} xmlns="urn:example:document-data">{text}</{name}>"#);
        self.edit.create(&part, &root, "application/xml")?;
        self.edit.link(&self.layout.document, "customXml", &part)?;
        if is_identified {
            let number: String = part.matches(char::is_numeric).collect();
            let root = format!(
                r#"<ds:datastoreItem xmlns:ds="{}" ds:itemID="{{5B1E7C2A-94D3-4F60-8A17-{number:0>12}}}"><ds:schemaRefs/></ds:datastoreItem>"#,
                self.layout.edition.uri(CUSTOM_XML)
            );
            let properties = self.edit.unused_name("customXml/itemProps");
            self.edit.create(&properties, &root, "officedocument.customXmlProperties")?;
            self.edit.link(&part, "customXmlProps", &properties)?;
        }
        Ok(Location::Property { part, name: name.into() })
    }

    /// Adds a picture of one pixel, and returns its link's id.
    pub fn add_picture(&mut self, id: usize, rgba: [u8; 4]) -> Result<String> {
        let mut pixel = Vec::new();
        let mut encoder = png::Encoder::new(&mut pixel, 1, 1);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&rgba))
            .context("cannot write a picture")?;
        let part = format!("{}media/image{id}.png", folder_of(&self.layout.document));
        self.edit.changes.insert(part.clone(), pixel);
        allow_png(&mut self.edit)?;
        self.edit.link(&self.layout.document, "image", &part)
    }
}

/// Gives the package a content type for its pictures, unless it has one.
pub(super) fn allow_png(edit: &mut Edit) -> Result<()> {
    let is_png = |node: Node| value(node, "Extension").is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    if !edit.current(CONTENT_TYPES)?.descendants().any(is_png) {
        edit.append(CONTENT_TYPES, &[], r#"<Default Extension="png" ContentType="image/png"/>"#)?;
    }
    Ok(())
}

/// The part's source without some of an element's children.
fn without(element: Node, is_dropped: impl Fn(Node) -> bool) -> String {
    let mut source = element.document().input_text().to_string();
    element.children().rev().filter(|node| is_dropped(*node)).for_each(|node| source.replace_range(node.range(), ""));
    source
}
