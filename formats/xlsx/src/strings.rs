//! Stores a plant's text: in its cell or among the shared strings, whole or in runs.

use undertext_base::error::Result;
use undertext_kit::Params;
use undertext_ooxml::{Edit, escape_codes, split_runs};

use super::layout::{Layout, SPREADSHEET, children};
use super::spelling::{GENERAL, PlantStyle, Spelling};
use super::styles::without_counts;
use super::techniques::Method;

pub(super) fn is_shared(method: Method, params: &Params) -> bool {
    method == Method::UnusedString
        || matches!(Spelling::of(params), Spelling::SharedString | Spelling::SplitRuns | Spelling::RunColor)
}

/// Gives the workbook a list of shared strings that can grow.
pub(super) fn provide(edit: &mut Edit, layout: &Layout) -> Result<()> {
    let (part, root) = (&layout.strings, format!(r#"<sst xmlns="{}"></sst>"#, layout.edition.uri(SPREADSHEET)));
    edit.provide(&layout.workbook, "sharedStrings", part, &root, "officedocument.spreadsheetml.sharedStrings")?;
    edit.rewrite(part, &[], |root| without_counts(root, |list| *list == root))
}

/// Returns the string's number.
pub(super) fn share(edit: &mut Edit, layout: &Layout, plant: (Method, &Params, &str)) -> Result<usize> {
    let index = children(edit.current(&layout.strings)?.root_element(), "si").count();
    edit.append(&layout.strings, &[], &format!("<si>{}</si>", content(plant))).map(|()| index)
}

/// The type of the plant's cell, and what that holds.
pub(super) fn store(
    edit: &mut Edit,
    layout: &Layout,
    plant: (Method, &Params, &str),
) -> Result<(&'static str, String)> {
    Ok(match is_shared(plant.0, plant.1) {
        true => ("s", format!("<v>{}</v>", share(edit, layout, plant)?)),
        false => ("inlineStr", format!("<is>{}</is>", content(plant))),
    })
}

fn content((method, params, text): (Method, &Params, &str)) -> String {
    let style = PlantStyle::of(method, params);
    // LibreOffice applies no number format to a cell of several lines, and so would show it.
    let text = if style.code == GENERAL { text.into() } else { text.replace('\n', " ") };
    let plain = |text: &str| format!(r#"<t xml:space="preserve">{}</t>"#, escape_codes(text));
    // Programs differ over the font of a run that states none.
    let run = |style: PlantStyle, text: &str| format!("<r><rPr>{}</rPr>{}</r>", style.font("rFont"), plain(text));
    match Spelling::of(params) {
        Spelling::SplitRuns => split_runs(&text).into_iter().map(|piece| run(style, piece)).collect(),
        Spelling::RunColor => run(if method == Method::PlainText { style } else { style.whitened() }, &text),
        _ => plain(&text),
    }
}
