//! How each kind of plant is written, in Markdown and in the HTML that a renderer makes of it.

use undertext_base::error::Result;
pub(super) use undertext_kit::markdown::escape;
use undertext_kit::{Params, xml};
use undertext_markup::{BLUE_PIXEL, COMMENT_MARKS, Construct, Markup, Spelling, TRANSPARENT_PIXEL, css};

use super::techniques::Method;

pub(super) const KEYS: [&str; 4] = ["description", "summary", "abstract", "notes"];
pub(super) const LABELS: [&str; 3] = ["note-", "ref-", "link-"];
/// The hexadecimal digits that make a key or a label new.
pub(super) const NAME_DIGITS: usize = 6;

pub(super) struct Form {
    pub source: Markup,
    /// The same as a browser gets it, and how it must read there. Some plants never reach a browser.
    pub rendered: Option<(Construct, Markup)>,
    /// The text, as it is written in the markup.
    pub text: String,
}

impl Form {
    /// Whether it continues its paragraph.
    pub fn is_inline(&self) -> bool {
        self.source.0.starts_with(' ')
    }
}

/// The ways to write a plant in its spelling, from the usual one to the one that withstands the file's own styles.
///
/// `name` is the label of a link definition, or a key of the front matter.
pub(super) fn forms(method: Method, params: &Params, text: &str, name: &str, newline: &str) -> Result<Vec<Form>> {
    let spelling = if method == Method::PlainText { Spelling::Standard } else { Spelling::of(params) };
    let sides = |before: &str, after: &str| (before.to_string(), after.to_string());
    // The blank line after a block is the one that followed the paragraph.
    let block = |before: &str, after: &str| sides(&(newline.repeat(2) + before), after);
    let markdown = |source, rendered| Form { source, rendered, text: inline_text(text, spelling) };
    let html = |construct, (before, after): Markup| Form {
        source: block(&before, &after),
        rendered: Some((construct, (before, after))),
        text: spelling.text(text, xml::escape),
    };
    let image = |address: &str| {
        let rendered = sides(&format!("<img src=\"{address}\" alt=\""), "\">");
        markdown(sides(" ![", &format!("]({address})")), Some((Construct::AltText, rendered)))
    };
    let [open, close] = title_marks(spelling);
    Ok(match method {
        Method::PlainText => vec![
            markdown(block("", ""), Some((Construct::PlainText, sides("<p>", "</p>")))),
            html(Construct::PlainText, spelling.element("p", &spelling.style(&css::firm(css::LEGIBLE)))),
        ],
        Method::Comment => {
            let marks = spelling.comment(text, newline)?;
            let text = xml::comment_text(text, &COMMENT_MARKS)?.replace('\n', newline);
            vec![Form { text, ..html(Construct::Comment, marks) }]
        }
        Method::HiddenBlock => {
            let [usual, firm] = ["display:none".into(), css::important("display:none")].map(|own| spelling.style(&own));
            let attributes = match spelling {
                Spelling::StyleAttribute => [usual, firm],
                _ => [" hidden".into(), format!(" hidden{firm}")],
            };
            let hidden = |attributes: String| match spelling {
                // Between inline tags, the text is still Markdown.
                Spelling::Span => {
                    let (before, after) = Spelling::Standard.element("span", &attributes);
                    markdown((format!(" {before}"), after.clone()), Some((Construct::DisplayNone, (before, after))))
                }
                _ => html(Construct::DisplayNone, spelling.element("div", &attributes)),
            };
            attributes.map(hidden).into()
        }
        Method::Reference => {
            let address = if spelling == Spelling::CommentLabel { "<>" } else { "#" };
            let label = fixed_label(spelling).unwrap_or(name);
            vec![markdown(block(&format!("[{label}]: {address} {open}"), close), None)]
        }
        Method::LinkTitle => {
            let (before, after) = titled_link("#");
            let rendered = (Construct::DataAttribute, (before, after + "</a>"));
            vec![markdown((format!(" [](# {open}"), format!("{close})")), Some(rendered))]
        }
        Method::AltText => vec![image(TRANSPARENT_PIXEL)],
        Method::Badge => vec![image(BLUE_PIXEL)],
        Method::FrontMatter => {
            // A JSON string is a YAML one too.
            let quoted = serde_json::Value::from(text).to_string();
            let (source, bare) = (sides(&format!("{name}: \""), &format!("\"{newline}")), &quoted[1..quoted.len() - 1]);
            // A viewer that knows no front matter renders it, and would load a picture. Stored datasets have it bare.
            let inert = bare.replace('<', r"\u003C").replace("![", r"!\u005B");
            [inert, bare.into()].map(|text| Form { source: source.clone(), rendered: None, text }).into()
        }
    })
}

/// The label of a link definition that authors use as a comment.
pub(super) fn fixed_label(spelling: Spelling) -> Option<&'static str> {
    match spelling {
        Spelling::SlashLabel => Some("//"),
        Spelling::CommentLabel => Some("comment"),
        _ => None,
    }
}

fn title_marks(spelling: Spelling) -> [&'static str; 2] {
    match spelling {
        Spelling::SingleQuotes => ["'"; 2],
        Spelling::Parentheses | Spelling::SlashLabel | Spelling::CommentLabel => ["(", ")"],
        _ => ["\""; 2],
    }
}

pub(super) fn inline_text(text: &str, spelling: Spelling) -> String {
    // With a letter before it, no mark is escaped for opening a list, and so none is escaped twice.
    let in_title = || escape(&format!("a{text}")).split_off(1);
    match title_marks(spelling) {
        ["(", _] => in_title().replace('(', r"\(").replace(')', r"\)"),
        ["'", _] => in_title().replace('\'', r"\'"),
        _ => spelling.text(text, escape),
    }
}

/// A link's start tag around its title. The title is a data attribute here, since the reader of pages follows those.
pub(super) fn titled_link(address: &str) -> Markup {
    (format!("<a href=\"{}\" title data-title=\"", xml::escape(address)), "\">".into())
}
