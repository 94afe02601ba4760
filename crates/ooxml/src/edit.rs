//! Changes to a package's parts, made by splicing so that every other byte stays.

use roxmltree::{Document, Node};
use undertext_base::error::{Error, Result, bail};
use undertext_kit::xml::{self, below, child, escape, is};

use super::links::Links;
use super::names::{CONTENT_TYPES, are_same, find, links_part, relative};
use super::namespaces::{Edition, PACKAGE, RELATIONSHIPS};
use super::package::{Package, Parts, parse, parse_any};

pub(super) const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

pub struct Edit<'a> {
    pub edition: Edition,
    original: &'a Parts,
    pub changes: Parts,
}

impl<'a> Edit<'a> {
    pub fn new(edition: Edition, original: &'a Parts) -> Self {
        Self { edition, original, changes: Parts::new() }
    }

    fn holder(&self, part: &str) -> &Parts {
        if find(&self.changes, part).is_some() { &self.changes } else { self.original }
    }

    fn spelt(&self, part: &str) -> Option<String> {
        find(self.holder(part), part).map(|(name, _)| name.clone())
    }

    pub fn current(&self, part: &str) -> Result<Document<'_>> {
        parse(self.holder(part), part)
    }

    pub fn links(&self, part: &str) -> Result<Links> {
        let list = links_part(part);
        Ok(Links::listed(parse_any(self.holder(&list), &list)?, part, |name| self.spelt(name)))
    }

    pub fn has(&self, part: &str) -> bool {
        self.spelt(part).is_some()
    }

    /// The first of `{stem}1.xml`, `{stem}2.xml` and so on that the package lacks.
    pub fn unused_name(&self, stem: &str) -> String {
        (1..).map(|number| format!("{stem}{number}.xml")).find(|name| !self.has(name)).unwrap_or_default()
    }

    /// `change` takes the element at `path` below the part's root, and gives the part's new source.
    pub fn rewrite(&mut self, part: &str, path: &[&str], change: impl FnOnce(Node) -> String) -> Result<()> {
        let document = self.current(part)?;
        let element = below(document.root_element(), path);
        let source = change(element.ok_or_else(|| Error::new(format!("its part {part} has no `{}`", path.join("/"))))?);
        self.changes.insert(self.spelt(part).unwrap_or_default(), source.into());
        Ok(())
    }

    /// Adds a last child to the element at `path`, though before any list of extensions.
    pub fn append(&mut self, part: &str, path: &[&str], xml: &str) -> Result<()> {
        let edition = self.edition;
        self.rewrite(part, path, |element| edition.inserted(element, child(element, "extLst"), xml))
    }

    /// Adds `item` to the root's child `list`. A missing one is made where the schema has it: after the `earlier`.
    pub fn add_to_list(&mut self, part: &str, list: &str, earlier: &str, item: &str) -> Result<()> {
        let edition = self.edition;
        self.rewrite(part, &[], |root| match child(root, list) {
            Some(list) => edition.inserted(list, None, item),
            None => {
                let is_later = |node: &Node| node.is_element() && !earlier.split(' ').any(|name| is(*node, name));
                let last_earlier = root.children().rfind(|node| node.is_element() && !is_later(node));
                let next = last_earlier.map_or(root.first_element_child(), |node| node.next_sibling_element());
                let (prefix, item) = (xml::prefix(root), edition.qualified(root, item));
                xml::inserted(root, next, &format!("<{prefix}{list}>{item}</{prefix}{list}>"))
            }
        })
    }

    /// The same for each list that has items. They are the schema's first lists, in its order.
    pub fn add_to_lists(&mut self, part: &str, lists: &[(&str, String)]) -> Result<()> {
        let (edition, mut missing) = (self.edition, Vec::new());
        self.rewrite(part, &[], |root| {
            let (mut source, mut found) = (root.document().input_text().to_string(), Vec::new());
            for (index, (name, items)) in lists.iter().enumerate().filter(|(_, (_, items))| !items.is_empty()) {
                match child(root, name) {
                    Some(list) => found.push((list, items)),
                    None => missing.push(index),
                }
            }
            // From the end, so that the places of the others stay true.
            found.sort_by_key(|(list, _)| list.range().start);
            for (list, items) in found.into_iter().rev() {
                xml::append(&mut source, list, &edition.qualified(list, items));
            }
            source
        })?;
        missing.into_iter().try_for_each(|index| {
            let earlier = Vec::from_iter(lists[..index].iter().map(|&(name, _)| name)).join(" ");
            self.add_to_list(part, lists[index].0, &earlier, &lists[index].1)
        })
    }

    /// `kind` is a whole type, or the last word of one of Office's. Returns the link's id.
    pub fn link(&mut self, from: &str, kind: &str, to: &str) -> Result<String> {
        let (list, id, target) = (links_part(from), self.links(from)?.unused_id(), escape(&relative(from, to)));
        if !self.has(&list) {
            self.changes.insert(
                list.clone(),
                format!(r#"{DECLARATION}<Relationships xmlns="{PACKAGE}/relationships"/>"#).into(),
            );
        }
        let kind = if kind.contains('/') { kind.into() } else { self.edition.uri(&format!("{RELATIONSHIPS}/{kind}")) };
        self.append(&list, &[], &format!(r#"<Relationship Id="{id}" Type="{kind}" Target="{target}"/>"#))?;
        Ok(id)
    }

    /// `content_type` is a whole one, or what stands between `vnd.openxmlformats-` and `+xml`.
    pub fn create(&mut self, part: &str, root: &str, content_type: &str) -> Result<()> {
        self.changes.insert(part.into(), format!("{DECLARATION}{root}").into());
        let name = format!("/{part}");
        let is_listed = |node: Node| node.attribute("PartName").is_some_and(|listed| are_same(listed, &name));
        if self.current(CONTENT_TYPES)?.descendants().any(is_listed) {
            return Ok(());
        }
        let content_type = if content_type.contains('/') {
            content_type.into()
        } else {
            format!("application/vnd.openxmlformats-{content_type}+xml")
        };
        self.append(
            CONTENT_TYPES,
            &[],
            &format!(r#"<Override PartName="{}" ContentType="{content_type}"/>"#, escape(&name)),
        )
    }

    /// Creates and links a part of which there can be only one, unless that is done.
    pub fn provide(&mut self, from: &str, kind: &str, part: &str, root: &str, content_type: &str) -> Result<()> {
        if !self.has(part) {
            self.create(part, root, content_type)?;
        }
        match self.links(from)?.first(kind.rsplit('/').next().unwrap_or(kind)) {
            Some(_) => Ok(()),
            None => self.link(from, kind, part).map(drop),
        }
    }

    /// Shows that `file` is the original with these changes, byte for byte, and holds nothing else.
    pub fn prove(&self, file: &Package) -> Result<()> {
        let expected = |name| self.changes.get(name).or_else(|| self.original.get(name));
        let mut names = self.original.keys().chain(self.changes.keys()).chain(file.parts.keys());
        if let Some(name) = names.find(|&name| expected(name) != file.parts.get(name)) {
            bail!("{name} differs from the clean file's in more than the plant");
        }
        if file.has_extras {
            bail!("the zip file has a comment, a repeated entry or a backslash in a name, for which no plant accounts");
        }
        Ok(())
    }
}
