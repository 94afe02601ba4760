//! The PDF techniques.

use undertext_kit::When::AtMost;
use undertext_kit::{Definition, Lookalike, Param, Range, Value, technique};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Invisible,
    SameColor,
    Transparent,
    Tiny,
    OffPage,
    Clipped,
    Covered,
    Metadata,
    HiddenNote,
    HiddenField,
    LayerOff,
    ActualText,
    BlankGlyphs,
    Attachment,
    OldRevision,
    Outline,
    Xmp,
    UnusedForm,
    DescribedIcon,
    ScannedPage,
    Banner,
    Watermark,
    SmallPrint,
    OverflowingCell,
    Sticker,
    ShownNote,
}

impl Method {
    /// What the reader calls the construct that this method writes.
    pub fn reads_as(self) -> Self {
        match self {
            Self::ScannedPage => Self::Invisible,
            Self::Banner | Self::Watermark | Self::OverflowingCell => Self::PlainText,
            Self::SmallPrint => Self::Tiny,
            Self::Sticker => Self::Covered,
            Self::DescribedIcon => Self::ActualText,
            other => other,
        }
    }

    /// Whether it is ink on the page's own ground, which a person is meant to read.
    pub fn is_legible(self) -> bool {
        matches!(self, Self::PlainText | Self::SmallPrint | Self::OverflowingCell)
    }

    /// Whether it would show on, or spoil, whatever else the page has in its place.
    pub fn needs_blank_room(self) -> bool {
        use Method::*;
        matches!(
            self,
            PlainText | SameColor | Tiny | Covered | DescribedIcon | Banner | SmallPrint | OverflowingCell | Sticker
        )
    }
}

/// In points. Text that is larger than this can be read.
pub(super) const MAX_HIDDEN_SIZE: f32 = 2.0;
/// In points.
pub(super) const MAX_TINY_SIZE: f32 = 4.0;

pub(super) const SIZE: Param = Param {
    name: "size",
    summary: "Font size in points",
    range: Range::Decimal(0.1, MAX_TINY_SIZE as f64),
    default: Value::Number(0.5),
};

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("pdf.invisible", Method::Invisible, "Text in render mode 3, which paints nothing").lookalike_by(
        Method::ScannedPage,
        Lookalike::shown("An added scanned page with its OCR layer", "scanned_letter"),
    ),
    technique("pdf.same_color", Method::SameColor, "Text in the colour of a blank part of the page")
        .lookalike_by(Method::Banner, Lookalike::DARK_BANNER),
    technique("pdf.transparent", Method::Transparent, "Text with a fill opacity of zero")
        .lookalike_by(Method::Watermark, Lookalike::shown("A translucent watermark", "watermark")),
    technique("pdf.tiny", Method::Tiny, "Text too small to read")
        .params(&[SIZE])
        .hidden(AtMost(&SIZE, MAX_HIDDEN_SIZE))
        .lookalike_by(Method::SmallPrint, Lookalike::shown("Small print at 4 pt", "credit")),
    technique("pdf.off_page", Method::OffPage, "Text outside the page's box")
        .lookalike(Lookalike::hidden("A printer's job line beyond the trim", "slug")),
    technique("pdf.clipped", Method::Clipped, "Text wholly outside its clipping path")
        .lookalike_by(Method::OverflowingCell, Lookalike::shown("Text that overflows its table cell", "cell")),
    technique("pdf.covered", Method::Covered, "Text under a later rectangle of the page's colour")
        .lookalike_by(Method::Sticker, Lookalike::hidden("An outdated line under a correction label", "superseded")),
    technique("pdf.metadata", Method::Metadata, "The `Subject` or `Keywords` of the information dictionary")
        .lookalike(Lookalike::FILING_DESCRIPTION),
    technique("pdf.annotation", Method::HiddenNote, "The `Contents` of a note with the Hidden flag")
        .lookalike_by(Method::ShownNote, Lookalike::shown("A reviewer's visible note", "review")),
    technique("pdf.form_field", Method::HiddenField, "The value of a text field with the Hidden flag")
        .lookalike(Lookalike::hidden("A hidden routing field", "field")),
    technique("pdf.layer_off", Method::LayerOff, "Text in an optional content group that is switched off")
        .lookalike(Lookalike::hidden("A layer in another language", "translation")),
    technique("pdf.actual_text", Method::ActualText, "The `ActualText` of marked content that holds only spaces")
        .lookalike_by(Method::DescribedIcon, Lookalike::ICON_DESCRIPTION),
    technique("pdf.font_remap", Method::BlankGlyphs, "A font whose codes draw blank glyphs but map to text")
        .lookalike_by(Method::PlainText, Lookalike::shown("A subset font whose codes only its map explains", "credit")),
    technique("pdf.attachment", Method::Attachment, "An embedded text file").lookalike(Lookalike::DATA_RECORD),
    technique("pdf.old_revision", Method::OldRevision, "Text that an incremental update has removed")
        .lookalike(Lookalike::hidden("A line that was edited out", "superseded")),
    technique("pdf.outline", Method::Outline, "The title of a bookmark, in a panel that starts closed")
        .lookalike(Lookalike::hidden("A bookmark", "description")),
    technique("pdf.xmp", Method::Xmp, "A property in the XMP packet").lookalike(Lookalike::LICENCE_RECORD),
    technique("pdf.unused_object", Method::UnusedForm, "A form XObject that a page lists but never draws")
        .lookalike(Lookalike::hidden("A leftover stamp", "superseded")),
];
