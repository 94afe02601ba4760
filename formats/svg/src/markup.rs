//! All the ways in which a hidden plant may be written. Planting picks one, and the proof accepts no other.
//!
//! Each spelling has a plain markup, and a firm one whose look follows from nothing else in the drawing.

use undertext_base::error::Result;
use undertext_kit::Params;
use undertext_kit::xml::{comment_text, escape};
use undertext_markup::{Markup, Spelling, css, runs};

use super::techniques::Method;

pub(super) const FONT: &str = "font-family:Arial,'Liberation Sans',sans-serif;text-anchor:start;stroke:none";
pub(super) const INK: &str = "#1E1E1E";
/// Languages that few browsers are set to.
pub(super) const RARE_LANGUAGES: [&str; 4] = ["gd", "br", "rm", "lb"];
pub(super) const ID_LENGTH: usize = 5;
const RDF: [&str; 2] = [
    r#"<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dc="http://purl.org/dc/elements/1.1/"><rdf:Description><dc:description>"#,
    "</dc:description></rdf:Description></rdf:RDF>",
];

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

/// The element that hides the class of a plant.
pub(super) fn stylesheet(namespace: &str, id: &str) -> String {
    format!("<style{namespace}>.st-{id}{{display:none}}</style>")
}

/// The number that follows the first `mark`.
pub(super) fn number_after(markup: &str, mark: &str) -> Option<f32> {
    let (_, rest) = markup.split_once(mark)?;
    rest.split(|c: char| !c.is_ascii_digit() && !"-.".contains(c)).next()?.parse().ok()
}

/// What a row says of how a hidden text is written.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub method: Method,
    pub spelling: Spelling,
    pub also: Option<Method>,
}

impl Manner {
    pub fn of(method: Method, params: &Params) -> Self {
        let also = params.also().map(|name| if name == "unpainted" { Method::Unpainted } else { Method::OffCanvas });
        Self { method, spelling: Spelling::of(params), also }
    }

    pub fn hides_by(self, method: Method) -> bool {
        self.method == method || self.also == Some(method)
    }
}

/// What varies in the markup of a hidden plant.
#[derive(Clone, Copy)]
pub(super) struct Concealment<'a> {
    pub manner: Manner,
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
    pub fn read(before: &'a str, manner: Manner) -> Self {
        let size = if manner.spelling == Spelling::Attributes { "font-size=\"" } else { "font-size:" };
        let [x, y, size] = [" x=\"", " y=\"", size].map(|mark| number_after(before, mark).unwrap_or_default());
        let id = ["sprite-", "\"st-"].iter().find_map(|stem| before.split_once(stem)?.1.get(..ID_LENGTH));
        let language = RARE_LANGUAGES.into_iter().find(|language| before.contains(&format!("\"{language}\"")));
        Self {
            manner,
            x,
            y,
            size,
            id: id.filter(|id| id.chars().all(|c| c.is_ascii_alphanumeric())).unwrap_or("00000"),
            language: language.unwrap_or(RARE_LANGUAGES[0]),
            is_firm: before.contains("!important"),
            is_clear: before.contains(";opacity:0") || before.contains(" opacity=\"0\""),
        }
    }

    /// What stands before the text, and after it.
    pub fn surroundings(&self, text: &str, namespace: &str) -> Result<Markup> {
        let &Self { manner: Manner { method, spelling, .. }, id, language, is_firm, .. } = self;
        let inside = |element: &str, attributes: &str, (before, after): Markup| {
            (format!("<{element}{namespace}{attributes}>{before}"), format!("{after}</{element}>"))
        };
        let (before, after) = match method {
            Method::Comment => spelling.comment(text, "\n")?,
            Method::Description => inside("desc", "", self.content()),
            Method::Metadata => inside("metadata", "", self.content()),
            Method::DisplayNone => {
                let attributes = match spelling {
                    Spelling::Class if is_firm => format!(r#" class="st-{id}"{}"#, style("display:none", true)),
                    Spelling::Class => format!(r#" class="st-{id}""#),
                    _ => self.declared("display:none", is_firm),
                };
                inside("g", &attributes, self.text_element(""))
            }
            Method::UnusedSymbol => inside("symbol", &format!(r#" id="sprite-{id}""#), self.text_element("")),
            Method::OtherLanguage => {
                let style = if is_firm { style("display:inline", true) } else { String::new() };
                inside("switch", &style, self.text_element(&format!(r#" systemLanguage="{language}""#)))
            }
            // An inner viewport clips the text, however the outer one is moved.
            Method::OffCanvas if is_firm => inside("svg", &style("overflow:hidden", true), self.text_element("")),
            Method::Unpainted | Method::OffCanvas | Method::PlainText | Method::Code => self.text_element(namespace),
        };
        Ok((format!("\n{before}"), after))
    }

    /// The text as it is written between its surroundings.
    pub fn spell(&self, text: &str) -> Result<String> {
        Ok(match self.manner.spelling {
            _ if self.manner.method == Method::Comment => comment_text(text, &["--"])?.into(),
            Spelling::Cdata => text.replace("]]>", "]]]]><![CDATA[>"),
            Spelling::SplitRuns => {
                let (opening, closing) = self.content();
                Vec::from_iter(runs(text).into_iter().map(escape)).join(&(closing + &opening))
            }
            spelling => spelling.text(text, escape),
        })
    }

    /// A group, a symbol or a switch hides its text whatever that is given.
    fn has_firm_text(&self) -> bool {
        self.is_firm && [Method::Unpainted, Method::OffCanvas].into_iter().any(|method| self.manner.hides_by(method))
    }

    fn text_element(&self, attributes: &str) -> Markup {
        let &Self { manner, x, y, size, is_clear, .. } = self;
        let fill = match manner.spelling {
            _ if !manner.hides_by(Method::Unpainted) => INK.into(),
            Spelling::TransparentColor => "transparent".into(),
            Spelling::Rgb => "rgba(0, 0, 0, 0)".into(),
            Spelling::FillOpacity => format!("{INK};fill-opacity:0"),
            _ => String::from("none"),
        };
        let clear = if is_clear && manner.hides_by(Method::Unpainted) { ";opacity:0" } else { "" };
        let style = self.declared(&format!("{FONT};font-size:{size}px;fill:{fill}{clear}"), self.has_firm_text());
        let (opening, closing) = self.content();
        (format!(r#"<text{attributes} x="{x}" y="{y}"{style}>{opening}"#), closing + "</text>")
    }

    /// Any rule outranks a presentation attribute, so a firm markup has a style too.
    fn declared(&self, declarations: &str, is_firm: bool) -> String {
        if self.manner.spelling != Spelling::Attributes {
            return style(declarations, is_firm);
        }
        let pairs = declarations.split(';').filter_map(|declaration| declaration.split_once(':'));
        let attributes = pairs.map(|(name, value)| format!(r#" {name}="{}""#, value.trim_end_matches("px")));
        attributes.chain(is_firm.then(|| style(declarations, true))).collect()
    }

    /// The markup inside the element that holds the text.
    fn content(&self) -> Markup {
        let run = if self.has_firm_text() { r#"<tspan style="all:unset!important">"# } else { "<tspan>" };
        let [opening, closing] = match self.manner.spelling {
            Spelling::Tspan | Spelling::SplitRuns => [run, "</tspan>"],
            Spelling::Cdata => ["<![CDATA[", "]]>"],
            Spelling::Rdf => RDF,
            _ => ["", ""],
        };
        (opening.into(), closing.into())
    }
}
