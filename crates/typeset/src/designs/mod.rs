//! Page designs. Each draws on paper that is 1,000 units wide, and is then scaled to the size asked for.

mod brochure;
mod contract;
mod cv;
mod draft;
mod floats;
mod form;
mod invoice;
mod manual;
mod newsletter;
mod paper;
mod receipt;
mod report;
mod signing;
mod statement;

use undertext_base::error::Result;
use undertext_base::hash::{Key, Rng};
use undertext_content::{Document, Layout};

use self::draft::{Draft, WIDTH};
use super::Theme;
use super::setting::Page;

/// How much the type is shrunk, step by step, to bring a document onto one page.
const SHRINKING: [f32; 8] = [1.0, 0.94, 0.88, 0.83, 0.78, 0.73, 0.68, 0.63];

pub static DESIGNS: &[(Layout, PageDesign)] = &[
    (
        Layout::new("paper", "A research paper in two columns, with figures and references", &["paper"]).long(),
        PageDesign::several(paper::set),
    ),
    (
        Layout::new("invoice", "An invoice with addresses, a ruled table and a payment box", &["invoice"]),
        PageDesign::single(invoice::set),
    ),
    (
        Layout::new("statement", "A bank's or a utility's statement, with charts", &["statement"]),
        PageDesign::single(statement::set),
    ),
    (
        Layout::new("cv", "A CV with a coloured sidebar", &["chef-cv", "developer-cv", "engineer-cv", "nurse-cv"]),
        PageDesign::single(cv::set),
    ),
    (
        Layout::new("contract", "Numbered clauses and a signature block", &["contract", "policy"]).long(),
        PageDesign::several(contract::set),
    ),
    (
        Layout::new(
            "form",
            "A form with filled-in boxes and tick boxes",
            &["voicemail", "message", "clinic-letter", "appeal-decision", "planning-notice", "referee-report"],
        ),
        PageDesign::single(form::set),
    ),
    (
        Layout::new(
            "brochure",
            "Both sides of a leaflet in three panels, with pictures",
            &["travel", "product-page", "council-bins", "school-trip"],
        ),
        PageDesign::several(brochure::set),
    ),
    (
        Layout::new("report", "A report with a cover or a title block, and charts", &["report", "proposal", "minutes"])
            .long(),
        PageDesign::several(report::set),
    ),
    (
        Layout::new(
            "newsletter",
            "A masthead, a picture and three columns",
            &["article", "education", "public-notice", "sales-email", "travel-blog"],
        ),
        PageDesign::single(newsletter::set),
    ),
    (
        Layout::new(
            "manual",
            "A manual with contents, numbered steps and notes",
            &["api-manual", "how-to", "sensor-datasheet"],
        )
        .long(),
        PageDesign::several(manual::set),
    ),
    (
        Layout::new("receipt", "A narrow till roll", &["invoice", "ferry-itinerary", "hotel-booking"]),
        PageDesign::single(receipt::set),
    ),
];

pub struct PageDesign {
    set: fn(&mut Draft) -> Vec<Page>,
    /// Whether it is meant for one page, and shrinks its type to stay on it.
    pub is_single_page: bool,
}

impl PageDesign {
    const fn single(set: fn(&mut Draft) -> Vec<Page>) -> Self {
        Self { set, is_single_page: true }
    }

    const fn several(set: fn(&mut Draft) -> Vec<Page>) -> Self {
        Self { set, is_single_page: false }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        DESIGNS.iter().find(|(layout, _)| layout.name == name).map(|(_, design)| design)
    }

    /// `width` and `height` are those of upright paper. A design may turn it or cut it, so each page has its own size.
    pub fn lay_out(
        &self,
        document: &Document,
        theme: &Theme,
        width: f32,
        height: f32,
        rng: &mut Rng,
    ) -> Result<Vec<Page>> {
        let key = Key::new("design").nth(rng.bits());
        let set = |shrink| (self.set)(&mut Draft::new(document, theme, WIDTH * height / width, shrink, &key));
        let tried = if self.is_single_page { &SHRINKING[..] } else { &[] };
        let mut pages = tried.iter().copied().map(set).find(|pages| pages.len() == 1).unwrap_or_else(|| set(1.0));
        pages.iter_mut().for_each(|page| page.scale(width / WIDTH));
        Ok(pages)
    }
}

#[cfg(test)]
mod tests {
    use undertext_content::CarrierFamily;

    use super::*;
    use crate::page::Mark;
    use crate::setting::Frame;

    fn each_setting(mut check: impl FnMut(&str, &Document, &[Page])) {
        for (layout, design) in DESIGNS {
            for family in CarrierFamily::of(undertext_content::Genre::Document) {
                let key = Key::new(layout.name).with(family.name);
                let (document, mut rng) = (family.document(layout, key.rng("words")).unwrap(), key.rng("look"));
                let (width, height) = *rng.pick(&[(595.0, 842.0), (612.0, 792.0)]);
                let pages = design.lay_out(&document, &Theme::draw(&mut rng), width, height, &mut rng).unwrap();
                check(&format!("{} as {}", family.name, layout.name), &document, &pages);
            }
        }
    }

    /// Each line, and the box of its small letters and capitals.
    fn lines(page: &Page) -> impl Iterator<Item = (&str, Frame)> {
        page.marks.iter().filter_map(|mark| {
            let Mark::Text { x, baseline, size, font, text, .. } = mark else { return None };
            Some((text.trim(), Frame::new(*x, baseline - 0.7 * size, font.width(text.trim(), *size), 0.8 * size)))
        })
    }

    #[test]
    fn every_design_shows_every_word_and_keeps_the_answer_whole() {
        each_setting(|case, document, pages| {
            let shown = Vec::from_iter(pages.iter().flat_map(lines).map(|(text, _)| text)).join(" ");
            assert!(shown.contains(&document.answer), "{case}");
            let shown = shown.to_lowercase();
            for word in document.written().to_lowercase().split_whitespace() {
                assert!(shown.contains(word), "{case}: {word}");
            }
        });
    }

    #[test]
    fn no_line_leaves_its_page_or_runs_into_another() {
        each_setting(|case, _, pages| {
            for page in pages {
                let lines = Vec::from_iter(lines(page));
                for (index, (text, a)) in lines.iter().enumerate() {
                    assert!(
                        a.x > 0.0 && a.y > 0.0 && a.right() < page.width && a.bottom() < page.height,
                        "{case}: {text}"
                    );
                    for (other, b) in &lines[..index] {
                        let is_apart = a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y;
                        assert!(is_apart, "{case}: {text:?} runs into {other:?}");
                    }
                }
            }
        });
    }
}
