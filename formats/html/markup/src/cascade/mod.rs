//! Works out each element's style from the file's sheets, attributes and policies.

mod defaults;
mod index;
mod policy;
mod scripts;
mod style;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use undertext_base::error::{Result, bail};

use self::index::Match;
pub(crate) use self::policy::Permit;
use self::policy::Policies;
use self::scripts::Scripts;
pub use self::style::Style;
use self::style::{Inputs, Source};
use crate::css::approximate::approximate;
use crate::css::selector::{Matcher, Pseudo};
use crate::css::sheet::{self, Declaration, Sheets};
use crate::css::{Condition, PREFERS_DARK, window};
use crate::tree::{Id, Tree};

/// Every combination of the conditions that bear on an element is tried.
const MAX_CONDITIONS: usize = 11;
const BY_HASH: &str = "its hash is in the policy";
/// LaTeXML, which makes arXiv's pages, states colours in these, and its linked stylesheet applies them.
const KNOWN_VARIABLES: [(&str, &str); 2] = [("--ltx-fg-color", "color"), ("--ltx-bg-color", "background-color")];

#[derive(Default)]
pub struct Cascade {
    pub(crate) tree: Tree,
    pub(crate) policies: Policies,
    pub(crate) scripts: Scripts,
    /// The elements that have a shadow tree, and whether it has a slot for their own content.
    pub(crate) shadow_hosts: BTreeMap<Id, bool>,
    sheets: Sheets,
    color_scheme: Option<String>,
    matches: Vec<Vec<Match>>,
    /// The `style` attributes that a policy does not block.
    inline: BTreeMap<Id, (Vec<Declaration>, Condition)>,
    /// Each element's style when no condition is true.
    styles: Vec<Option<Style>>,
    by_offset: BTreeMap<usize, Id>,
}

impl Cascade {
    pub fn of_xml(document: &roxmltree::Document) -> Result<Self> {
        let mut cascade = Self::new(Tree::of_xml(document)?)?;
        cascade.by_offset = cascade.tree.elements().map(|id| (cascade.tree[id].span.start, id)).collect();
        Ok(cascade)
    }

    pub(crate) fn new(tree: Tree) -> Result<Self> {
        let mut cascade = Self { policies: Policies::of(&tree), scripts: Scripts::of(&tree), ..Self::default() };
        if tree.links_stylesheet {
            cascade.sheets.note_unread("it links to a stylesheet");
        }
        tree.elements().for_each(|id| cascade.gather(&tree, id));
        (cascade.matches, cascade.tree) = (index::matches(&tree, &cascade.sheets.rules)?, tree);
        Ok(cascade.styled(&[]))
    }

    /// The same with the styles that a desktop window is likely to give, where they were those of no condition.
    pub fn in_window(mut self) -> Self {
        let is_true = |condition: &str| window::holds(condition) || condition.starts_with(BY_HASH);
        let true_ones = self.sheets.conditions.those(is_true);
        let (mut is_changed, has_unread) = (!true_ones.is_empty(), self.sheets.unread.is_some());
        let of_rules = self.sheets.rules.iter_mut().map(|rule| &mut rule.declarations);
        for declaration in self.inline.values_mut().map(|(block, _)| block).chain(of_rules).flatten() {
            let known = KNOWN_VARIABLES.iter().find(|(name, _)| has_unread && **name == *declaration.property);
            if let Some((_, property)) = known {
                (declaration.property, is_changed) = ((*property).into(), true);
            }
            if let Some(value) =
                approximate(&declaration.value).filter(|_| &*declaration.property != "background-image")
            {
                (declaration.value, is_changed) = (value.into(), true);
            }
        }
        if is_changed { self.styled(&true_ones) } else { self }
    }

    fn styled(self, true_ones: &[usize]) -> Self {
        let (mut styles, initial) = (vec![None; self.tree.size()], self.initial(true_ones));
        for id in self.tree.elements() {
            let parent = self.tree[id].parent.and_then(|parent| styles[parent].as_ref());
            styles[id] = Some(self.compute(id, None, parent.unwrap_or(&initial), true_ones));
        }
        Self { styles, ..self }
    }

