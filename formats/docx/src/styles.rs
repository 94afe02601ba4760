//! The properties that a run inherits from its styles and from the document's defaults.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};
use undertext_kit::xml::{below, child, is, value};

/// Styles may be based on each other in a ring.
const MAX_CHAIN: usize = 32;

#[derive(Default)]
pub(super) struct Styles<'a> {
    by_id: BTreeMap<&'a str, Node<'a, 'a>>,
    /// By type, the style of whatever names none.
    unnamed: BTreeMap<&'a str, Node<'a, 'a>>,
    defaults: Option<Node<'a, 'a>>,
}

impl<'a> Styles<'a> {
    pub fn of(part: Option<&'a Document>) -> Self {
        let Some(root) = part.map(Document::root_element) else { return Self::default() };
        let styles = || root.children().filter(|node| is(*node, "style"));
        let unnamed = styles().filter(|style| value(*style, "default").is_some_and(is_yes));
        Self {
            by_id: styles().filter_map(|style| Some((value(style, "styleId")?, style))).collect(),
            unnamed: unnamed.map(|style| (value(style, "type").unwrap_or("paragraph"), style)).collect(),
            defaults: child(root, "docDefaults"),
        }
    }

    pub fn has(&self, id: &str) -> bool {
        self.by_id.contains_key(id)
    }

    /// The style of this type that an element such as `pStyle` names, and those on which it is based.
    pub fn chain(&self, kind: &str, name: Option<Node>) -> impl Iterator<Item = Node<'a, 'a>> {
        let named = |name: Option<Node>| self.by_id.get(value(name?, "val")?).copied();
        let first = named(name).or_else(|| self.unnamed.get(kind).copied());
        std::iter::successors(first, move |style| named(child(*style, "basedOn"))).take(MAX_CHAIN)
    }

    /// For a run with the properties `own` in `paragraph`. Without either, it is for a new one that has none.
    pub fn formatting(&self, paragraph: Option<Node<'a, 'a>>, own: Option<Node<'a, 'a>>) -> Formatting<'a> {
        let of_paragraph = paragraph.and_then(|paragraph| child(paragraph, "pPr"));
        let paragraph_styles = || self.chain("paragraph", of_paragraph.and_then(|all| child(all, "pStyle")));
        let run_styles = self.chain("character", own.and_then(|all| child(all, "rStyle")));
        let default = |path: &[&str]| below(self.defaults?, path);
        let inherited = paragraph_styles().filter_map(|style| child(style, "pPr"));
        Formatting {
            run: [
                own.into_iter().collect(),
                run_styles.filter_map(|style| child(style, "rPr")).collect(),
                paragraph_styles().filter_map(|style| child(style, "rPr")).collect(),
                default(&["rPrDefault", "rPr"]).into_iter().collect(),
            ],
            paragraph: of_paragraph.into_iter().chain(inherited).chain(default(&["pPrDefault", "pPr"])).collect(),
        }
    }
}

/// Lists of properties, of which the earlier overrides the later.
pub(super) struct Formatting<'a> {
    /// The run's own, its character style's, its paragraph style's and the document's.
    run: [Vec<Node<'a, 'a>>; 4],
    paragraph: Vec<Node<'a, 'a>>,
}

/// What a toggle property such as `vanish` comes to.
#[derive(PartialEq)]
pub(super) enum Toggle {
    Off,
    Own,
    Inherited,
    /// Two levels of style switch it on. They cancel out in Word, and not in other programs.
    Disputed,
}

/// The properties of this name, from Word's first edition or else from its extensions, which reuse some names.
fn named<'a>(lists: &[Node<'a, 'a>], name: &str, is_extension: bool) -> impl Iterator<Item = Node<'a, 'a>> {
    lists.iter().filter_map(move |list| {
        let is_foreign = |node: &Node| node.tag_name().namespace() != list.tag_name().namespace();
        list.children().rfind(|node| is(*node, name) && is_foreign(node) == is_extension)
    })
}

impl<'a> Formatting<'a> {
    pub fn of_run(&self, name: &str) -> Option<Node<'a, 'a>> {
        self.all_of_run(name).next()
    }

    /// The property that applies, and then those that it overrides.
    pub fn all_of_run(&self, name: &str) -> impl Iterator<Item = Node<'a, 'a>> {
        self.run.iter().flat_map(move |level| named(level, name, false))
    }

    /// A text effect of Word 2010, such as `glow`.
    pub fn effect(&self, name: &str) -> Option<Node<'a, 'a>> {
        self.run.iter().find_map(|level| named(level, name, true).next())
    }

    pub fn of_paragraph(&self, name: &str) -> Option<Node<'a, 'a>> {
        named(&self.paragraph, name, false).next()
    }

    pub fn run_value(&self, name: &str) -> Option<&'a str> {
        value(self.of_run(name)?, "val")
    }

    /// Each attribute of `spacing` and `ind` is inherited by itself.
    pub fn paragraph_value(&self, name: &str, attribute: &str) -> Option<&'a str> {
        named(&self.paragraph, name, false).find_map(|property| value(property, attribute))
    }

    pub fn toggle(&self, name: &str) -> Toggle {
        let [own, inherited @ ..] = self.run.each_ref().map(|level| named(level, name, false).next());
        match (own, inherited.into_iter().filter(|switch| is_on(*switch)).count()) {
            (Some(_), _) if is_on(own) => Toggle::Own,
            (Some(_), _) | (None, 0) => Toggle::Off,
            (None, 1) => Toggle::Inherited,
            (None, _) => Toggle::Disputed,
        }
    }
}

pub(super) fn is_yes(word: &str) -> bool {
    !matches!(word, "0" | "false" | "off")
}

pub(super) fn is_on(switch: Option<Node>) -> bool {
    switch.is_some_and(|switch| value(switch, "val").is_none_or(is_yes))
}

/// In points. A length without a unit counts this many to the point.
pub(super) fn points(length: &str, per_point: f32) -> Option<f32> {
    let units = [("pt", 1.0), ("in", 72.0), ("cm", 28.346), ("mm", 2.8346), ("pc", 12.0), ("px", 0.75)];
    let mut units = units.into_iter().chain([("", 1.0 / per_point)]);
    units.find_map(|(unit, scale)| Some(length.strip_suffix(unit)?.trim().parse::<f32>().ok()? * scale))
}
