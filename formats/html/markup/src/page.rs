//! Reads a page's texts, how its styles show each, and where a plant can go.

use std::sync::OnceLock;

use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::Rng;
use undertext_kit::Location;
use undertext_kit::passage::Passage;

use crate::cascade::Cascade;
use crate::charset::Charset;
use crate::construct::{Construct, Look};
use crate::css::{self, shorthand::is_among};
use crate::look::{self, Chain, Covers, Rigour, Trace};
use crate::spelling::RUN_BREAK;
use crate::tree::{Id, Kind, Node, Tree};

const BLOCKS: &str = "p ul ol table";
const CONTAINERS: &str = "body main article section div";
/// A plant in these would be out of place, or not shown at first.
pub(crate) const ASIDES: &str = "template dialog details svg object nav";
/// Each gap that is tried costs a parse of the page.
pub(crate) const GAPS_TRIED: usize = 3;

#[derive(Default)]
pub struct Page {
    pub bytes: Vec<u8>,
    pub charset: Charset,
    pub passages: Vec<Passage<Construct>>,
    /// Byte offsets after each child of the head, from the declaration of the encoding on.
    pub head_gaps: Vec<usize>,
    /// Byte offsets after each block that stands directly in a container.
    pub block_gaps: Vec<usize>,
    /// Where the body's content starts, and before its end tag.
    pub body_edges: [Option<usize>; 2],
    /// After the byte-order mark, the doctype, and the tags that open the page and its head.
    pub head_start: usize,
    /// The same, but after the declaration of the encoding.
    pub prologue_end: usize,
    pub is_right_to_left: bool,
    pub(crate) cascade: Cascade,
    /// The node of each passage.
    pub(crate) nodes: Vec<Id>,
    covers: OnceLock<Covers>,
}

impl Page {
    pub fn parse(bytes: Vec<u8>) -> Result<Self> {
        Self::parse_as(Charset::of(&bytes), bytes)
    }

    /// For a page whose encoding something outside it states, whatever the page says.
    pub fn parse_utf8(source: String) -> Result<Self> {
        Self::parse_as(Charset::default(), source.into())
    }

    pub(crate) fn parse_as(charset: Charset, bytes: Vec<u8>) -> Result<Self> {
        let cascade = Cascade::new(Tree::of_html(&bytes, charset)?)?;
        let (tree, start) = (&cascade.tree, cascade.tree.doctype_end);
        let mut page = Self { bytes, charset, head_start: start, prologue_end: start, ..Self::default() };
        for id in tree.all() {
            page.read_texts(&cascade, id);
            page.note_places(&cascade, id);
        }
        page.body_edges[1] = tree.closing;
        Ok(Self { cascade, ..page })
    }

    /// The places of the same page with more at the end of its head. Its texts and styles are not read.
    pub fn with_longer_head(&self, bytes: Vec<u8>) -> Self {
        let moved = |offset: usize| offset + bytes.len() - self.bytes.len();
        Self {
            head_gaps: self.head_gaps.iter().copied().chain(self.head_gaps.last().copied().map(moved)).collect(),
            block_gaps: self.block_gaps.iter().copied().map(moved).collect(),
            body_edges: self.body_edges.map(|edge| edge.map(moved)),
            head_start: self.head_start,
            prologue_end: self.prologue_end,
            bytes,
            ..Self::default()
        }
    }

    /// The background of the whole page as its own styles spell it, or why it is not a colour.
    pub fn background(&self) -> Result<&str> {
        look::canvas(&self.cascade).map_err(Error::new)
    }

    /// Whether a linked sheet or a script may style it in ways that the file does not spell out.
    pub fn has_outside_styles(&self) -> bool {
        self.cascade.outside().is_some()
    }

    /// Shows that the file itself gives the text at this byte the expected look, under every condition.
    pub fn prove_look(&self, offset: usize, expected: impl Into<Look>) -> Result<()> {
        self.check(self.node_at(offset)?, expected.into(), Rigour::Audit)
    }

    /// The same, and that nothing unknown, such as a linked sheet or a script, could change it.
    pub fn ensure_look(&self, offset: usize, expected: impl Into<Look>) -> Result<()> {
        self.check(self.node_at(offset)?, expected.into(), Rigour::Planting)
    }

    /// A few offsets at which a plant may get the expected look, from the most natural to the safest.
    pub fn places(&self, expected: Construct, rng: &mut Rng) -> Vec<usize> {
        let mut places = self.block_gaps.clone();
        rng.shuffle(&mut places);
        let (start, end) = (self.body_edges[0], Some(self.body_edges[1].unwrap_or(self.bytes.len())));
        // Unknown rules may hide any container, or count any element's siblings.
        let (is_unsafe, edges) = match expected {
            Construct::PlainText => (self.cascade.outside().is_some(), [start, end]),
            Construct::Comment => (false, [end, start]),
            _ => (self.cascade.unread_rules().is_some(), [end, start]),
        };
        places.truncate(if is_unsafe { 0 } else { GAPS_TRIED });
        places.extend(edges.into_iter().flatten());
        places
    }

    /// What the reader calls the text at this byte.
    pub fn construct_at(&self, offset: usize) -> Option<Construct> {
        self.passage_at(offset).map(|number| self.passages[number].construct)
    }

