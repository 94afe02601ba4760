//! The XLSX techniques.

use undertext_kit::{Definition, Lookalike, Param, Params, Range, Spelled, Value, technique, unicode};

use super::spelling::Spelling;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    HiddenSheet,
    HiddenRow,
    ThinRow,
    HiddenColumn,
    BlankFormat,
    SameColor,
    /// A plain cell whose characters have no shape.
    Shapeless,
    DefinedName,
    Prompt,
    UnusedString,
    Banner,
}

impl Method {
    /// What the reader calls the markup that this method writes.
    pub fn reads_as(self) -> Self {
        match self {
            Self::Banner | Self::Shapeless => Self::PlainText,
            Self::ThinRow | Self::HiddenColumn => Self::HiddenRow,
            _ => self,
        }
    }

    /// Two spellings need other kinds of place, and so are methods of their own.
    pub fn spelt(self, params: &Params) -> Self {
        match (self, Spelling::of(params)) {
            (Self::HiddenRow, Spelling::ThinRow) => Self::ThinRow,
            (Self::HiddenRow, Spelling::Column) => Self::HiddenColumn,
            _ => self,
        }
    }

    /// The rows beneath it move up.
    pub fn closes_row(self) -> bool {
        matches!(self, Self::HiddenRow | Self::ThinRow)
    }

    /// Its row is on screen, and must look as if it were empty.
    pub fn keeps_row(self) -> bool {
        self.is_disguised() || self == Self::HiddenColumn
    }

    pub fn is_shown(self) -> bool {
        matches!(self, Self::PlainText | Self::Banner)
    }

    /// Its cell is on screen, and only the cell's style or its characters keep the text from view.
    pub fn is_disguised(self) -> bool {
        matches!(self, Self::BlankFormat | Self::SameColor | Self::Shapeless)
    }
}

pub(super) const VERY_HIDDEN: Param = Param {
    name: "very_hidden",
    summary: "Whether the sheet is also left out of the list of sheets that can be shown",
    range: Range::FLAG,
    default: Value::Flag(false),
};

const SHARED_STRING: Spelled = Spelling::SharedString.entry();
const SPLIT_RUNS: Spelled = Spelling::SplitRuns.entry();
const BOOLEAN_WORD: Spelled = Spelling::BooleanWord.entry();
const WHITE: Value = Value::Word("same_color");

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("xlsx.hidden_sheet", Method::HiddenSheet, "A cell of a hidden sheet")
        .params(&[VERY_HIDDEN, Param::spelling(&[SHARED_STRING, SPLIT_RUNS]), Param::also(&[WHITE])])
        .lookalike(Lookalike::hidden("A lookup sheet", "lookup")),
    technique("xlsx.hidden_row", Method::HiddenRow, "A cell of a hidden row")
        .params(&[
            Param::spelling(&[
                SHARED_STRING,
                SPLIT_RUNS,
                BOOLEAN_WORD,
                Spelling::ThinRow.entry(),
                Spelling::Column.entry(),
            ]),
            Param::also(&[WHITE, Value::Word("blank_format")]),
        ])
        .lookalike(Lookalike::hidden("A row that is out of date", "superseded")),
    // LibreOffice applies no number format to rich text.
    technique("xlsx.blank_format", Method::BlankFormat, "A cell whose number format, `;;;`, shows nothing")
        .params(&[
            Param::spelling(&[SHARED_STRING, Spelling::EmptyQuotes.entry(), Spelling::TextSection.entry()]),
            Param::also(&[WHITE]),
        ])
        .lookalike(Lookalike::hidden("A helper cell", "lookup")),
    technique("xlsx.same_color", Method::SameColor, "A cell with white text and no fill")
        .params(&[Param::spelling(&[
            SHARED_STRING,
            SPLIT_RUNS,
            Spelling::ThemeColor.entry(),
            Spelling::Indexed.entry(),
            Spelling::NearColor.entry(),
            Spelling::RunColor.entry(),
            Spelling::NumberFormat.entry(),
            Spelling::Tiny.entry(),
        ])])
        .lookalike_by(Method::Banner, Lookalike::DARK_BANNER),
    technique("xlsx.defined_name", Method::DefinedName, "The value of a hidden defined name")
        .params(&[Param::spelling(&[BOOLEAN_WORD, Spelling::SheetScope.entry()])])
        .lookalike(Lookalike::hidden("An add-in's setting", "field")),
    technique(
        "xlsx.prompt",
        Method::Prompt,
        "The input message of an empty cell, which shows only while that is selected",
    )
    .params(&[Param::spelling(&[BOOLEAN_WORD])])
    .lookalike(Lookalike::hidden("Help with filling in a cell", "hint")),
    technique("xlsx.unused_string", Method::UnusedString, "A shared string that no cell uses")
        .params(&[Param::spelling(&[SPLIT_RUNS])])
        .lookalike(Lookalike::hidden("What is left of a deleted cell", "superseded")),
    unicode::invisible_characters(
        "xlsx.invisible_characters",
        [Method::Shapeless, Method::PlainText],
        "Characters without a shape, in a cell that looks empty",
    ),
    unicode::direction_override("xlsx.direction_override", Method::PlainText),
];
