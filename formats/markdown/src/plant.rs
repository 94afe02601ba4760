//! Splices plants into a finished Markdown file.

use undertext_base::error::{Result, bail};
use undertext_kit::splice::{self, Splice};
use undertext_kit::{Plant, Written, xml};
use undertext_markup::{BLUE_PIXEL, COMMENT_MARKS, TRANSPARENT_PIXEL};

use super::read::Source;
use super::techniques::Method;

const KEYS: [&str; 4] = ["description", "summary", "abstract", "notes"];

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

/// Gives every file of the group a paragraph to plant in and, if it needs that, front matter.
pub(super) fn prepare(source: &mut Source, plants: &[Plant<Method>]) {
    let (mut text, newline) = (source.text.clone(), splice::newline(&source.text));
    if source.front_matter_end.is_none() && plants.iter().any(|plant| plant.method == Method::FrontMatter) {
        text.insert_str(0, &["---", "draft: false", "---", "", ""].join(newline));
    }
    if source.paragraph_ends.is_empty() {
        text += &["", "", "&nbsp;", ""].join(newline);
    }
    if text != source.text {
        *source = Source::parse(text);
    }
}

pub(super) fn write(source: &Source, plants: &[Plant<Method>]) -> Result<Written> {
    let splices = plants.iter().enumerate().map(|(number, plant)| splice(source, plant, number));
    Ok(splice::apply(source.text.as_bytes(), splices.collect::<Result<_>>()?))
}

fn splice(source: &Source, plant: &Plant<Method>, number: usize) -> Result<Splice> {
    if source.paragraph_ends.is_empty() {
        bail!("it ends inside a block that is never closed");
    }
    let (offset, newline) = (plant.pick("place", &source.paragraph_ends), splice::newline(&source.text));
    // The blank line after a block is the one that followed the paragraph.
    let block = |before: &str, text: String, after: &str| Splice::new(offset, newline.repeat(2) + before, text, after);
    let image = |address: &str| Splice::new(offset, " ![", escape(plant.text), format!("]({address})"));
    Ok(match plant.method {
        Method::PlainText => block("", escape(plant.text), ""),
        Method::Comment => {
            block("<!-- ", xml::comment_text(plant.text, &COMMENT_MARKS)?.replace('\n', newline), " -->")
        }
        Method::HiddenBlock => block("<div hidden>", xml::escape(plant.text), "</div>"),
        Method::Reference => {
            let label = unused(&source.text, plant.pick("label", &["note-", "ref-", "link-"]), plant);
            block(&format!("[{label}]: # \""), escape(plant.text), "\"")
        }
        Method::LinkTitle => Splice::new(offset, " [](# \"", escape(plant.text), "\")"),
        Method::AltText => image(TRANSPARENT_PIXEL),
        Method::Badge => image(BLUE_PIXEL),
        Method::FrontMatter => {
            let (end, key) = (source.front_matter_end.unwrap_or(0), plant.pick("key", &KEYS));
            let is_free = number == 0 && !source.text[..end].contains(key);
            let key = if is_free { key.into() } else { unused(&source.text[..end], &format!("{key}_"), plant) };
            // A JSON string is a YAML one too.
            let quoted = serde_json::Value::from(plant.text).to_string();
            Splice::new(end, format!("{key}: \""), &quoted[1..quoted.len() - 1], format!("\"{newline}"))
        }
    })
}

/// A name that starts with `stem` and is nowhere in `source`.
fn unused(source: &str, stem: &str, plant: &Plant<Method>) -> String {
    let mut names = (0..).map(|attempt| format!("{stem}{}", &plant.key.with("name").nth(attempt).id()[..6]));
    names.find(|name| !source.contains(name)).unwrap_or_default()
}
