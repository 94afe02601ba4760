//! Hides an empty column of a sheet.

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_ooxml::Edit;

use super::layout::{children, items, number};

const BEFORE_COLUMNS: &str = "sheetPr dimension sheetViews sheetFormatPr";

/// Runs of columns must be in order and may not overlap, so one that has the column is divided around it.
pub(super) fn hide(edit: &mut Edit, part: &str, column: usize) -> Result<()> {
    let hidden = format!(r#"<col min="{column}" max="{column}" width="9" hidden="1" customWidth="1"/>"#);
    let is_later = |run: &Node| number(*run, "max") >= Some(column);
    if !items(edit.current(part)?.root_element(), "cols", "col").any(|run| is_later(&run)) {
        return edit.add_to_list(part, "cols", BEFORE_COLUMNS, &hidden);
    }
    let edition = edit.edition;
    edit.rewrite(part, &[], |sheet| {
        let mut source = sheet.document().input_text().to_string();
        let mut runs = children(sheet, "cols").flat_map(|list| children(list, "col").map(move |run| (list, run)));
        if let Some((list, run)) = runs.find(|(_, run)| is_later(run)) {
            let [first, last] = ["min", "max"].map(|end| number(run, end).unwrap_or(column));
            let kept =
                run.attributes().filter(|kept| kept.namespace().is_none() && !matches!(kept.name(), "min" | "max"));
            let kept: String = kept.map(|kept| format!(" {}", &source[kept.range()])).collect();
            let piece = |first, last| {
                if first <= last { format!(r#"<col min="{first}" max="{last}"{kept}/>"#) } else { String::new() }
            };
            let pieces = [piece(first, column - 1), hidden, piece(first.max(column + 1), last)].concat();
            source.replace_range(run.range(), &edition.qualified(list, &pieces));
        }
        source
    })
}
