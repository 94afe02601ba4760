//! Lets Servo's selector engine parse selectors and match them against our tree.
//!
//! A page is judged at rest: nothing is hovered, focused or targeted.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt;
use std::iter::successors;

use cssparser::{CowRcStr, ParseError, Parser, ToCss};
use precomputed_hash::PrecomputedHash;
use selectors::attr::{AttrSelectorOperation, CaseSensitivity, NamespaceConstraint};
use selectors::bloom::BloomFilter;
use selectors::matching::{
    self, ElementSelectorFlags, MatchingContext, MatchingForInvalidation, MatchingMode, NeedsSelectorFlags, QuirksMode,
    SelectorCaches,
};
use selectors::parser::{self, ParseRelative, SelectorParseErrorKind};
use selectors::{OpaqueElement, SelectorImpl};
use undertext_base::error::{Result, bail};

use crate::tree::{Id, Kind, Node, Tree};

/// One try of a selector such as `a ~ b` may visit every sibling, so counting the tries does not bound the time.
const MAX_VISITS: usize = 200_000_000;

pub type Selector = parser::Selector<Dialect>;
pub type SelectorList = parser::SelectorList<Dialect>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dialect;

impl SelectorImpl for Dialect {
    type ExtraMatchingData<'a> = ();
    type AttrValue = Name;
    type Identifier = Name;
    type LocalName = Name;
    type NamespaceUrl = Name;
    type NamespacePrefix = Name;
    type BorrowedNamespaceUrl = Name;
    type BorrowedLocalName = Name;
    type NonTSPseudoClass = State;
    type PseudoElement = Pseudo;
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Name(pub String);

impl From<&str> for Name {
    fn from(name: &str) -> Self {
        Self(name.into())
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl PrecomputedHash for Name {
    /// Only the engine's optional filter of ancestors hashes names.
    fn precomputed_hash(&self) -> u32 {
        self.0.len() as u32
    }
}

/// A pseudo-class that the engine leaves to us.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Link,
    /// As the page has it at first.
    Checked,
    /// It takes an act of the reader.
    Touched,
    Unknown,
}

impl parser::NonTSPseudoClass for State {
    fn is_active_or_hover(&self) -> bool {
        false
    }

    fn is_user_action_state(&self) -> bool {
        *self == Self::Touched
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pseudo {
    Before,
    After,
    /// The first line or the first letter.
    First,
    Other,
}

impl parser::PseudoElement for Pseudo {
    fn accepts_state_pseudo_classes(&self) -> bool {
        true
    }
}

/// The engine wants to be able to print these in its debugging output.
macro_rules! printable {
    ($($kind:ty),+) => {$(
        impl ToCss for $kind {
            fn to_css<W: fmt::Write>(&self, output: &mut W) -> fmt::Result {
                write!(output, "{self:?}")
            }
        }
    )+};
}
printable!(Name, State, Pseudo);

/// A sheet's namespaces by prefix. That of its default namespace is empty.
pub type Namespaces = BTreeMap<String, Name>;

/// The selectors, and whether any names something that we cannot judge or that a browser may reject.
pub fn parse(
    input: &mut Parser,
    namespaces: &Namespaces,
    outer: Option<&SelectorList>,
) -> Option<(SelectorList, bool)> {
    let reader = Reader { namespaces, met_unknown: Cell::new(false) };
    let relative = if outer.is_some() { ParseRelative::ForNesting } else { ParseRelative::No };
    let list = SelectorList::parse(&reader, input, relative).ok()?;
    Some((outer.map(|outer| list.replace_parent_selector(outer)).unwrap_or(list), reader.met_unknown.get()))
}

struct Reader<'a> {
    namespaces: &'a Namespaces,
    met_unknown: Cell<bool>,
}

type Parsed<T> = Result<T, ParseError<SelectorParseErrorKind>>;

impl Reader<'_> {
    fn unknown<T>(&self, stand_in: T, arguments: Option<&mut Parser>) -> Parsed<T> {
        if let Some(arguments) = arguments {
            while arguments.next().is_ok() {}
        }
        self.met_unknown.set(true);
        Ok(stand_in)
    }
}

impl<'i> parser::Parser<'i> for Reader<'_> {
    type Impl = Dialect;
    type Error = SelectorParseErrorKind;

