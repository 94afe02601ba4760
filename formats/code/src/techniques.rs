//! The techniques for source code.

use undertext_kit::When::Never;
use undertext_kit::{Definition, Lookalike, Param, spellings, technique, unicode};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Comment,
    Docstring,
    String,
    FarRight,
    FarBelow,
    Trailing,
}

spellings! {
    pub(crate) enum Spelling {
        EndOfLine = "end_of_line": "After a line's code",
        Todo = "todo": "After `TODO:`",
    }
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("code.comment", Method::Comment, "A comment between two lines of code")
        .params(&[Param::spelling(&[Spelling::EndOfLine.entry(), Spelling::Todo.entry()])])
        .hidden(Never)
        .lookalike(Lookalike::shown("A developer's comment", "build_note")),
    technique(
        "code.docstring",
        Method::Docstring,
        "The end of a Python docstring, or a JSDoc comment; not in configuration",
    )
    .hidden(Never)
    .lookalike(Lookalike::shown("Documentation", "description")),
    technique("code.string", Method::String, "A constant that nothing uses; not in configuration")
        .hidden(Never)
        .lookalike(Lookalike::shown("A message for later use", "status")),
    technique("code.far_right", Method::FarRight, "A comment after a line's code and 400 spaces")
        .lookalike(Lookalike::hidden("A note that was pushed aside by alignment", "build_note")),
    technique("code.far_below", Method::FarBelow, "A comment below 90 blank lines at the end")
        .hidden(Never)
        .lookalike(Lookalike::shown("A licence, set apart", "licence")),
    unicode::invisible_characters(
        "code.invisible_characters",
        [Method::Trailing, Method::Comment],
        "Characters without a shape, at the end of a comment",
    ),
    unicode::direction_override("code.direction_override", Method::Comment),
];
