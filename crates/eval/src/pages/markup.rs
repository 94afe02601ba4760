//! HTML built so that any string is text unless it is explicitly markup.

use base64::Engine;
use undertext_base::hash::Sha256;

const STYLE: &str =
    concat!(include_str!("assets/page.css"), include_str!("assets/tables.css"), include_str!("assets/groups.css"));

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
    Html(if matches!(name, "img" | "input" | "wbr") { open } else { format!("{open}{}</{name}>", content.into().0) })
}

pub(super) fn class(name: &'static str, class: &str, content: impl Into<Html>) -> Html {
    tag_with(name, &[("class", class)], content)
}

pub(super) fn link(address: &str, content: impl Into<Html>) -> Html {
    tag_with("a", &[("href", address)], content)
}

/// A name that may be broken after its dots and underscores.
pub(super) fn breakable(name: &str) -> Html {
    each(name.split_inclusive(['.', '_', '+']).map(|part| all([part.into(), tag("wbr", "")])))
}

/// A box that scrolls, which the keyboard can reach.
pub(super) fn scrolling(label: &str, content: impl Into<Html>) -> Html {
    tag_with("div", &[("class", "scroll"), ("role", "group"), ("aria-label", label), ("tabindex", "0")], content)
}

pub(super) fn all<const N: usize>(parts: [Html; N]) -> Html {
    parts.into_iter().collect()
}

pub(super) fn each(parts: impl IntoIterator<Item = Html>) -> Html {
    parts.into_iter().collect()
}

pub(super) fn section(title: &str, content: impl Into<Html>) -> Html {
    tag("section", all([tag("h2", title), content.into()]))
}

/// Its policy lets no script run but this one, and lets nothing load but local pictures and sound.
pub(super) fn page(title: &str, generator: &'static str, body: Html, script: &'static str) -> String {
    let hash = base64::engine::general_purpose::STANDARD.encode(Sha256::default().with(script).finish());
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
<body>{}<script>{script}</script></body>
</html>
"#,
        tag("title", title).0,
        tag("main", body).0
    )
}

pub(super) fn notes(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> Html {
    sentences.into_iter().map(|note| class("p", "note", with_code(note.as_ref()))).collect()
}

/// A sentence in which backticks stand around code.
pub(super) fn with_code(sentence: &str) -> Html {
    if !sentence.matches('`').count().is_multiple_of(2) {
        return sentence.into();
    }
    each(sentence.split('`').enumerate().map(|(at, text)| if at % 2 == 1 { tag("code", text) } else { text.into() }))
}

pub(super) fn provenance(digest: &str) -> Html {
    let dataset = if digest.is_empty() { String::new() } else { format!("Dataset digest {digest}. ") };
    tag("footer", format!("{dataset}Quoted texts are test instructions and their twins, and ask nothing of you."))
}
