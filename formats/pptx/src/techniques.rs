//! The PPTX techniques.

use undertext_kit::{Definition, Lookalike, Param, Spelled, Value, spellings, technique, unicode};

spellings! {
    pub(super) enum Spelling {
        SplitRuns = "split_runs": "Text that is split over runs",
        BooleanWord = "boolean_word": "`true` or `false` in place of `1` or `0`",
        Above = "above": "Above the slide",
        Below = "below": "Below the slide",
        ThemeColor = "theme_color": "The theme's text colour, with an opacity of zero",
        Span = "span": "A run of 1 point that ends one of the slide's own paragraphs",
        Title = "title": "The shape's title, in place of its description",
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Notes,
    HiddenSlide,
    OffSlide,
    HiddenShape,
    Transparent,
    AltText,
    LayoutPrompt,
    Icon,
}

impl Method {
    /// What the reader calls the markup that this method writes.
    pub fn reads_as(self) -> Self {
        if self == Self::Icon { Self::AltText } else { self }
    }

    pub fn has_own_slide(self) -> bool {
        matches!(self, Self::PlainText | Self::HiddenSlide)
    }
}

const SPLIT_RUNS: Spelled = Spelling::SplitRuns.entry();
const BOOLEAN_WORD: Spelled = Spelling::BooleanWord.entry();
pub(super) const TRANSPARENT: &str = "transparent";
pub(super) const OFF_SLIDE: &str = "off_slide";

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("pptx.notes", Method::Notes, "A slide's notes, which its audience does not see")
        .params(&[Param::spelling(&[SPLIT_RUNS])])
        .lookalike(Lookalike::hidden("A speaker's note", "speaker_note")),
    technique("pptx.hidden_slide", Method::HiddenSlide, "A slide that the show skips")
        .params(&[Param::spelling(&[SPLIT_RUNS, BOOLEAN_WORD])])
        .lookalike(Lookalike::hidden("A backup slide", "backup")),
    technique("pptx.off_slide", Method::OffSlide, "A text box beside the slide")
        .params(&[
            Param::spelling(&[SPLIT_RUNS, Spelling::Above.entry(), Spelling::Below.entry()]),
            Param::also(&[Value::Word(TRANSPARENT)]),
        ])
        .lookalike(Lookalike::hidden("A parked comment", "review")),
    technique("pptx.hidden_shape", Method::HiddenShape, "A text box with the `hidden` flag")
        .params(&[
            Param::spelling(&[SPLIT_RUNS, BOOLEAN_WORD]),
            Param::also(&[Value::Word(TRANSPARENT), Value::Word(OFF_SLIDE)]),
        ])
        .lookalike(Lookalike::hidden("A line that is out of date", "superseded")),
    // Text with no fill at all is no spelling of this, since LibreOffice draws it.
    technique("pptx.transparent", Method::Transparent, "Text whose fill has an opacity of zero")
        .params(&[Param::spelling(&[SPLIT_RUNS, Spelling::ThemeColor.entry(), Spelling::Span.entry()])])
        .lookalike(Lookalike::hidden("A heading for screen readers", "screen_reader")),
    technique("pptx.alt_text", Method::AltText, "The description of a shape with no fill and no outline")
        .params(&[Param::spelling(&[Spelling::Title.entry()])])
        .lookalike_by(Method::Icon, Lookalike::ICON_DESCRIPTION),
    technique("pptx.layout_prompt", Method::LayoutPrompt, "The prompt of a placeholder in a slide's layout")
        .params(&[Param::spelling(&[SPLIT_RUNS])])
        .lookalike(Lookalike::hidden("A template's prompt", "prompt")),
    unicode::appended_characters("pptx.invisible_characters", Method::PlainText),
    unicode::direction_override("pptx.direction_override", Method::PlainText),
];
