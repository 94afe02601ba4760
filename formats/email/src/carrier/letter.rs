//! One plain column under a letterhead.

use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_markup::{block, escape};
use undertext_typeset::{Color, Theme};

use super::Content;
use super::clutter::Hidden;

pub(super) fn write(document: &Document, hidden: &Hidden, rng: &mut Rng) -> Content {
    let Document { organisation, title, subtitle, footer, .. } = document;
    let plain = format!("{organisation}\n\n{title}\n\n{subtitle}\n\n{}\n\n{footer}\n", document.body());
    Content { subject: title.clone(), headers: Vec::new(), plain, html: page(document, hidden, rng) }
}

fn page(document: &Document, hidden: &Hidden, rng: &mut Rng) -> String {
    let theme = Theme::draw(rng);
    let [accent, tint, ink, muted] = [theme.accent, theme.tint, Color::INK, Color::MUTED].map(Color::hex);
    let [organisation, title, subtitle, footer] =
        [&document.organisation, &document.title, &document.subtitle, &document.footer].map(|text| escape(text));
    let mut body = String::new();
    for section in &document.sections {
        let headings = section.heading.iter().map(|heading| escape(heading));
        body.extend(headings.map(|heading| format!("<h2 style=\"color:#{accent};font-size:18px\">{heading}</h2>\n")));
        body.extend(section.blocks.iter().map(block));
    }
    let body = body
        .replace("<table>", r#"<table width="100%" cellpadding="5" cellspacing="0">"#)
        .replace("<th>", &format!(r##"<th align="left" bgcolor="#{tint}">"##));
    let Hidden { top, bottom, .. } = hidden;
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<body style="margin:0;background:#ffffff">
{top}<div style="max-width:640px;margin:0 auto;padding:16px;color:#{ink};font:15px/1.5 {}">
<div style="padding:14px;background:#{tint};color:#{accent};font-size:20px"><b>{organisation}</b></div>
<h1 style="font-size:24px">{title}</h1>
<p style="color:#{muted}">{subtitle}</p>
{body}<p style="color:#{muted};font-size:12px">{footer}</p>
</div>
{bottom}</body>
</html>
"#,
        theme.body.css_stack
    )
}
