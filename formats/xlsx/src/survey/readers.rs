//! Gathers what a workbook's formulas read, on whichever sheet they are.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use roxmltree::Node;
use undertext_kit::xml::{all, text_of, value};
use undertext_ooxml::unescape_codes;

use super::formula::Formula;
use super::zone::{Kind, Zone};
use crate::area::{Area, Cell};
use crate::layout::Sheet;

/// Of cells, rules, charts, sparklines and form controls.
const FORMULA_ELEMENTS: [&str; 8] =
    ["f", "formula", "formula1", "formula2", "FmlaRange", "FmlaLink", "FmlaTxbx", "FmlaPict"];
const FORMULA_ATTRIBUTES: [&str; 7] =
    ["textlink", "cellRange", "fmlaRange", "fmlaLink", "fmlaTxbx", "listFillRange", "linkedCell"];

/// Where a formula is applied.
#[derive(Clone, Copy)]
pub(super) struct Home {
    /// `None` for a name, which may be used on any.
    pub sheet: Option<usize>,
    /// The cell that it is written for.
    pub origin: Cell,
    pub cells: Area,
    /// What the cells that it reads become.
    pub kind: Kind,
}

impl Home {
    pub fn on(sheet: Option<usize>) -> Self {
        Self { sheet, origin: Cell::FIRST, cells: Area::of(Cell::FIRST), kind: Kind::Read }
    }
}

/// All its words are in lower case.
#[derive(Default)]
pub(super) struct Readers {
    sheets: BTreeMap<String, usize>,
    /// For each sheet.
    pub zones: Vec<BTreeSet<Zone>>,
    /// The names and the sheets that formulas use, whether they exist or not. A sheet's name ends with `!`.
    pub mentioned: BTreeSet<String>,
    /// The names that charts use.
    plotted: BTreeSet<String>,
    /// The workbook's texts, from which a formula could put a sheet's name together.
    pub texts: String,
    pub reads_anywhere: bool,
    pub counts_sheets: bool,
}

impl Readers {
    pub fn new(sheets: &[Sheet]) -> Self {
        let names = sheets.iter().enumerate().map(|(index, sheet)| (sheet.name.to_lowercase(), index));
        Self { sheets: names.collect(), zones: vec![BTreeSet::new(); sheets.len()], ..Self::default() }
    }

    pub fn add_text(&mut self, text: &str) {
        self.texts.extend(text.chars().flat_map(char::to_lowercase).chain(['\n']));
    }

    /// Adds every formula in an element.
    pub fn add_below(&mut self, element: Node, home: Home) {
        for node in element.descendants().filter(Node::is_element) {
            let name = node.tag_name().name();
            if FORMULA_ELEMENTS.contains(&name) {
                self.add(&text_of(node), home);
            }
            let is_threshold = |attribute: &str| (name, attribute) == ("cfvo", "val");
            for attribute in node.attributes() {
                if FORMULA_ATTRIBUTES.contains(&attribute.name()) || is_threshold(attribute.name()) {
                    self.add(attribute.value(), home);
                }
            }
        }
    }

    pub fn add_pivot_source(&mut self, cache: Node) {
        for source in all(cache, "worksheetSource").chain(all(cache, "rangeSet")) {
            let sheet = value(source, "sheet").map(|sheet| format!("'{}'!", sheet.replace('\'', "''")));
            for cells in ["ref", "name"].into_iter().filter_map(|attribute| value(source, attribute)) {
                self.add(&format!("{}{cells}", sheet.as_deref().unwrap_or_default()), Home::on(None));
            }
        }
    }

    /// Comes last, since a name reads its cells only if something uses it.
    pub fn add_names<'a>(&mut self, definitions: impl Iterator<Item = (&'a str, String)>) {
        let mut unused = BTreeMap::<_, Vec<_>>::new();
        definitions.for_each(|(name, formula)| unused.entry(name.to_lowercase()).or_default().push(formula));
        // A relative range in a name moves with the cell that uses it.
        let anywhere = Home { cells: Area::ALL, ..Home::on(None) };
        let mut wanted: Vec<_> = self.mentioned.iter().map(|name| (name.clone(), Kind::Read)).collect();
        // These are taken first, since what is plotted is read as well.
        wanted.extend(self.plotted.iter().map(|name| (name.clone(), Kind::Plotted)));
        while let Some((name, kind)) = wanted.pop() {
            for source in unused.remove(&name).into_iter().flatten() {
                wanted.extend(self.add(&source, Home { kind, ..anywhere }).into_iter().map(|name| (name, kind)));
            }
        }
        for source in unused.values().flatten() {
            self.mark(&Formula::parse(source), Home { kind: Kind::Doubt, ..anywhere });
        }
    }

    /// Returns the names that the formula may use. One that holds a lambda is called as a function is.
    pub fn add(&mut self, source: &str, home: Home) -> Vec<String> {
        let formula = Formula::parse(&unescape_codes(source));
        let calls = |any: &[&str]| formula.functions.iter().any(|function| any.contains(&function.as_str()));
        self.counts_sheets |= calls(&["sheets", "info", "get.workbook"]);
        self.reads_anywhere |= calls(&["indirect", "evaluate"]) || (formula.strays && !formula.names.is_empty());
        formula.strings.iter().for_each(|text| self.add_text(text));
        self.mark(&formula, home);
        let names = [formula.names, formula.functions].concat();
        self.mentioned.extend(names.iter().cloned());
        self.plotted.extend(names.iter().filter(|_| home.kind == Kind::Plotted).cloned());
        names
    }

    fn mark(&mut self, formula: &Formula, home: Home) {
        for range in &formula.ranges {
            let zone = match range.reference.filter(|_| !formula.strays) {
                Some(reference) => {
                    let kind = match home.kind {
                        _ if range.ignores_text => Kind::Doubt,
                        Kind::Conditional if range.sheets.is_some() || !reference.stays_in_row(home.origin) => {
                            Kind::Read
                        }
                        kind => kind,
                    };
                    Zone { area: reference.swept(home.origin, home.cells), kind }
                }
                None => Zone::whole(if home.kind == Kind::Doubt { Kind::Doubt } else { Kind::Unknown }),
            };
            let sheets = match (range.sheets.as_deref().filter(|names| !names.is_empty()), home.sheet) {
                (Some(names), _) => self.sheets_named(names),
                (None, Some(sheet)) => sheet..sheet + 1,
                (None, None) => {
                    self.reads_anywhere |= home.kind != Kind::Doubt;
                    0..0
                }
            };
            let rows = Area { top: zone.area.top, bottom: zone.area.bottom, ..Area::ALL };
            let marked = match zone.kind {
                Kind::Plotted => vec![Zone { area: rows, ..zone }, Zone { kind: Kind::Read, ..zone }],
                _ => vec![zone],
            };
            self.zones[sheets].iter_mut().for_each(|zones| zones.extend(&marked));
        }
    }

    /// One sheet, or all from one tab to another. Those of other workbooks are not found.
    fn sheets_named(&mut self, names: &str) -> Range<usize> {
        let (first, last) = names.split_once(':').unwrap_or((names, names));
        self.mentioned.extend([first, last].map(|sheet| format!("{sheet}!")));
        match (self.sheets.get(first), self.sheets.get(last)) {
            (Some(&first), Some(&last)) => first.min(last)..first.max(last) + 1,
            (_, found) => {
                // In `A1:Stock!B9`, what stands before the colon is no sheet.
                self.reads_anywhere |= found.is_some() && !first.contains('[');
                0..0
            }
        }
    }
}
