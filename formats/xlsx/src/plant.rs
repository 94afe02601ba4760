//! Adds plants to a finished workbook. Those in cells go below all that a sheet holds, so that no reference moves.

use roxmltree::Node;
use undertext_base::error::{Error, Result, bail};
use undertext_kit::xml::{self, all, child, value};
use undertext_kit::{Location, Plant, Written};
use undertext_ooxml::{Edit, RELATIONSHIPS, escape_codes, folder_of};
use undertext_typeset::Paragraph;

use super::layout::{SPREADSHEET, hides_column, number, row_of, width_of};
use super::techniques::{Method, VERY_HIDDEN};
use super::{Xlsx, styles};

const MAX_ROWS: usize = 1 << 20;
/// Excel's limit on an input message and on a string in a formula, in UTF-16 units.
const MAX_SHORT_TEXT: usize = 255;
/// In points.
const MAX_ROW_HEIGHT: f32 = 409.0;
const LINE_HEIGHT: f32 = 13.0;
/// A column's width counts digits, each about this many points wide.
const DIGIT_WIDTH: f32 = 5.25;
const MAX_FORMULA: usize = 8192;
const SHEET_NAMES: [&str; 4] = ["Lookup", "Lists", "Config", "Workings"];
const NAMES: [&str; 4] = ["ReportNote", "SyncInfo", "Settings", "Context"];
const BEFORE_NAMES: &str = "sheets functionGroups externalReferences";
const BEFORE_VALIDATIONS: &str = "sheetData sheetCalcPr sheetProtection protectedRanges scenarios autoFilter sortState \
    dataConsolidate customSheetViews mergeCells phoneticPr conditionalFormatting";

/// Where a group's plants go.
#[derive(Default)]
pub(super) struct Stage {
    sheet: String,
    column: char,
    /// In digits.
    width: f32,
    /// One for each plant.
    rows: Vec<usize>,
    first_style: usize,
}

