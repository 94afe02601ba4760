//! Writes a document as a PDF. It knows what it draws, so the pages need no interpreting.

mod clutter;
mod direct;
mod drawing;
mod picture;
mod printed;

use lopdf::{Object, StringFormat};
use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, LETTER};
use undertext_kit::Design;
use undertext_typeset::Theme;
use undertext_typeset::designs::DESIGNS;
use undertext_typeset::page::lay_out;
use undertext_typeset::setting::Page;

use self::drawing::Drawing;
use super::display_list::Sheet;

/// A4 and US Letter, in points.
const PAPER_SIZES: [(f32, f32); 3] = [(595.0, 842.0), (595.0, 842.0), (612.0, 792.0)];
/// These are written with printpdf, so that the files do not all bear one writer's habits.
const PRINTED: [&str; 5] = ["invoice", "statement", "receipt", "form", "manual"];

pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<(lopdf::Document, Vec<Sheet>)> {
    let theme = Theme::draw(rng);
    let &(width, height) = rng.pick(&PAPER_SIZES);
    let pages = match design.among(DESIGNS) {
        Some(page_design) => page_design.lay_out(document, &theme, width, height, rng)?,
        None => vec![Page { marks: lay_out(document, &theme, width, height, rng)?, ..Page::new(width, height) }],
    };
    let is_letter = design.layout == &LETTER;
    let has_bitmaps = !is_letter && rng.below(4) > 0;
    let mut drawings = Vec::from_iter(pages.into_iter().map(|page| Drawing::new(page, has_bitmaps)));
    let figures = design.clutter.as_mut().map(|clutter| clutter::draw(&mut drawings, clutter));
    let mut pdf = match PRINTED.contains(&design.layout.name) {
        true => printed::write(document, &drawings)?,
        false => direct::write(document, &drawings, is_letter)?,
    };
    let id = Object::String([rng.bits(), rng.bits()].map(u64::to_be_bytes).concat(), StringFormat::Hexadecimal);
    pdf.trailer.set("ID", vec![id.clone(), id]);
    if let Some((clutter, figures)) = design.clutter.as_mut().zip(figures) {
        clutter::add(&mut pdf, document, &mut drawings, &figures, clutter)?;
    }
    Ok((pdf, drawings.into_iter().map(Drawing::into_sheet).collect()))
}

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;
    use undertext_content::{CarrierFamily, Clutter, Layout};

    use super::*;
    use crate::display_list::Kind;
    use crate::read::Reading;
    use crate::{FORMAT, save};

    fn written(layout: &'static Layout, seed: u64, has_clutter: bool) -> (Vec<u8>, Vec<Sheet>) {
        let key = Key::new("page").nth(seed);
        let document = match seed {
            0 => Document { date: family(layout, &key).date, ..Document::example() },
            _ => family(layout, &key),
        };
        let clutter = has_clutter.then(|| Clutter::new(&document, key.with("clutter"), &|_| true));
        let (pdf, sheets) = write(&document, &mut Design { layout, clutter }, &mut key.rng("")).unwrap();
        (save(pdf).unwrap(), sheets)
    }

    fn family(layout: &Layout, key: &Key) -> Document {
        key.rng("family")
            .pick(&Vec::from_iter(CarrierFamily::of(undertext_content::Genre::Document)))
            .document(layout, key.rng("words"))
            .unwrap()
    }

    #[test]
    fn the_pages_are_as_an_interpreter_finds_them() {
        for (layout, seed) in FORMAT.layouts().into_iter().flat_map(|layout| (0..12).map(move |seed| (layout, seed))) {
            let (bytes, known) = written(layout, seed, seed % 3 > 0);
            let (found, case) = (Reading::new(&bytes, None).unwrap().sheets, format!("{} {seed}", layout.name));
            assert_eq!(known.len(), found.len(), "{case}");
            for (known, found) in known.iter().zip(&found) {
                assert!((known.bounds.size() - found.bounds.size()).to_vec2().length() < 0.01, "{case}");
                assert_eq!(known.items.len(), found.items.len(), "{case}");
                assert_eq!(known.annotations.len(), found.annotations.len(), "{case}");
                for (known, found) in known.items.iter().zip(&found.items) {
                    let (outer, inner) = (known.bounds.inflate(0.5, 0.1), found.bounds);
                    assert!(
                        outer.contains_rect(inner) && inner.inflate(1.5, 0.1).contains_rect(known.bounds),
                        "{case}: {outer} {inner}"
                    );
                    if let Kind::Text { text, painted, .. } = &known.kind {
                        assert!(
                            matches!(&found.kind, Kind::Text { text: a, painted: b, .. } if (a, b) == (text, painted))
                        );
                    }
                    assert!(known.filled().is_none() || found.filled().is_some(), "{case}: {outer}");
                    assert!(layout == &LETTER || known.rgba == found.rgba, "{case}: {outer}");
                }
            }
        }
    }

    #[test]
    fn clutter_changes_no_pixel() {
        for (layout, seed) in FORMAT.layouts().into_iter().zip(1..) {
            let [plain, cluttered] =
                [false, true].map(|has| Reading::new(&written(layout, seed, has).0, None).unwrap());
            assert!(
                (0..plain.sheets.len()).all(|page| plain.render(page) == cluttered.render(page)),
                "{}",
                layout.name
            );
        }
    }

    #[test]
    fn the_bytes_do_not_depend_on_what_was_written_before() {
        for layout in FORMAT.layouts() {
            assert!(written(layout, 1, true).0 == written(layout, 1, true).0, "{}", layout.name);
        }
    }
}