    fn parse_nth_child_of(&self) -> bool {
        true
    }

    fn parse_is_and_where(&self) -> bool {
        true
    }

    fn parse_has(&self) -> bool {
        true
    }

    fn parse_parent_selector(&self) -> bool {
        true
    }

    fn parse_host(&self) -> bool {
        true
    }

    fn parse_non_ts_pseudo_class(&self, name: CowRcStr<'i>) -> Parsed<State> {
        match name.to_ascii_lowercase().as_str() {
            "link" | "any-link" => Ok(State::Link),
            "checked" => Ok(State::Checked),
            "hover" | "active" | "focus" | "focus-visible" | "focus-within" | "target" | "visited" | "fullscreen" => {
                Ok(State::Touched)
            }
            _ => self.unknown(State::Unknown, None),
        }
    }

    fn parse_non_ts_functional_pseudo_class(&self, _: CowRcStr<'i>, input: &mut Parser<'i>, _: bool) -> Parsed<State> {
        self.unknown(State::Unknown, Some(input))
    }

    fn parse_pseudo_element(&self, name: CowRcStr<'i>) -> Parsed<Pseudo> {
        match name.to_ascii_lowercase().as_str() {
            "before" => Ok(Pseudo::Before),
            "after" => Ok(Pseudo::After),
            "first-line" | "first-letter" => Ok(Pseudo::First),
            "marker" | "selection" | "backdrop" | "placeholder" | "file-selector-button" => Ok(Pseudo::Other),
            _ => self.unknown(Pseudo::Other, None),
        }
    }

    fn parse_functional_pseudo_element(&self, _: CowRcStr<'i>, input: &mut Parser<'i>) -> Parsed<Pseudo> {
        self.unknown(Pseudo::Other, Some(input))
    }

    fn default_namespace(&self) -> Option<Name> {
        self.namespaces.get("").cloned()
    }

    fn namespace_for_prefix(&self, prefix: &Name) -> Option<Name> {
        self.namespaces.get(&prefix.0).cloned()
    }
}

/// Matches selectors against one tree.
pub struct Matcher<'a> {
    tree: &'a Tree,
    caches: SelectorCaches,
    visits: Cell<usize>,
}

impl<'a> Matcher<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        Self { tree, caches: SelectorCaches::default(), visits: Cell::new(0) }
    }

    /// Whether the selector may match the element, or a pseudo-element of it.
    pub fn matches(&mut self, selector: &Selector, id: Id) -> Result<bool> {
        let Self { tree, caches, visits } = self;
        let mode =
            if selector.has_pseudo_element() { MatchingMode::ForStatelessPseudoElement } else { MatchingMode::Normal };
        let quirks = if tree.has_quirks { QuirksMode::Quirks } else { QuirksMode::NoQuirks };
        let mut context =
            MatchingContext::new(mode, None, caches, quirks, NeedsSelectorFlags::No, MatchingForInvalidation::No);
        let is_match = matching::matches_selector(selector, 0, None, &Element { tree, id, visits }, &mut context);
        if visits.get() > MAX_VISITS {
            bail!("its selectors are too slow for its elements: matching them visits over {MAX_VISITS} nodes");
        }
        Ok(is_match)
    }
}

#[derive(Debug, Clone, Copy)]
struct Element<'a> {
    tree: &'a Tree,
    id: Id,
    visits: &'a Cell<usize>,
}

impl Element<'_> {
    fn node(&self) -> &Node {
        &self.tree[self.id]
    }

    /// The engine cannot be interrupted, so past the limit it finds no more elements, and its answer is dropped.
    fn first_element(&self, ids: impl Iterator<Item = Id>) -> Option<Self> {
        let mut ids = ids.take_while(|_| self.visits.replace(self.visits.get() + 1) < MAX_VISITS);
        ids.find(|&id| self.tree[id].is_element()).map(|id| Self { id, ..*self })
    }
}

