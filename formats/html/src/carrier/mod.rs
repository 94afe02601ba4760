//! Writes a document as a self-contained web page.
//!
//! Plants are spliced in with no trial, so every gap that a page offers lies in a plain block on the white of the page.
//! Nothing around it is positioned, clipped or painted, and no rule counts its siblings or sizes its paragraphs.

mod clutter;
mod layouts;
mod letter;
mod library;
mod parts;
mod pictures;
mod sheet;
mod site;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::Design;
use undertext_markup::Page;

use self::clutter::Hidden;
use self::layouts::LAYOUTS;
use self::site::Site;

pub(super) fn layouts() -> Vec<&'static Layout> {
    LAYOUTS.iter().map(|(layout, _)| layout).collect()
}

/// It notes where plants can go as it writes, which spares parsing the page. The result has no passages.
pub(super) fn write(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<Page> {
    let hidden =
        design.clutter.as_mut().map(|clutter| Hidden::draw(document, clutter)).transpose()?.unwrap_or_default();
    let Some(&(styles, set)) = design.among(LAYOUTS) else { return Ok(letter::write(document, &hidden, rng)) };
    let mut site = Site::new(document, styles, hidden, design.clutter.as_mut(), rng);
    set(&mut site);
    Ok(site.finish())
}

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;
    use undertext_content::Clutter;
    use undertext_kit::splice::{self, Splice};
    use undertext_markup::Construct;

    use super::*;

    fn page(layout: &'static Layout, has_clutter: bool, number: u64) -> Page {
        let (document, key) = (Document::example(), Key::new(layout.name).nth(number));
        let clutter = has_clutter.then(|| Clutter::new(&document, key, &|_| true));
        write(&document, &mut Design { layout, clutter }, &mut key.rng("look")).unwrap()
    }

    fn samples() -> impl Iterator<Item = (&'static Layout, u64)> {
        LAYOUTS.iter().flat_map(|(layout, _)| (0..6).map(move |number| (layout, number)))
    }

    #[test]
    fn a_parser_finds_every_place_that_is_offered() {
        for (layout, number) in samples() {
            let written = page(layout, number % 2 == 0, number);
            let parsed = Page::parse(written.bytes.clone()).unwrap();
            assert_eq!((written.prologue_end, written.body_edges), (parsed.prologue_end, parsed.body_edges));
            assert!(written.head_gaps.iter().all(|gap| parsed.head_gaps.contains(gap)), "{}", layout.name);
            assert!(written.block_gaps.iter().all(|gap| parsed.block_gaps.contains(gap)), "{}", layout.name);
            assert_eq!(written.block_gaps.len(), Document::example().sections[0].blocks.len());
        }
    }

    #[test]
    fn every_gap_shows_plain_text_and_hides_in_each_way_that_depends_on_the_page() {
        let in_front = [
            (Construct::PlainText, ""),
            (Construct::SameColor, "color:#ffffff"),
            (Construct::Offscreen, "position:absolute;left:-5000px;width:600px"),
            (Construct::Tiny, "font-size:0"),
            (Construct::Invisible, "visibility:hidden"),
        ];
        // It is tried alone, since it may lie under any other text.
        let behind = [(Construct::SameColor, "color:#ffffff;position:absolute;z-index:-1")];
        for (layout, number) in samples().filter(|&(_, number)| number < 2) {
            let page = page(layout, number == 0, number);
            for (gap, looks) in page.block_gaps.iter().flat_map(|&gap| [(gap, &in_front[..]), (gap, &behind[..])]) {
                let splices =
                    looks.iter().map(|(_, style)| Splice::new(gap, format!("<p style=\"{style}\">"), "text", "</p>"));
                let written = splice::apply(&page.bytes, splices.collect());
                let planted = Page::parse(written.bytes).unwrap();
                for (location, (look, _)) in written.locations.iter().zip(looks) {
                    assert_eq!(planted.prove_look(location.bytes().start, *look), Ok(()), "{}", layout.name);
                }
            }
        }
    }

    #[test]
    fn clutter_changes_nothing_that_shows() {
        let shown = |page: Page| {
            let texts = undertext_markup::inspect::page(&page.bytes).unwrap().pieces;
            let shown = texts.into_iter().filter(|piece| piece.reasons.is_empty());
            shown.map(|piece| piece.text.replace(char::is_whitespace, "")).collect::<String>()
        };
        for (layout, number) in samples() {
            assert_eq!(shown(page(layout, true, number)), shown(page(layout, false, number)), "{}", layout.name);
        }
    }

    #[test]
    fn sizes_spread_as_those_of_real_pages_do() {
        let pages = LAYOUTS.iter().flat_map(|(layout, _)| (0..60).map(|number| page(layout, true, number)));
        let mut sizes: Vec<_> = pages.map(|page| page.bytes.len() / 1000).collect();
        sizes.sort_unstable();
        let [least, median, most] = [0, sizes.len() / 2, sizes.len() - 1].map(|rank| sizes[rank]);
        assert!(least < 20 && (32..=48).contains(&median) && (160..=200).contains(&most), "{least} {median} {most}");
    }
}
