//! What the pages hold beside the running text: their colour, floating shapes, and fields that show metadata.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};
use undertext_base::error::Result;
use undertext_kit::xml::{all, below, child, is, is_true, value};
use undertext_ooxml::{Parts, parse_any};
use undertext_typeset::Color;

use super::layout::{Layout, body, body_paragraphs};
use super::paint::{Paint, Palette};
use super::styles::{is_on, is_yes, points};

/// In points. Without a layout, only a shape of this size is taken to reach text that it does not hang from.
const LARGE: [f32; 2] = [288.0, 216.0];
/// In points. A shape that is no larger, such as a plant's own picture, hides no word.
const SPECK: f32 = 14.0;
pub(super) const EMUS_PER_POINT: f32 = 12_700.0;

pub(super) struct Page {
    pub palette: Palette,
    pub paper: Paint,
    /// Whether the settings switch off the view of tracked changes or comments.
    pub hides_markup: bool,
    /// The properties and variables that fields and content controls show, in lower case.
    quoted: BTreeSet<String>,
    pub has_shapes: bool,
    /// The bytes of the main part from which a shape hangs behind the text, in order.
    behind: Vec<usize>,
    /// Whether any shape lies over the text.
    pub has_shape_in_front: bool,
    /// For each large shape, whether it is in front of the text, and its page unless it is on all.
    large: BTreeSet<(bool, Option<usize>)>,
    /// The bytes of the main part at which a new page is forced.
    breaks: Vec<usize>,
}

struct Shape {
    /// Its byte of the main part, or `None` in a header or a footer.
    at: Option<usize>,
    is_in_front: bool,
    /// Whether text runs on behind or over it, and not around it.
    overlaps: bool,
    is_large: bool,
}

impl Page {
    pub fn of(parts: &Parts, layout: &Layout, main: &Document) -> Result<Self> {
        let settings = parse_any(parts, &layout.settings)?;
        let setting = |name| child(settings.as_ref()?.root_element(), name);
        let theme = layout.theme.iter().find_map(|theme| parse_any(parts, theme).transpose()).transpose()?;
        let palette = Palette::of(theme.as_ref(), settings.as_ref());
        let background = child(main.root_element(), "background").filter(|_| is_on(setting("displayBackgroundShape")));
        let paper = background.and_then(|background| match all(background, "fill").next() {
            Some(_) => Some(Paint::Unknown),
            None => palette.paint(background, "color"),
        });
        let is_off = |view, name| value(view, name).is_some_and(|switch| !is_yes(switch));
        let mut quoted: BTreeSet<_> = quoted_in(main).collect();
        let mut shapes: Vec<_> = body(main).descendants().filter_map(Shape::of).collect();
        for part in layout.headers_and_footers.iter().filter_map(|part| parse_any(parts, part).transpose()) {
            let part = part?;
            quoted.extend(quoted_in(&part));
            // Word draws these behind the body, whatever they say.
            let own = part.descendants().filter_map(Shape::of);
            shapes.extend(own.map(|shape| Shape { at: None, is_in_front: false, ..shape }));
        }
        let (breaks, overlapping) = (breaks(main), || shapes.iter().filter(|shape| shape.overlaps));
        let large = overlapping().filter(|shape| shape.is_large);
        Ok(Self {
            paper: paper.unwrap_or(Paint::Solid(Color::WHITE)),
            hides_markup: setting("revisionView")
                .is_some_and(|view| ["markup", "comments", "insDel"].iter().any(|name| is_off(view, *name))),
            has_shapes: !shapes.is_empty(),
            behind: overlapping().filter(|shape| !shape.is_in_front).filter_map(|shape| shape.at).collect(),
            has_shape_in_front: overlapping().any(|shape| shape.is_in_front),
            large: large.map(|shape| (shape.is_in_front, shape.at.map(|at| page_of(&breaks, at)))).collect(),
            quoted,
            breaks,
            palette,
        })
    }

    /// Whether all text lies on white paper, wherever it falls.
    pub fn is_bare(&self) -> bool {
        self.paper == Paint::Solid(Color::WHITE) && !self.has_shapes
    }

    /// The page's colour, or white if it has no single one.
    pub fn plain_paper(&self) -> Color {
        if let Paint::Solid(color) = self.paper { color } else { Color::WHITE }
    }

    /// Whether a large shape in front of the text, or else behind it, may share a page with this byte.
    pub fn has_large_shape(&self, at: usize, is_in_front: bool) -> bool {
        [None, Some(page_of(&self.breaks, at))].into_iter().any(|page| self.large.contains(&(is_in_front, page)))
    }

