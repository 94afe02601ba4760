//! Writes both alternatives of a message at once, so that they say the same.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use undertext_base::hash::{Key, Rng};
use undertext_content::{Clutter, Document, Filler};
use undertext_markup::{block, escape};
use undertext_typeset::{Color, Theme};

use super::Content;
use super::clutter::Hidden;

/// What the short form `<grid` stands for.
const GRID: &str = r#"<table role="presentation" cellpadding="0" cellspacing="0" border="0""#;

pub(super) struct Draft<'a, 'c> {
    pub document: &'a Document,
    pub rng: &'a mut Rng,
    pub subject: String,
    pub headers: Vec<u8>,
    pub filler: Filler,
    hidden: &'a Hidden,
    clutter: Option<&'a mut Clutter<'c>>,
    theme: Theme,
    html: String,
    plain: String,
    /// How many quotations are open, and how many line breaks the plain text is owed before its next word.
    depth: usize,
    breaks: usize,
}

impl<'a, 'c> Draft<'a, 'c> {
    pub fn new(
        document: &'a Document,
        hidden: &'a Hidden,
        clutter: Option<&'a mut Clutter<'c>>,
        rng: &'a mut Rng,
    ) -> Self {
        let (theme, filler) = (Theme::draw(rng), Filler::new(document, Key::new("filler").nth(rng.bits()).rng("")));
        let (subject, headers, html, plain) = (document.title.clone(), Vec::new(), String::new(), String::new());
        Self { document, rng, subject, headers, filler, hidden, clutter, theme, html, plain, depth: 0, breaks: 0 }
    }

    /// The template is HTML whose texts are those of a [`Filler`]. Its tags may use the values of [`Self::styled`].
    pub fn put(&mut self, template: &'static str) {
        self.put_with(template, "");
    }

    /// The same, with `item` in place of a text that is `*`.
    pub fn put_with(&mut self, template: &'static str, item: &str) {
        for piece in template.split_inclusive('>') {
            let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
            let words = if text.trim() == "*" { item.into() } else { self.filler.fill(text) };
            // Filling trims a text.
            let words = text.replacen(text.trim(), &words, 1);
            self.html += &escape(&words);
            self.say(&words);
            self.tag(tag);
        }
    }

    /// The document's sections, with this style for their headings.
    pub fn sections(&mut self, heading_style: &str) {
        let (heading, head) = (self.styled(heading_style), self.styled(r#"<th align="left" bgcolor="$tint">"#));
        for section in &self.document.sections {
            if let Some(text) = &section.heading {
                self.html += &format!("<h2 style=\"{heading}\">{}</h2>\n", escape(text));
                self.paragraph(text);
            }
            for each in &section.blocks {
                self.html += &block(each)
                    .replace(
                        "<table>",
                        r#"<table width="100%" cellpadding="6" cellspacing="0" style="font-size:14px">"#,
                    )
                    .replace("<th>", &head)
                    .replace("<td>", r#"<td style="border-bottom:1px solid #e3e3e3">"#);
                self.paragraph(&each.lines().join("\n"));
            }
        }
    }

    pub fn logo(&mut self, size: u32) {
        let corner = |(x, y): &(f32, f32)| format!("{:.0},{:.0}", 20.0 + 60.0 * x, 20.0 + 60.0 * y);
        let points = self.theme.logo.iter().map(corner).collect::<Vec<_>>().join(" ");
        let shapes = format!(
            r#"<rect width="100" height="100" rx="18" fill="$accent"/><polygon points="{points}" fill="white"/>"#
        );
        self.picture([100, 100], &shapes, &format!("width:{size}px"), "{organisation}[| logo]");
    }

    /// Hills under a sun, as wide as its cell.
    pub fn banner(&mut self, height: u32) {
        let sun = self.rng.between(50..=550);
        let mut shapes = format!(
            r##"<rect width="600" height="{height}" fill="$tint"/><circle cx="{sun}" cy="52" r="26" fill="#f6c453"/>"##
        );
        for tenths in [5, 7, 8] {
            let [a, b, c, d, e] = [(); 5].map(|()| i64::from(height) * tenths / 10 + self.rng.between(-30..=25));
            shapes += &format!(
                r#"<path d="M0,{height}V{a}Q140,{b},290,{c}S500,{d},600,{e}V{height}z" fill="$accent" opacity=".4"/>"#
            );
        }
        self.picture([600, height], &shapes, "width:100%", "[Hills|Open country|The view] [near|above] {town}");
    }

    pub fn finish(self) -> Content {
        let Hidden { top, bottom, .. } = self.hidden;
        let html = format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<body style=\"margin:0;background:#ffffff\">\n{top}{}{bottom}</body>\n</html>\n",
            self.html
        );
        Content { subject: self.subject, headers: self.headers, plain: self.plain + "\n", html }
    }

    fn styled(&self, markup: &str) -> String {
        let Theme { accent, tint, body, heading, .. } = self.theme;
        let colors = [("$accent", accent), ("$tint", tint), ("$ink", Color::INK), ("$muted", Color::MUTED)];
        let markup =
            markup.replace("<grid", GRID).replace("$body", body.css_stack).replace("$heading", heading.css_stack);
        let used = colors.into_iter().filter(|(name, _)| markup.contains(name));
        used.fold(markup.clone(), |markup, (name, color)| markup.replace(name, &format!("#{}", color.hex())))
    }

    fn picture(&mut self, [width, height]: [u32; 2], shapes: &str, style: &str, description: &'static str) {
        let file = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>"#);
        let source = BASE64_STANDARD.encode(self.styled(&file));
        let alt = self.clutter.as_mut().and_then(|clutter| clutter.has(75).then(|| clutter.fill(description)));
        self.html += &format!(
            r#"<img src="data:image/svg+xml;base64,{source}" alt="{}" style="display:block;border:0;{style}">"#,
            escape(&alt.unwrap_or_default())
        );
    }

    fn tag(&mut self, tag: &str) {
        self.html += &self.styled(tag);
        let breaks = match tag.split([' ', '>']).next().unwrap_or_default() {
            "<blockquote" => return self.depth += 1,
            "</blockquote" => return self.depth -= 1,
            "<br" => self.breaks + 1,
            "</p" | "</div" | "</td" | "</h1" | "</h2" => 2,
            _ => return,
        };
        self.html.push('\n');
        self.breaks = breaks.min(2);
    }

    fn paragraph(&mut self, text: &str) {
        self.breaks = 2;
        self.say(text);
        self.breaks = 2;
    }

    fn say(&mut self, words: &str) {
        if words.is_empty() {
            return;
        }
        let (marks, breaks) = (">".repeat(self.depth), std::mem::take(&mut self.breaks));
        if breaks > 0 && !self.plain.is_empty() {
            self.plain += &format!("\n{marks}").repeat(breaks);
            self.plain += if marks.is_empty() { "" } else { " " };
        }
        self.plain += words;
    }
}
