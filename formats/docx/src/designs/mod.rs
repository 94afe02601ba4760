//! The layouts in which a document can be set.

mod contract;
mod cv;
mod form;
mod invoice;
mod letter;
mod memo;
mod minutes;
mod newsletter;
mod paper;
mod report;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Block, Document, Layout, Section};
use undertext_kit::Design;
use undertext_ooxml::Package;

use crate::compose::{Cell, Rules, Writer, plain};

type Write = fn(Writer) -> Result<Package>;

pub(super) static LAYOUTS: &[(Layout, Write)] = &[
    (
        Layout::new(
            "report",
            "Several pages with a cover or a title block, and a chart",
            &[
                "report",
                "proposal",
                "api-manual",
                "how-to",
                "sensor-datasheet",
                "reviewer-guidelines",
                "course-syllabus",
            ],
        )
        .long(),
        report::write,
    ),
    (
        Layout::new("contract", "Numbered clauses on three levels, and signatures", &["contract", "policy"]).long(),
        contract::write,
    ),
    (Layout::new("cv", "A name above a table with a shaded sidebar", &["cv"]).long(), cv::write),
    (
        Layout::new(
            "invoice",
            "Addresses, charges, small print and a payment slip",
            &["invoice", "statement", "hotel-booking", "ferry-itinerary"],
        ),
        invoice::write,
    ),
    (
        Layout::new(
            "form",
            "A filled-in form with boxes, ticks and a declaration",
            &["clinic-letter", "voicemail", "school-trip", "home-insurance", "referee-report", "planning-notice"],
        ),
        form::write,
    ),
    (Layout::new("paper", "Two columns with an abstract, a figure and references", &["paper"]).long(), paper::write),
    (
        Layout::new(
            "newsletter",
            "A masthead, a picture and columns",
            &[
                "article",
                "product-page",
                "library-newsletter",
                "travel-blog",
                "walking-tour",
                "bread-recipe",
                "council-bins",
            ],
        )
        .long(),
        newsletter::write,
    ),
    (Layout::new("minutes", "Numbered items of a meeting, and a table of actions", &["minutes"]), minutes::write),
    (
        Layout::new(
            "memo",
            "A memorandum under lines for To, From and Subject",
            &["message", "voicemail", "public-notice", "expenses-policy"],
        ),
        memo::write,
    ),
];

pub(super) fn write(document: &Document, design: &Design, rng: &mut Rng) -> Result<Package> {
    match design.among(LAYOUTS) {
        Some(write) => write(Writer::new(document, rng)),
        None => Ok(letter::write(document, rng)),
    }
}

/// The first `count` sections, or all that there are, and the rest.
fn parted(sections: &[Section], count: usize) -> (&[Section], &[Section]) {
    sections.split_at(count.min(sections.len()))
}

fn has_table(section: &Section) -> bool {
    section.blocks.iter().any(|block| matches!(block, Block::Table(_)))
}

/// The logo, the organisation's name above a line from a template, and a cell of this width on the right.
fn letterhead(w: &Writer, line: &'static str, (width, right): (u32, Cell)) -> Result<String> {
    const LOGO: u32 = 720;
    let name = w.text(&w.display().and(w.accented()).bold().size(26).tight(0, 20), &w.document.organisation);
    let cells = vec![
        Cell::new(w.paragraph(&plain().tight(0, 0), &w.logo(LOGO)?)).centred(),
        Cell::new(name + &w.filled(&plain().muted().size(17).tight(0, 0), line)).centred(),
        right.centred(),
    ];
    let widths = [LOGO + 200, w.measure() - LOGO - 200 - width, width];
    Ok(w.table(&widths, Rules::None, [60, 80], vec![cells]) + &w.gap())
}
