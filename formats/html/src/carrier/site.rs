//! Writes a page of a site from templates.
//!
//! A template is HTML whose texts are those of a [`Filler`], and which has these short forms:
//!
//! | Form | Meaning |
//! |---|---|
//! | `@card` in a tag | The `class` attribute for the part of that name |
//! | `?alt=Text` at the end of a tag | An attribute that only clutter adds |
//! | `*`, and `~` in a tag | The item that the template is given, and the same as a part of an address |
//! | `<:icon search>`, `<:logo>`, `<:picture scene>` | A drawing |
//! | `<:label Text>` | A label for screen readers, which only clutter adds |

use std::ops::RangeInclusive;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use undertext_base::hash::{Key, Rng};
use undertext_content::{Clutter, Document, Filler, Section};
use undertext_markup::{Page, block, escape};
use undertext_typeset::Theme;

use super::clutter::Hidden;
use super::pictures;
use super::sheet::{Sheet, Styles};

/// A line break after one of these changes nothing on the screen.
const BLOCK_ENDS: [&str; 12] =
    ["/div", "/li", "/ul", "/ol", "/nav", "/header", "/footer", "/aside", "/section", "/form", "/main", "/article"];

pub(super) struct Site<'a, 'c> {
    pub document: &'a Document,
    pub rng: &'a mut Rng,
    pub hidden: Hidden,
    clutter: Option<&'a mut Clutter<'c>>,
    filler: Filler,
    theme: Theme,
    sheet: Sheet,
    /// Whether its pictures are `img` elements, and not drawn in the markup.
    embeds_pictures: bool,
    body: String,
    gaps: Vec<usize>,
}

impl<'a, 'c> Site<'a, 'c> {
    pub fn new(
        document: &'a Document,
        styles: Styles,
        hidden: Hidden,
        clutter: Option<&'a mut Clutter<'c>>,
        rng: &'a mut Rng,
    ) -> Self {
        let theme = Theme::draw(rng);
        let sheet = Sheet::draw(&theme, styles, rng);
        let filler = Filler::new(document, Key::new("filler").nth(rng.bits()).rng(""));
        let (embeds_pictures, body) = (rng.below(3) > 0, String::with_capacity(32 << 10) + "\n" + &hidden.top);
        Self { document, rng, hidden, clutter, filler, theme, sheet, embeds_pictures, body, gaps: Vec::new() }
    }

    pub fn put(&mut self, template: &'static str) {
        self.put_with(template, "");
    }

    pub fn put_with(&mut self, template: &'static str, item: &str) {
        for piece in template.split_inclusive('>') {
            let (text, tag) = piece.split_once('<').unwrap_or((piece, ""));
            for (number, words) in text.split('*').enumerate() {
                self.body += &escape(if number > 0 { item } else { "" });
                self.words(words);
            }
            match tag.strip_suffix('>').map(|tag| (tag, tag.strip_prefix(':'))) {
                Some((_, Some(call))) => self.call(call),
                Some((tag, None)) => self.tag(tag, item),
                None => {}
            }
        }
    }

    /// Puts the template for a few of the items, which semicolons divide. They keep their order.
    pub fn some(&mut self, count: RangeInclusive<i64>, items: &'static str, template: &'static str) {
        let mut items: Vec<_> = items.split(';').collect();
        let count = self.rng.between(count) as usize;
        while items.len() > count {
            items.remove(self.rng.below(items.len()));
        }
        for item in items {
            let item = self.filler.fill(item);
            self.put_with(template, &item);
        }
    }

    /// Puts the template in so many pages of a hundred.
    pub fn sometimes(&mut self, percent: usize, template: &'static str) {
        if self.rng.below(100) < percent {
            self.put(template);
        }
    }

    /// Markup that is finished.
    pub fn raw(&mut self, markup: &str) {
        self.body += markup;
    }

    /// All of the document's sections, in one column.
    pub fn sections(&mut self) {
        self.prose(&self.document.sections, true);
    }

    /// The blocks of these sections. Only here can plants go.
    pub fn prose(&mut self, sections: &[Section], has_headings: bool) {
        self.body += &format!("<div class=\"{}\">\n", self.sheet.prose_class());
        for section in sections {
            if let Some(heading) = section.heading.as_ref().filter(|_| has_headings) {
                self.put_with("<h2 id=\"~\">*</h2>", heading);
            }
            for each in &section.blocks {
                self.body += &block(each);
                self.gaps.push(self.body.len() - 1);
            }
        }
        self.put("</div>");
    }

