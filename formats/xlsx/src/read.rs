//! Reads a workbook's texts, and why each is shown or not.

use std::collections::BTreeSet;

use roxmltree::Node;
use undertext_base::error::{Result, bail};
use undertext_kit::passage::{Passage, prove_added_text};
use undertext_kit::xml::{all, child, is, text_of, value};
use undertext_kit::{Claim, Location};
use undertext_ooxml::{Package, Parts, parse, prove_rest_kept, unescape_codes};

use super::layout::{Layout, Sheet, column_of, hides_column, is_hidden, number};
use super::styles;
use super::techniques::{Method, VERY_HIDDEN};

pub(crate) struct Reading {
    parts: Parts,
    layout: Layout,
    pub(super) passages: Vec<Passage<Method>>,
}

/// The workbook's shared strings and styles, by number.
struct Tables {
    /// Each with whether a cell uses it.
    strings: Vec<(String, bool)>,
    styles: Vec<Method>,
}

/// A string's runs, without the readings that Japanese text may have beside them.
fn string(holder: Node) -> String {
    let runs = all(holder, "t").filter(|run| !run.parent().is_some_and(|parent| is(parent, "rPh")));
    unescape_codes(&runs.map(text_of).collect::<String>())
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let parts = Package::open(bytes)?.parts;
        let (layout, mut passages) = (Layout::of(&parts)?, Vec::new());
        let side = |part: &str| parts.contains_key(part).then(|| parse(&parts, part)).transpose();
        let strings = side(&layout.strings)?
            .iter()
            .flat_map(|list| all(list.root(), "si"))
            .map(|item| (string(item), false))
            .collect();
        let mut tables =
            Tables { strings, styles: side(&layout.styles)?.as_ref().map(styles::read).unwrap_or_default() };
        for sheet in &layout.sheets {
            read_sheet(parse(&parts, &sheet.part)?.root_element(), sheet, &mut tables, &mut passages);
        }
        let named = |part: &str, name: String| Location::Property { part: part.into(), name };
        for name in all(parse(&parts, &layout.workbook)?.root(), "definedName") {
            let (formula, name) = (unescape_codes(&text_of(name)), value(name, "name").unwrap_or_default().into());
            passages.extend(Passage::of(
                Method::DefinedName,
                literal(&formula).unwrap_or(formula),
                named(&layout.workbook, name),
            ));
        }
        let unused = tables.strings.into_iter().enumerate().filter(|(_, (_, is_used))| !is_used);
        passages.extend(unused.filter_map(|(index, (text, _))| {
            Passage::of(Method::UnusedString, text, named(&layout.strings, index.to_string()))
        }));
        Ok(Self { parts, layout, passages })
    }
}

fn read_sheet(root: Node, sheet: &Sheet, tables: &mut Tables, passages: &mut Vec<Passage<Method>>) {
    let (at, columns) =
        (|cell: &str| Location::Cell { part: sheet.part.clone(), cell: cell.into() }, child(root, "cols"));
    for cell in child(root, "sheetData").into_iter().flat_map(|rows| all(rows, "c")) {
        let (name, stored) = (value(cell, "r").unwrap_or_default(), child(cell, "v").map(text_of).unwrap_or_default());
        let text =
            match (value(cell, "t"), stored.parse::<usize>().ok().and_then(|index| tables.strings.get_mut(index))) {
                (Some("s"), Some((text, is_used))) => {
                    *is_used = true;
                    text.clone()
                }
                (Some("inlineStr"), _) => string(cell),
                _ => stored,
            };
        let construct = if !sheet.is_shown() {
            Method::HiddenSheet
        } else if cell.parent().is_some_and(is_hidden) || hides_column(columns, column_of(name)) {
            Method::HiddenRow
        } else {
            number(cell, "s").and_then(|style| tables.styles.get(style)).copied().unwrap_or(Method::PlainText)
        };
        passages.extend(Passage::of(construct, text, at(name)));
    }
    for rule in all(root, "dataValidation") {
        let [prompt, cells] = ["prompt", "sqref"].map(|attribute| value(rule, attribute).unwrap_or_default());
        passages.extend(Passage::of(Method::Prompt, unescape_codes(prompt), at(cells)));
    }
}

/// The text of a formula that only joins strings.
fn literal(formula: &str) -> Option<String> {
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

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method.reads_as())))?;
    let mut touched: BTreeSet<_> = claims.iter().filter_map(|claim| claim.location.part()).collect();
    for claim in claims.iter().filter(|claim| claim.method == Method::HiddenSheet) {
        let sheet = file.layout.sheets.iter().find(|sheet| claim.location.part().as_ref() == Some(&sheet.part));
        if sheet.is_some_and(|sheet| sheet.state == "veryHidden") != claim.params.is_set(&VERY_HIDDEN) {
            bail!("the sheet at {} is not hidden as `{}` says", claim.location, VERY_HIDDEN.name);
        }
        touched.insert(clean.layout.workbook.clone());
    }
    prove_rest_kept(&clean.parts, &file.parts, &touched, claims.len())
}
