//! Where a package keeps its parts.

use roxmltree::{Document, Node};
use undertext_base::error::{Result, bail};
use undertext_kit::xml::{child, is};
use undertext_ooxml::{Edition, Links, Parts, folder_of};

/// The names of parts. Any but the main one may not exist yet.
pub(super) struct Layout {
    pub document: String,
    pub comments: String,
    pub footnotes: String,
    pub settings: String,
    pub styles: String,
    pub theme: Option<String>,
    pub headers_and_footers: Vec<String>,
    pub core_properties: String,
    pub custom_items: Vec<String>,
    pub edition: Edition,
}

impl Layout {
    /// It comes with the parsed main part.
    pub fn of(parts: &Parts) -> Result<(Self, Document<'_>)> {
        let (document, main) = Links::main(parts, "document", "a Word document")?;
        let root = main.root_element();
        if child(root, "body").is_none() {
            bail!("it is damaged: the document has no body");
        }
        Ok((Self::around(parts, document, Edition::of(root))?, main))
    }

    /// For a main part that is known to be sound, and so need not be parsed.
    pub fn around(parts: &Parts, document: String, edition: Edition) -> Result<Self> {
        let links = Links::of(parts, &document)?;
        let [comments, footnotes, settings, styles] = ["comments", "footnotes", "settings", "styles"]
            .map(|kind| links.first(kind).unwrap_or_else(|| format!("{}{kind}.xml", folder_of(&document))));
        Ok(Self {
            core_properties: Links::of(parts, "")?.first("core-properties").unwrap_or("docProps/core.xml".into()),
            custom_items: links.all("customXml").collect(),
            theme: links.first("theme"),
            headers_and_footers: links.all("header").chain(links.all("footer")).collect(),
            edition,
            comments,
            footnotes,
            settings,
            styles,
            document,
        })
    }
}

/// Its children are paragraphs, tables and section properties.
pub(super) fn body<'a, 'x>(main: &'a Document<'x>) -> Node<'a, 'x> {
    child(main.root_element(), "body").unwrap_or(main.root_element())
}

/// The paragraphs that a location counts: those outside tables.
pub(super) fn body_paragraphs<'a, 'x>(main: &'a Document<'x>) -> Vec<Node<'a, 'x>> {
    body(main).children().filter(|node| is(*node, "p")).collect()
}

/// The last section's properties, before which the body's content ends.
pub(super) fn last_section<'a, 'x>(main: &'a Document<'x>) -> Option<Node<'a, 'x>> {
    body(main).children().rfind(|node| is(*node, "sectPr"))
}