    pub fn finish(self) -> Page {
        let [title, organisation] = [&self.document.title, &self.document.organisation].map(|text| escape(text));
        let (mut page, mut source) = (Page::default(), String::from("<!DOCTYPE html>\n<html lang=\"en\">\n<head>"));
        let head = [
            r#"<meta charset="utf-8">"#.into(),
            r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#.into(),
            format!("{}<title>{title} {} {organisation}</title>", self.hidden.head, self.rng.pick(&["|", "–", "·"])),
            format!("<style>{}</style>", self.sheet.library(self.rng)),
            format!("<style>{}{}</style>", self.sheet.rules(), self.hidden.rules),
        ];
        for element in head {
            source.extend(["\n", &element]);
            page.head_gaps.push(source.len());
        }
        source += "\n</head>\n<body>";
        let start = source.len();
        source.extend([&self.body, &self.hidden.bottom, "\n"]);
        (page.prologue_end, page.body_edges) = (page.head_gaps[0], [start, source.len()].map(Some));
        page.block_gaps = self.gaps.iter().map(|gap| start + gap).collect();
        page.bytes = (source + "</body>\n</html>\n").into();
        page
    }

    fn words(&mut self, template: &'static str) {
        if !template.contains(['[', '{']) {
            return self.body.push_str(&escape(template));
        }
        // Filling trims a text.
        let [before, after] =
            [template.starts_with(' '), template.ends_with(' ')].map(|is_spaced| if is_spaced { " " } else { "" });
        self.body.extend([before, &escape(&self.filler.fill(template)), after]);
    }

    fn tag(&mut self, tag: &'static str, item: &str) {
        let (mut pieces, slug) = (tag.split(" ?"), if tag.contains('~') { slug(item) } else { String::new() });
        for (number, word) in pieces.next().unwrap_or_default().split(' ').enumerate() {
            self.body.push(if number == 0 { '<' } else { ' ' });
            match word.strip_prefix('@') {
                Some(part) => self.body.extend(["class=\"", self.sheet.classes(part), "\""]),
                None => self.body += &word.replace('~', &slug),
            }
        }
        for (name, value) in pieces.filter_map(|attribute| attribute.split_once('=')) {
            self.attribute(name, value, &slug);
        }
        self.body += if self.sheet.is_spaced && BLOCK_ENDS.contains(&tag) { ">\n" } else { ">" };
    }

    fn attribute(&mut self, name: &str, template: &'static str, slug: &str) {
        if let Some(text) = self.clutter_text(self.hidden.has_attribute(name), template, slug) {
            self.body += &format!(" {name}=\"{}\"", escape(&text));
        }
    }

    fn clutter_text(&mut self, is_wanted: bool, template: &'static str, slug: &str) -> Option<String> {
        let clutter = self.clutter.as_mut().filter(|_| is_wanted)?;
        if template.contains(['[', '{']) {
            return Some(clutter.fill(template));
        }
        let text = template.replace('~', slug);
        Some(if clutter.texts().contains(&text) { text } else { clutter.keep(text) })
    }

    fn call(&mut self, call: &'static str) {
        match call.split_once(' ').unwrap_or((call, "")) {
            ("icon", name) => self.body += &pictures::icon(name),
            ("logo", _) => self.body += &pictures::logo(&self.theme),
            ("label", template) => {
                if let Some(text) = self.clutter_text(self.hidden.has_labels, template, "") {
                    self.body += &self.hidden.label(&text);
                }
            }
            (_, subject) => self.picture(subject),
        }
    }

    fn picture(&mut self, subject: &str) {
        let (opening, shapes, description) = pictures::picture(subject, self.document, self.rng);
        let class = self.sheet.classes("picture");
        if self.embeds_pictures {
            let file = format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {opening}>{shapes}</svg>");
            self.body += &format!("<img class=\"{class}\" src=\"data:image/svg+xml;base64,");
            BASE64_STANDARD.encode_string(file, &mut self.body);
            self.body.push('"');
            self.attribute("alt", description, "");
            self.body.push('>');
        } else {
            self.body += &format!("<svg class=\"{class}\" role=\"img\" {opening}");
            self.attribute("aria-label", description, "");
            self.body.extend([">", &shapes, "</svg>"]);
        }
    }
}

fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.take(6).collect::<Vec<_>>().join("-").to_ascii_lowercase()
}
