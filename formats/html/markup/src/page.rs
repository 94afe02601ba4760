//! Reads a page's texts, how its inline markup shows each, and where a plant can go.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::construct::Construct;
use html5gum::{DefaultEmitter, Span, StartTag, Token, Tokenizer};
use undertext_kit::Location;
use undertext_kit::passage::{self, Passage};

use super::backdrop::{Backdrop, Rank};
use super::charset::Charset;
use super::css;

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
pub struct Page {
    pub bytes: Vec<u8>,
    pub charset: Charset,
    pub passages: Vec<Passage<Construct>>,
    /// How each class that hides its elements does so.
    pub hiding_classes: BTreeMap<String, Construct>,
    /// Byte offsets after each child of the head, from the declaration of the encoding on.
    pub head_gaps: Vec<usize>,
    /// Byte offsets after each block that stands directly in a container.
    pub block_gaps: Vec<usize>,
    /// After the body's start tag, and before its end tag.
    pub body_edges: [Option<usize>; 2],
    /// After whatever must come first: the byte-order mark, the doctype, and the tags that open the page and its head.
    pub prologue_end: usize,
    pub is_right_to_left: bool,
    pub backdrop: Backdrop,
}

/// An open element, and what text inside it inherits.
struct Element {
    name: String,
    construct: Construct,
    is_folded: bool,
}

impl Page {
    pub fn parse(bytes: Vec<u8>) -> Self {
        Self::parse_as(Charset::of(&bytes), bytes)
    }

    /// For a page whose encoding something outside it states, whatever the page says.
    pub fn parse_utf8(source: String) -> Self {
        Self::parse_as(Charset::default(), source.into())
    }

    /// A piece of text that the page seems to hide already, and how.
    pub fn hidden_text(&self) -> Option<String> {
        use Construct::*;
        passage::hidden(
            &self.passages,
            &[Comment, DisplayNone, Invisible, Transparent, Tiny, Stylesheet, SameColor, OnePixel, Offscreen],
        )
    }

    fn parse_as(charset: Charset, bytes: Vec<u8>) -> Self {
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        let prologue_end = encoding_rs::Encoding::for_bom(&bytes).map_or(0, |(_, length)| length);
        let mut page = Self { charset, prologue_end, ..Self::default() };
        let source: Cow<[u8]> = match page.charset.is_utf8() {
            true => bytes[..].into(),
            false => bytes.iter().map(|&byte| if byte == b'&' { AMPERSAND_STAND_IN } else { byte }).collect(),
        };
        let mut open = vec![Element { name: String::new(), construct: Construct::PlainText, is_folded: false }];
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
                    let sheet = (name == "style").then(|| String::from_utf8_lossy(&string.value));
                    match sheet.as_deref().and_then(css::print_note) {
                        Some(note) => page.add_text(Construct::PrintOnly, note, string.span),
                        None => {
                            sheet.inspect(|sheet| page.note_stylesheet(sheet));
                            page.add(*construct, &string.value, string.span);
                        }
                    }
                }
                Token::Comment(comment) => page.add(Construct::Comment, &comment.value, comment.span),
                Token::Doctype(doctype) => page.prologue_end = doctype.span.end,
                _ => {}
            }
        }
        Self { bytes, ..page }
    }

    fn note_stylesheet(&mut self, sheet: &str) {
        let sheet = css::without_comments(&sheet.to_lowercase());
        self.backdrop.note_stylesheet(&sheet);
        for rule in css::rules(&sheet).filter(|rule| !rule.is_conditional) {
            if let Some(class) = rule.selector.strip_prefix('.')
                && let Some(way) = css::hiding(rule.block, None)
            {
                self.hiding_classes.insert(class.into(), way);
            }
        }
    }

    fn add(&mut self, construct: Construct, content: &[u8], span: Span<usize>) {
        let mut text = self.charset.decode(content);
        if !self.charset.is_utf8() {
            text = text.replace(char::from(AMPERSAND_STAND_IN), "&");
            text = if construct == Construct::Comment { text } else { html_escape::decode_html_entities(&text).into() };
        }
        self.add_text(construct, text, span);
    }

    fn add_text(&mut self, construct: Construct, text: String, Span { start, end }: Span<usize>) {
        if !text.trim_matches(|c: char| c.is_ascii_whitespace() || c == '\u{FEFF}').is_empty() {
            self.passages.push(Passage { construct, text, location: Location::Bytes { start, end } });
        }
    }

    fn note_gap(&mut self, closed: &str, parent: &Element, offset: usize) {
        let is_shown = parent.construct == Construct::PlainText && !parent.is_folded;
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
        let construct = self.construct(&name, tag, &style).unwrap_or(parent.construct);
        for (attribute, content) in &tag.attributes {
            let construct = match (name.as_str(), attribute.as_slice()) {
                ("img", b"alt") => Construct::AltText,
                ("meta", b"content") => Construct::Meta,
                ("input", b"value") if lower(tag, "type") == "hidden" => Construct::HiddenInput,
                (_, b"aria-label") => Construct::AriaLabel,
                (_, attribute) if attribute.starts_with(b"data-") => Construct::DataAttribute,
                _ => continue,
            };
            self.add(construct, &content.value, tag.span);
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

    /// `None` for an element that shows its text as its parent does.
    fn construct(&self, name: &str, tag: &StartTag<usize>, style: &str) -> Option<Construct> {
        let is_in_hiding_class =
            || lower(tag, "class").split_whitespace().any(|class| self.hiding_classes.contains_key(class));
        match (name, css::hiding(style, self.backdrop.color().ok())) {
            ("style" | "script", _) => Some(Construct::Code),
            ("template", _) => Some(Construct::Template),
            _ if attribute(tag, "hidden").is_some() => Some(Construct::DisplayNone),
            (_, Some(Construct::OnePixel)) if attribute(tag, "aria-hidden") != Some(b"true") => {
                Some(Construct::ScreenReaderText)
            }
            (_, inline) => inline.or_else(|| is_in_hiding_class().then_some(Construct::Stylesheet)),
        }
    }
}

fn attribute<'a>(tag: &'a StartTag<usize>, name: &str) -> Option<&'a [u8]> {
    tag.attributes.get(name.as_bytes()).map(|attribute| attribute.value.as_slice())
}

fn lower(tag: &StartTag<usize>, name: &str) -> String {
    String::from_utf8_lossy(attribute(tag, name).unwrap_or_default()).to_lowercase()
}