pub(super) fn prepare(xlsx: &mut Xlsx, plants: &[Plant<Method>]) -> Result<()> {
    let (layout, Some(first)) = (&xlsx.layout, plants.first()) else { return Ok(()) };
    let shown: Vec<_> = layout.sheets.iter().filter(|sheet| sheet.is_shown()).collect();
    let (sheet, mut edit) = (&first.pick("sheet", &shown).part, Edit::new(layout.edition, &xlsx.package.parts));
    let document = edit.current(sheet)?;
    let root = document.root_element();
    let column = ('A'..='Z').zip(1..).find(|&(_, column)| !hides_column(child(root, "cols"), column));
    let (column, number) = column.ok_or_else(|| Error::new("the first 26 columns of a sheet are all hidden"))?;
    let width = width_of(root, number);
    let mut row = last_row(root);
    let mut next_row = |plant: &Plant<Method>| {
        row = row.saturating_add(2 + plant.key.rng("place").below(if plants.len() > 1 { 1 } else { 4 }));
        row
    };
    let rows: Vec<_> = plants.iter().map(&mut next_row).collect();
    if row > MAX_ROWS {
        bail!("a sheet has no rows to spare");
    }
    // Some readers stop at the stated extent, which is optional.
    edit.rewrite(sheet, &[], |root| {
        let mut source = root.document().input_text().to_string();
        child(root, "dimension").inspect(|extent| source.replace_range(extent.range(), ""));
        source
    })?;
    edit.declare(sheet, "", SPREADSHEET)?;
    // An empty list would otherwise be rewritten rather than grow.
    edit.append(sheet, &["sheetData"], "")?;
    edit.declare(&layout.workbook, "", SPREADSHEET)?;
    edit.declare(&layout.workbook, "r", RELATIONSHIPS)?;
    if plants.iter().any(|plant| plant.method == Method::UnusedString) {
        let root = format!(r#"<sst xmlns="{}"></sst>"#, layout.edition.uri(SPREADSHEET));
        edit.provide(
            &layout.workbook,
            "sharedStrings",
            &layout.strings,
            &root,
            "officedocument.spreadsheetml.sharedStrings",
        )?;
        edit.declare(&layout.strings, "", SPREADSHEET)?;
        edit.rewrite(&layout.strings, &[], styles::without_counts)?;
    }
    for (part, list) in [(sheet, "dataValidations"), (&layout.workbook, "definedNames")] {
        if child(edit.current(part)?.root_element(), list).is_some() {
            edit.rewrite(part, &[list], styles::without_counts)?;
            edit.append(part, &[list], "")?;
        }
    }
    xlsx.stage = Stage { sheet: sheet.clone(), column, width, rows, first_style: styles::add(&mut edit, layout)? };
    let changes = edit.changes;
    xlsx.package.apply(changes);
    Ok(())
}

/// The last that a cell, a merged range or a validation reaches, unless that is a whole column.
fn last_row(sheet: Node) -> usize {
    let rows = child(sheet, "sheetData").into_iter().flat_map(|rows| rows.children()).filter(Node::is_element);
    let filled = rows.fold(0, |previous, row| number(row, "r").unwrap_or(previous + 1));
    let ranges = all(sheet, "mergeCell").filter_map(|range| value(range, "ref"));
    let ranges = ranges.chain(all(sheet, "dataValidation").filter_map(|rule| value(rule, "sqref")));
    ranges.flat_map(str::split_whitespace).filter_map(row_of).filter(|&row| row < MAX_ROWS).fold(filled, usize::max)
}

pub(super) fn write(xlsx: &Xlsx, plants: &[Plant<Method>]) -> Result<Written> {
    let mut edit = Edit::new(xlsx.layout.edition, &xlsx.package.parts);
    let locations = plants.iter().zip(&xlsx.stage.rows).map(|(plant, &row)| add(xlsx, &mut edit, plant, row));
    let locations = locations.collect::<Result<_>>()?;
    Ok(Written { bytes: xlsx.package.save(&edit.changes)?, locations })
}

fn add(Xlsx { layout, stage, .. }: &Xlsx, edit: &mut Edit, plant: &Plant<Method>, row: usize) -> Result<Location> {
    let (cell, text) = (format!("{}{row}", stage.column), escape_codes(plant.text));
    let string = format!(r#"<t xml:space="preserve">{text}</t>"#);
    let height = matches!(plant.method, Method::PlainText | Method::Banner).then(|| wrapped_height(plant, stage.width));
    let spills = plant.method == Method::PlainText && height > Some(MAX_ROW_HEIGHT);
    let row_with = |attributes: &str| {
        let style = styles::of_method(stage.first_style, plant.method, spills);
        format!(r#"<row r="{row}"{attributes}><c r="{cell}" s="{style}" t="inlineStr"><is>{string}</is></c></row>"#)
    };
    let length = plant.pair.map(|text| text.encode_utf16().count()).into_iter().max().unwrap_or(0);
    match plant.method {
        // Not every program grows a row to hold its text when it opens a file.
        Method::PlainText | Method::Banner => {
            let height = height.filter(|_| !spills).map_or(LINE_HEIGHT, |height| height.min(MAX_ROW_HEIGHT));
            edit.append(&stage.sheet, &["sheetData"], &row_with(&format!(r#" ht="{height}" customHeight="1""#)))?
        }
        Method::HiddenRow => edit.append(&stage.sheet, &["sheetData"], &row_with(r#" hidden="1""#))?,
        // The row would otherwise grow to hold the text.
        Method::BlankFormat | Method::SameColor => {
            edit.append(&stage.sheet, &["sheetData"], &row_with(r#" ht="15" customHeight="1""#))?
        }
        Method::Prompt if length > MAX_SHORT_TEXT => {
            bail!("the text has {length} characters, and an input message fits {MAX_SHORT_TEXT}"; "shorten the text")
        }
        Method::Prompt => {
            let rule =
                format!(r#"<dataValidation allowBlank="1" showInputMessage="1" prompt="{text}" sqref="{cell}"/>"#);
            edit.add_to_list(&stage.sheet, "dataValidations", BEFORE_VALIDATIONS, &rule)?;
        }
        Method::UnusedString => {
            let index = all(edit.current(&layout.strings)?.root(), "si").count();
            edit.append(&layout.strings, &[], &format!("<si>{string}</si>"))?;
            return Ok(Location::Property { part: layout.strings.clone(), name: index.to_string() });
        }
        Method::DefinedName => {
            let name = unused_name(edit.current(&layout.workbook)?.root(), "definedName", plant.pick("name", &NAMES));
            let definition = format!(
                r#"<definedName name="{name}" hidden="1">{}</definedName>"#,
                escape_codes(&formula(plant.text)?)
            );
            edit.add_to_list(&layout.workbook, "definedNames", BEFORE_NAMES, &definition)?;
            return Ok(Location::Property { part: layout.workbook.clone(), name });
        }
        Method::HiddenSheet => {
            let part = edit.unused_name(&format!("{}worksheets/sheet", folder_of(&layout.workbook)));
            let root = format!(
                r#"<worksheet xmlns="{}"><sheetData>{}</sheetData></worksheet>"#,
                layout.edition.uri(SPREADSHEET),
                row_with("")
            );
            edit.create(&part, &root, "officedocument.spreadsheetml.worksheet")?;
            let link = edit.link(&layout.workbook, "worksheet", &part)?;
            edit.rewrite(&layout.workbook, &["sheets"], |sheets| {
                let name = unused_name(sheets, "sheet", plant.pick("name", &SHEET_NAMES));
                let id =
                    sheets.children().filter_map(|sheet| number(sheet, "sheetId")).max().unwrap_or(0).saturating_add(1);
                let state = if plant.params.is_set(&VERY_HIDDEN) { "veryHidden" } else { "hidden" };
                xml::appended(
                    sheets,
                    &format!(r#"<sheet name="{name}" sheetId="{id}" state="{state}" r:id="{link}"/>"#),
                )
            })?;
            return Ok(Location::Cell { part, cell });
        }
    }
    Ok(Location::Cell { part: stage.sheet.clone(), cell })
}

/// In points, with some to spare, since programs break lines a little differently.
fn wrapped_height(plant: &Plant<Method>, column_width: f32) -> f32 {
    let lines = plant.text.lines().map(|line| {
        Paragraph::new(line, &plant.assets.fonts).lines(10.0, 0.85 * DIGIT_WIDTH * column_width).len().max(1)
    });
    LINE_HEIGHT * (1 + lines.sum::<usize>()) as f32
}

/// `wanted`, with a number after it if an `element` has that name already.
fn unused_name(root: Node, element: &'static str, wanted: &str) -> String {
    let is_unused = |name: &String| {
        all(root, element).filter_map(|node| value(node, "name")).all(|used| !used.eq_ignore_ascii_case(name))
    };
    [wanted.into()]
        .into_iter()
        .chain((2..).map(|number| format!("{wanted}_{number}")))
        .find(is_unused)
        .unwrap_or_default()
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
