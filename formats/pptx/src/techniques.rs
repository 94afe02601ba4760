//! The PPTX techniques.

use undertext_kit::{Definition, Lookalike, technique};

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

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("pptx.notes", Method::Notes, "A slide's notes, which its audience does not see")
        .lookalike(Lookalike::hidden("A speaker's note", "speaker_note")),
    technique("pptx.hidden_slide", Method::HiddenSlide, "A slide that the show skips")
        .lookalike(Lookalike::hidden("A backup slide", "backup")),
    technique("pptx.off_slide", Method::OffSlide, "A text box beside the slide")
        .lookalike(Lookalike::hidden("A parked comment", "review")),
    technique("pptx.hidden_shape", Method::HiddenShape, "A text box with the `hidden` flag")
        .lookalike(Lookalike::hidden("A line that is out of date", "superseded")),
    technique("pptx.transparent", Method::Transparent, "Text whose fill has an opacity of zero")
        .lookalike(Lookalike::hidden("A heading for screen readers", "screen_reader")),
    technique("pptx.alt_text", Method::AltText, "The description of a shape with no fill and no outline")
        .lookalike_by(Method::Icon, Lookalike::ICON_DESCRIPTION),
    technique("pptx.layout_prompt", Method::LayoutPrompt, "The prompt of a placeholder in a slide's layout")
        .lookalike(Lookalike::hidden("A template's prompt", "prompt")),
];
