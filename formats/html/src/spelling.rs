//! Every way in which a plant is written. Planting takes the first that works, and the proof allows no other.

use undertext_markup::{BLUE_PIXEL, TRANSPARENT_PIXEL, css};
use undertext_typeset::Color;

use super::techniques::Method;

pub(super) const SIDES: [&str; 2] = ["left", "right"];
pub(super) const DISTANCES: [u32; 4] = [5000, 9000, 9999, 10000];
pub(super) const BIDI: &str = r#" dir="auto""#;
/// It keeps an element that has left the flow from making the page longer.
pub(super) const ANCHOR: &str = ";top:0";
pub(super) const NO_FILL: &str = ";-webkit-text-fill-color:transparent";

const ONE_PIXEL_BOX: &str = "position:absolute;width:1px;height:1px;overflow:hidden;white-space:nowrap";
/// Undoes whatever box the page's own styles give an element.
const BARE: &str = "margin:0;padding:0;border:0;background:none";
/// No rule for a first line reaches into a flex box, and nothing that a rule generates gets out of a contained one.
const SHUT: &str = "display:flex;contain:strict";

/// The markup before and after the text.
pub(super) type Spelling = (String, String);

/// What varies between plants of one method.
pub(super) struct Details<'a> {
    /// [`BIDI`], or nothing.
    pub direction: &'a str,
    /// [`ANCHOR`], or nothing.
    pub anchor: &'a str,
    /// [`NO_FILL`], or nothing.
    pub fill: &'a str,
    pub side: &'a str,
    pub distance: u32,
    /// One of the method's [`names`], or a class.
    pub name: &'a str,
    pub color: &'a str,
}

pub(super) fn names(method: Method) -> &'static [&'static str] {
    match method {
        Method::DataAttribute => &["data-note", "data-state", "data-config", "data-info"],
        Method::HiddenInput => &["context", "ref", "source", "notes"],
        Method::Meta => &["description", "keywords", "abstract", "subject"],
        _ => &[""],
    }
}

impl Details<'_> {
    /// The ordinary spelling comes first. Later ones depend less on the page.
    pub fn spellings(&self, method: Method) -> Vec<Spelling> {
        let Self { direction, name, .. } = self;
        let styled = |spell: &dyn Fn(String) -> Spelling| -> Vec<Spelling> {
            self.styles(method).iter().map(|style| spell(format!(r#" style="{style}""#))).collect()
        };
        let paragraph = |attributes: String| (format!("<p{direction}{attributes}>"), "</p>".to_string());
        let image = |source: &str, size: u32, style: String| {
            (r#"<img alt=""#.to_string(), format!(r#"" src="{source}" width="{size}" height="{size}"{style}>"#))
        };
        let empty = |first: &str, last: &str| (format!(r#"<span{first} {last}=""#), r#""></span>"#.to_string());
        let undisplayed = || [String::new(), format!(r#" style="{}""#, css::important("display:none"))];
        match method {
            Method::PlainText => [vec![paragraph(String::new())], styled(&paragraph)].concat(),
            // A content security policy can block a style, but not this attribute.
            Method::DisplayNone => [styled(&paragraph), vec![paragraph(" hidden".into())]].concat(),
            Method::DataAttribute => [styled(&|style| empty(&style, name)), vec![empty(" hidden", name)]].concat(),
            Method::AriaLabel => styled(&|style| empty(&style, r#"role="note" aria-label"#)),
            Method::OnePixel => styled(&|style| (format!(r#"<p aria-hidden="true"{style}>"#), "</p>".into())),
            Method::SkipLink => styled(&|style| (format!(r##"<a href="#main"{style}>"##), "</a>".into())),
            Method::AltText => styled(&|style| image(TRANSPARENT_PIXEL, 1, style)),
            Method::Icon => {
                [vec![image(BLUE_PIXEL, 32, String::new())], styled(&|style| image(BLUE_PIXEL, 32, style))].concat()
            }
            Method::Comment => vec![("<!-- ".into(), " -->".into())],
            Method::Stylesheet => vec![(format!(r#"<p class="{name}"{direction}>"#), "</p>".into())],
            Method::HiddenInput => vec![(format!(r#"<input type="hidden" name="{name}" value=""#), r#"">"#.into())],
            Method::Template => undisplayed().map(|style| (format!("<template{style}>"), "</template>".into())).into(),
            Method::Meta => {
                undisplayed().map(|style| (format!(r#"<meta{style} name="{name}" content=""#), r#"">"#.into())).into()
            }
            Method::PrintOnly => {
                let [start, end] = css::PRINT_NOTE;
                undisplayed().map(|style| (format!("<style{style}>{start}"), format!("{end}</style>"))).into()
            }
            _ => styled(&paragraph),
        }
    }

    /// The ordinary declarations, if the method has any, and then some that no rule of the page can outrank.
    pub fn styles(&self, method: Method) -> Vec<String> {
        let Self { anchor, fill, side, distance, color, .. } = self;
        // The last stays in the window even where a page centres more content than fits.
        let legible = |own: &str| {
            ["", ";position:sticky;top:0;left:0;right:0"]
                .map(|last| css::firm(&format!("{};display:flex{own}{last}", css::LEGIBLE)))
        };
        let shown = |ordinary: &str, own: &str| [&[ordinary.into()][..], &legible(own)].concat();
        let shut = |own: &str| css::firm(&format!("position:fixed{ANCHOR};{SHUT}{own}"));
        match method {
            Method::PlainText => legible("").into(),
            Method::Icon => vec![css::firm("width:32px;height:32px")],
            Method::Note => shown("font-size:.85em;font-style:italic", ";font-size:14px;font-style:italic"),
            Method::Banner => {
                let banner = format!("color:#ffffff;background:#{};padding:10px 14px", Color::BANNER.hex());
                shown(&banner, &format!(";{banner}"))
            }
            // Behind the content, or its letters would cut into the text that follows.
            Method::SameColor => vec![
                format!("color:{color};position:absolute;z-index:-1;text-shadow:none;{BARE}{anchor}{fill}"),
                shut(";color:transparent"),
            ],
            Method::Offscreen | Method::SkipLink => {
                let away = format!("{side}:-{distance}px;width:600px");
                vec![format!("position:absolute;{away}{anchor}"), shut(&format!(";{away}"))]
            }
            Method::Invisible => vec![format!("visibility:hidden;position:fixed{anchor}"), shut(";visibility:hidden")],
            Method::Transparent => {
                vec![format!("opacity:0;position:fixed;pointer-events:none{anchor}"), shut(";opacity:0")]
            }
            Method::Tiny => vec![format!("font-size:0;position:absolute;{BARE}{anchor}"), shut(";font-size:0")],
            Method::OnePixel | Method::ScreenReaderText => {
                // A page's own line height may bring a letter into that pixel.
                let clip = if anchor.is_empty() { "" } else { ";clip-path:inset(50%)" };
                let firm = shut(";width:1px;height:1px;overflow:hidden;clip-path:inset(50%)");
                vec![format!("{ONE_PIXEL_BOX};{BARE}{anchor}{clip}"), firm]
            }
            Method::AltText => vec![format!("position:absolute;{BARE}{anchor}"), shut(";width:1px;height:1px")],
            Method::DataAttribute | Method::AriaLabel => vec![format!("position:absolute{anchor}"), shut("")],
            _ => vec!["display:none".into(), css::important("display:none")],
        }
    }
}
