//! A dashboard: key figures over two charts, which read a sheet of data, and the document as its commentary.

use rust_xlsxwriter::{
    Chart, ChartFont, ChartFormat, ChartLegendPosition, ChartLine, ChartSolidFill, ChartType, FormatAlign,
};
use undertext_ooxml::accents;

use super::Written;
use super::book::Book;
use super::page::Page;
use super::style::color;

const MEASURES: &str = "Enquiries|Downloads|Callbacks|Sign-ups|Referrals|Page views|Replies|Requests|Mentions";

/// The numbers by month. The sheet's first row has their names, and its first column the months.
struct Data {
    sheet: String,
    names: Vec<&'static str>,
    columns: Vec<Vec<f64>>,
    months: u32,
}

pub(super) fn compose(book: &mut Book) -> Written<Vec<Page>> {
    let (numbers, data) = data_sheet(book)?;
    let width = book.rng.between(215..=235) as u32;
    let mut front = book.page(&["Dashboard", "Overview", "Scorecard", "Headlines"], vec![width; 4])?;
    front.sheet.set_screen_gridlines(false);
    book.masthead(&mut front)?;
    tiles(book, &mut front, &data)?;
    front.gap();
    let kinds = [[ChartType::Column, ChartType::ColumnStacked], [ChartType::Line, ChartType::Area]];
    let [bars, trend] = kinds.map(|kinds| *book.rng.pick(&kinds));
    let mut charts = vec![chart(book, &data, bars, &[0, 1]), chart(book, &data, trend, &[2])];
    book.rng.shuffle(&mut charts);
    front.add_charts(charts, book.rng.between(13..=15) as u32);
    book.footer(&mut front)?;

    let mut commentary = book.text_page(&["Commentary", "Report", "Findings", "Notes"])?;
    book.sections(&mut commentary, &book.document.sections)?;
    commentary.line(book.muted.text(book.filler.fill("[Prepared|Compiled|Updated] by {sender}, {date}")))?;
    Ok(vec![front, commentary, numbers])
}

fn data_sheet(book: &mut Book) -> Written<(Page, Data)> {
    let mut page = book.page(&["Data", "Monthly", "Source"], vec![200, 110, 110, 110, 110])?;
    let (names, months, entry) = (book.some_of(MEASURES, 3..=3), *book.rng.pick(&[6, 9, 12]), book.entry);
    let scale = *book.rng.pick(&[1, 4, 15]);
    let mut walk = |_| {
        let mut level = scale * book.rng.between(60..=200);
        let step = |_| {
            level += level * book.rng.between(-12..=18) / 100;
            level as f64
        };
        (0..months).map(step).collect()
    };
    let columns: Vec<Vec<f64>> = (0..names.len()).map(&mut walk).collect();
    page.add(book.header_row([&["Month"], &names[..], &["All"]].concat(), 1))?;
    page.sheet.set_freeze_panes(1, 0)?;
    for (index, month) in book.months(months).into_iter().enumerate() {
        let values = columns.iter().map(|column| column[index]);
        let all =
            entry.bold().formula(format!("SUM({}:{})", page.here(1), page.here(3)), values.clone().sum(), "#,##0");
        page.add([entry.text(month)].into_iter().chain(values.map(|value| entry.number(value, "#,##0"))).chain([all]))?;
    }
    let data = Data { sheet: page.sheet.name(), names, columns, months: months.into() };
    Ok((page, data))
}

fn tiles(book: &mut Book, page: &mut Page, Data { sheet, names, columns, months }: &Data) -> Written {
    let tile = book.body.on(book.theme.tint).aligned(FormatAlign::Center);
    let (figure, last) = (tile.bold().sized(22.0).inked(book.theme.accent), months + 1);
    let [whole, mean, most] = [0, 1, 2].map(|index| &columns[index]);
    let [before, latest] = [2, 1].map(|back| whole[whole.len() - back]);
    let labels = [
        format!("{}, {months} months", names[0]),
        book.filler.fill("[Change on the month|Latest change|Monthly movement]"),
        format!("{}, average", names[1]),
        format!("{}, peak", names[2]),
    ];
    page.add(labels.map(|label| tile.text(label)))?;
    page.add([
        figure.formula(format!("SUM({sheet}!B2:B{last})"), whole.iter().sum(), "#,##0"),
        figure.formula(format!("{sheet}!B{last}/{sheet}!B{months}-1"), latest / before - 1.0, "+0.0%;\\-0.0%;0.0%"),
        figure.formula(format!("AVERAGE({sheet}!C2:C{last})"), mean.iter().sum::<f64>() / f64::from(*months), "#,##0"),
        figure.formula(format!("MAX({sheet}!D2:D{last})"), most.iter().copied().fold(0.0, f64::max), "#,##0"),
    ])
}

fn chart(book: &Book, data: &Data, kind: ChartType, measures: &[usize]) -> Chart {
    let (mut chart, sheet, mut font) = (Chart::new(kind), data.sheet.as_str(), ChartFont::new());
    font.set_name(book.theme.body.office_name).set_size(9);
    for (&measure, paint) in measures.iter().zip(accents(&book.theme).map(color)) {
        let (column, mut format) = (measure as u16 + 1, ChartFormat::new());
        match kind {
            ChartType::Line => format.set_line(ChartLine::new().set_color(paint).set_width(2.25)),
            _ => format.set_solid_fill(ChartSolidFill::new().set_color(paint)),
        };
        chart
            .add_series()
            .set_name((sheet, 0, column))
            .set_categories((sheet, 1, 0, data.months, 0))
            .set_values((sheet, 1, column, data.months, column))
            .set_format(&mut format);
    }
    chart.x_axis().set_font(&font);
    chart.y_axis().set_font(&font).set_major_gridlines_line(ChartLine::new().set_color(0xDD_DDDD));
    chart.legend().set_font(&font).set_position(ChartLegendPosition::Bottom);
    let title = Vec::from_iter(measures.iter().map(|&measure| data.names[measure])).join(" & ");
    chart.title().set_name(&title).set_font(font.set_size(12).set_bold());
    chart
}
