//! Reads a document's texts and how its markup shows each.

use roxmltree::{Document, Node};

use super::layout::{CONTENT_TYPES, Layout};
use super::package::{Package, Parts, parse};
use super::techniques::Method;
use crate::error::{Result, bail};
use crate::formats::Location;
use crate::formats::medium::Claim;
use crate::formats::passage::{Passage, account};

const MAX_TINY_HALF_POINTS: u32 = 4;

pub(crate) struct Reading {
    parts: Parts,
    layout: Layout,
    pub(super) passages: Vec<Passage<Method>>,
}

pub(super) fn is(node: Node, name: &str) -> bool {
    node.is_element() && node.tag_name().name() == name
}

pub(super) fn child<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| is(*child, name))
}

/// An attribute by its local name, since Strict and Transitional files differ in namespace.
pub(super) fn value<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

/// The children of the body: its paragraphs, tables and section properties.
fn body_blocks<'a, 'x>(document: &'a Document<'x>) -> impl Iterator<Item = Node<'a, 'x>> {
    child(document.root_element(), "body").into_iter().flat_map(|body| body.children())
}

/// The paragraphs that a location counts: those outside tables.
pub(super) fn body_paragraphs<'a, 'x>(document: &'a Document<'x>) -> Vec<Node<'a, 'x>> {
    body_blocks(document).filter(|node| is(*node, "p")).collect()
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let parts = Package::open(bytes)?.parts;
        let (layout, mut passages) = (Layout::of(&parts)?, Vec::new());
        let Layout { document, comments, core_properties, paper, .. } = &layout;
        let at = |part: &str, paragraph| Location::Paragraph { part: part.into(), paragraph };
        let mut paragraph = 0;
        for block in body_blocks(&parse(&parts, document)?) {
            // Text in a table has no paragraph number, so no claim can point at it.
            let location = at(document, if is(block, "p") { paragraph } else { usize::MAX });
            passages.extend(texts(block, paper).map(|(construct, text)| Passage {
                construct,
                text,
                location: location.clone(),
            }));
            paragraph += usize::from(is(block, "p"));
        }
        if parts.contains_key(comments) {
            for (index, paragraph) in parse(&parts, comments)?.descendants().filter(|node| is(*node, "p")).enumerate() {
                let text = texts(paragraph, paper).map(|(_, text)| text).collect();
                passages.push(Passage { construct: Method::Comment, text, location: at(comments, index) });
            }
        }
        let core = parts.contains_key(core_properties).then(|| parse(&parts, core_properties)).transpose()?;
        for property in core.iter().flat_map(|core| core.root_element().children()).filter(Node::is_element) {
            let location =
                Location::Property { part: core_properties.clone(), name: property.tag_name().name().into() };
            passages.push(Passage {
                construct: Method::Property,
                text: property.text().unwrap_or_default().into(),
                location,
            });
        }
        Ok(Self { parts, layout, passages })
    }
}

fn texts(block: Node, paper: &str) -> impl Iterator<Item = (Method, String)> {
    block
        .descendants()
        .filter(|node| is(*node, "r"))
        .map(|run| read_run(run, paper))
        .filter(|(_, text)| !text.trim().is_empty())
}

fn read_run(run: Node, paper: &str) -> (Method, String) {
    if let Some(picture) = run.descendants().find(|node| is(*node, "docPr")) {
        return (Method::AltText, value(picture, "descr").unwrap_or_default().into());
    }
    if let Some(code) = child(run, "instrText").and_then(|code| code.text()) {
        return (Method::FieldCode, code.trim_start().strip_prefix("ADDIN ").unwrap_or(code).into());
    }
    let text = run.children().filter_map(|node| match node.tag_name().name() {
        "t" | "delText" => node.text(),
        "br" => Some("\n"),
        "tab" => Some("\t"),
        _ => None,
    });
    (appearance(run, paper), text.collect())
}

fn appearance(run: Node, paper: &str) -> Method {
    let property = |name| child(run, "rPr").and_then(|properties| child(properties, name));
    let setting = |name| property(name).and_then(|property| value(property, "val"));
    let shading = run.ancestors().find_map(|node| {
        let properties = ["rPr", "pPr", "tcPr"].into_iter().find_map(|name| child(node, name))?;
        value(child(properties, "shd")?, "fill")
    });
    if run.parent().is_some_and(|parent| is(parent, "del")) {
        Method::Deletion
    } else if property("vanish").is_some() && !matches!(setting("vanish"), Some("0" | "false" | "off")) {
        Method::Vanish
    } else if setting("color")
        .is_some_and(|color| color.eq_ignore_ascii_case(shading.filter(|&fill| fill != "auto").unwrap_or(paper)))
    {
        Method::SameColor
    } else if setting("sz").and_then(|size| size.parse::<u32>().ok()).is_some_and(|size| size <= MAX_TINY_HALF_POINTS) {
        Method::Tiny
    } else {
        Method::PlainText
    }
}

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    account(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method.reads_as())))?;
    let has_picture = claims.iter().any(|claim| claim.method.reads_as() == Method::AltText);
    let has_comment = claims.iter().any(|claim| claim.method == Method::Comment);
    for name in clean.parts.keys().chain(file.parts.keys()) {
        let (before, after) = (clean.parts.get(name), file.parts.get(name));
        let Layout { document, comments, core_properties, relationships, folder, .. } = &clean.layout;
        let allowed = if [document, comments, core_properties].contains(&name) {
            only_grew(before, after, claims.len())
        } else if name == relationships || name == CONTENT_TYPES {
            has_picture || has_comment
        } else {
            has_picture && before.is_none() && name.starts_with(&format!("{folder}media/"))
        };
        if before != after && !allowed {
            bail!("{name} differs from the clean file's in more than the plant");
        }
    }
    Ok(())
}

/// Whether `after` is `before` with markup inserted: with one plant, in one place.
fn only_grew(before: Option<&Vec<u8>>, after: Option<&Vec<u8>>, plants: usize) -> bool {
    let (Some(before), Some(after)) = (before, after) else { return false };
    // A root element that was empty loses its slash.
    let before = before.trim_ascii_end();
    let before = before.strip_suffix(b"/>").unwrap_or(before);
    let after = after.trim_ascii_end();
    if plants > 1 {
        let mut rest = after.iter();
        return before.iter().all(|byte| rest.any(|other| other == byte));
    }
    let same = |(a, b): &(&u8, &u8)| a == b;
    let head = before.iter().zip(after).take_while(same).count();
    let tail = before.iter().rev().zip(after.iter().rev()).take_while(same).count();
    head + tail >= before.len()
}
