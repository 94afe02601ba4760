//! Writes a document as a one-page PDF. It knows what it draws, so the page needs no interpreting.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use hayro::kurbo::{Affine, Rect};
use lopdf::xref::XrefType;
use lopdf::{Dictionary, Object, StringFormat, dictionary};
use undertext_base::error::{Result, bail, describe};
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_typeset::page::{Mark, lay_out};
use undertext_typeset::{Color, Theme};

use super::display_list::{ASCENT, DESCENT, Item, Kind, Sheet};
use super::font::{CARRIER_TAG, EmbeddedFont};
use super::objects::{Nesting, corners, deflated, text_string};
use super::outline::Middle;

/// A4 and US Letter, in points.
const PAPER_SIZES: [(f32, f32); 3] = [(595.0, 842.0), (595.0, 842.0), (612.0, 792.0)];

pub(super) fn write(document: &Document, rng: &mut Rng) -> Result<(lopdf::Document, Sheet)> {
    let theme = Theme::draw(rng);
    let &(width, height) = rng.pick(&PAPER_SIZES);
    let (mut pdf, bounds) = (lopdf::Document::with_version("1.7"), Rect::new(0.0, 0.0, width.into(), height.into()));
    let mut page = Page { bounds, fonts: BTreeMap::new(), color: None, operators: String::new(), items: Vec::new() };
    lay_out(document, &theme, width, height, rng)?.into_iter().try_for_each(|mark| page.draw(mark, &mut pdf))?;
    let fonts: Dictionary = page.fonts.values().map(|(name, font)| (name.as_str(), font.id.into())).collect();
    let (tree, contents) = (pdf.new_object_id(), pdf.add_object(deflated(dictionary! {}, page.operators.as_bytes())));
    let leaf = pdf.add_object(dictionary! {
        "Type" => "Page", "Parent" => tree, "MediaBox" => corners(bounds), "CropBox" => corners(bounds),
        "Resources" => dictionary! {"Font" => fonts}, "Contents" => contents,
    });
    pdf.set_object(tree, dictionary! {"Type" => "Pages", "Kids" => vec![leaf.into()], "Count" => 1});
    let catalog = pdf.add_object(dictionary! {"Type" => "Catalog", "Pages" => tree});
    let info = pdf.add_object(
        dictionary! {"Title" => text_string(&document.title), "Author" => text_string(&document.organisation)},
    );
    let id = Object::String([rng.bits(), rng.bits()].map(u64::to_be_bytes).concat(), StringFormat::Hexadecimal);
    pdf.trailer = dictionary! {"Root" => catalog, "Info" => info, "ID" => vec![id.clone(), id]};
    pdf.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
    let (to_user, nesting) = (Affine::IDENTITY, Nesting::default());
    Ok((
        pdf,
        Sheet {
            bounds,
            medium: bounds,
            to_user,
            items: page.items,
            annotations: Vec::new(),
            nesting,
            constructs: Default::default(),
        },
    ))
}

struct Page {
    bounds: Rect,
    /// By the font's own name, with the name by which the page knows it.
    fonts: BTreeMap<&'static str, (String, EmbeddedFont)>,
    color: Option<Color>,
    operators: String,
    items: Vec<Item>,
}

impl Page {
    fn add(&mut self, operators: fmt::Arguments) {
        self.operators.write_fmt(operators).expect("writing to memory cannot fail");
    }

    fn draw(&mut self, mark: Mark, pdf: &mut lopdf::Document) -> Result<()> {
        let (Mark::Text { color, .. } | Mark::Rectangle { color, .. } | Mark::Polygon { color, .. }) = mark;
        let [red, green, blue] = color.0.map(|level| Hundredths(f32::from(level) / 255.0));
        if self.color.replace(color) != Some(color) {
            self.add(format_args!("{red} {green} {blue} rg\n"));
        }
        let top = self.bounds.y1 as f32;
        let rect = |[x0, y0, x1, y1]: [f32; 4]| Rect::new(x0.into(), y0.into(), x1.into(), y1.into());
        let (bounds, kind) = match mark {
            Mark::Text { x, baseline, size, font, text, .. } => {
                if !self.fonts.contains_key(font.name) {
                    let name = format!("F{}", self.fonts.len() + 1);
                    self.fonts.insert(font.name, (name, EmbeddedFont::common(pdf, font, CARRIER_TAG)?));
                }
                let (name, embedded) = &self.fonts[font.name];
                if let Some(c) = text.chars().find(|&c| !embedded.has(c)) {
                    bail!("the carrier's font {} cannot draw {}", font.name, describe(c));
                }
                let (y, name, string) = (top - baseline, name.clone(), embedded.encode(&text));
                let [points, left, bottom] = [size, x, y].map(Hundredths);
                self.add(format_args!("BT /{name} {points} Tf {left} {bottom} Td {string} Tj ET\n"));
                let bounds = [x, y - DESCENT as f32 * size, x + font.width(&text, size), y + ASCENT as f32 * size];
                (rect(bounds), Kind::Text { text, size: size.into(), painted: true, is_blank: false })
            }
            Mark::Rectangle { x, y, width, height, .. } => {
                let [left, bottom, across, up] = [x, top - y - height, width, height].map(Hundredths);
                self.add(format_args!("{left} {bottom} {across} {up} re f\n"));
                (rect([x, top - y - height, x + width, top - y]), Kind::Panel)
            }
            Mark::Polygon { points, .. } => {
                for (index, &(x, y)) in points.iter().enumerate() {
                    let operator = if index == 0 { 'm' } else { 'l' };
                    self.add(format_args!("{} {} {operator}\n", Hundredths(x), Hundredths(top - y)));
                }
                self.add(format_args!("h f\n"));
                let corners = points.iter().map(|&(x, y)| rect([x, top - y, x, top - y]));
                (corners.reduce(|all, corner| all.union(corner)).unwrap_or_default(), Kind::Shape(Middle::Unknown))
            }
        };
        let [red, green, blue] = color.0;
        self.items.push(Item { bounds, clip: self.bounds, rgba: Some([red, green, blue, 255]), is_rgb: true, kind });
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

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;

    use super::*;
    use crate::read::Reading;
    use crate::save;

    #[test]
    fn the_page_is_as_an_interpreter_finds_it() {
        for seed in 0..12 {
            let (pdf, known) = write(&Document::example(), &mut Key::new("page").nth(seed).rng("")).unwrap();
            let found = Reading::new(&save(pdf).unwrap(), None).unwrap().sheets.remove(0);
            assert_eq!((known.bounds, known.items.len()), (found.bounds, found.items.len()));
            for (known, found) in known.items.iter().zip(&found.items) {
                let (outer, inner) = (known.bounds.inflate(0.5, 0.1), found.bounds);
                assert!(
                    outer.contains_rect(inner) && inner.inflate(1.5, 0.1).contains_rect(known.bounds),
                    "{outer} {inner}"
                );
            }
        }
    }
}
