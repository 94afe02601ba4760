//! The nodes of an HTML or XML file, each with the bytes that it came from.

mod html;
mod xml;

use std::iter::successors;
use std::ops::Range;

use html5ever::{QualName, ns};

/// A node's number in its tree.
pub type Id = usize;

const DOCUMENT: Id = 0;
/// Browsers stop nesting at this depth, each in its own way.
const MAX_DEPTH: usize = 512;
const MAX_NODES: usize = 1_000_000;

#[derive(Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    pub is_html: bool,
    pub has_quirks: bool,
    /// After the byte-order mark and the doctype.
    pub doctype_end: usize,
    /// Where the first tag that closes the body or the page starts.
    pub closing: Option<usize>,
    /// Whether an XML file names a stylesheet in a processing instruction.
    pub links_stylesheet: bool,
}

#[derive(Debug)]
pub struct Node {
    pub kind: Kind,
    /// Of an HTML element, only the start tag. If that is implied, the markup that implied it.
    pub span: Range<usize>,
    /// After the end tag, if there is one.
    pub end: Option<usize>,
    pub parent: Option<Id>,
    pub previous: Option<Id>,
    pub next: Option<Id>,
    first_child: Option<Id>,
    last_child: Option<Id>,
}

#[derive(Debug)]
pub enum Kind {
    Document,
    Element { name: QualName, attributes: Vec<(QualName, String)>, is_implied: bool },
    Text(String),
    Comment(String),
}

impl Node {
    pub fn qualified_name(&self) -> Option<&QualName> {
        if let Kind::Element { name, .. } = &self.kind { Some(name) } else { None }
    }

    pub fn is_element(&self) -> bool {
        self.qualified_name().is_some()
    }

    /// It is empty for anything but an element.
    pub fn name(&self) -> &str {
        self.qualified_name().map_or("", |name| &name.local)
    }

    pub fn is_html(&self) -> bool {
        self.qualified_name().is_some_and(|name| name.ns == ns!(html))
    }

    /// Whether it is the HTML element of that name.
    pub fn is(&self, name: &str) -> bool {
        self.name() == name && self.is_html()
    }

    pub fn is_implied(&self) -> bool {
        matches!(self.kind, Kind::Element { is_implied: true, .. })
    }

    pub fn attributes(&self) -> &[(QualName, String)] {
        if let Kind::Element { attributes, .. } = &self.kind { attributes } else { &[] }
    }

    pub fn attribute(&self, wanted: &str) -> Option<&str> {
        let found = self.attributes().iter().find(|(name, _)| name.ns == ns!() && &*name.local == wanted);
        found.map(|(_, value)| value.as_str())
    }

    /// An attribute whose value ignores case. It is empty if the element lacks it.
    pub fn keyword(&self, name: &str) -> String {
        self.attribute(name).unwrap_or_default().trim().to_ascii_lowercase()
    }
}

impl Default for Tree {
    fn default() -> Self {
        let mut tree = Self {
            nodes: Vec::new(),
            is_html: true,
            has_quirks: false,
            doctype_end: 0,
            closing: None,
            links_stylesheet: false,
        };
        tree.create(Kind::Document, 0..0);
        tree
    }
}

impl std::ops::Index<Id> for Tree {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl Tree {
    /// One more than the highest number of a node.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn children(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(self[id].first_child, |&child| self[child].next)
    }

    /// The node itself if it is an element, and then the elements around it, outwards.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(Some(id), |&id| self[id].parent).filter(|&id| self[id].is_element())
    }

    /// The node and all that it holds, in document order.
    pub fn descendants(&self, top: Id) -> impl Iterator<Item = Id> {
        successors(Some(top), move |&id| {
            let outwards = successors(Some(id), |&id| self[id].parent);
            self[id].first_child.or_else(|| outwards.take_while(|&id| id != top).find_map(|id| self[id].next))
        })
    }

    pub fn all(&self) -> impl Iterator<Item = Id> {
        self.descendants(DOCUMENT)
    }

    pub fn elements(&self) -> impl Iterator<Item = Id> {
        self.all().filter(|&id| self[id].is_element())
    }

    pub fn root(&self) -> Option<Id> {
        self.children(DOCUMENT).find(|&id| self[id].is_element())
    }

    pub fn body(&self) -> Option<Id> {
        self.children(self.root()?).find(|&id| self[id].is("body"))
    }

    /// What a template holds is no part of the document: its sheets and scripts do nothing.
    pub fn is_in_template(&self, id: Id) -> bool {
        self.ancestors(id).any(|outer| outer != id && self[outer].is("template"))
    }

    pub fn own_text(&self, id: Id) -> String {
        let text = |child: Id| if let Kind::Text(text) = &self[child].kind { text.as_str() } else { "" };
        self.children(id).map(text).collect()
    }

    fn create(&mut self, kind: Kind, span: Range<usize>) -> Id {
        let (parent, previous, next, first_child, last_child) = Default::default();
        self.nodes.push(Node { kind, span, end: None, parent, previous, next, first_child, last_child });
        self.nodes.len() - 1
    }

    fn detach(&mut self, id: Id) {
        let node = &mut self.nodes[id];
        let (Some(parent), previous, next) = (node.parent.take(), node.previous.take(), node.next.take()) else {
            return;
        };
        self.link(parent, previous, next);
    }

    /// Makes `id` the child of `parent` before `next`, or its last.
    fn insert(&mut self, id: Id, parent: Id, next: Option<Id>) {
        self.detach(id);
        self.nodes[id].parent = Some(parent);
        self.link(parent, self.child_before(parent, next), Some(id));
        self.link(parent, Some(id), next);
    }

    fn child_before(&self, parent: Id, next: Option<Id>) -> Option<Id> {
        next.map_or(self[parent].last_child, |next| self[next].previous)
    }

    fn link(&mut self, parent: Id, previous: Option<Id>, next: Option<Id>) {
        match previous {
            Some(previous) => self.nodes[previous].next = next,
            None => self.nodes[parent].first_child = next,
        }
        match next {
            Some(next) => self.nodes[next].previous = previous,
            None => self.nodes[parent].last_child = previous,
        }
    }
}
