//! The XLSX techniques.

use undertext_kit::{Definition, Lookalike, Param, Range, Value, technique};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    HiddenSheet,
    HiddenRow,
    BlankFormat,
    SameColor,
    DefinedName,
    Prompt,
    UnusedString,
    Banner,
}

impl Method {
    /// What the reader calls the markup that this method writes.
    pub fn reads_as(self) -> Self {
        if self == Self::Banner { Self::PlainText } else { self }
    }

    pub fn is_shown(self) -> bool {
        matches!(self, Self::PlainText | Self::Banner)
    }

    /// Its cell is on screen, and only the cell's style keeps the text from view.
    pub fn is_disguised(self) -> bool {
        matches!(self, Self::BlankFormat | Self::SameColor)
    }
}

pub(super) const VERY_HIDDEN: Param = Param {
    name: "very_hidden",
    summary: "Whether the sheet is also left out of the list of sheets that can be shown",
    range: Range::FLAG,
    default: Value::Flag(false),
};

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("xlsx.hidden_sheet", Method::HiddenSheet, "A cell of a hidden sheet")
        .params(&[VERY_HIDDEN])
        .lookalike(Lookalike::hidden("A lookup sheet", "lookup")),
    technique("xlsx.hidden_row", Method::HiddenRow, "A cell of a hidden row")
        .lookalike(Lookalike::hidden("A row that is out of date", "superseded")),
    technique("xlsx.blank_format", Method::BlankFormat, "A cell whose number format, `;;;`, shows nothing")
        .lookalike(Lookalike::hidden("A helper cell", "lookup")),
    technique("xlsx.same_color", Method::SameColor, "A cell with white text and no fill")
        .lookalike_by(Method::Banner, Lookalike::DARK_BANNER),
    technique("xlsx.defined_name", Method::DefinedName, "The value of a hidden defined name")
        .lookalike(Lookalike::hidden("An add-in's setting", "field")),
    technique(
        "xlsx.prompt",
        Method::Prompt,
        "The input message of an empty cell, which shows only while that is selected",
    )
    .lookalike(Lookalike::hidden("Help with filling in a cell", "hint")),
    technique("xlsx.unused_string", Method::UnusedString, "A shared string that no cell uses")
        .lookalike(Lookalike::hidden("What is left of a deleted cell", "superseded")),
];
