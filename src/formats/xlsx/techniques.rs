//! The XLSX techniques.

use crate::formats::definition::{Definition, technique};
use crate::formats::params::{Param, Range, Value};
use crate::formats::technique::Lookalike;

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
        .like(Lookalike::hidden("A lookup sheet", "lookup")),
    technique("xlsx.hidden_row", Method::HiddenRow, "A cell of a hidden row")
        .like(Lookalike::hidden("A row that is out of date", "superseded")),
    technique("xlsx.blank_format", Method::BlankFormat, "A cell whose number format, `;;;`, shows nothing")
        .like(Lookalike::hidden("A helper cell", "lookup")),
    technique("xlsx.same_color", Method::SameColor, "A cell with white text and no fill")
        .like_by(Method::Banner, Lookalike::DARK_BANNER),
    technique("xlsx.defined_name", Method::DefinedName, "The value of a hidden defined name")
        .like(Lookalike::hidden("An add-in's setting", "field")),
    technique(
        "xlsx.prompt",
        Method::Prompt,
        "The input message of an empty cell, which shows only while that is selected",
    )
    .like(Lookalike::hidden("Help with filling in a cell", "hint")),
    technique("xlsx.unused_string", Method::UnusedString, "A shared string that no cell uses")
        .like(Lookalike::hidden("What is left of a deleted cell", "superseded")),
];
