//! All the ways in which a hidden plant may be written. Planting picks one, and the proof accepts no other.
//!
//! Each has a plain spelling, and a firm one whose look follows from nothing else in the drawing.

use undertext_markup::css;

use super::techniques::Method;

pub(super) const FONT: &str = "font-family:Arial,'Liberation Sans',sans-serif;text-anchor:start;stroke:none";
pub(super) const INK: &str = "#1E1E1E";
/// Languages that few browsers are set to.
pub(super) const RARE_LANGUAGES: [&str; 4] = ["gd", "br", "rm", "lb"];
pub(super) const ID_LENGTH: usize = 5;

/// A `style` attribute. A firm one first has the plain declarations, for programs that do not know `!important`.
pub(super) fn style(declarations: &str, is_firm: bool) -> String {
    let firm = || format!(";{}", css::firm(&format!("unicode-bidi:normal;{declarations}")));
    format!(r#" style="{declarations}{}""#, if is_firm { firm() } else { String::new() })
}

/// Whether a plant would look otherwise without its `style` attributes.
pub(super) fn needs_style(method: Method) -> bool {
    matches!(method, Method::PlainText | Method::DisplayNone | Method::Unpainted | Method::OffCanvas)
}

/// The start tag of a group in which plants are no siblings of the drawing's own elements.
pub(super) fn holder(namespace: &str) -> String {
    format!("<g{namespace}{}>", style("display:inline", true))
}

/// The number that follows the first `mark`.
pub(super) fn number_after(markup: &str, mark: &str) -> Option<f32> {
    let (_, rest) = markup.split_once(mark)?;
    rest.split(|c: char| !c.is_ascii_digit() && !"-.".contains(c)).next()?.parse().ok()
}

/// What varies in the markup of a hidden plant.
pub(super) struct Concealment<'a> {
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub id: &'a str,
    pub language: &'a str,
    pub is_firm: bool,
    /// Whether an unpainted text is transparent too, so that no line is drawn under it.
    pub is_clear: bool,
}

impl<'a> Concealment<'a> {
    /// The choices that would give this markup, if any do.
    pub fn read(before: &'a str) -> Self {
        let [x, y, size] = [" x=\"", " y=\"", "font-size:"].map(|mark| number_after(before, mark).unwrap_or_default());
        let id = before.split_once("sprite-").and_then(|(_, rest)| rest.get(..ID_LENGTH));
        let language = RARE_LANGUAGES.into_iter().find(|language| before.contains(&format!("\"{language}\"")));
        Self {
            x,
            y,
            size,
            id: id.filter(|id| id.chars().all(|c| c.is_ascii_alphanumeric())).unwrap_or("00000"),
            language: language.unwrap_or(RARE_LANGUAGES[0]),
            is_firm: before.contains("!important"),
            is_clear: before.contains("opacity:0"),
        }
    }

    /// What stands before the text, and after it.
    pub fn surroundings(&self, method: Method, namespace: &str) -> (String, String) {
        let &Self { x, y, size, id, language, is_firm, is_clear } = self;
        let text = |attributes: &str, fill: &str, is_firm| {
            let style = style(&format!("{FONT};font-size:{size}px;fill:{fill}"), is_firm);
            format!(r#"<text{attributes} x="{x}" y="{y}"{style}>"#)
        };
        let inside = |element: &str, attributes: &str, text: String| {
            (format!("<{element}{namespace}{attributes}>{text}"), format!("</text></{element}>"))
        };
        let (before, after) = match method {
            Method::Comment => ("<!-- ".into(), " -->".into()),
            Method::Description => (format!("<desc{namespace}>"), "</desc>".into()),
            Method::Metadata => (format!("<metadata{namespace}>"), "</metadata>".into()),
            Method::DisplayNone => inside("g", &style("display:none", is_firm), text("", INK, false)),
            Method::UnusedSymbol => inside("symbol", &format!(r#" id="sprite-{id}""#), text("", INK, false)),
            Method::OtherLanguage => {
                let style = if is_firm { style("display:inline", true) } else { String::new() };
                inside("switch", &style, text(&format!(r#" systemLanguage="{language}""#), INK, false))
            }
            Method::Unpainted if is_clear => (text(namespace, "none;opacity:0", is_firm), "</text>".into()),
            Method::Unpainted => (text(namespace, "none", is_firm), "</text>".into()),
            // An inner viewport clips the text, however the outer one is moved.
            Method::OffCanvas if is_firm => inside("svg", &style("overflow:hidden", true), text("", INK, true)),
            Method::OffCanvas | Method::PlainText | Method::Code => (text(namespace, INK, false), "</text>".into()),
        };
        (format!("\n{before}"), after)
    }
}
