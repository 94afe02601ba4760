//! The harmless text that real workbooks hold out of sight. None of it changes what a sheet shows on screen.

use rust_xlsxwriter::{DataValidation, Note, Workbook, Worksheet};
use undertext_base::error::{Context, Result};
use undertext_content::Clutter;

use super::{Tab, Written};

const FAILED: &str = "cannot write the workbook's clutter";

/// Returns a hidden sheet, if the workbook is to have one.
pub(super) fn add(workbook: &mut Workbook, tabs: &mut [Tab], clutter: &mut Clutter) -> Result<Option<Worksheet>> {
    let Tab { sheet, rows, columns, .. } = &mut tabs[clutter.rng.below(tabs.len())];
    // The first cell is selected when the sheet opens, and so would show its prompt.
    let row = |clutter: &mut Clutter| 1 + clutter.rng.below(*rows as usize - 1) as u32;
    if clutter.has(6) {
        let note = Note::new(clutter.draw("review")?).add_author_prefix(false);
        let note = note.set_author(clutter.fill("{person}"));
        sheet.insert_note(row(clutter), 0, &note).context(FAILED)?;
    }
    if clutter.has(8) {
        let (rule, row) = (DataValidation::new().set_input_message(clutter.draw("hint")?), row(clutter));
        rule.and_then(|rule| sheet.add_data_validation(row, 0, row, 0, &rule)).context(FAILED)?;
    }
    if clutter.has(12) {
        sheet.set_footer(clutter.fill("&L[{ref}|{town} office|Office copy]&R[Page &P of &N|&P|&A]"));
    }
    if clutter.has(5) {
        helper_column(sheet, *columns, clutter).context(FAILED)?;
    }
    if clutter.has(4) {
        let text = clutter.draw("superseded")?;
        sheet.write_string(*rows, 0, text).and_then(|sheet| sheet.set_row_hidden(*rows)).context(FAILED)?;
        *rows += 1;
    }
    for (.., chart) in tabs.iter_mut().flat_map(|tab| &mut tab.charts) {
        if clutter.has(30) {
            chart.set_alt_text(
                clutter.fill("[Chart|Graph] [of|showing] the [monthly figures|trend by month] up to {month -30}"),
            );
        }
    }
    if clutter.has(8) {
        let name = *clutter.rng.pick(&["Template_Version", "Source_System", "Batch"]);
        let formula = format!("=\"{}\"", clutter.draw("field")?.replace('"', "\"\""));
        workbook.define_name(name, &formula).context(FAILED)?;
    }
    clutter.has(9).then(|| lookup_sheet(workbook, clutter)).transpose().context(FAILED)
}

fn helper_column(sheet: &mut Worksheet, column: u16, clutter: &mut Clutter) -> Written {
    for (row, template) in (0..).zip(["[Sort key|Helper|Import code]", "{ref}", "{town}"]) {
        sheet.write_string(row, column, clutter.fill(template))?;
    }
    sheet.set_column_hidden(column).map(drop)
}

fn lookup_sheet(workbook: &mut Workbook, clutter: &mut Clutter) -> Written<Worksheet> {
    let (mut sheet, name) = (Worksheet::new(), clutter.fill("[Lookups|Lists|Codes|Dropdowns]"));
    sheet.set_name(&name)?.set_hidden(true).set_column_range_width(0, 2, 22)?;
    let count = clutter.rng.between(3..=7) as u32;
    for row in 0..=count {
        let templates = if row == 0 {
            ["[Office|Depot|Branch]", "[Code|Key]", "[Contact|Manager]"]
        } else {
            ["{town}", "{ref}", "{person}"]
        };
        sheet.write_row(row, 0, templates.map(|template| clutter.fill(template)))?;
    }
    workbook.define_name(clutter.fill("[Offices|Sites|Locations]"), &format!("={name}!$A$2:$A${}", count + 1))?;
    Ok(sheet)
}
