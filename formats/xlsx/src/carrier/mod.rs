//! Writes a document as a workbook, with rust_xlsxwriter.

mod book;
mod budget;
mod clutter;
mod dashboard;
mod invoice;
mod letter;
mod page;
mod style;
mod tracker;

use rust_xlsxwriter::{Chart, DocProperties, ExcelDateTime, Workbook, Worksheet, XlsxError};
use undertext_base::error::{Context, Result};
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::Design;
use undertext_ooxml::{Package, Program, clutter_properties};

use self::book::Book;
use self::page::Page;

type Written<T = ()> = Result<T, XlsxError>;
type Compose = fn(&mut Book) -> Written<Vec<Page>>;

static LAYOUTS: &[(Layout, Compose)] = &[
    (
        Layout::new(
            "invoice",
            "An invoice with its charges, its terms and a price list",
            &["invoice", "energy-bill", "hotel-booking", "florist-voicemail", "home-insurance"],
        ),
        invoice::compose,
    ),
    (
        Layout::new(
            "budget",
            "Costs by month with totals and variances, and a sheet of notes",
            &["statement", "proposal", "minutes", "policy", "contract", "education", "travel"],
        ),
        budget::compose,
    ),
    (
        Layout::new(
            "tracker",
            "A list with filters and a frozen header, and counts by status",
            &[
                "api-manual",
                "clinic-letter",
                "contract",
                "cv",
                "education",
                "how-to",
                "message",
                "minutes",
                "policy",
                "public-notice",
                "travel",
                "voicemail",
            ],
        ),
        tracker::compose,
    ),
    (
        Layout::new(
            "dashboard",
            "Key figures and charts, with their data and a commentary",
            &["report", "paper", "article", "product-page", "proposal", "statement", "api-manual"],
        ),
        dashboard::compose,
    ),
];

/// A worksheet whose cells are all written.
struct Tab {
    sheet: Worksheet,
    /// How many it uses.
    rows: u32,
    columns: u16,
    /// Each with the row and the column of its corner.
    charts: Vec<(u32, u16, Chart)>,
}

pub(super) fn layouts() -> Vec<&'static Layout> {
    LAYOUTS.iter().map(|(layout, _)| layout).collect()
}

pub(super) fn write(document: &Document, design: &mut Design, plants: usize, rng: &mut Rng) -> Result<Package> {
    const FAILED: &str = "cannot write the workbook";
    let tabs = match design.among(LAYOUTS) {
        Some(compose) => compose(&mut Book::new(document, rng)).map(|pages| pages.into_iter().map(Tab::from).collect()),
        None => letter::write(document, rng).map(|tab| vec![tab]),
    };
    let (mut tabs, mut workbook) = (tabs.context(FAILED)?, Workbook::new());
    let hidden = design.clutter.as_mut().map(|clutter| clutter::add(&mut workbook, &mut tabs, clutter)).transpose()?;
    let mut package = Package::open(&save(workbook, document, tabs, hidden.flatten(), plants).context(FAILED)?)?;
    if let Some(clutter) = &mut design.clutter {
        clutter_properties(&mut package, Program::Excel, document, clutter)?;
    }
    Ok(package)
}

fn save(
    mut workbook: Workbook,
    document: &Document,
    tabs: Vec<Tab>,
    hidden: Option<Worksheet>,
    plants: usize,
) -> Written<Vec<u8>> {
    // Left to itself, the library dates the file by the clock.
    let date = document.date;
    let created = ExcelDateTime::from_ymd(date.year() as u16, date.month().into(), date.day())?;
    workbook.set_properties(&DocProperties::new().set_author(&document.sender).set_creation_datetime(&created));
    for Tab { mut sheet, rows, columns, charts } in tabs {
        // Shown plants go in the area's last rows. Hidden ones go beneath it, where they cannot start another page.
        sheet.set_print_area(0, 0, rows + plants as u32, columns - 1)?;
        for (row, column, chart) in charts {
            sheet.insert_chart(row, column, &chart)?;
        }
        workbook.push_worksheet(sheet);
    }
    hidden.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer()
}
