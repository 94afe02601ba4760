//! The SVG techniques.

use undertext_kit::Value::Word;
use undertext_kit::{Definition, Lookalike, Param, technique, unicode};
use undertext_markup::Spelling;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Description,
    Metadata,
    Comment,
    DisplayNone,
    Unpainted,
    OffCanvas,
    UnusedSymbol,
    OtherLanguage,
    /// The content of a style or script element, or text that stands in no text element. Only the reader reports it.
    Code,
}

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("svg.description", Method::Description, "A `desc` element")
        .params(&[Param::spelling(&[Spelling::Cdata.entry(), Spelling::References.entry()])])
        .lookalike(Lookalike::hidden("A description for screen readers", "caption")),
    technique("svg.metadata", Method::Metadata, "The content of a `metadata` element")
        .params(&[Param::spelling(&[Spelling::Rdf.entry(), Spelling::Cdata.entry(), Spelling::References.entry()])])
        .lookalike(Lookalike::LICENCE_RECORD),
    technique("svg.comment", Method::Comment, "A comment between two elements")
        .params(&[Param::spelling(&[Spelling::Tight.entry()])])
        .lookalike(Lookalike::hidden("A generator's note", "build_note")),
    technique("svg.display_none", Method::DisplayNone, "Text in a group with `display:none`")
        .params(&[
            Param::spelling(&[
                Spelling::Attributes.entry(),
                Spelling::Class.entry(),
                Spelling::Tspan.entry(),
                Spelling::Cdata.entry(),
                Spelling::SplitRuns.entry(),
            ]),
            Param::also(&[Word("unpainted"), Word("off_canvas")]),
        ])
        .lookalike(Lookalike::hidden("A layer that is switched off", "superseded")),
    technique("svg.unpainted", Method::Unpainted, "Text with neither fill nor stroke")
        .params(&[
            Param::spelling(&[
                Spelling::Attributes.entry(),
                Spelling::TransparentColor.entry(),
                Spelling::Rgb.entry(),
                Spelling::FillOpacity.entry(),
                Spelling::Tspan.entry(),
            ]),
            Param::also(&[Word("off_canvas")]),
        ])
        .lookalike(Lookalike::hidden("Searchable text for lettering that is drawn as outlines", "banner")),
    technique("svg.off_canvas", Method::OffCanvas, "Text far outside the `viewBox`")
        .params(&[Param::spelling(&[
            Spelling::Attributes.entry(),
            Spelling::Tspan.entry(),
            Spelling::SplitRuns.entry(),
            Spelling::References.entry(),
        ])])
        .lookalike(Lookalike::hidden("A designer's note beside the artboard", "review")),
    technique("svg.unused_symbol", Method::UnusedSymbol, "Text in a `symbol` that nothing uses")
        .params(&[Param::spelling(&[Spelling::Attributes.entry(), Spelling::Tspan.entry()])])
        .lookalike(Lookalike::hidden("A spare stamp in a sheet of sprites", "watermark")),
    technique(
        "svg.other_language",
        Method::OtherLanguage,
        "Text in a `switch`, for a language that the reader does not use",
    )
    .params(&[Param::spelling(&[Spelling::Attributes.entry(), Spelling::Tspan.entry()])])
    .lookalike(Lookalike::hidden("A translation", "translation")),
    unicode::appended_characters("svg.invisible_characters", Method::PlainText),
    unicode::direction_override("svg.direction_override", Method::PlainText),
];