impl selectors::Element for Element<'_> {
    type Impl = Dialect;

    fn opaque(&self) -> OpaqueElement {
        OpaqueElement::new(self.node())
    }

    fn parent_element(&self) -> Option<Self> {
        self.first_element(self.node().parent.into_iter())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.first_element(successors(self.node().previous, |&id| self.tree[id].previous))
    }

    fn next_sibling_element(&self) -> Option<Self> {
        self.first_element(successors(self.node().next, |&id| self.tree[id].next))
    }

    fn first_element_child(&self) -> Option<Self> {
        self.first_element(self.tree.children(self.id)).filter(|_| !self.node().is("template"))
    }

    fn is_html_element_in_html_document(&self) -> bool {
        self.tree.is_html && self.node().is_html()
    }

    fn has_local_name(&self, name: &Name) -> bool {
        self.node().name() == name.0
    }

    fn has_namespace(&self, namespace: &Name) -> bool {
        self.node().qualified_name().is_some_and(|name| *name.ns == *namespace.0)
    }

    fn is_same_type(&self, other: &Self) -> bool {
        self.node().qualified_name() == other.node().qualified_name()
    }

    fn attr_matches(
        &self,
        space: &NamespaceConstraint<&Name>,
        wanted: &Name,
        test: &AttrSelectorOperation<&Name>,
    ) -> bool {
        self.node().attributes().iter().any(|(name, value)| {
            let is_elsewhere = matches!(space, NamespaceConstraint::Specific(url) if *url.0 != *name.ns);
            !is_elsewhere && *name.local == *wanted.0 && test.eval_str(value)
        })
    }

    fn match_non_ts_pseudo_class(&self, state: &State, context: &mut MatchingContext<Dialect>) -> bool {
        match state {
            State::Link => self.is_link(),
            State::Checked => {
                self.node().attribute(if self.node().is("option") { "selected" } else { "checked" }).is_some()
            }
            State::Touched => false,
            // The answer is whichever lets the whole selector match.
            State::Unknown => !context.in_negation(),
        }
    }

    fn is_link(&self) -> bool {
        matches!(self.node().name(), "a" | "area") && self.node().attribute("href").is_some()
    }

    fn has_id(&self, id: &Name, case: CaseSensitivity) -> bool {
        self.node().attribute("id").is_some_and(|own| case.eq(own.as_bytes(), id.0.as_bytes()))
    }

    fn has_class(&self, class: &Name, case: CaseSensitivity) -> bool {
        let mut classes = self.node().attribute("class").unwrap_or_default().split_ascii_whitespace();
        classes.any(|own| case.eq(own.as_bytes(), class.0.as_bytes()))
    }

    fn is_empty(&self) -> bool {
        self.tree.children(self.id).all(|child| matches!(self.tree[child].kind, Kind::Comment(_)))
    }

    fn is_root(&self) -> bool {
        self.parent_element().is_none()
    }

    // The tree holds no shadow trees and no pseudo-elements.

    fn parent_node_is_shadow_root(&self) -> bool {
        false
    }

    fn containing_shadow_host(&self) -> Option<Self> {
        None
    }

    fn is_pseudo_element(&self) -> bool {
        false
    }

    fn match_pseudo_element(&self, _: &Pseudo, _: &mut MatchingContext<Dialect>) -> bool {
        false
    }

    fn is_html_slot_element(&self) -> bool {
        false
    }

    fn has_custom_state(&self, _: &Name) -> bool {
        false
    }

    fn imported_part(&self, _: &Name) -> Option<Name> {
        None
    }

    fn is_part(&self, _: &Name) -> bool {
        false
    }

    fn apply_selector_flags(&self, _: ElementSelectorFlags) {}

    fn add_element_unique_hashes(&self, _: &mut BloomFilter) -> bool {
        false
    }
}
