//! Writes a plant once its place is chosen. The proof writes it again in the same way.

use std::collections::BTreeSet;

use undertext_base::error::{Result, bail};
use undertext_kit::{Location, Params};
use undertext_ooxml::{Edit, escape_codes, folder_of};

use super::area::Cell;
use super::grid::{is_bare, rows};
use super::layout::{Layout, SHOWN, SPREADSHEET, items, number};
use super::place::LINE_HEIGHT;
use super::spelling::Spelling;
use super::strings;
use super::techniques::{Method, VERY_HIDDEN};

/// Excel's limit on an input message and on a string in a formula, in UTF-16 units.
pub(super) const MAX_SHORT_TEXT: usize = 255;
/// In points. LibreOffice gives any lower row, even one of no height, the usual height.
pub(super) const THIN_ROW: f32 = 0.75;
const MAX_FORMULA: usize = 8192;
const MAX_SHEET_ID: usize = 65_534;
pub(super) const HIDDEN_SHEET_NAMES: [&str; 4] = ["Lookup", "Lists", "Config", "Workings"];
pub(super) const SHOWN_SHEET_NAMES: [&str; 4] = ["Notes", "Remarks", "Extra", "Annex"];
pub(super) const NAMES: [&str; 4] = ["ReportNote", "SyncInfo", "Settings", "Context"];
/// Of the first column of a new shown sheet, in digits.
pub(super) const NEW_WIDTH: f32 = 72.0;
const BEFORE_NAMES: &str = "sheets functionGroups externalReferences";
const BEFORE_VALIDATIONS: &str = "sheetData sheetCalcPr sheetProtection protectedRanges scenarios autoFilter sortState \
    dataConsolidate customSheetViews mergeCells phoneticPr conditionalFormatting";

/// All that is chosen for a plant.
pub(super) enum Place {
    /// A row that a sheet does not use. A hidden row states no height.
    Row {
        part: String,
        cell: Cell,
        style: usize,
        height: Option<f32>,
    },
    /// A sheet of the plant's own. A shown plant's cell is merged down to `last_row`, so it holds any number of lines.
    Sheet {
        name: String,
        cell: Cell,
        style: usize,
        last_row: usize,
    },
    Prompt {
        part: String,
        cell: Cell,
    },
    Name(String),
    String,
}

/// The state of the sheet that a plant is on.
pub(super) fn state_of(method: Method, params: &Params) -> &'static str {
    match method {
        Method::HiddenSheet if params.is_set(&VERY_HIDDEN) => "veryHidden",
        Method::HiddenSheet => "hidden",
        _ => SHOWN,
    }
}

