//! How a plant in the HTML part is written.

use undertext_kit::{Params, xml};
use undertext_markup::{Construct, Look, Markup, Spelling, css};

use crate::techniques::Method;

const UNDISPLAYED: &str = "display:none;max-height:0;overflow:hidden";
/// Mail programs drop `position`, so these leave the flow as floats.
const FLAT: &str = "float:left;width:0;max-height:0;overflow:hidden";
const SIZELESS: &str = "float:left;width:0;font-size:0;line-height:0";

pub(crate) struct InHtml {
    pub look: Look,
    pub spelling: Spelling,
    /// The usual markup, and then those that depend less on the page.
    ///
    /// All have plain declarations too, since Outlook ignores those that are important.
    pub markups: Vec<Markup>,
}

impl InHtml {
    /// `None` for a plant that goes elsewhere.
    pub fn of(method: Method, params: &Params) -> Option<Self> {
        match method {
            Method::PlainText => Some(Self::shown()),
            Method::HiddenHtml => Some(Self::hidden(params)),
            _ => None,
        }
    }

    fn shown() -> Self {
        let spelling = Spelling::Standard;
        let firm = spelling.style(&format!("color:#000;background:#fff;{}", css::firm(css::LEGIBLE)));
        let markups = ["", &firm].map(|style| spelling.element("p", &format!(r#" dir="auto"{style}"#))).into();
        Self { look: Construct::PlainText.into(), spelling, markups }
    }

    pub fn hidden(params: &Params) -> Self {
        let spelling = Spelling::of(params);
        let (first, own) = match spelling {
            Spelling::MaxHeight => (Construct::OnePixel, FLAT),
            Spelling::ZeroFont => (Construct::Tiny, SIZELESS),
            _ => (Construct::DisplayNone, UNDISPLAYED),
        };
        // Where the message is not white, the text needs a ground of its own.
        let (second, added, ground) = match params.also() {
            Some("same_color") => (Some(Construct::SameColor), ";color:#ffffff", ";background:#ffffff"),
            Some(_) => (Some(Construct::Transparent), ";opacity:0", ""),
            None => (None, "", ""),
        };
        let block = |attribute: &str, more: &str| {
            let style = spelling.style(&format!("{own}{added};mso-hide:all{more}"));
            spelling.element("div", &format!("{attribute}{style}"))
        };
        let mut markups = vec![block("", "")];
        if (first, second) == (Construct::DisplayNone, None) {
            // A content security policy can forbid the style, but not the attribute.
            markups.extend(["", " hidden"].map(|attribute| block(attribute, ";display:none!important")));
        } else {
            markups.extend((!ground.is_empty()).then(|| block("", ground)));
            markups.push(block("", &format!(";{}", css::firm(&format!("{own}{added}{ground}")))));
        }
        Self { look: Look { second, ..first.into() }, spelling, markups }
    }

    /// Generated messages are designed for the standard markup, so only that needs no trial in them.
    pub fn is_standard(&self) -> bool {
        self.spelling == Spelling::Standard && self.look.second.is_none()
    }

    pub fn text(&self, text: &str) -> String {
        self.spelling.text(text, xml::escape)
    }
}
