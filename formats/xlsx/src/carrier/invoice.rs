//! An invoice: who it is from and to, the charges, and on other sheets the terms and a price list.

use rust_xlsxwriter::FormatAlign;
use undertext_content::Block;
use undertext_typeset::Color;

use super::Written;
use super::book::Book;
use super::page::Page;

const SERVICES: &str = "Call-out|Site visit|Standard delivery|Next-day delivery|Weekend work|Administration|\
    Storage, weekly|Equipment hire|Collection|Labour, hourly|Inspection|Packing|Waiting time|Extra copies|Late change";

pub(super) fn compose(book: &mut Book) -> Written<Vec<Page>> {
    let (document, mut front) = (book.document, book.text_page(&["Invoice", "Invoice", "Bill", "Sales invoice"])?);
    head(book, &mut front)?;
    // The front ends with the document's own charges. Only one that has no table gets invented ones.
    let has_table = |blocks: &[Block]| blocks.iter().any(|block| matches!(block, Block::Table(_)));
    let charges = document.sections.iter().position(|section| has_table(&section.blocks));
    let (opening, rest) = document.sections.split_at(charges.map_or(0, |index| index + 1));
    book.sections(&mut front, opening)?;
    if charges.is_none() {
        sundries(book, &mut front)?;
    }
    let (rest, closing) = rest.split_at(rest.len().saturating_sub(1));
    book.sections(&mut front, closing)?;
    book.footer(&mut front)?;
    let mut pages = vec![front];
    if !rest.is_empty() {
        let mut terms = book.text_page(&["Terms", "Notes", "Details", "Small print"])?;
        book.sections(&mut terms, rest)?;
        book.footer(&mut terms)?;
        pages.push(terms);
    }
    pages.push(price_list(book)?);
    Ok(pages)
}

fn head(book: &mut Book, page: &mut Page) -> Written {
    let (document, left) = (book.document, page.columns() - 2);
    let (mut name, mut word) = (book.heading.sized(16.0), book.heading.sized(24.0).right());
    if book.theme.banded {
        [name, word] = [name, word].map(|style| style.inked(Color::WHITE).on(book.theme.accent));
    }
    let kind = book.filler.fill("[INVOICE|Invoice]");
    page.add([name.text(&document.organisation).across(left), word.text(kind).across(2)])?;
    page.line(book.muted.text(document.sender_address()))?;
    page.gap();
    let (label, value) = (book.body.bold().on(book.theme.tint), book.body.right());
    let facts = [
        (
            "[Bill to|Invoice to|Customer]",
            "[Account|Customer no.]",
            value.number(book.rng.between(1000..=99999) as f64, "0"),
        ),
        ("{recipient}", "[Date|Tax point]", value.number(book.today(), book.date)),
        ("{street}", "[Order|Your reference]", value.text(book.filler.fill("{ref}"))),
        ("{town}", "[Contact|Raised by]", value.text(&document.sender)),
    ];
    for (index, (address, fact, stated)) in facts.into_iter().enumerate() {
        let style = if index == 0 { book.heading.sized(book.body.size) } else { book.body };
        page.add([style.text(book.filler.fill(address)).across(left), label.text(book.filler.fill(fact)), stated])?;
    }
    page.gap();
    page.line(book.body.bold().sized(13.0).text(&document.title))?;
    page.line(book.muted.text(&document.subtitle))?;
    page.gap();
    Ok(())
}

fn sundries(book: &mut Book, page: &mut Page) -> Written {
    let (left, entry, code) = (page.columns() - 3, book.entry, format!("{}.00", book.money));
    let mut header = book.header_row(["Sundry charges", "Quantity", "Unit price", "Amount"], 1);
    header[0].span = left;
    page.add(header)?;
    let (first, mut sum) = (page.row, 0.0);
    for service in book.some_of(SERVICES, 3..=6) {
        let (count, price) = (book.rng.between(1..=9) as f64, book.rng.between(16..=360) as f64 / 4.0);
        let amount = entry.formula(format!("{}*{}", page.here(left), page.here(left + 1)), count * price, &code);
        page.add([entry.text(service).across(left), entry.number(count, "0"), entry.number(price, &code), amount])?;
        sum += count * price;
    }
    let total = book.total.formula(format!("SUM({})", page.above(first, left + 2)), sum, &code);
    page.add([book.total.text("Sundries in all").across(left + 2), total])?;
    page.gap();
    Ok(())
}

fn price_list(book: &mut Book) -> Written<Page> {
    const TAX: f64 = 0.2;
    let mut page = book.page(&["Price list", "Rates", "Extras", "Tariff"], vec![90, 270, 100, 100, 100])?;
    let (entry, code) = (book.entry, format!("{}.00", book.money));
    page.line(
        book.heading.text(book.filler.fill("[Optional extras|Other services|Standard rates] from {month -60} {year}")),
    )?;
    page.add([book.body.text("VAT rate"), book.body.aligned(FormatAlign::Left).number(TAX, "0%")])?;
    page.gap();
    page.add(book.header_row(["Code", "Service", "Net", "VAT", "Gross"], 2))?;
    let mut number = book.rng.between(100..=700);
    for service in book.some_of(SERVICES, 5..=10) {
        number += book.rng.between(1..=20);
        let (net, [own, tax]) = (2.5 * book.rng.between(2..=48) as f64, [2, 3].map(|column| page.here(column)));
        page.add([
            entry.text(format!("{}{number}", &service[..1])),
            entry.text(service),
            entry.number(net, &code),
            entry.formula(format!("{own}*$B$2"), net * TAX, &code),
            entry.formula(format!("{own}+{tax}"), net + net * TAX, &code),
        ])?;
    }
    Ok(page)
}