pub(super) fn write(
    edit: &mut Edit,
    layout: &Layout,
    place: Place,
    (method, params, text): (Method, &Params, &str),
) -> Result<Location> {
    // A variation selector with nothing before it is drawn on a dotted circle.
    let text = &[if method == Method::Shapeless { " " } else { "" }, text].concat()[..];
    let (plant, spelling) = ((method, params, text), Spelling::of(params));
    let (has_cell, yes) = (matches!(place, Place::Row { .. } | Place::Sheet { .. }), spelling.yes());
    let (kind, stored) = if has_cell { strings::store(edit, layout, plant)? } else { Default::default() };
    let row = |cell: Cell, style: usize, height: Option<f32>| {
        let size = match height.or((method == Method::ThinRow).then_some(THIN_ROW)) {
            Some(height) => format!(r#" ht="{height}" customHeight="1""#),
            None if method == Method::HiddenRow => format!(r#" hidden="{yes}""#),
            None => String::new(),
        };
        format!(r#"<row r="{}"{size}><c r="{cell}" s="{style}" t="{kind}">{stored}</c></row>"#, cell.row)
    };
    let (part, cell) = match place {
        Place::Row { part, cell, style, height } => {
            let (edition, row) = (layout.edition, row(cell, style, height));
            edit.rewrite(&part, &["sheetData"], |list| {
                let next = list.parent().and_then(|sheet| rows(sheet).find(|(number, _)| *number >= cell.row));
                match next.filter(|(_, next)| next.parent() == Some(list)) {
                    Some((number, bare)) if number == cell.row && is_bare(bare) => {
                        let mut source = list.document().input_text().to_string();
                        source.replace_range(bare.range(), &edition.qualified(list, &row));
                        source
                    }
                    next => edition.inserted(list, next.map(|(_, next)| next), &row),
                }
            })?;
            (part, cell)
        }
        Place::Sheet { name, cell, style, last_row } => {
            let content = if method.is_shown() {
                let merged =
                    format!(r#"<mergeCells><mergeCell ref="{cell}:{}"/></mergeCells>"#, Cell { row: last_row, ..cell });
                shown_sheet("", &row(cell, style, Some(LINE_HEIGHT)), &merged)
            } else {
                format!("<sheetData>{}</sheetData>", row(cell, style, None))
            };
            (add_sheet(edit, layout, &name, state_of(method, params), &content)?, cell)
        }
        Place::Prompt { part, cell } => {
            let text = escape_codes(text);
            let rule = format!(
                r#"<dataValidation allowBlank="{yes}" showInputMessage="{yes}" prompt="{text}" sqref="{cell}"/>"#
            );
            edit.add_to_list(&part, "dataValidations", BEFORE_VALIDATIONS, &rule)?;
            (part, cell)
        }
        Place::Name(name) => {
            let sheet = layout.sheets.iter().position(|sheet| sheet.is_worksheet);
            let scope = match (spelling, sheet) {
                (Spelling::SheetScope, Some(sheet)) => format!(r#" localSheetId="{sheet}""#),
                (Spelling::SheetScope, None) => bail!("it has no worksheet to own the name"; "use another spelling"),
                _ => String::new(),
            };
            add_name(edit, layout, &format!(r#"name="{name}"{scope} hidden="{yes}""#), &formula(text)?)?;
            return Ok(Location::Property { part: layout.workbook.clone(), name });
        }
        Place::String => {
            let index = strings::share(edit, layout, plant)?;
            return Ok(Location::Property { part: layout.strings.clone(), name: index.to_string() });
        }
    };
    Ok(Location::Cell { part, cell: cell.to_string() })
}

/// The content of a sheet with one wide column, which is printed whole. `column` is more attributes for that.
pub(super) fn shown_sheet(column: &str, rows: &str, merged: &str) -> String {
    format!(
        r#"<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><sheetFormatPr defaultRowHeight="{LINE_HEIGHT}" customHeight="1"/><cols><col min="1" max="1" width="{NEW_WIDTH}"{column} customWidth="1"/></cols><sheetData>{rows}</sheetData>{merged}<pageSetup fitToHeight="0"/>"#
    )
}

/// Returns its part. As the last tab it is in no range of sheets, and changes no other's number.
pub(super) fn add_sheet(edit: &mut Edit, layout: &Layout, name: &str, state: &str, content: &str) -> Result<String> {
    let part = edit.unused_name(&format!("{}worksheets/sheet", folder_of(&layout.workbook)));
    let root = format!(r#"<worksheet xmlns="{}">{content}</worksheet>"#, layout.edition.uri(SPREADSHEET));
    edit.create(&part, &root, "officedocument.spreadsheetml.worksheet")?;
    let link = edit.link(&layout.workbook, "worksheet", &part)?;
    let workbook = edit.current(&layout.workbook)?;
    let ids = items(workbook.root_element(), "sheets", "sheet").filter_map(|sheet| number(sheet, "sheetId"));
    let ids: BTreeSet<_> = ids.collect();
    let next = ids.last().map_or(1, |last| last + 1);
    let Some(id) = (next..=MAX_SHEET_ID).chain(1..=MAX_SHEET_ID).find(|id| !ids.contains(id)) else {
        bail!("it has no room for another sheet within Excel's limit of {MAX_SHEET_ID}");
    };
    let sheet = format!(r#"<sheet name="{name}" sheetId="{id}" state="{state}" r:id="{link}"/>"#);
    edit.append(&layout.workbook, &["sheets"], &sheet).map(|()| part)
}

pub(super) fn add_name(edit: &mut Edit, layout: &Layout, attributes: &str, formula: &str) -> Result<()> {
    let definition = format!("<definedName {attributes}>{}</definedName>", escape_codes(formula));
    edit.add_to_list(&layout.workbook, "definedNames", BEFORE_NAMES, &definition)
}

/// The text as strings that are each short enough, joined. It calls no function.
fn formula(text: &str) -> Result<String> {
    let (mut formula, mut length) = (String::from('"'), 0);
    for c in text.chars() {
        length += c.len_utf16();
        if length > MAX_SHORT_TEXT {
            (formula, length) = (formula + "\"&\"", c.len_utf16());
        }
        formula.extend(std::iter::repeat_n(c, 1 + usize::from(c == '"')));
    }
    if formula.encode_utf16().count() >= MAX_FORMULA {
        bail!("the text does not fit in a formula of {MAX_FORMULA} characters"; "shorten the text");
    }
    Ok(formula + "\"")
}
