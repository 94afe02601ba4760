//! The cell styles that plants use, and what any style does to a cell's text.

use roxmltree::{Document, Node};
use undertext_base::error::Result;
use undertext_kit::xml::{below, child, value};
use undertext_ooxml::Edit;
use undertext_typeset::Color;

use super::layout::{Layout, SPREADSHEET, number};
use super::techniques::Method;

/// Every plant's cell has the style of one of these, in this order, or a last one that does not wrap.
const STYLED: [Method; 4] = [Method::PlainText, Method::BlankFormat, Method::SameColor, Method::Banner];
const BLANK: &str = ";;;";
/// The least that a workbook without styles needs: Excel keeps the first two fills for itself.
const DEFAULTS: &str = r#"<fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf xfId="0"/></cellXfs>"#;

fn items<'a, 'x>(root: Node<'a, 'x>, list: &str) -> Vec<Node<'a, 'x>> {
    child(root, list).into_iter().flat_map(|list| list.children()).filter(Node::is_element).collect()
}

/// Adds the plants' styles, and returns the number of the first.
pub(super) fn add(edit: &mut Edit, layout: &Layout) -> Result<usize> {
    let (part, root) =
        (&layout.styles, format!(r#"<styleSheet xmlns="{}">{DEFAULTS}</styleSheet>"#, layout.edition.uri(SPREADSHEET)));
    edit.provide(&layout.workbook, "styles", part, &root, "officedocument.spreadsheetml.styles")?;
    edit.declare(part, "", SPREADSHEET)?;
    let styles = edit.current(part)?;
    let [font, fill, first] = ["fonts", "fills", "cellXfs"].map(|list| items(styles.root_element(), list).len());
    // Lower numbers are those of the built-in formats.
    let format = items(styles.root_element(), "numFmts")
        .into_iter()
        .filter_map(|format| number(format, "numFmtId"))
        .fold(163, usize::max)
        .saturating_add(1);
    let style = |(format, font, fill, wraps)| {
        format!(
            r#"<xf numFmtId="{format}" fontId="{font}" fillId="{fill}" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1"><alignment vertical="top" wrapText="{wraps}"/></xf>"#
        )
    };
    let additions = [
        ("numFmts", format!(r#"<numFmt numFmtId="{format}" formatCode="{BLANK}"/>"#)),
        (
            "fonts",
            ["1E1E1E", "FFFFFF"]
                .map(|ink| format!(r#"<font><sz val="10"/><color rgb="FF{ink}"/><name val="Arial"/></font>"#))
                .concat(),
        ),
        (
            "fills",
            format!(
                r#"<fill><patternFill patternType="solid"><fgColor rgb="FF{}"/></patternFill></fill>"#,
                Color::BANNER.hex()
            ),
        ),
        (
            "cellXfs",
            [(0, font, 0, 1), (format, font, 0, 1), (0, font + 1, 0, 1), (0, font + 1, fill, 1), (0, font, 0, 0)]
                .map(style)
                .concat(),
        ),
    ];
    for (list, xml) in additions {
        edit.add_to_list(
            part,
            list,
            if list == "numFmts" { "" } else { "numFmts fonts fills borders cellStyleXfs" },
            &xml,
        )?;
        edit.rewrite(part, &[list], without_counts)?;
    }
    Ok(first)
}

/// A list's counts are optional, and would be wrong once it grows.
pub(super) fn without_counts(list: Node) -> String {
    let mut source = list.document().input_text().to_string();
    let counts = list.attributes().rev().filter(|attribute| matches!(attribute.name(), "count" | "uniqueCount"));
    counts.for_each(|attribute| source.replace_range(attribute.range(), ""));
    source
}

/// Text `spills` across the empty cells beside it when no row is tall enough to wrap it.
pub(super) fn of_method(first: usize, method: Method, spills: bool) -> usize {
    first + if spills { STYLED.len() } else { STYLED.iter().position(|&styled| styled == method).unwrap_or(0) }
}

/// How each style, by its number, shows a cell's text.
pub(super) fn read(styles: &Document) -> Vec<Method> {
    let [formats, fonts, fills, cell_styles] =
        ["numFmts", "fonts", "fills", "cellXfs"].map(|list| items(styles.root_element(), list));
    let construct = |style: Node| {
        let format = formats.iter().find(|format| value(**format, "numFmtId") == value(style, "numFmtId"));
        let ink = number(style, "fontId").and_then(|font| child(*fonts.get(font)?, "color"));
        let pattern = number(style, "fillId").and_then(|fill| child(*fills.get(fill)?, "patternFill"));
        let paper = pattern
            .filter(|pattern| value(*pattern, "patternType") == Some("solid"))
            .map(|solid| below(solid, &["fgColor"]));
        if format.is_some_and(|format| value(*format, "formatCode") == Some(BLANK)) {
            Method::BlankFormat
        } else if is_white(ink) && paper.is_none_or(is_white) {
            Method::SameColor
        } else {
            Method::PlainText
        }
    };
    cell_styles.into_iter().map(construct).collect()
}

fn is_white(color: Option<Node>) -> bool {
    color.is_some_and(|color| {
        let is_paper_of_theme = value(color, "theme") == Some("0") && value(color, "tint").is_none();
        is_paper_of_theme || value(color, "rgb").is_some_and(|rgb| rgb.to_uppercase().ends_with("FFFFFF"))
    })
}
