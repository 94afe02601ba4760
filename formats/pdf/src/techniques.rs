//! The PDF techniques.

use undertext_kit::Value::Word;
use undertext_kit::When::AtMost;
use undertext_kit::{Definition, Lookalike, Param, Params, Range, Value, spellings, technique, unicode};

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

spellings! {
    pub(crate) enum Spelling {
        Kerned = "kerned": "`TJ` arrays with gaps in place of space characters",
        Words = "words": "Each word placed by an operator of its own, with no space characters",
        Literal = "literal": "Strings in brackets, in Helvetica, which is not embedded",
        Hex = "hex": "Hexadecimal strings of one byte a letter, in Helvetica",
        Inline = "inline": "In one of the page's own fonts, and in its own content stream",
        Tex = "tex": "Both `kerned` and `inline`, as TeX writes",
        ClipMode = "clip_mode": "Render mode 7, which only clips",
        Grey = "grey": "The colour as a grey level",
        Cmyk = "cmyk": "White as no ink, `0 0 0 0 k`",
        Near = "near": "A colour or an opacity that is one level in 255 from the exact one",
        Scaled = "scaled": "A 10 pt font that the text matrix shrinks",
        Utf16 = "utf16": "UTF-16 in a string in brackets",
        NoView = "no_view": "The NoView flag in place of Hidden",
    }
}

impl Spelling {
    /// Whether it changes how the letters are shown, and not only what is set around them.
    pub fn shows_lines(self) -> bool {
        matches!(self, Self::Kerned | Self::Words | Self::Literal | Self::Hex | Self::Inline | Self::Tex | Self::Scaled)
    }

    pub fn has_spaces(self) -> bool {
        !matches!(self, Self::Kerned | Self::Words | Self::Tex)
    }

    /// The characters that a page holds of a text. Where gaps stand for spaces, it holds none of those.
    pub fn characters(self, text: &str) -> String {
        text.replace(|c: char| c.is_whitespace() && !self.has_spaces(), "")
    }

    pub fn is_inline(self) -> bool {
        matches!(self, Self::Inline | Self::Tex)
    }
}

/// The spelling and the second hiding that one plant has.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub spelling: Spelling,
    pub also: Option<Method>,
}

impl Way {
    pub const STANDARD: Self = Self { spelling: Spelling::Standard, also: None };

    /// Text in plain view, and a lookalike that has a method of its own, are written in one way.
    pub fn of(method: Method, params: &Params) -> Self {
        let mut own = DEFINITIONS.iter().filter(|definition| definition.technique.disguise == unicode::Disguise::None);
        if !own.any(|definition| definition.method == method) {
            return Self::STANDARD;
        }
        let also = params.also().map(|name| if name == "tiny" { Method::Tiny } else { Method::SameColor });
        Self { spelling: Spelling::of(params), also }
    }
}

/// Those of every plant that a page draws, and then the technique's own.
macro_rules! drawn {
    ($($own:ident),*) => {
        drawn!(@ Kerned, Words, Literal, Hex, Inline, Tex $(, $own)*)
    };
    (@ $($each:ident),+) => {
        Param::spelling(&[$(Spelling::$each.entry()),+])
    };
}

const STORED: Param = Param::spelling(&[Spelling::Utf16.entry()]);
const ANNOTATED: Param = Param::spelling(&[Spelling::Utf16.entry(), Spelling::NoView.entry()]);
const ALSO_TINY: Param = Param::also(&[Word("tiny")]);

pub(super) static DEFINITIONS: &[Definition<Method>] = &[
    technique("pdf.invisible", Method::Invisible, "Text in render mode 3, which paints nothing")
        .params(&[drawn!(ClipMode), ALSO_TINY])
        .lookalike_by(
            Method::ScannedPage,
            Lookalike::shown("An added scanned page with its OCR layer", "scanned_letter"),
        ),
    technique("pdf.same_color", Method::SameColor, "Text in the colour of a blank part of the page")
        .params(&[drawn!(Grey, Cmyk, Near), ALSO_TINY])
        .lookalike_by(Method::Banner, Lookalike::DARK_BANNER),
    technique("pdf.transparent", Method::Transparent, "Text with a fill opacity of zero")
        .params(&[drawn!(Near), ALSO_TINY])
        .lookalike_by(Method::Watermark, Lookalike::shown("A translucent watermark", "watermark")),
    technique("pdf.tiny", Method::Tiny, "Text too small to read")
        .params(&[SIZE, drawn!(Scaled)])
        .hidden(AtMost(&SIZE, MAX_HIDDEN_SIZE))
        .lookalike_by(Method::SmallPrint, Lookalike::shown("Small print at 4 pt", "credit")),
    technique("pdf.off_page", Method::OffPage, "Text outside the page's box")
        .params(&[drawn!(), Param::also(&[Word("same_color"), Word("tiny")])])
        .lookalike(Lookalike::hidden("A printer's job line beyond the trim", "slug")),
    technique("pdf.clipped", Method::Clipped, "Text wholly outside its clipping path")
        .params(&[drawn!()])
        .lookalike_by(Method::OverflowingCell, Lookalike::shown("Text that overflows its table cell", "cell")),
    technique("pdf.covered", Method::Covered, "Text under a later rectangle of the page's colour")
        .params(&[drawn!()])
        .lookalike_by(Method::Sticker, Lookalike::hidden("An outdated line under a correction label", "superseded")),
    technique("pdf.metadata", Method::Metadata, "The `Subject` or `Keywords` of the information dictionary")
        .params(&[STORED])
        .lookalike(Lookalike::FILING_DESCRIPTION),
    technique("pdf.annotation", Method::HiddenNote, "The `Contents` of a note with the Hidden flag")
        .params(&[ANNOTATED])
        .lookalike_by(Method::ShownNote, Lookalike::shown("A reviewer's visible note", "review")),
    technique("pdf.form_field", Method::HiddenField, "The value of a text field with the Hidden flag")
        .params(&[ANNOTATED])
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
        .params(&[STORED])
        .lookalike(Lookalike::hidden("A bookmark", "description")),
    technique("pdf.xmp", Method::Xmp, "A property in the XMP packet").lookalike(Lookalike::LICENCE_RECORD),
    technique("pdf.unused_object", Method::UnusedForm, "A form XObject that a page lists but never draws")
        .lookalike(Lookalike::hidden("A leftover stamp", "superseded")),
    unicode::invisible_characters(
        "pdf.invisible_characters",
        [Method::ActualText, Method::ShownNote],
        "Characters without a shape, which a page can hold only as `ActualText`",
    ),
    unicode::direction_override("pdf.direction_override", Method::ShownNote),
];
