//! Where a package keeps its parts.

use undertext_base::error::{Result, bail};
use undertext_kit::xml::{child, value};
use undertext_ooxml::{Edition, Links, Parts, folder_of};

/// The names of parts. Any but the main one may not exist yet.
pub(super) struct Layout {
    pub document: String,
    pub comments: String,
    pub footnotes: String,
    pub settings: String,
    pub styles: String,
    pub core_properties: String,
    pub custom_items: Vec<String>,
    pub edition: Edition,
    /// Whether the main part declares `w`, with which plants are written.
    pub has_word_prefix: bool,
    /// The page's colour, in hexadecimal.
    pub paper: String,
}

impl Layout {
    pub fn of(parts: &Parts) -> Result<Self> {
        let (document, main) = Links::main(parts, "document", "a Word document")?;
        let (root, links) = (main.root_element(), Links::of(parts, &document)?);
        if child(root, "body").is_none() {
            bail!("it is damaged: the document has no body");
        }
        let paper = child(root, "background").and_then(|background| value(background, "color"));
        let [comments, footnotes, settings, styles] = ["comments", "footnotes", "settings", "styles"]
            .map(|kind| links.first(kind).unwrap_or_else(|| format!("{}{kind}.xml", folder_of(&document))));
        Ok(Self {
            core_properties: Links::of(parts, "")?.first("core-properties").unwrap_or("docProps/core.xml".into()),
            custom_items: links.all("customXml").collect(),
            edition: Edition::of(root),
            has_word_prefix: root.lookup_namespace_uri(Some("w")).is_some(),
            paper: paper.filter(|color| color.len() == 6 && hex::decode(color).is_ok()).unwrap_or("FFFFFF").into(),
            comments,
            footnotes,
            settings,
            styles,
            document,
        })
    }
}
