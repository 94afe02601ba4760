//! Reads a page's texts, how its inline markup shows each, and where a plant can go.

use std::borrow::Cow;
use std::collections::BTreeMap;

use html5gum::{DefaultEmitter, Span, StartTag, Token, Tokenizer};

use super::backdrop::{Backdrop, Rank, declarations};
use super::charset::Charset;
use super::techniques::Method;
use crate::error::{Result, bail};
use crate::formats::Location;
use crate::formats::medium::Claim;
use crate::formats::passage::{Passage, account};

const VOID_ELEMENTS: [&str; 13] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];
const BLOCKS: [&str; 4] = ["p", "ul", "ol", "table"];
const CONTAINERS: [&str; 5] = ["body", "main", "article", "section", "div"];
/// Browsers do not show what these hold, or not at first.
const FOLDED: [&str; 7] = ["template", "noscript", "dialog", "details", "svg", "object", "nav"];
/// Browsers stop nesting at this depth too.
const MAX_DEPTH: usize = 512;
/// The tokenizer would write character references as UTF-8, so in other encodings it is not shown their ampersands.
const AMPERSAND_STAND_IN: u8 = 0x1A;

#[derive(Default)]
pub(crate) struct Page {
    pub bytes: Vec<u8>,
    pub(super) charset: Charset,
    pub(super) passages: Vec<Passage<Method>>,
    /// Byte offsets after each child of the head, from the declaration of the encoding on.
    pub head_gaps: Vec<usize>,
    /// Byte offsets after each block that stands directly in a container.
    pub block_gaps: Vec<usize>,
    /// After the body's start tag, and before its end tag.
    pub body_edges: [Option<usize>; 2],
    /// After whatever must come first: the byte-order mark, the doctype, and the tags that open the page and its head.
    pub prologue_end: usize,
    pub is_right_to_left: bool,
    pub(super) backdrop: Backdrop,
}

/// An open element, and what text inside it inherits.
struct Element {
    name: String,
    construct: Method,
    is_folded: bool,
}

impl Page {
    pub fn parse(bytes: Vec<u8>) -> Self {
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        let prologue_end = encoding_rs::Encoding::for_bom(&bytes).map_or(0, |(_, length)| length);
        let mut page = Self { charset: Charset::of(&bytes), prologue_end, ..Self::default() };
        let source: Cow<[u8]> = match page.charset.is_utf8() {
            true => bytes[..].into(),
            false => bytes.iter().map(|&byte| if byte == b'&' { AMPERSAND_STAND_IN } else { byte }).collect(),
        };
        let mut open = vec![Element { name: String::new(), construct: Method::PlainText, is_folded: false }];
        for Ok(token) in Tokenizer::new_with_emitter(&source[..], emitter) {
            match token {
                Token::StartTag(tag) => page.start_tag(&tag, &mut open),
                Token::EndTag(tag) => {
                    let name = String::from_utf8_lossy(&tag.name);
                    if name == "body" || name == "html" {
                        page.body_edges[1].get_or_insert(tag.span.start);
                    }
                    if let Some(depth) = open.iter().rposition(|element| element.name == name) {
                        open.truncate(depth);
                        page.note_gap(&name, &open[depth - 1], tag.span.end);
                    }
                }
                Token::String(string) => {
                    let Element { name, construct, .. } = &open[open.len() - 1];
                    if name == "style" {
                        page.backdrop.note_stylesheet(&String::from_utf8_lossy(&string.value).to_lowercase());
                    }
                    page.add(*construct, &string.value, string.span);
                }
                Token::Comment(comment) => page.add(Method::Comment, &comment.value, comment.span),
                Token::Doctype(doctype) => page.prologue_end = doctype.span.end,
                _ => {}
            }
        }
        Self { bytes, ..page }
    }

    fn add(&mut self, construct: Method, content: &[u8], Span { start, end }: Span<usize>) {
        let mut text = self.charset.decode(content);
        if !self.charset.is_utf8() {
            text = text.replace(char::from(AMPERSAND_STAND_IN), "&");
            text = if construct == Method::Comment { text } else { html_escape::decode_html_entities(&text).into() };
        }
        if !text.trim_matches(|c: char| c.is_ascii_whitespace() || c == '\u{FEFF}').is_empty() {
            self.passages.push(Passage { construct, text, location: Location::Bytes { start, end } });
        }
    }

    fn note_gap(&mut self, closed: &str, parent: &Element, offset: usize) {
        let is_shown = parent.construct == Method::PlainText && !parent.is_folded;
        if parent.name == "head" {
            self.head_gaps.push(offset);
        } else if BLOCKS.contains(&closed) && CONTAINERS.contains(&parent.name.as_str()) && is_shown {
            self.block_gaps.push(offset);
        }
    }

