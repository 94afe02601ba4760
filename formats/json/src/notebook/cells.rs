//! Reads and writes a notebook's cells.

use crate::tree::{Node, Tree};
use crate::value::{Json, object};

/// A new cell is offered a place after so many of the first.
pub(super) const MOST_TRIED: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub tree: &'a Tree,
    pub node: &'a Node,
}

impl<'a> Cell<'a> {
    pub fn is(&self, kind: &str) -> bool {
        self.node.get("cell_type").and_then(Node::text) == Some(kind)
    }

    /// Whether it is Markdown in which no tag, formula or block of code can be open at the end.
    pub fn is_prose(&self) -> bool {
        let source = self.node.get("source").map(joined).unwrap_or_default();
        self.is("markdown") && !source.contains(['<', '$', '`', '~', '\\'])
    }

    fn has(&self, path: &[&str]) -> bool {
        self.tree.is_true(self.node.get("metadata").and_then(|metadata| metadata.at(path)))
    }

    pub fn is_collapsed(&self) -> bool {
        self.has(&["jupyter", "source_hidden"])
    }

    /// The older flag wins if both are given.
    pub fn hides_outputs(&self) -> bool {
        let is_given = self.node.at(&["metadata", "collapsed"]).is_some();
        self.has(if is_given { &["collapsed"] } else { &["jupyter", "outputs_hidden"] })
    }

    pub fn outputs(&self) -> Option<&'a Node> {
        self.node.get("outputs").filter(|list| self.is("code") && self.tree.raw(list).starts_with('['))
    }
}

/// A text is stored as one string, or as a list of its lines.
pub(super) fn joined(lines: &Node) -> String {
    lines.text().into_iter().chain(lines.items().iter().filter_map(Node::text)).collect()
}

pub(super) fn last_line(lines: &Node) -> Option<&Node> {
    Some(lines.items().last().unwrap_or(lines)).filter(|line| line.text().is_some())
}

fn lines(text: &str) -> Json {
    text.split_inclusive('\n').collect()
}

pub(super) fn markdown(id: Option<String>, metadata: Json, source: &str) -> Json {
    object! {"cell_type": "markdown"}
        .with("id", id)
        .with("metadata", Some(metadata))
        .with("source", Some(lines(source)))
}

/// `run` is the cell's number among those that were run.
pub(super) fn code(id: Option<String>, metadata: Json, source: &str, run: Option<usize>, outputs: Vec<Json>) -> Json {
    object! {"cell_type": "code", "execution_count": serde_json::json!(run)}
        .with("id", id)
        .with("metadata", Some(metadata))
        .with("outputs", Some(Json::List(outputs)))
        .with("source", Some(lines(source)))
}

pub(super) fn stream(name: &str, text: &str) -> Json {
    object! {"name": name, "output_type": "stream", "text": lines(text)}
}
