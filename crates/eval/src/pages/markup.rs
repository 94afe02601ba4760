//! HTML built so that any string is text unless it is explicitly markup.

use base64::Engine;
use undertext_base::hash::Sha256;
use undertext_base::report::table::{Cell, Table};

const STYLE: &str = include_str!("style.css");

#[derive(Default, Clone)]
pub(super) struct Html(String);

impl<T: AsRef<str>> From<T> for Html {
    fn from(text: T) -> Self {
        Self(html_escape::encode_text(text.as_ref()).into())
    }
}

impl<T: Into<Html>> FromIterator<T> for Html {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        Self(parts.into_iter().map(|part| part.into().0).collect())
    }
}

pub(super) fn tag(name: &'static str, content: impl Into<Html>) -> Html {
    tag_with(name, &[], content)
}

pub(super) fn tag_with(name: &'static str, attributes: &[(&'static str, &str)], content: impl Into<Html>) -> Html {
    let quoted =
        |(key, value): &(&str, &str)| format!(r#" {key}="{}""#, html_escape::encode_double_quoted_attribute(value));
    let open = format!("<{name}{}>", attributes.iter().map(quoted).collect::<String>());
    Html(if matches!(name, "img" | "input") { open } else { format!("{open}{}</{name}>", content.into().0) })
}

pub(super) fn class(name: &'static str, class: &str, content: impl Into<Html>) -> Html {
    tag_with(name, &[("class", class)], content)
}

pub(super) fn all<const N: usize>(parts: [Html; N]) -> Html {
    parts.into_iter().collect()
}

pub(super) fn section(title: &str, content: impl Into<Html>) -> Html {
    tag("section", all([tag("h2", title), content.into()]))
}

/// Its policy lets no script run but this one, and lets nothing load but local pictures and sound.
pub(super) fn page(title: &str, generator: &'static str, body: Html, script: &'static str) -> String {
    let hash = base64::engine::general_purpose::STANDARD.encode(Sha256::default().with(script).finish());
    let script = if script.is_empty() { String::new() } else { format!("<script>{script}</script>") };
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="{generator}">
<meta name="robots" content="noindex, noai">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src 'self' file: data:; media-src 'self' file:; script-src 'sha256-{hash}'">
{}
<style>{STYLE}</style>
</head>
<body>{}{script}</body>
</html>
"#,
        tag("title", title).0,
        tag("main", all([tag("h1", title), body])).0
    )
}

pub(super) fn table(Table(rows): &Table) -> Html {
    let cell = |(column, Cell { text, heat }): (usize, &Cell)| match heat {
        Some(heat) => {
            let ink = if *heat > 0.7 { "#fff" } else { "inherit" };
            tag_with("td", &[("style", &format!("background:rgb(23 85 150 / {heat:.2});color:{ink}"))], text)
        }
        None if column == 0 => tag_with("th", &[("scope", "row")], text),
        None => tag("td", text),
    };
    let header = tag("tr", rows[0].iter().map(|cell| tag("th", &cell.text)).collect::<Html>());
    let body = rows[1..].iter().map(|row| tag("tr", row.iter().enumerate().map(cell).collect::<Html>()));
    class("div", "scroll", tag("table", all([tag("thead", header), tag("tbody", body.collect::<Html>())])))
}

/// A table of sentences rather than figures.
pub(super) fn listing(listed: &Table) -> Html {
    if listed.has_rows() { class("div", "listing", table(listed)) } else { tag("p", "None.") }
}

pub(super) fn notes(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> Html {
    sentences.into_iter().map(|note| class("p", "note", note)).collect()
}

pub(super) fn provenance(digest: &str) -> Html {
    let dataset = if digest.is_empty() { String::new() } else { format!("Dataset digest {digest}. ") };
    tag("footer", format!("{dataset}Quoted texts are inert test instructions and their twins."))
}
