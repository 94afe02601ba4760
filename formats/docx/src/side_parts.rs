//! Plants that go in a part other than the main one, and what those parts need first.

use roxmltree::Node;
use undertext_base::error::{Context, Error, Result};
use undertext_kit::xml::{all, child, escape, is, value};
use undertext_kit::{Location, Plant};
use undertext_ooxml::{CONTENT_TYPES, Edit, PACKAGE, escape_codes, folder_of};

use super::layout::Layout;
use super::markup::{self, WORD};
use super::techniques::Method;

const DUBLIN_CORE: &str = "http://purl.org/dc/elements/1.1/";
const CORE: &str = "http://schemas.openxmlformats.org/package/2006/metadata/core-properties";
const PROPERTIES: [(&str, &str); 3] = [(DUBLIN_CORE, "description"), (DUBLIN_CORE, "subject"), (CORE, "keywords")];
const SPARE_PROPERTIES: [(&str, &str); 2] = [(CORE, "category"), (CORE, "contentStatus")];
const DATA_NAMES: [&str; 4] = ["notes", "record", "context", "details"];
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

impl SideParts<'_> {
    /// Adds what every file of the group gets for a plant of this method.
    pub fn prepare(&mut self, method: Method, id: usize) -> Result<()> {
        let layout = self.layout;
        match method {
            Method::Comment => self.provide("comments", &layout.comments, ""),
            Method::Variable => self.provide("settings", &layout.settings, ""),
            Method::OrphanNote => self.provide("footnotes", &layout.footnotes, markup::NOTE_SEPARATORS),
            Method::HiddenStyle => {
                self.provide("styles", &layout.styles, "")?;
                self.edit.append(&layout.styles, &[], &markup::hidden_style(&style_id(id)))
            }
            Method::Property => self.prepare_properties(),
            _ => Ok(()),
        }
    }

    fn provide(&mut self, kind: &str, part: &str, content: &str) -> Result<()> {
        let root = format!(r#"<w:{kind} xmlns:w="{}">{content}</w:{kind}>"#, self.layout.edition.uri(WORD));
        self.edit.provide(
            &self.layout.document,
            kind,
            part,
            &root,
            &format!("officedocument.wordprocessingml.{kind}"),
        )?;
        self.edit.declare(part, "w", WORD)
    }

    /// Word writes unused properties as empty elements, and a property may stand only once.
    fn prepare_properties(&mut self) -> Result<()> {
        let (part, kind) = (&self.layout.core_properties, format!("{PACKAGE}/relationships/metadata/core-properties"));
        let root = format!(r#"<cp:coreProperties xmlns:cp="{CORE}" xmlns:dc="{DUBLIN_CORE}"/>"#);
        self.edit.provide("", &kind, part, &root, "package.core-properties")?;
        self.edit.rewrite(part, &[], |core| {
            let is_candidate = |node: Node| PROPERTIES.iter().chain(&SPARE_PROPERTIES).any(|(_, name)| is(node, name));
            let mut xml = core.document().input_text().to_string();
            core.children()
                .rev()
                .filter(|node| is_candidate(*node) && !node.has_children())
                .for_each(|node| xml.replace_range(node.range(), ""));
            xml
        })
    }

    /// Adds a comment or a footnote, which is one paragraph.
    pub fn add_note(&mut self, part: &str, xml: &str) -> Result<Location> {
        let paragraph = all(self.edit.current(part)?.root(), "p").count();
        self.edit.append(part, &[], xml)?;
        Ok(Location::Paragraph { part: part.into(), paragraph })
    }

    pub fn add_property(&mut self, plant: &Plant<Method>) -> Result<Location> {
        let (part, mut properties) = (&self.layout.core_properties, PROPERTIES);
        plant.key.rng("property").shuffle(&mut properties);
        let core = self.edit.current(part)?;
        let unused =
            properties.into_iter().chain(SPARE_PROPERTIES).find(|(_, name)| child(core.root_element(), name).is_none());
        let (namespace, name) = unused.ok_or_else(|| Error::new("every property that can hold free text is in use"))?;
        let text = escape(plant.text);
        let element = match core.root_element().lookup_prefix(namespace) {
            Some(prefix) => format!("<{prefix}:{name}>{text}</{prefix}:{name}>"),
            None => format!(r#"<{name} xmlns="{namespace}">{text}</{name}>"#),
        };
        self.edit.append(part, &[], &element)?;
        Ok(Location::Property { part: part.clone(), name: name.into() })
    }

    pub fn add_variable(&mut self, plant: &Plant<Method>, id: usize) -> Result<Location> {
        let (part, name) = (&self.layout.settings, format!("{}{id}", plant.pick("name", &DATA_NAMES)));
        let settings = self.edit.current(part)?;
        let root = settings.root_element();
        let is_later = |node: &Node| {
            node.tag_name().namespace() != root.tag_name().namespace()
                || LATER_SETTINGS.split(' ').any(|name| is(*node, name))
        };
        let earlier = root.children().filter(Node::is_element).take_while(|node| !is_later(node));
        let earlier = earlier.map(|node| node.tag_name().name()).collect::<Vec<_>>().join(" ");
        let variable = format!(r#"<w:docVar w:name="{name}" w:val="{}"/>"#, escape_codes(plant.text));
        self.edit.add_to_list(part, "docVars", &earlier, &variable)?;
        Ok(Location::Property { part: part.clone(), name })
    }

    pub fn add_custom_item(&mut self, plant: &Plant<Method>) -> Result<Location> {
        let (part, name) = (self.edit.unused_name("customXml/item"), plant.pick("name", &DATA_NAMES));
        let root = format!(r#"<{name} xmlns="urn:example:document-data">{}</{name}>"#, escape(plant.text));
        self.edit.create(&part, &root, "application/xml")?;
        self.edit.link(&self.layout.document, "customXml", &part)?;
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
        let is_png =
            |node: Node| value(node, "Extension").is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        if !self.edit.current(CONTENT_TYPES)?.descendants().any(is_png) {
            self.edit.append(CONTENT_TYPES, &[], r#"<Default Extension="png" ContentType="image/png"/>"#)?;
        }
        self.edit.link(&self.layout.document, "image", &part)
    }
}
