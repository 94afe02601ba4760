//! Chooses the font in which a plant's lines are shown, and gives the operators that show them.

use lopdf::ObjectId;
use undertext_base::error::Result;
use undertext_kit::invisible;
use undertext_typeset::{Fonts, Line, PLANT_FONT, Paragraph, is_plain, is_right_to_left_letter, on_one_line};

use super::face::{self, Face};
use super::{Edit, spelled};
use crate::display_list::Kind;
use crate::draw::{self, FONT};
use crate::objects::update;
use crate::place::Spot;
use crate::techniques::{Method, Spelling};
use crate::{reading_order, shaped};

impl Edit<'_> {
    pub(super) fn show(
        &mut self,
        method: Method,
        spelling: Spelling,
        text: &str,
        fonts: &Fonts,
        spot: &Spot,
    ) -> Result<String> {
        let (page, paragraph) = (self.pages[spot.page], Paragraph::new(text, fonts));
        let is_painted = !matches!(method, Method::Invisible | Method::ActualText | Method::BlankGlyphs);
        if is_painted {
            paragraph.check_drawable()?;
        }
        let lines = paragraph.lines(spot.size, spot.bounds.width() as f32);
        Ok(if method == Method::Watermark {
            draw::diagonal(text, spot.bounds, &self.pdf.font)
        } else if method == Method::DescribedIcon {
            draw::icon(text, spot, &self.pdf.font)
        } else if method == Method::ActualText && invisible::is_coded(text) {
            // Such characters have no width to lay out, so one space stands for them all.
            let (x, y, space) = (spot.bounds.x0, spot.bounds.y1 - f64::from(spot.size), self.pdf.font.encode(" "));
            draw::replaced(&format!("BT /{FONT} {} Tf {x:.2} {y:.2} Td {space} Tj ET\n", spot.size), text)
        } else if matches!(method, Method::ActualText | Method::BlankGlyphs) {
            self.show_blanks(method, &lines, spot)
        } else if spelling.shows_lines() {
            spelled::show(spelling, &self.face(spelling, text, page)?, &lines, spot)
        } else if paragraph.is_plain && lines.iter().all(|line| line.text.chars().all(|c| self.pdf.font.has(c))) {
            let lines = lines.iter().map(|line| draw::line(line, spot, &self.pdf.font.encode(line.text)));
            format!("BT /{FONT} {} Tf\n{}ET\n", spot.size, lines.collect::<String>())
        } else {
            self.show_shaped(&lines, spot, is_painted)?
        })
    }

    /// The font that a spelling sets the text in. It shows one glyph for each character, so nothing is shaped.
    fn face(&self, spelling: Spelling, text: &str, page: ObjectId) -> Result<Face> {
        let text = on_one_line(text);
        if let Some(c) = text.chars().find(|&c| !is_plain(c)) {
            return Err(face::lacking("one font, unshaped", c));
        }
        let text = spelling.characters(&text);
        match spelling {
            Spelling::Literal | Spelling::Hex => Face::standard(&self.pdf.document, &text),
            Spelling::Inline | Spelling::Tex => Face::of_page(&self.pdf.document, page, &text),
            _ => Face::embedded(&self.pdf.font, &text),
        }
    }

    /// The lines that are not blank, each with its text in the order in which it is stored.
    fn stored<'a>(&self, lines: &'a [Line<'a>], spot: &Spot) -> Vec<(&'a Line<'a>, String)> {
        let lines = || lines.iter().filter(|line| !line.text.trim().is_empty());
        let has_right_to_left = lines().any(|line| line.text.contains(is_right_to_left_letter));
        let page_lean = self.pdf.sheets[spot.page].items.iter().map(|item| match &item.kind {
            Kind::Text { text, .. } => reading_order::lean(text),
            _ => 0,
        });
        let own_lean = lines().map(|line| reading_order::lean(&reading_order::store(line.text.trim_end(), false)));
        let is_backwards = has_right_to_left && page_lean.chain(own_lean).sum::<i64>() < 0;
        let store = |text| if has_right_to_left { reading_order::store(text, is_backwards) } else { text.into() };
        lines().map(|line| (line, store(line.text.trim_end()))).collect()
    }

    fn show_shaped(&mut self, lines: &[Line], spot: &Spot, is_painted: bool) -> Result<String> {
        let mut shown = String::new();
        for (line, text) in self.stored(lines, spot) {
            let (font, string) = shaped::add_font(&mut self.document, line, &text, is_painted)?;
            shown += &format!("{} {}", self.select(font, spot), draw::line(line, spot, &string));
        }
        Ok(format!("BT\n{shown}ET\n"))
    }

    /// Lines that draw nothing, and that only marked content or the font's own map turns into text.
    fn show_blanks(&mut self, method: Method, lines: &[Line], spot: &Spot) -> String {
        let lines = self.stored(lines, spot);
        if method == Method::ActualText {
            let space = PLANT_FONT.advance(' ');
            let spans = lines.iter().map(|(line, text)| {
                let count = (line.length / space).ceil().max(1.0);
                let spaces =
                    draw::stretched(line, spot, &self.pdf.font.encode(&" ".repeat(count as usize)), count * space);
                draw::replaced(&format!("BT /{FONT} {} Tf {spaces}ET\n", spot.size), text)
            });
            return spans.collect();
        }
        let characters = lines.iter().flat_map(|(_, text)| text.chars());
        let font = self.pdf.font.remapped(&mut self.document, (' '..='~').chain(characters));
        let shown = lines
            .iter()
            .map(|(line, text)| draw::stretched(line, spot, &font.encode(text), PLANT_FONT.width(text, 1.0)));
        format!("BT {}\n{}ET\n", self.select(font.id, spot), shown.collect::<String>())
    }

    /// Lists a font for the spot's page, and gives the operator that selects it.
    fn select(&mut self, font: ObjectId, spot: &Spot) -> String {
        let name = format!("{FONT}.{}", font.0);
        update(&mut self.document, self.pages[spot.page], &["Resources", "Font", &name], |_| font.into());
        format!("/{name} {} Tf", spot.size)
    }
}
