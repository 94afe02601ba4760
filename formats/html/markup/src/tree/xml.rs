//! Builds the tree of an XML file.

use html5ever::QualName;
use undertext_base::error::{Result, bail};

use super::{DOCUMENT, Id, Kind, MAX_DEPTH, MAX_NODES, Tree};

impl Tree {
    pub fn of_xml(document: &roxmltree::Document) -> Result<Self> {
        let qualified =
            |namespace: Option<&str>, name: &str| QualName::new(None, namespace.unwrap_or("").into(), name.into());
        let mut tree = Self { is_html: false, ..Self::default() };
        let mut open: Vec<(roxmltree::Node, Id)> = Vec::new();
        for node in document.descendants() {
            let kind = if node.is_element() {
                let attributes = node.attributes().map(|at| (qualified(at.namespace(), at.name()), at.value().into()));
                let name = qualified(node.tag_name().namespace(), node.tag_name().name());
                Kind::Element { name, attributes: attributes.collect(), is_implied: false }
            } else if node.is_text() {
                Kind::Text(node.text().unwrap_or_default().into())
            } else {
                tree.links_stylesheet |= node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet");
                continue;
            };
            while open.pop_if(|(outer, _)| Some(*outer) != node.parent()).is_some() {}
            if open.len() > MAX_DEPTH || tree.size() > MAX_NODES {
                bail!("it has more than {MAX_NODES} nodes, or nests them more than {MAX_DEPTH} deep");
            }
            let id = tree.create(kind, node.range());
            tree.insert(id, open.last().map_or(DOCUMENT, |&(_, parent)| parent), None);
            open.push((node, id));
        }
        Ok(tree)
    }
}
