//! Writes a document as a self-contained web page.

use super::escape;
use crate::content::{Block, Document};
use crate::key::Rng;
use crate::typeset::{Color, Theme};

/// The page is pure white: on any tint, browsers' anti-aliasing leaves a trace of text in the same colour.
pub(super) fn write(document: &Document, rng: &mut Rng) -> String {
    let theme = Theme::draw(rng);
    let [organisation, title, subtitle, footer] =
        [&document.organisation, &document.title, &document.subtitle, &document.footer].map(|text| escape(text));
    let style = stylesheet(&theme, rng);
    let logo: Vec<_> = theme.logo.iter().map(|(x, y)| format!("{:.1},{:.1}", x * 40.0, y * 40.0)).collect();
    let logo = logo.join(" ");
    let mut body = String::new();
    for section in &document.sections {
        body.extend(section.heading.iter().map(|heading| element("h2", heading) + "\n"));
        body.extend(section.blocks.iter().map(block));
    }
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} | {organisation}</title>
<style>
{style}</style>
</head>
<body style="background:#ffffff">
<header><div><svg width="40" height="40" viewBox="0 0 40 40"><polygon points="{logo}"/></svg><b>{organisation}</b></div></header>
<main id="main">
<article>
<h1>{title}</h1>
<p class="lead">{subtitle}</p>
{body}</article>
</main>
<footer><div>{footer}</div></footer>
</body>
</html>
"#
    )
}

fn stylesheet(theme: &Theme, rng: &mut Rng) -> String {
    let [accent, tint, ink, muted] = [theme.accent, theme.tint, Color::INK, Color::MUTED].map(Color::hex);
    let (body, heading) = (theme.body.css_stack, theme.heading.css_stack);
    let (size, measure) = (rng.between(15..=18), 40 * rng.between(17..=22));
    let header =
        if theme.banded { format!("background:#{tint}") } else { format!("border-bottom:3px solid #{accent}") };
    format!(
        "body{{margin:0;color:#{ink};font:{size}px/1.5 {body}}}
main,header div,footer div{{max-width:{measure}px;margin:0 auto;padding:16px 24px}}
header{{{header}}}
header div{{display:flex;gap:14px;align-items:center;font-size:1.3em}}
header,h1,h2{{font-family:{heading}}}
header,h2{{color:#{accent};fill:#{accent}}}
h1{{margin:.3em 0 0;line-height:1.2}}
h2{{margin:1.2em 0 0;font-size:1.2em}}
p,ul,ol,table{{margin:.6em 0}}
table{{width:100%;border-collapse:collapse}}
th{{background:#{tint}}}
th,td{{padding:5px 8px;text-align:left;border-bottom:1px solid #{tint}}}
.lead,footer{{color:#{muted}}}
footer{{padding-bottom:48px;border-top:1px solid #{tint};font-size:.85em}}
"
    )
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escape(text))
}

pub(in crate::formats) fn block(block: &Block) -> String {
    let lines = |tag: &str, lines: Vec<String>| format!("<{tag}>\n{}\n</{tag}>\n", lines.join("\n"));
    let list = |tag: &str, items: &[String]| lines(tag, items.iter().map(|item| element("li", item)).collect());
    let row = |(index, cells): (usize, &Vec<String>)| {
        let cells: String = cells.iter().map(|cell| element(if index == 0 { "th" } else { "td" }, cell)).collect();
        format!("<tr>{cells}</tr>")
    };
    match block {
        Block::Text(text) => element("p", text) + "\n",
        Block::List(items) => list("ul", items),
        Block::Steps(items) => list("ol", items),
        Block::Table(rows) => lines("table", rows.iter().enumerate().map(row).collect()),
    }
}
