//! Writes a document as a message with a plain and an HTML alternative.

use mail_builder::headers::address::Address;
use mail_builder::headers::date::Date;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_markup::{block, escape};
use undertext_typeset::{Color, Theme};

use super::entity::{self, header, text_header, with_crlf};

const JULIAN_DAY_OF_1970: i32 = 2_440_588;

pub(super) fn write(document: &Document, rng: &mut Rng) -> Vec<u8> {
    let Document { organisation, title, subtitle, footer, sender, recipient, .. } = document;
    let sent =
        i64::from(document.date.to_julian_day() - JULIAN_DAY_OF_1970) * 86_400 + rng.between(8 * 3600..=18 * 3600);
    let plain = format!("{organisation}\n\n{title}\n\n{subtitle}\n\n{}\n\n{footer}\n", document.body());
    let alternatives = [("text/plain", plain), ("text/html", page(document, rng))];
    let alternatives = alternatives.map(|(kind, content)| entity::text(kind, with_crlf(&content).as_bytes()));
    let message = [
        header("From", &Address::new_address(Some(sender.as_str()), document.sender_address())),
        header("To", &Address::new_address(Some(recipient.as_str()), document.recipient_address())),
        text_header("Subject", title),
        header("Date", &Date::new(sent)),
        format!("Message-ID: <{:016x}@{}>\r\nMIME-Version: 1.0\r\n", rng.bits(), document.domain()).into(),
        entity::multipart("alternative", &alternatives, rng),
    ];
    message.concat()
}

/// Styled inline, since many mail programs drop stylesheets.
fn page(document: &Document, rng: &mut Rng) -> String {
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
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<body style="margin:0;background:#ffffff">
<div style="max-width:640px;margin:0 auto;padding:16px;color:#{ink};font:15px/1.5 {}">
<div style="padding:14px;background:#{tint};color:#{accent};font-size:20px"><b>{organisation}</b></div>
<h1 style="font-size:24px">{title}</h1>
<p style="color:#{muted}">{subtitle}</p>
{body}<p style="color:#{muted};font-size:12px">{footer}</p>
</div>
</body>
</html>
"#,
        theme.body.css_stack
    )
}
