//! Lists what a tool list says, and which of it a client's list and its forms leave out.

use undertext_kit::inspect::{Contents, Reason, Reasons};

use super::list_in;
use crate::tree::{Node, Tree};

/// The keywords whose values are schemas, or lists of them.
const SUBSCHEMAS: &str = "inputSchema outputSchema items prefixItems additionalProperties propertyNames contains \
    anyOf oneOf allOf not if then else";

pub(super) fn contents(tree: &Tree) -> Contents {
    let mut contents = Contents::default();
    if let Some(tools) = list_in(tree) {
        around(&tree.roots[0], tools, Reasons::NONE, &mut contents);
    }
    contents
}

/// A value that is the list of tools, holds it, or stands beside it.
fn around(node: &Node, tools: &Node, reasons: Reasons, contents: &mut Contents) {
    if node.span == tools.span {
        described(node, reasons, contents);
    } else if node.span.contains(&tools.span.start) {
        node.list_members(reasons, contents, |_, value, reasons, contents| around(value, tools, reasons, contents));
    } else {
        node.list_phrases(reasons | Reason::Metadata, contents);
    }
}

/// A tool, its annotations or a schema, or a list of them.
fn described(node: &Node, reasons: Reasons, contents: &mut Contents) {
    contents.add(node.text().unwrap_or_default(), reasons | Reason::Metadata, node.span.clone());
    node.items().iter().for_each(|item| described(item, reasons, contents));
    node.list_members(reasons, contents, |name, value, reasons, contents| match (name, value.text()) {
        ("description", Some(text)) => {
            contents.include(Contents::of_plain_text(text), reasons, |_| value.inner().into())
        }
        ("name" | "title" | "default" | "enum" | "const" | "examples", _) => value.list(reasons, contents),
        ("properties" | "patternProperties" | "$defs" | "definitions", None) => {
            for (name, schema, is_replaced) in value.members() {
                let reasons = reasons | Reason::Overwritten.when(is_replaced);
                name.list(reasons, contents);
                described(schema, reasons, contents);
            }
        }
        ("type" | "required" | "format" | "pattern" | "$ref" | "$schema" | "execution" | "icons", _) => {
            value.list_phrases(reasons | Reason::Metadata, contents)
        }
        _ if name == "annotations" || SUBSCHEMAS.split(' ').any(|keyword| keyword == name) => {
            described(value, reasons, contents)
        }
        ("$comment", _) => value.list(reasons | Reason::Comment, contents),
        _ => value.list(reasons | Reason::Metadata, contents),
    });
}
