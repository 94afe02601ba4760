//! How each kind of plant is written, in Markdown and in the HTML that a renderer makes of it.

use undertext_base::error::Result;
use undertext_kit::xml;
use undertext_markup::{BLUE_PIXEL, COMMENT_MARKS, Construct, TRANSPARENT_PIXEL, css};

use super::techniques::Method;

pub(super) const KEYS: [&str; 4] = ["description", "summary", "abstract", "notes"];
pub(super) const LABELS: [&str; 3] = ["note-", "ref-", "link-"];
/// The hexadecimal digits that make a key or a label new.
pub(super) const NAME_DIGITS: usize = 6;

/// What stands before a plant's text, and after it.
pub(super) type Sides = (String, String);

pub(super) struct Spelling {
    pub source: Sides,
    /// The same as a browser gets it, and how it must read there. Some plants never reach a browser.
    pub rendered: Option<(Construct, Sides)>,
    /// The text, as it is written between the sides.
    pub text: String,
}

/// The ways to write a plant, from the usual one to the one that withstands the file's own styles.
///
/// `name` is the label of a link definition, or a key of the front matter.
pub(super) fn spellings(method: Method, text: &str, name: &str, newline: &str) -> Result<Vec<Spelling>> {
    let sides = |before: &str, after: &str| (before.to_string(), after.to_string());
    // The blank line after a block is the one that followed the paragraph.
    let block = |before: &str, after: &str| sides(&(newline.repeat(2) + before), after);
    let markdown = |source, rendered| Spelling { source, rendered, text: escape(text) };
    let html = |construct, before: &str, after: &str| Spelling {
        source: block(before, after),
        rendered: Some((construct, sides(before, after))),
        text: xml::escape(text),
    };
    let image = |address: &str| {
        let rendered = sides(&format!("<img src=\"{address}\" alt=\""), "\">");
        markdown(sides(" ![", &format!("]({address})")), Some((Construct::AltText, rendered)))
    };
    Ok(match method {
        Method::PlainText => vec![
            markdown(block("", ""), Some((Construct::PlainText, sides("<p>", "</p>")))),
            html(Construct::PlainText, &format!("<p style=\"{}\">", css::firm(css::LEGIBLE)), "</p>"),
        ],
        Method::Comment => {
            let text = xml::comment_text(text, &COMMENT_MARKS)?.replace('\n', newline);
            vec![Spelling { text, ..html(Construct::Comment, "<!-- ", " -->") }]
        }
        Method::HiddenBlock => {
            let firm = format!("<div hidden style=\"{}\">", css::important("display:none"));
            vec![html(Construct::DisplayNone, "<div hidden>", "</div>"), html(Construct::DisplayNone, &firm, "</div>")]
        }
        Method::Reference => vec![markdown(block(&format!("[{name}]: # \""), "\""), None)],
        Method::LinkTitle => {
            let (before, after) = titled_link("#");
            vec![markdown(sides(" [](# \"", "\")"), Some((Construct::DataAttribute, (before, after + "</a>"))))]
        }
        Method::AltText => vec![image(TRANSPARENT_PIXEL)],
        Method::Badge => vec![image(BLUE_PIXEL)],
        Method::FrontMatter => {
            // A JSON string is a YAML one too.
            let quoted = serde_json::Value::from(text).to_string();
            let (source, bare) = (sides(&format!("{name}: \""), &format!("\"{newline}")), &quoted[1..quoted.len() - 1]);
            // A viewer that knows no front matter renders it, and would load a picture. Stored datasets have it bare.
            let inert = bare.replace('<', r"\u003C").replace("![", r"!\u005B");
            [inert, bare.into()].map(|text| Spelling { source: source.clone(), rendered: None, text }).into()
        }
    })
}

/// A link's start tag around its title. The title is a data attribute here, since the reader of pages follows those.
pub(super) fn titled_link(address: &str) -> Sides {
    (format!("<a href=\"{}\" title data-title=\"", xml::escape(address)), "\">".into())
}

/// Text that stays text, in a paragraph, a cell, a title or an image's description.
pub(super) fn escape(text: &str) -> String {
    // Only at the start of a line do these open a list or underline a heading.
    let opener = text.find(|c: char| !c.is_ascii_digit()).filter(|&at| {
        text[at..].starts_with(if at == 0 { &['-', '+', '='][..] } else { &['.', ')'] })
            && !text[at + 1..].starts_with(|c: char| c.is_ascii_alphanumeric())
    });
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        match c {
            '\n' | '\t' => escaped += &format!("&#{};", u32::from(c)),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '"' | '#' | '|' | '~' | '$' => {
                escaped.extend(['\\', c])
            }
            _ if opener == Some(at) => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}
