//! Reads a page's texts, how its inline markup shows each, and where a plant can go.

use std::collections::BTreeMap;

use html5gum::{DefaultEmitter, Span, StartTag, Token, Tokenizer};

use super::techniques::Method;
use crate::error::{Result, bail};
use crate::formats::Location;
use crate::formats::medium::Claim;
use crate::formats::passage::{Passage, account};

const VOID_ELEMENTS: [&str; 13] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];
const BLOCKS: [&str; 4] = ["p", "ul", "ol", "table"];
const CONTAINERS: [&str; 5] = ["body", "main", "article", "section", "div"];
const DEFAULT_BACKGROUND: &str = "#ffffff";

#[derive(Default)]
pub(crate) struct Page {
    pub bytes: Vec<u8>,
    pub(super) passages: Vec<Passage<Method>>,
    /// Byte offsets after each child of the head.
    pub head_gaps: Vec<usize>,
    /// Byte offsets after each block that stands directly in a container.
    pub block_gaps: Vec<usize>,
    pub body_start: Option<usize>,
    pub background: String,
}

/// An open element, and what text inside it inherits.
struct Element {
    name: String,
    construct: Method,
    background: String,
}

impl Page {
    pub fn parse(bytes: Vec<u8>) -> Self {
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        let mut page = Self::default();
        let root = Element { name: String::new(), construct: Method::PlainText, background: DEFAULT_BACKGROUND.into() };
        let mut open = vec![root];
        for Ok(token) in Tokenizer::new_with_emitter(&bytes[..], emitter) {
            match token {
                Token::StartTag(tag) => page.start_tag(&tag, &mut open),
                Token::EndTag(tag) => {
                    let name = text(&tag.name);
                    if let Some(depth) = open.iter().rposition(|element| element.name == name) {
                        open.truncate(depth);
                        page.note_gap(&name, &open[depth - 1], tag.span.end);
                    }
                }
                Token::String(string) => page.add(open[open.len() - 1].construct, &string.value, string.span),
                Token::Comment(comment) => page.add(Method::Comment, &comment.value, comment.span),
                _ => {}
            }
        }
        Self { bytes, ..page }
    }

    fn add(&mut self, construct: Method, content: &[u8], Span { start, end }: Span<usize>) {
        if !content.trim_ascii().is_empty() {
            self.passages.push(Passage { construct, text: text(content), location: Location::Bytes { start, end } });
        }
    }

    fn note_gap(&mut self, closed: &str, parent: &Element, offset: usize) {
        if parent.name == "head" {
            self.head_gaps.push(offset);
        } else if BLOCKS.contains(&closed) && CONTAINERS.contains(&parent.name.as_str()) {
            self.block_gaps.push(offset);
        }
    }

    fn start_tag(&mut self, tag: &StartTag<usize>, open: &mut Vec<Element>) {
        let parent = &open[open.len() - 1];
        let element = Element::within(parent, tag);
        let described = match element.name.as_str() {
            "img" => attribute(tag, "alt").map(|alt| (Method::AltText, alt)),
            "meta" => attribute(tag, "content").map(|content| (Method::Meta, content)),
            "body" => {
                (self.body_start, self.background) = (Some(tag.span.end), element.background.clone());
                None
            }
            _ => None,
        };
        if let Some((construct, content)) = described {
            self.add(construct, content, tag.span);
        }
        if tag.self_closing || VOID_ELEMENTS.contains(&element.name.as_str()) {
            self.note_gap(&element.name, parent, tag.span.end);
        } else {
            open.push(element);
        }
    }
}

impl Element {
    fn within(parent: &Self, tag: &StartTag<usize>) -> Self {
        let name = text(&tag.name);
        let style = text(attribute(tag, "style").unwrap_or_default()).to_lowercase();
        let declarations = style.split(';').filter_map(|declaration| declaration.split_once(':'));
        let style: BTreeMap<_, _> = declarations.map(|(property, value)| (property.trim(), value.trim())).collect();
        let is = |property, value: &str| style.get(property) == Some(&value);
        let background = style.get("background").copied().unwrap_or(&parent.background).to_string();
        let left = style.get("left").and_then(|left| left.strip_suffix("px")?.parse::<i64>().ok()).unwrap_or(0);
        let construct = if name == "style" || name == "script" {
            Method::Code
        } else if is("display", "none") {
            Method::DisplayNone
        } else if is("color", &background) {
            Method::SameColor
        } else if is("width", "1px") && is("height", "1px") && is("overflow", "hidden") {
            if attribute(tag, "aria-hidden") == Some(b"true") { Method::OnePixel } else { Method::ScreenReaderText }
        } else if is("position", "absolute") && left <= -2000 {
            Method::Offscreen
        } else {
            parent.construct
        };
        Self { name, construct, background }
    }
}

fn attribute<'a>(tag: &'a StartTag<usize>, name: &str) -> Option<&'a [u8]> {
    tag.attributes.get(name.as_bytes()).map(|attribute| attribute.value.as_slice())
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

pub(super) fn prove(clean: &Page, file: &Page, claims: &[Claim<Method>]) -> Result<()> {
    account(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method.reads_as())))?;
    let mut elements = Vec::new();
    for claim in claims {
        let &Location::Bytes { start, end } = claim.location else { bail!("{} is no place in a page", claim.location) };
        let source = text(file.bytes.get(start..end).unwrap_or_default());
        if source != claim.text && html_escape::decode_html_entities(&source) != claim.text {
            bail!("{} are not exactly the row's text", claim.location);
        }
        let opening = file.bytes.iter().take(start).rposition(|&byte| byte == b'<').unwrap_or(start);
        let closing = file.bytes.iter().skip(end).position(|&byte| byte == b'>').unwrap_or(0);
        elements.push(opening..=end + closing);
    }
    let rest = file.bytes.iter().enumerate().filter(|(at, _)| !elements.iter().any(|element| element.contains(at)));
    if !rest.map(|(_, byte)| byte).eq(&clean.bytes) {
        bail!("the markup differs from the clean page's outside the plant");
    }
    Ok(())
}
