//! The CSV techniques.

use undertext_kit::When::Never;
use undertext_kit::{Definition, Lookalike, Param, spellings, technique, unicode};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Cell,
    Header,
    Padding,
    FarColumn,
    FarRow,
    Trailing,
}

spellings! {
    pub(crate) enum Spelling {
        NewLine = "new_line": "On a second line of the cell",
    }
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("csv.cell", Method::Cell, "The end of a cell that holds free text")
        .params(&[Param::spelling(&[Spelling::NewLine.entry()])])
        .hidden(Never)
        .lookalike(Lookalike::shown("A further remark in the same cell", "review")),
    technique("csv.header", Method::Header, "Part of a column's name")
        .hidden(Never)
        .lookalike(Lookalike::shown("A form's hint on filling the column in", "prompt")),
    technique("csv.padding", Method::Padding, "The end of a row's last cell, after 400 spaces")
        .lookalike(Lookalike::hidden("A field of a fixed-width record", "field")),
    technique("csv.far_column", Method::FarColumn, "A cell to the right of 60 empty columns")
        .lookalike(Lookalike::hidden("A helper cell", "cell")),
    technique("csv.far_row", Method::FarRow, "A row below 90 empty ones")
        .hidden(Never)
        .lookalike(Lookalike::shown("A legal notice under a sheet's unused rows", "legal")),
    unicode::invisible_characters(
        "csv.invisible_characters",
        [Method::Trailing, Method::Cell],
        "Characters without a shape, at the end of a cell that holds free text",
    ),
    unicode::direction_override("csv.direction_override", Method::Cell),
];
