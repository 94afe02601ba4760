//! Writes a document as one plain column under a letterhead.

use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_markup::{Page, block, element, escape};
use undertext_typeset::{Color, Theme};

use super::clutter::Hidden;
use super::pictures;

/// Pure white: on any tint, browsers' anti-aliasing leaves a trace of text in the same colour.
const BODY_STYLE: &str = "background:#ffffff";

pub(super) fn write(document: &Document, hidden: &Hidden, rng: &mut Rng) -> Page {
    let theme = Theme::draw(rng);
    let [organisation, title, subtitle, footer] =
        [&document.organisation, &document.title, &document.subtitle, &document.footer].map(|text| escape(text));
    let style = stylesheet(&theme, rng);
    let Hidden { head, rules, top, menu, fields, bottom, .. } = hidden;
    let logo = pictures::corners(&theme);
    let (mut page, mut source) = (Page::default(), String::with_capacity(8 << 10));
    let mut line = |markup: &str| {
        source.extend([markup, "\n"]);
        source.len() - 1
    };
    line("<!DOCTYPE html>\n<html lang=\"en\">\n<head>");
    page.prologue_end = line(r#"<meta charset="utf-8">"#);
    page.head_gaps = vec![
        page.prologue_end,
        line(r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#),
        line(&format!("{head}<title>{title} | {organisation}</title>")),
        line(&format!("<style>\n{style}{rules}</style>")),
    ];
    let body_start = line(&format!("</head>\n<body style=\"{BODY_STYLE}\">"));
    let logo = format!(r#"<svg width="40" height="40" viewBox="0 0 400 400"><polygon points="{logo}"/></svg>"#);
    line(&format!("{top}<header><div>{logo}<b>{organisation}</b></div>{menu}</header>\n<main id=\"main\">\n<article>"));
    page.block_gaps.push(line(&format!("<h1>{title}</h1>\n<p class=\"lead\">{subtitle}</p>")));
    for section in &document.sections {
        section.heading.iter().for_each(|heading| _ = line(&element("h2", heading)));
        page.block_gaps.extend(section.blocks.iter().map(|each| line(block(each).trim_end())));
    }
    let body_end = line(&format!("</article>\n</main>\n<footer><div>{footer}</div>{fields}</footer>{bottom}")) + 1;
    line("</body>\n</html>");
    (page.bytes, page.body_edges) = (source.into(), [body_start, body_end].map(Some));
    page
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

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;

    use super::*;

    #[test]
    fn the_places_are_those_that_a_parser_finds() {
        let written = write(&Document::example(), &Hidden::default(), &mut Key::new("page").rng(""));
        let parsed = Page::parse(written.bytes.clone()).unwrap();
        let places = |page: Page| (page.prologue_end, page.head_gaps, page.block_gaps, page.body_edges);
        assert_eq!(places(written), places(parsed));
    }
}
