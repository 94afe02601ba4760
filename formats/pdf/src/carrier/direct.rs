//! Writes drawings operator by operator, which is the fastest way.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use lopdf::xref::XrefType;
use lopdf::{Dictionary, Object, dictionary};
use undertext_base::error::Result;
use undertext_content::Document;
use undertext_typeset::Color;

use super::drawing::{Drawing, Line, Step};
use super::picture;
use crate::font::{CARRIER_TAG, EmbeddedFont, check_drawable};
use crate::objects::{corners, deflated, text_string};

/// Colours are written to two places if they `are_rough`, which will do where no plant can lie on them.
pub(super) fn write(document: &Document, drawings: &[Drawing], are_rough: bool) -> Result<lopdf::Document> {
    let pdf = lopdf::Document::with_version("1.7");
    let (operators, pictures) = (String::new(), Dictionary::new());
    let mut writer = Writer { pdf, fonts: BTreeMap::new(), are_rough, color: None, operators, pictures };
    let pages: Vec<_> = drawings.iter().map(|drawing| writer.page(drawing)).collect::<Result<_>>()?;
    let Writer { mut pdf, fonts, .. } = writer;
    let fonts: Dictionary = fonts.values().map(|(name, font)| (name.as_str(), font.id.into())).collect();
    let tree = pdf.new_object_id();
    let leaves = pages.into_iter().zip(drawings).map(|((operators, pictures), &Drawing { bounds, .. })| {
        let contents = pdf.add_object(deflated(dictionary! {}, operators.as_bytes()));
        let mut resources = dictionary! {"Font" => fonts.clone()};
        if !pictures.is_empty() {
            resources.set("XObject", pictures);
        }
        Object::from(pdf.add_object(dictionary! {
            "Type" => "Page", "Parent" => tree, "MediaBox" => corners(bounds), "CropBox" => corners(bounds),
            "Resources" => resources, "Contents" => contents,
        }))
    });
    let leaves = Vec::from_iter(leaves);
    pdf.set_object(tree, dictionary! {"Type" => "Pages", "Kids" => leaves, "Count" => drawings.len() as i64});
    let catalog = pdf.add_object(dictionary! {"Type" => "Catalog", "Pages" => tree});
    let info = pdf.add_object(
        dictionary! {"Title" => text_string(&document.title), "Author" => text_string(&document.organisation)},
    );
    pdf.trailer = dictionary! {"Root" => catalog, "Info" => info};
    pdf.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
    Ok(pdf)
}

struct Writer {
    pdf: lopdf::Document,
    /// By the font's own name, with the name by which the pages know it.
    fonts: BTreeMap<&'static str, (String, EmbeddedFont)>,
    are_rough: bool,
    color: Option<Color>,
    operators: String,
    pictures: Dictionary,
}

impl Writer {
    /// Its operators, and the pictures that they call.
    fn page(&mut self, drawing: &Drawing) -> Result<(String, Dictionary)> {
        self.color = None;
        drawing.steps.iter().try_for_each(|step| self.draw(step))?;
        Ok((std::mem::take(&mut self.operators), std::mem::take(&mut self.pictures)))
    }

    fn add(&mut self, operators: fmt::Arguments) {
        self.operators.write_fmt(operators).expect("writing to memory cannot fail");
    }

    fn draw(&mut self, step: &Step) -> Result<()> {
        if let Some(color) = step.color().filter(|&color| self.color.replace(color) != Some(color)) {
            let levels @ [red, green, blue] = color.0.map(|level| f32::from(level) / 255.0);
            match levels.map(Hundredths) {
                [red, green, blue] if self.are_rough => self.add(format_args!("{red} {green} {blue} rg\n")),
                _ => self.add(format_args!("{red:.3} {green:.3} {blue:.3} rg\n")),
            }
        }
        match step {
            Step::Text(line) => self.show(line)?,
            Step::Rectangle(place, _) => {
                let [left, bottom, across, up] = place.map(Hundredths);
                self.add(format_args!("{left} {bottom} {across} {up} re f\n"));
            }
            Step::Polygon(points, _) => {
                for (index, &(x, y)) in points.iter().enumerate() {
                    let operator = if index == 0 { 'm' } else { 'l' };
                    self.add(format_args!("{} {} {operator}\n", Hundredths(x), Hundredths(y)));
                }
                self.add(format_args!("h f\n"));
            }
            Step::Picture(place, pixels) => {
                let (name, [left, bottom, across, up]) =
                    (format!("Im{}", self.pictures.len() + 1), place.map(Hundredths));
                self.add(format_args!("q {across} 0 0 {up} {left} {bottom} cm /{name} Do Q\n"));
                self.pictures.set(name, self.pdf.add_object(picture::jpeg(pixels)?));
            }
            Step::StartFigure(number) => self.add(format_args!("/Figure <</MCID {number}>> BDC\n")),
            Step::EndFigure => self.add(format_args!("EMC\n")),
        }
        Ok(())
    }

    fn show(&mut self, &Line { start: (x, y), size, font, ref text, stretch, is_painted, .. }: &Line) -> Result<()> {
        if !self.fonts.contains_key(font.name) {
            let name = format!("F{}", self.fonts.len() + 1);
            self.fonts.insert(font.name, (name, EmbeddedFont::common(&mut self.pdf, font, CARRIER_TAG)?));
        }
        let (name, embedded) = &self.fonts[font.name];
        check_drawable(font, text, |c| embedded.has(c))?;
        let (name, (string, operator)) = (
            name.clone(),
            match stretch {
                0 => (embedded.encode(text), "Tj"),
                _ => {
                    let words = Vec::from_iter(text.split_inclusive(' ').map(|word| embedded.encode(word)));
                    (format!("[{}]", words.join(&(-stretch).to_string())), "TJ")
                }
            },
        );
        let ([points, left, bottom], [before, after]) =
            ([size, x, y].map(Hundredths), if is_painted { ["", ""] } else { ["3 Tr ", "0 Tr "] });
        self.add(format_args!("BT {before}/{name} {points} Tf {left} {bottom} Td {string} {operator} {after}ET\n"));
        Ok(())
    }
}

/// A number that is not negative, to two places. Formatting it as a float would take several times as long.
#[derive(Clone, Copy)]
struct Hundredths(f32);

impl Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = (self.0 * 100.0 + 0.5) as u32;
        write!(f, "{}.{:02}", count / 100, count % 100)
    }
}
