//! Every way in which a plant is written.
//!
//! A spelling has a few markups, each less dependent on the page than the last. Planting takes the first that works,
//! and the proof allows no other.

mod markup;
mod style;

use undertext_base::error::{Result, bail};
use undertext_kit::Params;
use undertext_markup::{Construct, Look, Page, Spelling, css, escape};

use super::techniques::{Method, named};

pub(super) const SIDES: [&str; 2] = ["left", "right"];
pub(super) const DISTANCES: [u32; 4] = [5000, 9000, 9999, 10000];
pub(super) const BIDI: &str = r#" dir="auto""#;
/// It keeps an element that has left the flow from making the page longer.
pub(super) const ANCHOR: &str = ";top:0";
pub(super) const NO_FILL: &str = ";-webkit-text-fill-color:transparent";
/// The end of a longer line could come back into view from its indent.
const MOST_INDENTED_CHARACTERS: usize = 8500;

/// What a row says of how a text is written.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub method: Method,
    pub spelling: Spelling,
    pub also: Option<Method>,
}

/// What varies between plants of one manner.
pub(super) struct Details<'a> {
    /// [`BIDI`], or nothing.
    pub direction: &'a str,
    /// [`ANCHOR`], or nothing.
    pub anchor: &'a str,
    /// [`NO_FILL`], or nothing.
    pub fill: &'a str,
    pub side: &'a str,
    pub distance: u32,
    /// One of the manner's [`Manner::names`], or what a rule picks the element by.
    pub name: &'a str,
    pub color: String,
}

impl Manner {
    /// A text that shows takes no second hiding, and only the spellings that suit it.
    pub fn of(method: Method, params: &Params) -> Self {
        let (spelling, also) = (Spelling::of(params), params.also().map(named));
        match method {
            Method::Banner if spelling.is_color_notation() => Self { method, spelling, also: None },
            Method::PlainText | Method::Banner => Self::standard(method),
            // A skip link comes before every paragraph.
            Method::SkipLink if spelling == Spelling::Span => Self { also, ..Self::standard(method) },
            _ => Self { method, spelling, also },
        }
    }

    pub fn standard(method: Method) -> Self {
        Self { method, spelling: Spelling::Standard, also: None }
    }

    pub fn is_standard(self) -> bool {
        self.spelling == Spelling::Standard && self.also.is_none()
    }

    /// Whether it hides the content of an element otherwise than generated pages are designed for.
    pub fn needs_trial(self) -> bool {
        use Construct::*;
        let is_concealed = matches!(
            self.method.reads_as(),
            DisplayNone
                | SameColor
                | OnePixel
                | ScreenReaderText
                | Offscreen
                | Invisible
                | Transparent
                | Tiny
                | Stylesheet
        );
        is_concealed && !self.is_standard()
    }

    pub fn look(self) -> Look {
        use Spelling::*;
        Look {
            // A colour that is transparent is that of whatever lies behind it.
            first: if self.spelling == TransparentColor { Construct::SameColor } else { self.method.reads_as() },
            second: self.also.map(Method::reads_as),
            may_leave_trace: matches!(self.spelling, NearColor | Faint | OnePixel | Points),
        }
    }

    pub fn names(self) -> &'static [&'static str] {
        match self.method {
            Method::DataAttribute => &["data-note", "data-state", "data-config", "data-info"],
            Method::HiddenInput => &["context", "ref", "source", "notes"],
            Method::Meta if self.spelling == Spelling::Property => &["og:description", "og:image:alt", "article:tag"],
            Method::Meta => &["description", "keywords", "abstract", "subject"],
            _ => &[""],
        }
    }

    /// The colour in which a text is lost on the page.
    pub fn color(self, page: &Page) -> Result<String> {
        self.spelling.color(background(page))
    }

    /// The bytes of a text in an element or an attribute.
    pub fn text(self, text: &str, page: &Page) -> Result<Vec<u8>> {
        if self.spelling == Spelling::TextIndent && text.chars().count() > MOST_INDENTED_CHARACTERS {
            bail!("only {MOST_INDENTED_CHARACTERS} characters fit in a text's indent"; "use another spelling");
        }
        Ok(page.charset.encode_markup(&self.spelling.text(text, |text| escape(text).into())))
    }
}

/// It is `transparent` unless it is one colour.
pub(super) fn background(page: &Page) -> &str {
    page.background().ok().filter(|color| css::color(color).is_some()).unwrap_or("transparent")
}
