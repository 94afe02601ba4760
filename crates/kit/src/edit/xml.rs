//! Reading XML by local names, and writing text into it.

use roxmltree::{Document, Node, ParsingOptions};
use undertext_base::error::{Context, Result, bail};

use crate::interface::limits::MAX_UNPACKED_BYTES;

/// Each costs about 100 bytes once it is parsed. A thousand pages have under a million.
const MAX_NODES: u32 = 8_000_000;
/// Readers look through each node's ancestors, which would take hours at any depth.
const MAX_DEPTH: usize = 512;

/// The source as UTF-8, whatever encoding its byte-order mark or its declaration gives. A declaration is changed to match.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, encoding, is_damaged) = xmldecl::parse(bytes).unwrap_or(encoding_rs::UTF_8).decode(bytes);
    if is_damaged || text.contains('\0') {
        bail!("it is damaged, or not {} text", encoding.name(); "save it as UTF-8");
    }
    let mut source = text.into_owned();
    let declaration = source.strip_prefix("<?xml").and_then(|_| source.split_once("?>")).map_or("", |(start, _)| start);
    let label = declaration.split_once("encoding").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
    if let Some(label) = label.filter(|label| !label.eq_ignore_ascii_case("UTF-8")) {
        source = source.replacen(declaration, &declaration.replace(label, "UTF-8"), 1);
    }
    Ok(source)
}

/// A DTD is allowed, since drawing programs write one. Nothing outside the file is ever read.
pub fn parse(bytes: &[u8], damaged: impl std::fmt::Display) -> Result<Document<'_>> {
    let source = str::from_utf8(bytes).context(&damaged)?;
    if let Some((_, declared)) = source.split_once("<!ENTITY") {
        // A value in quotes may hold any mark but its own quote.
        let values = declared.split("<!ENTITY").filter_map(|entity| {
            let opening = entity.find(['"', '\''])?;
            Some(entity[opening + 1..].split_once(&entity[opening..=opening]).map(|(value, _)| value))
        });
        let uses = source.matches('&').count() as u64;
        let is_safe = |value: &str| !value.contains('&') && value.len() as u64 * uses <= MAX_UNPACKED_BYTES;
        if !values.into_iter().all(|value| value.is_some_and(is_safe)) {
            bail!("{damaged}: its entities could unpack to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20);
        }
    }
    let options = ParsingOptions { nodes_limit: MAX_NODES, allow_dtd: true, ..Default::default() };
    let document = Document::parse_with_options(source, options).context(&damaged)?;
    let mut open_ends = Vec::new();
    for element in document.descendants().filter(Node::is_element) {
        open_ends.truncate(open_ends.partition_point(|&end| end > element.range().start));
        open_ends.push(element.range().end);
        if open_ends.len() > MAX_DEPTH {
            bail!("{damaged}: its elements are nested more than the limit of {MAX_DEPTH} deep");
        }
    }
    Ok(document)
}

pub fn is(node: Node, name: &str) -> bool {
    node.is_element() && node.tag_name().name() == name
}

pub fn child<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| is(*child, name))
}

/// Follows a path of children's names.
pub fn below<'a, 'x>(node: Node<'a, 'x>, path: &[&str]) -> Option<Node<'a, 'x>> {
    path.iter().try_fold(node, |node, name| child(node, name))
}

/// The node and all below it that have this name.
pub fn all<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl DoubleEndedIterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |node| is(*node, name))
}

/// An attribute by its local name, since editions of one standard differ in namespace.
pub fn value<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

pub fn is_true(node: Node, attribute: &str) -> bool {
    matches!(value(node, attribute), Some("1" | "true"))
}

/// All the text below a node.
pub fn text_of(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
}

/// Where the end tag of an element that has one starts.
pub fn content_end(element: Node) -> usize {
    element.document().input_text()[..element.range().end].rfind('<').unwrap_or(0)
}

/// The element's name as the source spells it, with any prefix.
pub fn spelt_name<'x>(element: Node<'_, 'x>) -> &'x str {
    let tag = &element.document().input_text()[element.range().start + 1..];
    tag.split(|c: char| c.is_whitespace() || c == '/' || c == '>').next().unwrap_or_default()
}

/// With its colon.
pub fn prefix<'x>(element: Node<'_, 'x>) -> &'x str {
    let name = spelt_name(element);
    &name[..name.find(':').map_or(0, |colon| colon + 1)]
}

/// The source with `xml` as the element's last child.
pub fn appended(element: Node, xml: &str) -> String {
    let mut source = element.document().input_text().to_string();
    append(&mut source, element, xml);
    source
}

/// The same in a copy of the source, which may have changed after the element's end.
pub fn append(source: &mut String, element: Node, xml: &str) {
    let end = element.range().end;
    match source[..end].ends_with("/>") {
        true => source.replace_range(end - 2..end, &format!(">{xml}</{}>", spelt_name(element))),
        false => source.insert_str(content_end(element), xml),
    }
}

/// The source with `xml` before the element's child `next` or, without one, as its last.
pub fn inserted(element: Node, next: Option<Node>, xml: &str) -> String {
    let Some(next) = next else { return appended(element, xml) };
    let (before, after) = element.document().input_text().split_at(next.range().start);
    [before, xml, after].concat()
}

/// Safe both between tags and in a double-quoted attribute, where raw line breaks would become spaces.
pub fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).replace('\n', "&#10;").replace('\t', "&#9;")
}

/// A comment has no escapes, so text with any of these marks cannot go in one.
pub fn comment_text<'a>(text: &'a str, marks: &[&str]) -> Result<&'a str> {
    match marks.iter().find(|mark| text.contains(**mark)) {
        Some(mark) => bail!("a comment cannot hold `{mark}`"; "reword the text, or use another technique"),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_declared_encoding_becomes_utf_8() {
        let source = |encoding: &str| format!("<?xml version='1.0' encoding='{encoding}'?><a>Café</a>");
        let latin: Vec<_> = source("ISO-8859-1").chars().map(|c| c as u8).collect();
        let wide =
            |mark: &str| (mark.to_owned() + &source("UTF-16")).encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [latin, wide("\u{FEFF}"), source("UTF-8").into_bytes()] {
            assert_eq!(decode(&bytes).unwrap(), source("UTF-8"));
        }
        assert!(decode(b"<a>Caf\xE9</a>").unwrap_err().to_string().contains("not UTF-8"));
    }
}