    fn passage_at(&self, offset: usize) -> Option<usize> {
        let here = Location::from(offset..offset.saturating_add(1));
        self.passages.iter().position(|passage| here.covers(&passage.location))
    }

    pub(crate) fn node_at(&self, offset: usize) -> Result<Id> {
        match self.passage_at(offset) {
            Some(number) => Ok(self.nodes[number]),
            None => bail!("no text of the page is at byte {offset}"),
        }
    }

    fn covers(&self) -> &Covers {
        self.covers.get_or_init(|| Covers::of(&self.cascade))
    }

    fn check(&self, node: Id, expected: Look, rigour: Rigour) -> Result<()> {
        use Construct::*;
        if matches!(expected.first, Comment | Template | HiddenInput | Code) {
            return Ok(());
        }
        let most = if expected.may_leave_trace { Trace::Slight } else { Trace::None };
        look::always(&self.cascade, node, |chain| match expected.first {
            AltText | Meta | DataAttribute | AriaLabel | PrintOnly => chain.check_unrendered(expected.first, rigour),
            PlainText => chain.check_shown(self.covers(), rigour),
            _ => expected.constructs().try_for_each(|hiding| chain.check_hidden(hiding, most, self.covers(), rigour)),
        })
    }

    fn read_texts(&mut self, cascade: &Cascade, id: Id) {
        let (tree, node) = (&cascade.tree, &cascade.tree[id]);
        let mut add = |text: &str, construct: &dyn Fn() -> Construct| {
            if !text.trim_matches(|c: char| c.is_ascii_whitespace() || c == '\u{FEFF}').is_empty() {
                self.add(Passage { construct: construct(), text: text.into(), location: node.span.clone().into() }, id);
            }
        };
        match &node.kind {
            Kind::Comment(text) => add(text, &|| Construct::Comment),
            Kind::Text(text) => match node.parent.map_or("", |parent| tree[parent].name()) {
                "style" if let Some(note) = css::print_note(text) => add(&note, &|| Construct::PrintOnly),
                "style" | "script" | "noscript" | "noembed" | "noframes" | "iframe" => add(text, &|| Construct::Code),
                _ if tree.is_in_template(id) => add(text, &|| Construct::Template),
                // It shows in the tab.
                "title" => add(text, &|| Construct::PlainText),
                _ => add(text, &|| Chain::at_rest(cascade, id).map_or(Construct::PlainText, |chain| chain.construct())),
            },
            _ => {
                for (name, value) in node.attributes() {
                    if let Some(construct) = attribute_construct(node, &name.local) {
                        add(value, &|| construct);
                    }
                }
            }
        }
    }

    /// Hidden runs that only bare `span` tags divide are one passage.
    fn add(&mut self, passage: Passage<Construct>, node: Id) {
        let span = passage.location.bytes();
        if let Some(last) = self.passages.last_mut()
            && passage.construct != Construct::PlainText
            && passage.construct == last.construct
            && self.bytes.get(last.location.bytes().end..span.start) == Some(RUN_BREAK.as_bytes())
        {
            last.text += &passage.text;
            last.location = (last.location.bytes().start..span.end).into();
        } else {
            self.passages.push(passage);
            self.nodes.push(node);
        }
    }

    fn note_places(&mut self, cascade: &Cascade, id: Id) {
        let (tree, node) = (&cascade.tree, &cascade.tree[id]);
        let Some(parent) = node.parent.filter(|_| node.is_html()) else { return };
        match node.name() {
            "html" | "head" if !node.is_implied() => {
                (self.head_start, self.prologue_end) = (node.span.end, node.span.end)
            }
            "body" => {
                let space = self.bytes[node.span.start..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
                self.body_edges[0] = Some(if node.is_implied() { node.span.start + space } else { node.span.end });
                self.is_right_to_left = cascade.style(id).is_some_and(|style| style.get("direction") == Some("rtl"));
            }
            // Browsers look for the encoding only in the first kilobyte.
            "meta" if node.attribute("charset").is_some() || node.keyword("http-equiv") == "content-type" => {
                (self.head_gaps, self.prologue_end) = (Vec::new(), node.span.end);
            }
            _ => {}
        }
        let is_void = is_among(node.name(), "meta link base");
        let Some(end) = node.end.or(is_void.then_some(node.span.end)) else { return };
        if tree[parent].is("head") {
            self.head_gaps.push(end);
        } else if is_among(node.name(), BLOCKS)
            && is_among(tree[parent].name(), CONTAINERS)
            && !tree.ancestors(parent).any(|outer| is_among(tree[outer].name(), ASIDES))
            && Chain::at_rest(cascade, parent).is_some_and(|chain| chain.construct() == Construct::PlainText)
        {
            self.block_gaps.push(end);
        }
    }
}

fn attribute_construct(element: &Node, attribute: &str) -> Option<Construct> {
    Some(match (element.name(), attribute) {
        ("img", "alt") => Construct::AltText,
        ("meta", "content") => Construct::Meta,
        ("input", "value") if element.keyword("type") == "hidden" => Construct::HiddenInput,
        (_, "aria-label" | "title") => Construct::AriaLabel,
        _ if attribute.starts_with("data-") => Construct::DataAttribute,
        _ => return None,
    })
}
