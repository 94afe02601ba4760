//! Reads a workbook's texts, and why each is shown or not.

use std::sync::OnceLock;

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::passage::Passage;
use undertext_kit::xml::{all, text_of, value};
use undertext_ooxml::{Package, parse, unescape_codes};

use super::grid::{Grid, cells, rows};
use super::layout::{Layout, Sheet, Text, children, items, number};
use super::markup::THIN_ROW;
use super::styles::Styles;
use super::survey::Survey;
use super::techniques::Method;

pub(crate) struct Reading {
    pub(super) package: Package,
    pub(super) layout: Layout,
    pub(super) passages: Vec<Passage<Method>>,
    /// Only a clean file is surveyed.
    survey: OnceLock<Result<Survey>>,
}

/// The workbook's shared strings and styles, by number.
struct Tables {
    /// Each with whether a cell uses it.
    strings: Vec<(Text, bool)>,
    styles: Styles,
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let package = Package::open(bytes)?;
        let (parts, mut passages) = (&package.parts, Vec::new());
        let layout = Layout::of(parts)?;
        let strings = layout.shared_strings(parts)?.into_iter().map(|text| (text, false)).collect();
        let mut tables = Tables { strings, styles: Styles::of(parts, &layout)? };
        for sheet in layout.sheets.iter().filter(|sheet| sheet.is_worksheet) {
            read_sheet(parse(parts, &sheet.part)?.root_element(), sheet, &mut tables, &mut passages);
        }
        let named = |part: &str, name: String| Location::Property { part: part.into(), name };
        for name in items(parse(parts, &layout.workbook)?.root_element(), "definedNames", "definedName") {
            let (formula, name) = (unescape_codes(&text_of(name)), value(name, "name").unwrap_or_default().into());
            passages.extend(Passage::of(
                Method::DefinedName,
                literal(&formula).unwrap_or(formula),
                named(&layout.workbook, name),
            ));
        }
        let unused = tables.strings.into_iter().enumerate().filter(|(_, (_, is_used))| !is_used);
        passages.extend(unused.filter_map(|(index, (text, _))| {
            Passage::of(Method::UnusedString, text.words, named(&layout.strings, index.to_string()))
        }));
        Ok(Self { package, layout, passages, survey: OnceLock::new() })
    }

    pub(super) fn survey(&self) -> Result<&Survey> {
        self.survey.get_or_init(|| Survey::of(&self.package.parts, &self.layout)).as_ref().map_err(Clone::clone)
    }
}

fn read_sheet(root: Node, sheet: &Sheet, tables: &mut Tables, passages: &mut Vec<Passage<Method>>) {
    let (at, grid) = (|cell: String| Location::Cell { part: sheet.part.clone(), cell }, Grid::of(root));
    for (cell, node) in rows(root).flat_map(cells) {
        let stored = children(node, "v").map(text_of).collect::<String>();
        let shared = stored.trim().parse::<usize>().ok().and_then(|index| tables.strings.get_mut(index));
        let (text, is_white) = match (value(node, "t"), shared) {
            (Some("s"), Some((text, is_used))) => {
                *is_used = true;
                (text.words.clone(), text.is_white)
            }
            (Some("inlineStr"), _) => (children(node, "is").map(|string| Text::of(string).words).collect(), false),
            _ => (stored, false),
        };
        let style = tables.styles.get(number(node, "s").unwrap_or(0));
        let construct = if !sheet.is_shown() {
            Method::HiddenSheet
        } else if grid.height(cell.row) <= THIN_ROW || grid.column(cell.column).width == 0.0 {
            Method::HiddenRow
        } else if is_white && style.is_on_white && style.construct == Method::PlainText {
            Method::SameColor
        } else {
            style.construct
        };
        passages.extend(Passage::of(construct, text, at(cell.to_string())));
    }
    for rule in all(root, "dataValidation") {
        let [prompt, cells] = ["prompt", "sqref"].map(|attribute| value(rule, attribute).unwrap_or_default());
        passages.extend(Passage::of(Method::Prompt, unescape_codes(prompt), at(cells.into())));
    }
}

/// The text of a formula that only joins strings.
pub(super) fn literal(formula: &str) -> Option<String> {
    let (mut text, mut rest) = (String::new(), formula.strip_prefix('"')?);
    loop {
        let (piece, after) = rest.split_once('"')?;
        text += piece;
        match after.strip_prefix('"') {
            Some(after) => (text, rest) = (text + "\"", after),
            None if after.is_empty() => return Some(text),
            None => rest = after.strip_prefix("&\"")?,
        }
    }
}