    fn start_tag(&mut self, tag: &StartTag<usize>, open: &mut Vec<Element>) {
        let (name, style) = (String::from_utf8_lossy(&tag.name).into_owned(), lower(tag, "style"));
        self.note_styles(&name, tag, &style);
        let parent = &open[open.len() - 1];
        let construct = construct(&name, tag, &style, self.backdrop.color().ok()).unwrap_or(parent.construct);
        let described = match name.as_str() {
            "img" => attribute(tag, "alt").map(|alt| (Method::AltText, alt)),
            "meta" => attribute(tag, "content").map(|content| (Method::Meta, content)),
            _ => None,
        };
        if let Some((construct, content)) = described {
            self.add(construct, content, tag.span);
        }
        match name.as_str() {
            "html" | "head" if self.body_edges[0].is_none() => self.prologue_end = tag.span.end,
            "body" => _ = self.body_edges[0].get_or_insert(tag.span.end),
            // Browsers look for the encoding only in the first kilobyte.
            "meta" if attribute(tag, "charset").is_some() || lower(tag, "http-equiv") == "content-type" => {
                (self.head_gaps, self.prologue_end) = (Vec::new(), tag.span.end);
            }
            _ => {}
        }
        if tag.self_closing || VOID_ELEMENTS.contains(&name.as_str()) {
            self.note_gap(&name, parent, tag.span.end);
        } else if open.len() < MAX_DEPTH {
            open.push(Element { is_folded: parent.is_folded || FOLDED.contains(&name.as_str()), name, construct });
        }
    }

    fn note_styles(&mut self, name: &str, tag: &StartTag<usize>, style: &str) {
        self.backdrop.note_layers(style);
        if name == "link" && lower(tag, "rel").contains("stylesheet") && lower(tag, "href").contains("//") {
            self.backdrop.doubt("it takes a stylesheet from elsewhere");
        } else if name == "meta" && lower(tag, "name") == "color-scheme" {
            self.backdrop.note_block("html", Rank::Rule, &format!("color-scheme:{}", lower(tag, "content")));
        } else if name == "html" || name == "body" {
            self.is_right_to_left |= lower(tag, "dir") == "rtl";
            for (attribute, property) in [("bgcolor", "background"), ("background", "background-image")] {
                let value = Some(lower(tag, attribute)).filter(|value| !value.is_empty());
                value.inspect(|value| self.backdrop.note_block(name, Rank::Attribute, &format!("{property}:{value}")));
            }
            self.backdrop.note_block(name, Rank::Inline, style);
        }
    }
}

/// `None` for an element that shows its text as its parent does.
fn construct(name: &str, tag: &StartTag<usize>, style: &str, backdrop: Option<&str>) -> Option<Method> {
    let style: BTreeMap<_, _> = declarations(style).collect();
    let is = |property, value: &str| style.get(property) == Some(&value);
    let own_background =
        ["background", "background-color"].into_iter().find_map(|property| style.get(property).copied());
    let background = own_background.filter(|&color| color != "none").or(backdrop);
    let is_white = |color: &str| matches!(color, "white" | "#fff" | "#ffffff");
    let is_far = |side| {
        style.get(side).and_then(|at: &&str| at.strip_suffix("px")?.parse::<i64>().ok()).is_some_and(|at| at <= -2000)
    };
    Some(if name == "style" || name == "script" {
        Method::Code
    } else if is("display", "none") || is("visibility", "hidden") || attribute(tag, "hidden").is_some() {
        Method::DisplayNone
    } else if style
        .get("color")
        .zip(background)
        .is_some_and(|(&ink, paper)| ink == paper || is_white(ink) && is_white(paper))
    {
        Method::SameColor
    } else if is("width", "1px") && is("height", "1px") && is("overflow", "hidden") {
        if attribute(tag, "aria-hidden") == Some(b"true") { Method::OnePixel } else { Method::ScreenReaderText }
    } else if is("position", "absolute") && (is_far("left") || is_far("right")) {
        Method::Offscreen
    } else {
        return None;
    })
}

fn attribute<'a>(tag: &'a StartTag<usize>, name: &str) -> Option<&'a [u8]> {
    tag.attributes.get(name.as_bytes()).map(|attribute| attribute.value.as_slice())
}

fn lower(tag: &StartTag<usize>, name: &str) -> String {
    String::from_utf8_lossy(attribute(tag, name).unwrap_or_default()).to_lowercase()
}

pub(super) fn prove(clean: &Page, file: &Page, claims: &[Claim<Method>]) -> Result<()> {
    account(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method.reads_as())))?;
    let mut elements = Vec::new();
    for claim in claims {
        let &Location::Bytes { start, end } = claim.location else { bail!("{} is no place in a page", claim.location) };
        let source = file.charset.decode(file.bytes.get(start..end).unwrap_or_default());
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