    /// Whether a shape that hangs from this paragraph lies behind its text.
    pub fn has_shape_behind(&self, paragraph: Node) -> bool {
        let first = self.behind.partition_point(|&at| at < paragraph.range().start);
        self.behind.get(first).is_some_and(|at| paragraph.range().contains(at))
    }

    pub fn shows(&self, property: &str) -> bool {
        self.quoted.contains(&property.to_lowercase())
    }
}

impl Shape {
    /// A floating shape in DrawingML or in the older VML.
    fn of(node: Node) -> Option<Self> {
        let (size, is_in_front, overlaps, is_clear);
        if is(node, "anchor") {
            let side = |name| points(value(child(node, "extent")?, name)?, EMUS_PER_POINT);
            size = ["cx", "cy"].map(side);
            (is_in_front, overlaps) = (!is_true(node, "behindDoc"), child(node, "wrapNone").is_some());
            is_clear = below(node, &["graphic", "graphicData", "wsp", "spPr", "noFill"]).is_some();
        } else if node.tag_name().namespace() == Some("urn:schemas-microsoft-com:vml") {
            let rules = || value(node, "style").unwrap_or_default().split(';').filter_map(|rule| rule.split_once(':'));
            let rule = |name: &str| rules().find(|(property, _)| property.trim() == name).map(|(_, rule)| rule.trim());
            rule("position").filter(|&position| position == "absolute")?;
            node.parent().filter(|parent| !is(*parent, "group"))?;
            size = ["width", "height"].map(|name| points(rule(name)?, 1.0));
            is_in_front = !rule("z-index").is_some_and(|order| order.starts_with('-'));
            overlaps = child(node, "wrap").and_then(|wrap| value(wrap, "type")).is_none_or(|kind| kind == "none");
            // Word's own watermarks are pale.
            let is_watermark = value(node, "id").is_some_and(|id| id.to_lowercase().contains("watermark"));
            is_clear = is_watermark || (value(node, "filled") == Some("f") && child(node, "imagedata").is_none());
        } else {
            return None;
        }
        let is_large = !is_clear && size.into_iter().zip(LARGE).all(|(side, least)| side >= Some(least));
        let is_speck = size.iter().all(|side| side.is_some_and(|side| side <= SPECK));
        (!is_speck).then_some(Self { at: Some(node.range().start), is_in_front, overlaps, is_large })
    }
}

/// Only forced breaks count, so one such page may be laid out as many.
fn page_of(breaks: &[usize], at: usize) -> usize {
    breaks.partition_point(|&start| start <= at)
}

fn breaks(main: &Document) -> Vec<usize> {
    let mut breaks = Vec::new();
    for paragraph in body_paragraphs(main) {
        if is_on(below(paragraph, &["pPr", "pageBreakBefore"])) {
            breaks.push(paragraph.range().start);
        }
        let marks = all(paragraph, "br").filter(|mark| value(*mark, "type") == Some("page"));
        breaks.extend(marks.map(|mark| mark.range().start));
    }
    let sections: Vec<_> = sections(main).collect();
    for pair in sections.windows(2) {
        if !matches!(child(pair[1], "type").and_then(|kind| value(kind, "val")), Some("continuous" | "nextColumn")) {
            breaks.extend(pair[0].ancestors().find(|node| is(*node, "p")).map(|last| last.range().end));
        }
    }
    breaks.sort_unstable();
    breaks
}

/// Each section's properties, which stand at its end.
pub(super) fn sections<'a, 'x>(main: &'a Document<'x>) -> impl Iterator<Item = Node<'a, 'x>> {
    all(body(main), "sectPr").filter(|section| !section.parent().is_some_and(|parent| is(parent, "sectPrChange")))
}

/// The names of what a part's fields and content controls take from the document's metadata.
fn quoted_in(part: &Document) -> impl Iterator<Item = String> {
    let (mut codes, mut bound) = (vec![String::new()], Vec::new());
    for node in part.descendants() {
        match (node.tag_name().name(), codes.last_mut()) {
            ("instrText", Some(code)) => *code += node.text().unwrap_or_default(),
            ("fldChar" | "fldSimple", _) => codes.push(value(node, "instr").unwrap_or_default().into()),
            ("dataBinding", _) => bound.extend(value(node, "xpath").and_then(|path| path.rsplit([':', '/']).next())),
            _ => {}
        }
    }
    let fields = codes.into_iter().filter_map(|code| {
        let code = code.to_lowercase().replace("content status", "contentstatus");
        let mut words = code.split([' ', '"', '\\']).filter(|word| !word.is_empty());
        let name = words.find(|word| !matches!(*word, "docproperty" | "docvariable" | "info"))?;
        Some(if name == "comments" { "description" } else { name }.into())
    });
    fields.chain(bound.into_iter().map(|name| name.split('[').next().unwrap_or(name).to_lowercase()))
}
