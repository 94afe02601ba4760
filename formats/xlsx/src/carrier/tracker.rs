//! A tracker: each of the document's paragraphs as a row of a filtered list, and a sheet that counts them.

use rust_xlsxwriter::{ConditionalFormatCell, ConditionalFormatCellRule, DataValidation, Format, FormatAlign};
use undertext_content::Block;

use super::Written;
use super::book::Book;
use super::page::Page;

const STATUSES: [[&str; 3]; 3] =
    [["Open", "Waiting", "Done"], ["New", "Active", "Closed"], ["Unread", "Queried", "Checked"]];
/// The fill and the ink of each status.
const SIGNALS: [[u32; 2]; 3] = [[0xFF_C7CE, 0x9C_0006], [0xFF_EB9C, 0x7F_6000], [0xC6_EFCE, 0x00_6100]];
const STATUS: u16 = 5;
const HOURS: usize = 6;

pub(super) fn compose(book: &mut Book) -> Written<Vec<Page>> {
    let widths = vec![48, 140, book.rng.between(400..=450) as u32, 96, 96, 84, 72];
    let mut list = book.page(&["Tracker", "Log", "Register", "Actions", "Checklist"], widths)?;
    book.masthead(&mut list)?;
    let labels = [
        "[No.|Ref|ID]",
        "[Topic|Area|Subject]",
        "[Details|Item|Description]",
        "[Owner|Lead|With]",
        "[Review|Due|Next]",
    ];
    let labels = labels.map(|label| book.filler.fill(label));
    list.add(book.header_row(labels.into_iter().chain(["Status".into(), "Hours".into()]), HOURS + 1))?;
    let (first, statuses) = (list.row, *book.rng.pick(&STATUSES));
    list.sheet.set_freeze_panes(first, 0)?.set_repeat_rows(first - 1, first - 1)?;
    let tallies = add_items(book, &mut list, statuses)?;

    let (last, name) = (list.row.max(first + 1) - 1, list.sheet.name());
    list.sheet.autofilter(first - 1, 0, last, HOURS as u16)?;
    list.sheet.add_data_validation(
        first,
        STATUS,
        last,
        STATUS,
        &DataValidation::new().allow_list_strings(&statuses)?,
    )?;
    for (status, [fill, ink]) in statuses.into_iter().zip(SIGNALS) {
        let rule = ConditionalFormatCell::new().set_rule(ConditionalFormatCellRule::EqualTo(status));
        let rule = rule.set_format(Format::new().set_background_color(fill).set_font_color(ink));
        list.sheet.add_conditional_format(first, STATUS, last, STATUS, &rule)?;
    }
    let ranges = [STATUS.into(), HOURS].map(|column| format!("{name}!{}", list.above(first, column)));
    list.gap();
    book.footer(&mut list)?;

    let mut pages = vec![list, summary(book, statuses, tallies, ranges)?];
    if book.tables().next().is_some() {
        let mut page = book.text_page(&["Reference", "Tables", "Figures"])?;
        for (index, (section, rows)) in book.tables().enumerate() {
            page.row += u32::from(index > 0);
            section.heading.iter().try_for_each(|text| page.line(book.heading.text(text)))?;
            book.table(&mut page, rows)?;
        }
        pages.push(page);
    }
    Ok(pages)
}

/// Returns how many items have each status, and their hours.
fn add_items(book: &mut Book, page: &mut Page, statuses: [&str; 3]) -> Written<[[f64; 2]; 3]> {
    let owners = [(); 4].map(|()| book.filler.fill("{first_name}"));
    let (mut tallies, mut number, is_striped) = ([[0.0; 2]; 3], 0, book.rng.coin());
    for section in &book.document.sections {
        let items = section.blocks.iter().flat_map(|block| match block {
            Block::Table(_) => Vec::new(),
            Block::List(items) => items.clone(),
            other => other.lines(),
        });
        for item in items {
            number += 1;
            let style = if is_striped && number % 2 == 0 { book.entry.on(book.theme.tint) } else { book.entry };
            let (left, status, hours) = (style.aligned(FormatAlign::Left), book.rng.below(3), book.rng.between(1..=16));
            page.add([
                left.number(f64::from(number), "0"),
                style.bold().text(section.heading.as_deref().unwrap_or("General")),
                style.text(item),
                style.text(book.rng.pick(&owners)),
                left.number(book.today() + book.rng.between(1..=60) as f64, book.date),
                style.text(statuses[status]),
                style.number(hours as f64 / 2.0, "0.0"),
            ])?;
            tallies[status] = [tallies[status][0] + 1.0, tallies[status][1] + hours as f64 / 2.0];
        }
    }
    Ok(tallies)
}

fn summary(
    book: &mut Book,
    statuses: [&str; 3],
    tallies: [[f64; 2]; 3],
    [states, hours]: [String; 2],
) -> Written<Page> {
    let mut page = book.page(&["Summary", "Totals", "Progress"], vec![260, 100, 100])?;
    page.line(book.heading.text(book.filler.fill("[Position|Progress|Items by status] [at|on] {date}")))?;
    page.add(book.header_row(["Status", "Items", "Hours"], 1))?;
    let (first, entry) = (page.row, book.entry);
    for (status, [count, time]) in statuses.into_iter().zip(tallies) {
        let own = page.here(0);
        page.add([
            entry.text(status),
            entry.formula(format!("COUNTIF({states},{own})"), count, "0"),
            entry.formula(format!("SUMIF({states},{own},{hours})"), time, "0.0"),
        ])?;
    }
    let total = |index: usize, code| {
        let sum = tallies.iter().map(|tally| tally[index]).sum();
        book.total.formula(format!("SUM({})", page.above(first, index + 1)), sum, code)
    };
    page.add([book.total.text("All"), total(0, "0"), total(1, "0.0")])?;
    Ok(page)
}