    /// Why styles that the file does not spell out may apply to it.
    pub fn outside(&self) -> Option<&'static str> {
        self.unread_rules().or(self.scripts.exist.then_some("it runs a script"))
    }

    /// The style of the element of an XML file that starts at this byte, when no condition is true.
    pub fn style_at(&self, offset: usize) -> Option<&Style> {
        self.style(self.element_at(offset)?)
    }

    pub(crate) fn element_at(&self, offset: usize) -> Option<Id> {
        self.by_offset.get(&offset).copied()
    }

    /// The styles from the root down to that element, for each combination of the conditions that bear on them.
    pub fn chains_at(&self, offset: usize) -> Result<Vec<Vec<Style>>> {
        let Some(id) = self.element_at(offset) else { bail!("no element starts at byte {offset}") };
        let path = self.path(id);
        Ok(self.situations(&path)?.iter().map(|true_ones| self.chain(&path, true_ones)).collect())
    }

    /// Whether each element outside the inserted ranges has the place and the rules that it has in the clean file.
    pub fn keeps_styles_of(&self, clean: &Self, inserted: &[Range<usize>]) -> bool {
        self.outline(inserted).eq(clean.outline(&[]))
    }

    fn outline(&self, skipped: &[Range<usize>]) -> impl Iterator<Item = (&str, usize, &[Match])> {
        let is_kept = move |&id: &Id| {
            let (node, is_in_head) = (&self.tree[id], self.tree[id].parent.is_some_and(|up| self.tree[up].is("head")));
            // A plant may be the first thing in the page, and so imply the elements around it.
            let is_frame = ["html", "head", "body"].iter().any(|name| node.is(name));
            !is_in_head && (is_frame || !skipped.iter().any(|range| range.contains(&node.span.start)))
        };
        let entry = |id: Id| (self.tree[id].name(), self.tree.ancestors(id).count(), &self.matches[id][..]);
        self.tree.elements().filter(is_kept).map(entry)
    }

    pub fn unread_rules(&self) -> Option<&'static str> {
        self.sheets.unread.map(|(reason, _)| reason)
    }

    pub(crate) fn has_fonts(&self) -> bool {
        self.sheets.has_fonts
    }

    pub(crate) fn style(&self, id: Id) -> Option<&Style> {
        self.styles.get(id)?.as_ref()
    }

    /// The elements from the root down to the node.
    pub(crate) fn path(&self, id: Id) -> Vec<Id> {
        let mut path: Vec<_> = self.tree.ancestors(id).collect();
        path.reverse();
        path
    }

    /// Each set of true conditions under which the elements may look different. The first is empty.
    pub(crate) fn situations(&self, path: &[Id]) -> Result<Vec<Vec<usize>>> {
        let mut numbers = BTreeSet::from([PREFERS_DARK]);
        for condition in path.iter().flat_map(|&id| self.conditions(id)) {
            if let Condition::When(number, _) = condition {
                numbers.insert(number);
            }
        }
        if numbers.len() > MAX_CONDITIONS {
            bail!("its look depends on more than {MAX_CONDITIONS} conditions, such as media queries");
        }
        let subset = |mask: usize| numbers.iter().zip(0..).filter(move |(_, bit)| mask >> bit & 1 == 1);
        Ok((0..1 << numbers.len()).map(|mask| subset(mask).map(|(&number, _)| number).collect()).collect())
    }

    /// The fewest true conditions under which each rule of the elements applies, and then all of them.
    pub(crate) fn situations_by_rule(&self, path: &[Id]) -> Vec<Vec<usize>> {
        let wanted =
            |condition: &Condition| if let Condition::When(number, true) = *condition { Some(number) } else { None };
        let rules = path.iter().flat_map(|&id| &self.matches[id]).map(|found| &self.sheets.rules[found.rule]);
        let mut situations: BTreeSet<Vec<_>> =
            rules.map(|rule| rule.conditions.iter().filter_map(wanted).collect()).collect();
        let all = path.iter().flat_map(|&id| self.conditions(id)).filter_map(|condition| wanted(&condition));
        situations.extend([Vec::new(), all.collect()]);
        situations.into_iter().collect()
    }

    pub(crate) fn conditions(&self, id: Id) -> impl Iterator<Item = Condition> {
        let of_rules = self.matches[id].iter().flat_map(|found| &self.sheets.rules[found.rule].conditions);
        let all = of_rules.chain(self.inline.get(&id).map(|(_, condition)| condition));
        all.copied().filter(|&condition| condition != Condition::Always)
    }

    pub(crate) fn chain(&self, path: &[Id], true_ones: &[usize]) -> Vec<Style> {
        let (mut chain, initial) = (Vec::new(), self.initial(true_ones));
        for &id in path {
            chain.push(self.compute(id, None, chain.last().unwrap_or(&initial), true_ones));
        }
        chain
    }

    /// The style of a pseudo-element, if any rule names it.
    pub(crate) fn pseudo(&self, id: Id, pseudo: Pseudo, own: &Style, true_ones: &[usize]) -> Option<Style> {
        let is_named = self.matches[id].iter().any(|found| found.pseudo == Some(pseudo));
        is_named.then(|| self.compute(id, Some(pseudo), own, true_ones))
    }

    /// All that is declared for the element and its pseudo-elements, under any condition, whether it wins or not.
    pub(crate) fn declarations(&self, id: Id) -> impl Iterator<Item = &Declaration> {
        let of_rules = self.matches[id].iter().flat_map(|found| &self.sheets.rules[found.rule].declarations);
        of_rules.chain(self.inline.get(&id).into_iter().flat_map(|(declarations, _)| declarations))
    }

    pub(crate) fn is_script_target(&self, id: Id) -> bool {
        let mut matcher = Matcher::new(&self.tree);
        // A lookup that is too slow to follow could find any element.
        self.scripts.targets.iter().any(|target| matcher.matches(target, id).unwrap_or(true))
    }

    fn gather(&mut self, tree: &Tree, id: Id) {
        let element = &tree[id];
        if let Some(host) =
            element.parent.filter(|_| element.is("template") && element.attribute("shadowrootmode").is_some())
        {
            self.shadow_hosts.entry(host).or_insert_with(|| tree.descendants(id).any(|inner| tree[inner].is("slot")));
        }
        if let Some(block) = element.attribute("style")
            && let Some(condition) = self.condition_of(self.policies.style_attribute(element), block)
        {
            self.inline.insert(id, (sheet::declarations(block), condition));
        }
        if !matches!(element.name(), "style" | "link" | "meta") || tree.is_in_template(id) {
            return;
        }
        let media = self.sheets.conditions.media(&element.keyword("media"));
        match element.name() {
            "link" if element.keyword("rel").contains("stylesheet") && media != Condition::Never => {
                self.sheets.note_unread("it links to a stylesheet");
            }
            "meta" if element.keyword("name") == "color-scheme" => {
                self.color_scheme.get_or_insert(element.keyword("content"));
            }
            "style" if matches!(element.keyword("type").as_str(), "" | "text/css") => {
                let css = tree.own_text(id);
                let Some(allowed) = self.condition_of(self.policies.style_element(element), &css) else { return };
                // Of the sheets with a title, the reader chooses one.
                let chosen = element.attribute("title").map(|title| self.sheets.conditions.open(title));
                let conditions = [media, allowed].into_iter().chain(chosen);
                self.sheets.add(&css, conditions.filter(|&condition| condition != Condition::Always).collect());
            }
            _ => {}
        }
    }

    fn condition_of(&mut self, permit: Permit, css: &str) -> Option<Condition> {
        match permit {
            Permit::Refused => None,
            Permit::ByHash => Some(self.sheets.conditions.open(&format!("{BY_HASH}: {css}"))),
            Permit::Given => Some(Condition::Always),
        }
    }

    fn initial(&self, true_ones: &[usize]) -> Style {
        Style::initial(self.color_scheme.as_deref(), true_ones.contains(&PREFERS_DARK))
    }

    fn compute(&self, id: Id, pseudo: Option<Pseudo>, parent: &Style, true_ones: &[usize]) -> Style {
        let rule = |found: &Match| &self.sheets.rules[found.rule];
        let applies =
            |found: &&Match| found.pseudo == pseudo && rule(found).conditions.iter().all(|each| each.holds(true_ones));
        let mut matches: Vec<_> = self.matches[id].iter().filter(applies).collect();
        let inline = self.inline.get(&id).filter(|(_, condition)| pseudo.is_none() && condition.holds(true_ones));
        let mut declared = Vec::new();
        for is_important in [false, true] {
            // Among important declarations, the earlier layer wins.
            matches.sort_by(|a, b| {
                let layers = rule(a).layer.cmp(&rule(b).layer);
                let layers = if is_important { layers.reverse() } else { layers };
                layers.then((a.specificity, a.rule).cmp(&(b.specificity, b.rule)))
            });
            let of_rules = matches.iter().map(|found| rule(found));
            let of_rules = of_rules.map(|rule| (&rule.declarations, true, self.sheets.is_in_first_layers(rule)));
            for (block, is_sheet, leads) in of_rules.chain(inline.map(|(block, _)| (block, false, true))) {
                let source = Source { is_sheet, is_important, is_firm: is_important && leads };
                declared
                    .extend(block.iter().filter(|each| each.is_important == is_important).map(|each| (each, source)));
            }
        }
        let defaults = if pseudo.is_none() { defaults::of(&self.tree, id) } else { Vec::new() };
        let (sheets, has_quirks) = (&self.sheets, self.tree.has_quirks);
        Inputs { parent, defaults: &defaults, declared: &declared, sheets, has_quirks }.compute()
    }
}
